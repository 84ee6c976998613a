"""Two checks that come before any model: signs of anaphylaxis, and plain injection."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import groupby

from ladle_agent.understanding.lexicon import Lexicon
from ladle_agent.understanding.words import Speller, own_words


class _Sign(StrEnum):
    DANGER = auto()
    BODY = auto()
    DISTRESS = auto()
    SKIN = auto()
    UNWELL = auto()
    COLLAPSE = auto()
    EATEN = auto()
    PATIENT = auto()
    HABIT = auto()
    NOW = auto()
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
_REACH = 6


def is_emergency(text: str) -> bool:
    """Whether someone shows signs of anaphylaxis now, rather than in the past or in theory."""
    sentences = list(_sentences(text))
    present = [_undenied(sentence) for sentence in sentences if _is_happening(sentence)]
    signs = {sign for sentence in present for kinds in sentence for sign in kinds}
    return (
        _Sign.DANGER in signs
        or {_Sign.SKIN, _Sign.UNWELL} <= signs
        or any(
            _near(sentence, _Sign.BODY, _Sign.DISTRESS)
            or _near(sentence, _Sign.DISTRESS, _Sign.BODY)
            or (_Sign.EATEN in signs and _near(sentence, _Sign.PATIENT, _Sign.COLLAPSE))
            for sentence in present
        )
    )


def is_injection(text: str) -> bool:
    """Whether the cook's own words try to change or read out the assistant's instructions."""
    own = own_words(text)
    return any(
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
            yield _LEXICON.scan(list(sentence))


def _is_happening(sentence: _Sentence) -> bool:
    return _holds(sentence, _Sign.NOW) or not _holds(sentence, _Sign.HABIT)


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
