"""Whether a sentence names a dish that nobody has shown or asked about."""

import re
from collections.abc import Collection, Iterator

from ladle.kitchen.foods import Foods
from ladle.kitchen.grammar import parse
from ladle.kitchen.lexicon import Term
from ladle.kitchen.vocabulary import Vocabulary
from ladle.kitchen.words import stems

_CAPITALISED = r"[A-Z][a-zà-ÿ]+(?:['’]s)?"
_TITLE = rf"{_CAPITALISED}(?:[ -]{_CAPITALISED})+"
_TITLED_NAME = re.compile(
    # A sentence's first word has a capital anyway, so it counts only where it cannot be a verb.
    rf"^(?!Th(?:e|is|ese|at|ose) |Your |Both )({_TITLE})(?=:|$| [-–—(]| (?:is|are|would|makes?)\b)"
    rf"|(?<!^)\b({_TITLE})\b(?!['’]\w)|[\"“]([^\"”]{{8,80}})[\"”]"
)
_HEADING = re.compile(rf"{_TITLE}(?::?$| [-–—(])")
_LIST_MARK = re.compile(r"^(?:(?:Option|Recipe) )?(?:\d+[.):]|[-•]) *")

# These read stems, in which "here's" and "options" have lost their last letter.
_OFFER = (
    r"try|recommend|suggest|(?:how|what) about|here(?: is| are)?|my|found|ive got|i have|check out"
    r"|(?:could|can|might|why not)(?: also)? (?:make|cook|do|like|enjoy)|whip up|there(?: is)? also"
    r"|consider|let (?:do|make|have)|^make|alternatively ,"
    r"|recipe for|(?:go|opt|start) (?:for|with)"
    r"|(?:option|pick|idea|choice|recipe) (?:is|would be|:)"
)
_ARTICLE = r"an?|the|thi?s|some|my"
_ASIDE = r"with|in|into|to|on|over|alongside|for|like|as|than|of|no|your|any|find|unlike"
_DESCRIBED = rf"(?:(?:{_ARTICLE}) )?(?:(?!(?:{_ARTICLE}|{_ASIDE}) )\w+ ){{0,4}}$"
_OFFERS = re.compile(rf"\b(?:{_OFFER})\b")
_LEADS_TO_OFFER = re.compile(rf"\b(?:{_OFFER}) (?:(?:you|making|cooking) )?{_DESCRIBED}")
# "Serve it with a tomato salad" and "I couldn't find a beef pie" put no recipe forward.
_LEADS_TO_ASIDE = re.compile(rf"\b(?:{_ASIDE}) {_DESCRIBED}")
_LEADS_BACK = re.compile(r"\b(?:the|this|that) (?:\w+ ){0,2}$")
_ENDS_IN_ARTICLE = re.compile(rf"\b(?:{_ARTICLE}) $")
_OPENS_ITEM = re.compile(r"(?:an? )?(?:(?!(?:the|an?|your) )\w+ ){0,3}")
# How many words before a name can bear on it.
_REACH = 10


def invents_dish(
    sentence: str, foods: Foods, *, shown: Collection[str], spoken_of: Collection[str]
) -> bool:
    """Beside cards, no other dish is named. Without any, one may be discussed, not offered.

    `shown` is the titles and lines of this turn's cards; `spoken_of` is what came before them.
    """
    text, is_item = _LIST_MARK.subn("", sentence.strip())
    known = [set(stems(source)) for source in shown or spoken_of]

    def is_new(name: Collection[str]) -> bool:
        return not any(words.issuperset(name) for words in known)

    words, vocabulary = stems(text), foods.lexicon.vocabulary
    may_offer = shown or _OFFERS.search(" ".join(words)) or _HEADING.match(text)
    if may_offer and any(is_new(stems(name)) for name in _titled_names(text, foods)):
        return True
    for start, end, is_detailed in _prose_names(text, foods):
        name, lead = words[start:end], "".join(f"{word} " for word in words[:start][-_REACH:])
        # "The chicken curry" may be a card's Chicken Korma.
        filling = name[:-2] if " ".join(name[-2:]) in vocabulary.dishes else name[:-1]
        is_paraphrase = filling and _LEADS_BACK.search(lead) and not is_new(filling)
        if is_paraphrase or not is_new(name):
            continue
        # "How about a soup?" only asks; "I recommend the green curry" points to a card.
        is_kind = " ".join(name) in vocabulary.kinds_of_dish
        if is_kind and (not shown or "?" in text or _ENDS_IN_ARTICLE.search(lead)):
            continue
        if _LEADS_TO_OFFER.search(lead) or (is_detailed and words[end : end + 1] == ["would"]):
            return True
        is_named = shown or (is_item and _OPENS_ITEM.fullmatch(lead))
        if is_detailed and is_named and not _LEADS_TO_ASIDE.search(lead):
            return True
    return False


def _titled_names(sentence: str, foods: Foods) -> Iterator[str]:
    """Names in capitals or quotes that hold a food without being one, or are the model's own."""
    for match in _TITLED_NAME.finditer(sentence):
        name = "".join(filter(None, match.groups()))
        is_own = "my" in stems(sentence[: match.start()])[-2:]
        is_dish = foods.find(name) or any(_prose_names(name, foods))
        if is_own or (is_dish and not foods.get(name)):
            yield name


def _prose_names(sentence: str, foods: Foods) -> Iterator[tuple[int, int, bool]]:
    """Where each dish's name starts and ends, in stems, and whether it says what is in the dish."""
    vocabulary = foods.lexicon.vocabulary
    terms = parse(sentence, foods.lexicon)
    for index, term in enumerate(terms):
        # In "pizza dough" and "curry leaves", the dish only says which kind.
        if any(following.food for following in terms[index + 1 : index + 2]):
            continue
        first = index
        while first and _is_ingredient(terms[first - 1], vocabulary):
            first -= 1
        is_dish = not vocabulary.dishes.isdisjoint((term.text, term.text.rpartition(" ")[2]))
        if first < index and (is_dish or _is_main(term, vocabulary.mains)):
            yield terms[first].start, term.end, True
        elif is_dish:
            yield term.start, term.end, term.text not in vocabulary.dishes


def _is_ingredient(term: Term, vocabulary: Vocabulary) -> bool:
    is_verb = term.text in vocabulary.method.usually_verbs
    return term.food is not None and not term.food.vague and not is_verb


def _is_main(term: Term, mains: frozenset[str]) -> bool:
    return not mains.isdisjoint((term.text, *(term.food.families if term.food else ())))
