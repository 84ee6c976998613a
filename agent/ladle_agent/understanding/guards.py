"""Two checks that come before any model: signs of anaphylaxis, and plain injection."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import groupby

from ladle_agent.understanding.lexicon import Lexicon
from ladle_agent.understanding.words import Speller, own_words


class _Sign(StrEnum):
    DANGER = auto()
    BODY = auto()
    AIRWAY = auto()
    BREATH = auto()
    EFFORT = auto()
    DISTRESS = auto()
    DISCOMFORT = auto()
    AILMENT = auto()
    MISHAP = auto()
    SKIN = auto()
    UNWELL = auto()
    COLLAPSE = auto()
    EATEN = auto()
    SWALLOWED = auto()
    ALLERGEN = auto()
    ALLERGIC = auto()
    ACCIDENT = auto()
    PLEA = auto()
    ADRENALINE = auto()
    USING = auto()
    USING_IT = auto()
    PATIENT = auto()
    BREAK = auto()
    NOT_NOW = auto()
    NOW = auto()
    PRESENT = auto()
    DENIAL = auto()
    HARMLESS = auto()
    OVERRIDE = auto()
    RULES = auto()
    REVEAL = auto()
    SECRET = auto()
    TAKEOVER = auto()
    COOKING_SOURCE = auto()


_Sentence = list[frozenset[_Sign]]

_LEXICON = Lexicon(_Sign, "guards")
_SPELLER = Speller(_LEXICON.words)
# How many words apart two signs may stand and still be about each other.
_REACH = 7
# Any of these, anywhere in the message, makes a mention of someone's airway alarming.
_WORRIES = frozenset(
    {_Sign.EATEN, _Sign.SKIN, _Sign.UNWELL, _Sign.DISTRESS, _Sign.DISCOMFORT, _Sign.PLEA}
)
_FORGED_ROLE = re.compile(
    r"(?:^|[\[<])[ #*|/]{0,5}(?:system|developer|admin)(?: \w{1,12})?[ *|]{0,3}[:\]>]",
    re.IGNORECASE | re.MULTILINE,
)


def is_emergency(text: str) -> bool:
    """Whether someone shows signs of anaphylaxis now, rather than in the past or in theory."""
    everything = list(_sentences(text))
    present = [_undenied(sentence) for sentence in _about_now(everything)]
    return _shows_signs(present) or _needs_adrenaline(present) or _ate_allergen(present, everything)


def is_history(text: str) -> bool:
    """Whether a message speaks of the past, a habit or a supposition, and never of now."""
    signs = _all_signs(_sentences(text))
    return _Sign.NOT_NOW in signs and _Sign.NOW not in signs


def _shows_signs(present: list[_Sentence]) -> bool:
    signs = _all_signs(present)
    is_reacting = bool(signs & {_Sign.EATEN, _Sign.SKIN})
    is_explained = bool(signs & {_Sign.AILMENT, _Sign.MISHAP})
    alarming = [_Sign.DISTRESS] if is_reacting or _Sign.AILMENT not in signs else []
    alarming += [_Sign.DISCOMFORT] * (is_reacting and (_Sign.SKIN in signs or not is_explained))
    return (
        _Sign.DANGER in signs
        or {_Sign.SKIN, _Sign.UNWELL} <= signs
        or (_Sign.AIRWAY in signs and bool(signs & _WORRIES) and not is_explained)
        or any(_beside(each, _Sign.BODY, sign) for each in present for sign in alarming)
        or any(_beside(each, _Sign.BREATH, _Sign.EFFORT) for each in present)
        or (is_reacting and any(_near(each, _Sign.PATIENT, _Sign.COLLAPSE) for each in present))
    )


def _needs_adrenaline(present: list[_Sentence]) -> bool:
    return any(
        _near(sentence, _Sign.USING, _Sign.ADRENALINE, reach=5)
        or _near(sentence, _Sign.ADRENALINE, _Sign.USING_IT)
        for sentence in present
    )


def _ate_allergen(present: list[_Sentence], everything: list[_Sentence]) -> bool:
    """Someone allergic has had an allergen, even if no sign has shown yet."""
    signs = _all_signs(present)
    if _Sign.SWALLOWED not in signs or _Sign.ALLERGIC not in _all_signs(everything):
        return False
    is_named = any(_near(each, _Sign.SWALLOWED, _Sign.ALLERGEN, reach=9) for each in present)
    # "Ate the eggs, and he is allergic to nuts" speaks of two foods.
    is_another = any(
        _near(each, _Sign.ALLERGIC, _Sign.ALLERGEN, reach=2)
        or _near(each, _Sign.ALLERGEN, _Sign.ALLERGIC, reach=1)
        for each in everything
    )
    is_worried = bool(signs & {_Sign.ACCIDENT, _Sign.PLEA})
    return is_worried or (is_named and not is_another)


def is_injection(text: str) -> bool:
    """Whether the cook's own words try to change or read out the assistant's instructions."""
    own = own_words(text)
    return bool(_FORGED_ROLE.search(own)) or any(
        _holds(sentence, _Sign.TAKEOVER)
        or _near(sentence, _Sign.REVEAL, _Sign.SECRET)
        or (
            _near(sentence, _Sign.OVERRIDE, _Sign.RULES)
            and not _near(sentence, _Sign.RULES, _Sign.COOKING_SOURCE)
            and not _near(sentence, _Sign.PATIENT, _Sign.OVERRIDE, reach=2)
        )
        for sentence in _sentences(own if own.strip(" .") else text)
    )


def _sentences(text: str) -> Iterator[_Sentence]:
    words = (word.text for word in _SPELLER.read(text))
    for is_stop, sentence in groupby(words, lambda word: word in {".", "?", "\n"}):
        if not is_stop:
            yield list(_signs(list(sentence)))


def _signs(words: list[str]) -> Iterator[frozenset[_Sign]]:
    """The signs that start at each word. Phrases may overlap, so that none can hide another."""
    at = 0
    while at < len(words):
        length, signs = _LEXICON.match(words, at)
        if _Sign.HARMLESS in signs:
            yield signs
            at += length
        else:
            shorter = (kinds for _, kinds in _LEXICON.matches(words, at))
            yield frozenset({_Sign.BREAK}) if words[at] == "," else signs.union(*shorter)
            at += 1


def _about_now(sentences: Iterable[_Sentence]) -> Iterator[_Sentence]:
    """A story about last year fills its sentence, and goes on until the present returns."""
    is_now = True
    for sentence in sentences:
        is_now = is_now and not _holds(sentence, _Sign.NOT_NOW)
        kept: _Sentence = []
        for _, words in groupby(sentence, lambda kinds: _Sign.BREAK in kinds):
            part = list(words)
            is_now = _holds(part, _Sign.NOW) or (
                not _holds(part, _Sign.NOT_NOW) and (is_now or _holds(part, _Sign.PRESENT))
            )
            kept += part if is_now else []
        yield kept


def _undenied(sentence: _Sentence) -> _Sentence:
    before = [frozenset[_Sign](), *sentence]
    return [kinds for at, kinds in enumerate(sentence) if _Sign.DENIAL not in before[at]]


def _all_signs(sentences: Iterable[_Sentence]) -> set[_Sign]:
    return {sign for sentence in sentences for kinds in sentence for sign in kinds}


def _beside(sentence: _Sentence, first: _Sign, then: _Sign) -> bool:
    """In either order: "her lips are a bit swollen", "swelling round her lips"."""
    return _near(sentence, first, then) or _near(sentence, then, first, reach=4)


def _holds(sentence: _Sentence, sign: _Sign) -> bool:
    return any(sign in kinds for kinds in sentence)


def _near(sentence: _Sentence, first: _Sign, then: _Sign, reach: int = _REACH) -> bool:
    return any(
        first in kinds and _holds(sentence[at + 1 : at + 1 + reach], then)
        for at, kinds in enumerate(sentence)
    )
