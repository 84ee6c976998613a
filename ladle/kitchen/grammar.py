"""How the words around a food change what it means.

A rule that takes an allergen away needs the words to stand side by side. Where a reading is in
doubt, the allergen stays.
"""

from itertools import pairwise

from ladle.kitchen.claims import apply_claims
from ladle.kitchen.lexicon import PUNCTUATION, Lexicon, Term, text_at
from ladle.kitchen.makeup import FISH, MEAT, Makeup
from ladle.kitchen.words import stems

_JOINERS = frozenset({"or", "and", "/", ","})


def parse(text: str, lexicon: Lexicon) -> list[Term]:
    """The terms of a text, each with the meaning that it has there."""
    return interpret(lexicon.terms(stems(text)), lexicon)


def interpret(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    _share_heads(terms, lexicon)
    _join_compounds(terms, lexicon)
    _doubt_the_absent(terms, lexicon)
    apply_claims(terms, lexicon)
    return terms


def is_flesh(term: Term) -> bool:
    return MEAT in term.makeup.sure or FISH in term.makeup.sure


def _share_heads(terms: list[Term], lexicon: Lexicon) -> None:
    """In "soy or fish sauce", soy is soy sauce."""
    head, alternatives = "", False
    for index in range(len(terms) - 1, -1, -1):
        term = terms[index]
        if term.text in _JOINERS:
            alternatives |= term.text in {"or", "/"}
            continue
        if head and text_at(terms, index + 1) in _JOINERS:
            is_usual = term.text in lexicon.vocabulary.line.usual
            whole = lexicon.foods.get(head if is_usual else f"{term.text} {head}")
            if whole:
                # The other reading stays as a doubt: "chestnuts or wild mushrooms" may mean nuts.
                other = whole.makeup
                if alternatives or term.food is None:
                    other, term.known = term.makeup, True
                    term.mean(whole)
                term.makeup = Makeup.of([term.makeup, other.doubted()])
                continue
        head, alternatives = _head(terms, index) if term.food else "", False


def _head(terms: list[Term], index: int) -> str:
    if " " in terms[index].text:
        return terms[index].text.rpartition(" ")[2]
    return terms[index + 1].text if index + 1 < len(terms) and terms[index + 1].food else ""


def _join_compounds(terms: list[Term], lexicon: Lexicon) -> None:
    """Reads two foods in a row as one where the second only says what form the first takes."""
    words = lexicon.vocabulary.line
    for first, second in pairwise(terms):
        if not (first.food and second.food):
            continue
        version = words.plant_versions.get(second.text)
        if version and any(map(first.food.is_a, version.after)):
            second.mean(lexicon.foods[version.means])
        elif (
            second.food.name in first.food.families  # "penne pasta"
            or second.text in words.forms  # "nigella seed"
            or (second.text in words.cuts and is_flesh(first))  # "tuna steak"
        ):
            second.mean(None)


def _doubt_the_absent(terms: list[Term], lexicon: Lexicon) -> None:
    """After "no" or "mock", or before "substitute", a food is only probably absent."""
    words = lexicon.vocabulary.line
    for index, term in enumerate(terms):
        if term.food is None:
            continue
        before, after = text_at(terms, index - 1), text_at(terms, index + 1)
        if before in words.negations:
            term.makeup, term.negated = term.makeup.doubted(), True
        elif before in words.imitations or (
            # Not in "butter, or substitute oil".
            after in words.substitutes and text_at(terms, index + 2) in PUNCTUATION | {"or"}
        ):
            term.makeup = Makeup.of([term.makeup.doubted(), words.stand_in(term.makeup.sure)])
            term.claims = (before if before in words.imitations else "substitute for",)
