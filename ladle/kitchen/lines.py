"""What one ingredient line holds. Every word must be accounted for, or it is not recognised."""

from dataclasses import dataclass

from ladle.kitchen.foods import Foods
from ladle.kitchen.grammar import interpret, is_flesh, parse
from ladle.kitchen.lexicon import PUNCTUATION, Lexicon, Term, text_at
from ladle.kitchen.makeup import UNKNOWN, UNRECOGNISED, Makeup
from ladle.kitchen.people import Allergen, Animal
from ladle.kitchen.words import stems, without_markup

_JOINS_ITEMS = frozenset({"or", "and", "with", "plus"})
_ENDS_A_PHRASE = PUNCTUATION | _JOINS_ITEMS
_LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class LineFacts:
    line: str
    terms: tuple[Term, ...]  # Those that name a food.
    makeup: Makeup
    heading: bool  # "For the sauce:" names nothing to buy.

    @property
    def foods(self) -> tuple[str, ...]:
        named = (term.food.name for term in self.terms if term.food and not term.negated)
        return tuple(dict.fromkeys(named))

    @property
    def contains(self) -> tuple[Allergen, ...]:
        return self.makeup.contains

    @property
    def may(self) -> tuple[Allergen, ...]:
        return self.makeup.may

    @property
    def animal(self) -> Animal:
        return self.makeup.animal

    @property
    def recognised(self) -> bool:
        return UNKNOWN not in self.makeup.maybe


def read_line(line: str, foods: Foods) -> LineFacts:
    lexicon = foods.lexicon
    text = without_markup(line)
    terms = parse(text, lexicon)
    heading = _is_heading(text, terms, lexicon)
    explained = all(term.known or _is_remark(terms, i, lexicon) for i, term in enumerate(terms))
    recognised = explained and (heading or _says_what(terms, lexicon))
    named = [term for term in terms if term.food]
    _doubt_what_is_made(terms, lexicon)
    if not recognised:
        named += _misspelt(text, lexicon)
    if heading:
        named = [_announced(term) for term in named if term.food and not term.food.vague]
    parts = [term.makeup for term in named]
    makeup = Makeup.of(parts if recognised else [*parts, UNRECOGNISED])
    return LineFacts(line, tuple(named), makeup, heading)


def _doubt_what_is_made(terms: list[Term], lexicon: Lexicon) -> None:
    """In "water, for the dough" the dough is not an ingredient but what the recipe makes."""
    named = [index for index, term in enumerate(terms) if term.food]
    for index in named[1:]:
        term, refers_back = terms[index], text_at(terms, index - 1) in {"the", "for the"}
        is_added = text_at(terms, index - 2) in _JOINS_ITEMS
        if refers_back and not is_added and term.text in lexicon.vocabulary.method.mixtures:
            term.makeup = term.makeup.doubted()


def _is_remark(terms: list[Term], index: int, lexicon: Lexicon) -> bool:
    """Whether a word is ordinary English, and not where a food's name would stand.

    Dishes and brands are often named with ordinary words, as "chicken volcano" is.
    """
    vocabulary, word = lexicon.vocabulary, terms[index].text
    if word not in vocabulary.ordinary:
        return False
    if word.endswith(("ed", "ly")):
        return True
    if index and terms[index - 1].food:
        return False

    def neighbour(step: int) -> str:
        """The nearest word on one side that could not be part of the same name."""
        beside = (text_at(terms, index + step * distance) for distance in range(1, _LONGEST_NAME))
        name_words = vocabulary.descriptions, vocabulary.ordinary
        return next((t for t in beside if not any(t in words for words in name_words)), "a")

    before = neighbour(-1)
    opens_item = before in _ENDS_A_PHRASE or before in vocabulary.units or before[0].isdigit()
    return not (opens_item and neighbour(1) in _ENDS_A_PHRASE)


def _is_heading(text: str, terms: list[Term], lexicon: Lexicon) -> bool:
    """True of "For the sauce" and "Filling:", and never of a line with a note or a measure."""
    words = [term.text for term in terms if not term.text[0].isdigit()]
    if " ".join(words) in lexicon.vocabulary.line.headings:
        return True
    if words[-1:] == [":"]:
        words.pop()
    elif words[:1] != ["for the"] and "==" not in text:
        return False
    return PUNCTUATION.isdisjoint(words) and lexicon.vocabulary.units.isdisjoint(words)


def _announced(term: Term) -> Term:
    """The lines under "For the pastry:" show what it is made of, unless one was lost."""
    if term.food and term.food.has:
        term.makeup = Makeup(maybe=term.makeup.sure)
    return term


def _says_what(terms: list[Term], lexicon: Lexicon) -> bool:
    """False where known words leave the food unsaid: "your favourite sauce", "4 fillets"."""
    vocabulary = lexicon.vocabulary
    named = [term.food for term in terms if term.food]
    if not named:
        words = {term.text for term in terms} - PUNCTUATION
        is_equipment = words & vocabulary.equipment and words.isdisjoint(vocabulary.line.cuts)
        return not words or bool(is_equipment)
    families = {family for food in named for family in food.families}
    has_flesh = any(is_flesh(term) or term.claims for term in terms)
    purpose = False
    for index, term in enumerate(terms):
        # The sauce in "sugar, for the sauce" and in "Sauce: sugar" is what the recipe makes.
        purpose = term.text in {"for", "for the"} or (purpose and term.text not in _ENDS_A_PHRASE)
        if term.food:
            is_label = len(named) > 1 and (purpose or text_at(terms, index + 1) == ":")
            unsaid = term.food.vague and not term.food.may_have
            if unsaid and not is_label and term.food.name not in families:
                return False
        elif (term.text in vocabulary.line.cuts and not has_flesh) or _hides_more(
            terms, index, lexicon
        ):
            return False
    return True


def _hides_more(terms: list[Term], index: int, lexicon: Lexicon) -> bool:
    """True of "oat bars", "oil or Amul" and "stuffed peppers"; not of "pimento-stuffed olives"."""
    words, text = lexicon.vocabulary.line, terms[index].text
    if text in lexicon.vocabulary.brands:
        before, after = text_at(terms, index - 1), text_at(terms, index + 1)
        return before in _JOINS_ITEMS and after in _ENDS_A_PHRASE
    follows_food = index > 0 and terms[index - 1].food is not None
    if text in words.shapes:
        return follows_food or (index > 0 and not terms[index - 1].known)
    precedes_food = index + 1 < len(terms) and terms[index + 1].food is not None
    return text in words.finishes and precedes_food and not follows_food


def _misspelt(text: str, lexicon: Lexicon) -> list[Term]:
    """Foods that unknown words nearly spell. They add to a line and never make it recognised."""
    written = list(map(lexicon.mend, stems(text)))
    respelt = [lexicon.respell(word) for word in written]
    if respelt == written:
        return []
    return [
        term
        for term in interpret(lexicon.terms(respelt), lexicon)
        if term.food and respelt[term.start : term.end] != written[term.start : term.end]
    ]
