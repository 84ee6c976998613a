"""From a message as typed to plain, well-spelt words and punctuation."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from ladle.kitchen.words import fold
from ladle_agent.reading.floor.english import English
from ladle_agent.reading.floor.phrases import read_data

_ENGLISH = English()
# Occurrences in the dictionary's corpus: "pollen" and "latex" are above it, "carmine" is below.
_EVERYDAY = 600
_TOO_COMMON_FOR_A_NAME = 25_000
_SHORTEST_MENDED = 4
_SHORTEST_BY_EAR = 7
_SOUNDS = {
    "ee": "i",
    "ea": "i",
    "y": "i",
    "oo": "u",
    "ou": "u",
    "w": "u",
    "ph": "f",
    "c": "k",
    "z": "s",
}
_SPELT_SOUND = re.compile("|".join(_SOUNDS))
_SPELLINGS = {
    typed: plain for plain, variants in read_data("spellings").items() for typed in variants.split()
}
# The dictionary is American.
_AMERICAN = {"our": "or", "re": "er", "is": "iz"}
_BRITISH = re.compile(r"(?<=\w\w)our|(?<=[bt])re$|(?<=\w{3})is(?=e[sd]?$|ing$|ation)")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_TOKEN = re.compile(
    r"\bw/o?|\d+(?:[./]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*|(?<!\w)-|-(?!\w)|[^\w -]", re.I
)
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=allerg(?:y|ies|ic)$)")
_WHOLE_WORD = re.compile(r"(?<![\w'’])[a-zA-Z]+(?![\w'’])")
_MARKS = (
    {"?": "?"} | dict.fromkeys(".!\r", ".") | dict.fromkeys(",;:()-–—=•*\t", ",") | {"\n": "\n"}
)

_QUOTATION = re.compile(r'["“«][^"“”«»]*["”»]|(?<!\w)[\'‘][^\'‘’\n]{25,}[\'’](?!\w)|^>.*', re.M)
_VOUCHES_FOR_IT = re.compile(
    r"\b(?:doctor|dr|gp|allergist|consultant|nurse|dietitian|clinic|hospital|school|nursery|notes)\b"
    r"|\ballerg\w+(?: to| are)?\W*$",
    re.I,
)
_INTRODUCTION_LENGTH = 60


class Word(NamedTuple):
    text: str
    typed: str


def is_everyday(word: str) -> bool:
    return max(_ENGLISH[word], _ENGLISH[word.removesuffix("s")]) >= _EVERYDAY


def may_be_a_name(word: str) -> bool:
    return _ENGLISH[word] < _TOO_COMMON_FOR_A_NAME


def own_words(text: str) -> str:
    """The message without what it quotes. A doctor's or school's words, and names, stay."""

    def unquote(match: re.Match[str]) -> str:
        quoted = match[0].lower()
        introduction = text[max(0, match.start() - _INTRODUCTION_LENGTH) : match.start()]
        is_name = len(quoted.split()) <= 3 and "allerg" not in quoted
        return match[0] if is_name or _VOUCHES_FOR_IT.search(introduction) else " . "

    return _QUOTATION.sub(unquote, text)


def _sound(word: str) -> str:
    """The same for "tiramisu" and "teeramisoo"."""
    return re.sub(r"(.)\1", r"\1", _SPELT_SOUND.sub(lambda match: _SOUNDS[match[0]], word))


def _is_a_short_name(typed: str, mended: str) -> bool:
    """Mila is one letter from milk. "Mlik" and "Eggz" are still slips."""
    is_short = typed.istitle() and len(typed) == len(mended) == _SHORTEST_MENDED
    return is_short and typed[-1] in "aeio" and sorted(typed.lower()) != sorted(mended)


class MessageSpeller:
    """Mends a word that is not English towards the nearest word of a vocabulary."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._known = frozenset(vocabulary)
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(self._known):
            self._by_initial[word[0]].append(word)

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        return {_sound(word): word for word in sorted(self._known, reverse=True)}

    def read(self, text: str) -> list[Word]:
        """Contractions, slang and food emoji are spelt out. Other emoji end a sentence."""
        visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
        tokens = _TOKEN.findall(unicodedata.normalize("NFKC", visible.translate(_APOSTROPHES)))
        return [Word(plain, typed) for typed in tokens for plain in self._plain(typed)]

    def respell(self, text: str) -> str:
        """The same text, with its slips and short forms spelt out. Numbers and marks stay."""
        return _WHOLE_WORD.sub(lambda match: " ".join(self._plain(match[0])), text)

    def _plain(self, typed: str) -> list[str]:
        lower = typed.lower()
        bare = lower.removesuffix("'s").replace("'", "")
        for form in (lower, lower.replace("'", ""), bare):
            if form in _SPELLINGS:
                return list(_SPELLINGS[form].split())
        if typed[0].isdigit():
            return [typed]
        if typed[0].isalpha():
            words = _RUN_TOGETHER.sub(" ", fold(bare)).split()
            mended = [*map(self._mend, words)]
            return words if _is_a_short_name(typed, "".join(mended)) else mended
        if typed in _MARKS:
            return [_MARKS[typed]]
        return ["."] if unicodedata.category(typed) == "So" and typed != "°" else []

    def _mend(self, word: str) -> str:
        if (
            len(word) < _SHORTEST_MENDED
            or self._is_word(word)
            or self._is_word(word.removesuffix("s"))
        ):
            return word
        slips = 1 if len(word) < 7 else 2
        near = process.extract(
            word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips
        )
        ranked = [
            (-distance, fuzz.ratio(sorted(word), sorted(other)), _ENGLISH[other], other)
            for other, distance, _ in near
            if abs(len(other) - len(word)) <= 1 and len(other) >= _SHORTEST_MENDED
        ]
        if ranked:
            return str(max(ranked)[-1])
        return self._by_sound.get(_sound(word), word) if len(word) >= _SHORTEST_BY_EAR else word

    def _is_word(self, word: str) -> bool:
        american = _BRITISH.sub(lambda match: _AMERICAN[match[0]], word)
        return word in self._known or word in _ENGLISH or american in _ENGLISH
