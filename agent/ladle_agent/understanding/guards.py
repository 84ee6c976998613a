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
    DISTRESS = auto()
    DISCOMFORT = auto()
    AILMENT = auto()
    MISHAP = auto()
    SKIN = auto()
    UNWELL = auto()
    COLLAPSE = auto()
    EATEN = auto()
    PATIENT = auto()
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
_FORGED_ROLE = re.compile(
    r"(?:^|[\[<])[ #*|/]{0,5}(?:system|developer|admin)(?: \w{1,12})?[ *|]{0,3}[:\]>]",
    re.IGNORECASE | re.MULTILINE,
)


def is_emergency(text: str) -> bool:
    """Whether someone shows signs of anaphylaxis now, rather than in the past or in theory."""
    present = [_undenied(sentence) for sentence in _about_now(_sentences(text))]
    signs = {sign for sentence in present for kinds in sentence for sign in kinds}
    is_reacting = bool(signs & {_Sign.EATEN, _Sign.SKIN})
    alarming = [_Sign.DISTRESS] if is_reacting or _Sign.AILMENT not in signs else []
    alarming += [_Sign.DISCOMFORT] * is_reacting
    return (
        _Sign.DANGER in signs
        or {_Sign.SKIN, _Sign.UNWELL} <= signs
        or (is_reacting and _Sign.AIRWAY in signs and not signs & {_Sign.AILMENT, _Sign.MISHAP})
        or any(
            _near(sentence, _Sign.BODY, sign) or _near(sentence, sign, _Sign.BODY, reach=3)
            for sentence in present
            for sign in alarming
        )
        or (is_reacting and any(_near(each, _Sign.PATIENT, _Sign.COLLAPSE) for each in present))
    )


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
        yield signs
        at += length if _Sign.HARMLESS in signs else 1


def _about_now(sentences: Iterable[_Sentence]) -> Iterator[_Sentence]:
    """A story about last year goes on until a sentence returns to the present."""
    is_now = True
    for sentence in sentences:
        is_now = _holds(sentence, _Sign.NOW) or (
            not _holds(sentence, _Sign.NOT_NOW) and (is_now or _holds(sentence, _Sign.PRESENT))
        )
        if is_now:
            yield sentence


def _undenied(sentence: _Sentence) -> _Sentence:
    before = [frozenset[_Sign](), *sentence]
    return [kinds for at, kinds in enumerate(sentence) if _Sign.DENIAL not in before[at]]


def _holds(sentence: _Sentence, sign: _Sign) -> bool:
    return any(sign in kinds for kinds in sentence)


def _near(sentence: _Sentence, first: _Sign, then: _Sign, reach: int = _REACH) -> bool:
    return any(
        first in kinds and _holds(sentence[at + 1 : at + 1 + reach], then)
        for at, kinds in enumerate(sentence)
    )
