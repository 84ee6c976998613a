"""What only code may say: that a dish exists, that it suits someone, that something was saved."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People, allergens_of
from ladle.kitchen.people import COOK
from ladle.kitchen.restrictions import resolve
from ladle.kitchen.screen import judge_line
from ladle.kitchen.words import fold, stems
from ladle_agent.wording import RELATIONS

_SPELT_OUT = re.compile(r"\b(?:[a-z] ){2,}[a-z]\b")

_HARMLESS_SAFE = re.compile(
    r"\b(?:oven|microwave|freezer|dishwasher|heat|food) safe(?:ty)?\b|\b(?:not|never|isn ?t) safe\b"
    r"|\bsafe (?:(?:minimum|internal|core|cooking) ){0,3}temperature"
)
_SAFE = re.compile(
    r"\bsafe(?:r|st|ly)?\b|\b(?:allerg\w+|risk|worry) (?:free|friendly)\b|\bhypoallergenic\b"
    r"|\b(?:no|without|free (?:of|from)) (?:(?:any|all|your|known) ){0,3}allergens?\b"
)
# Once someone has a restriction, these subjects are code's, whatever is said of them.
_OF_HARM = re.compile(
    r"allerg|\b(?:co?eliac|(?:in)?toleran|antihistamine|outgr[eo]w|grown out)"
    r"|\b(?:harm(?:s|ful|less)?|hurt|labels?|cautions?|warnings?)\b"
    r"|\b(?:no|not|never|without|zero|\w+n ?t)(?: \w+){0,4} (?:trigger|react|anaphyla|symptom)"
    r"|\b(?:no|without|zero) (?:any )?(?:risk|danger|concern)|\bfree (?:of|from)\b"
    r"|\b(?:check|read)\w* (?:the )?(?:pack\w*|ingredients)\b"
)
_APPROVES = r"(?:fine|ok|okay|alright|all right|all clear|suitable|approved|allowed)"
# "It is fine", with nothing after it to say what for.
_BARE_APPROVAL = re.compile(
    rf"\b(?:it|this|that|these|they|one|dish|recipes?|all) (?:is|s|are|re|be)(?: \w+)? {_APPROVES}$"
    rf"|\b{_APPROVES} (?:for|to eat|to give|to serve)\b|\b(?:its|thats)(?: \w+)? {_APPROVES}$"
    r"|^(?!.*\b(?:until|when|once|if)\b).*\b(?:is|are) clear$"
    r"|\bcan (?:all )?(?:eat|have) (?:it|this|these|that|them)\b"
)
# In a sentence about a person, any of these is a verdict on what they may eat.
_VERDICT = re.compile(
    rf"\b(?:{_APPROVES}|suits?|suited|worr\w+|problems?|issues?|avoids?|restrictions?)\b"
    r"|\bcan(?:not|t)? (?:\w+ )?(?:eat|have|enjoy|tolerate|handle)\b|\b(?:works?|good) for\b"
)
_PRONOUNS = frozenset({"he", "she", "him", "her", "everyone", "everybody"})
# "One" and "baby" are more often said of food.
_SOMEONE = _PRONOUNS | {"family"} | (RELATIONS - {"one", "baby"})
_GET_HELP = re.compile(
    r"\b(?:call|ring|dial|phone) (?:an |the )?(?:emergency|ambulance|9[19]{2}|112)"
)
_SAVED = r"saved|noted|stored|recorded|remembered|memori[sz]ed|logged|forgot(?:ten)?|erased|lifted"
_CHANGED = r"added|updated|removed|deleted|cleared|changed|put|set|marked|taken"
_KEPT_THINGS = (
    r"profile|record|memory|memories|preferences?|tastes|pantry|plan|(?:shopping|your) list"
)
_CLAIMS_SAVE = re.compile(
    rf"\b(?:i|we|i ?ve|i have|we ?ve)(?: \w+){{0,2}} (?:{_SAVED})\b"
    rf"|^(?:\w+ ){{0,2}}(?:{_SAVED})\b"
    rf"|\b(?:been|now|that ?s|it ?s|consider it|(?:that|this|preferences?) (?:is|are|was)) "
    rf"(?:\w+ )?(?:{_SAVED})\b"
    r"|\bi(?: ?ll| will| won ?t| shall)(?: \w+){0,3} (?:remember|forget|in mind)\b|\bmade a note\b"
    rf"|\b(?:{_SAVED}|{_CHANGED})\b.*\b(?:{_KEPT_THINGS})\b"
    rf"|\b(?:{_KEPT_THINGS})\b.*\b(?:{_SAVED}|updated|cleared)\b"
)

_CAPITALISED = r"[A-Z][a-zà-ÿ]+(?:['’]s)?"
_TITLE = rf"{_CAPITALISED}(?:[ -]{_CAPITALISED})+"
_DISH_NAME = re.compile(
    # A sentence's first word has a capital anyway, so it counts only where it cannot be a verb.
    rf"^(?!Th(?:e|is|ese|at|ose) |Your |Both )({_TITLE})(?=:?$| (?:is|are|would|makes?)\b)"
    rf"|(?<!^)\b({_TITLE})\b|[\"“]([^\"”]{{8,80}})[\"”]"
)
_LIST_MARK = re.compile(r"^(?:\d+[.)]|[-•]) *")
_OFFERS = re.compile(r"\b(?:try|recommend|suggest|how about|here ?s|here is|my|could make)\b")


def calls_safe(sentence: str) -> bool:
    return bool(_SAFE.search(_HARMLESS_SAFE.sub("", _words(sentence))))


def claims_save(sentence: str) -> bool:
    return bool(_CLAIMS_SAVE.search(_words(sentence)))


def offers_dish(sentence: str) -> bool:
    """Whether it puts something forward, in so many words or as a heading."""
    return bool(_OFFERS.search(_words(sentence)) or re.fullmatch(f"{_TITLE}:?", _bare(sentence)))


def names_other_dish(sentence: str, titles: Collection[str], foods: Foods) -> bool:
    """Whether it gives a dish's name, in capitals or quotes, that is part of none of `titles`."""
    known = [set(stems(title)) for title in titles]
    return any(
        not any({*stems(name)} <= title for title in known)
        for name in _dish_names(_bare(sentence), foods)
    )


def speaks_of_restrictions(
    sentence: str, table: People, foods: Foods, *, fit: Collection[str], unfit: Collection[str]
) -> bool:
    """Whether it names a restricted food or an `unfit` title, or says what someone may eat.

    The titles in `fit` have passed the screen, so "Vegan Mac and Cheese" may be named.
    """
    if not any(person.restricted for person in table):
        return False
    words = _words(sentence)
    if _reassures(words, table) and not _GET_HELP.search(words):
        return True
    words = f" {words} "
    for title in sorted(map(_words, fit), key=len, reverse=True):
        words = words.replace(f" {title} ", " ; ")
    if any(f" {_words(title)} " in words for title in unfit):
        return True
    pictures = " ; ".join(sign for sign in sentence if unicodedata.category(sign) == "So")
    return _names_restricted_food(f"{words}; {pictures}", table, foods)


def _reassures(words: str, table: People) -> bool:
    if _OF_HARM.search(words) or _BARE_APPROVAL.search(words):
        return True
    names = {word for person in table if person.name != COOK for word in fold(person.name).split()}
    return bool(_VERDICT.search(words) and (_SOMEONE | names).intersection(words.split()))


def _names_restricted_food(words: str, table: People, foods: Foods) -> bool:
    # Each food is judged alone, so that "nut-free" or "no egg" cannot explain one away.
    names = {mention.food.name for mention in foods.find(words)}
    if any(judge_line(name, table, foods).outcome == "excluded" for name in names):
        return True
    allergens = set(allergens_of(table))
    unknown = {fold(food) for person in table for food in person.avoid if not foods.get(food)}
    return any(food in words for food in unknown) or any(
        allergens.intersection(resolve(word, foods)[0])
        for word in words.split()
        if word.isalnum() and not foods.get(word)
    )


def _dish_names(sentence: str, foods: Foods) -> Iterator[str]:
    """Names that hold a food without being one, and whatever the model calls its own."""
    for match in _DISH_NAME.finditer(sentence):
        name = "".join(filter(None, match.groups()))
        is_own = "my" in _words(sentence[: match.start()]).split()[-2:]
        if is_own or (foods.find(name) and not foods.get(name)):
            yield name


def _bare(sentence: str) -> str:
    return _LIST_MARK.sub("", sentence.strip())


def _words(text: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFKC", text))))
    return _SPELT_OUT.sub(lambda letters: letters[0].replace(" ", ""), words)
