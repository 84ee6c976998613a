"""Which known word a misspelt one was meant to be."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

_SHORTEST_TYPO = 5
_SHORTEST_WITH_TWO_SLIPS = 9
_SHORTEST_MENDED = 6
_LONG_WORD = 7
_VERY_LONG_WORD = 8
_VOWELS = frozenset("aeiou")


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(set(words)):
            self._by_initial[word[0]].append(word)

    def near(self, typed: str) -> list[str]:
        """The words that are a slip away, or two for a long one. Nearest first."""
        if len(typed) < _SHORTEST_TYPO:
            return []
        found = process.extract(
            typed,
            self._by_initial.get(typed[0], ()),
            scorer=OSA.distance,
            score_cutoff=1 if len(typed) < _SHORTEST_WITH_TWO_SLIPS else 2,
        )
        return [word for word, _, _ in found]


def is_likely_slip(typed: str, meant: str) -> bool:
    """Good enough in chat. In a short word, a changed letter too often makes another real word."""
    return (
        _is_swapped(typed, meant)
        or _is_doubled(typed, meant)
        or (typed[-1] == meant[-1] and (_is_dropped(typed, meant) or len(typed) >= _LONG_WORD))
    )


def sounds_alike(typed: str, meant: str) -> bool:
    """Good enough to withhold a sentence: a likely slip, or one vowel for another."""
    return is_likely_slip(typed, meant) or _is_misheard(typed, meant) or typed == f"{meant}z"


def is_sure_slip(typed: str, meant: str) -> bool:
    """Good enough to clear a line, so it must not turn one food into another."""
    if len(meant) < _SHORTEST_MENDED:
        return False
    if _is_doubled(typed, meant) or typed == f"{meant}e":
        return True
    if OSA.distance(typed, meant) > 1:
        return False
    if _is_swapped(typed, meant):
        return True
    is_inside_long_word = len(meant) >= _VERY_LONG_WORD and typed[-1] == meant[-1]
    return is_inside_long_word and (_is_dropped(typed, meant) or _is_misheard(typed, meant))


def _is_swapped(typed: str, meant: str) -> bool:
    return sorted(typed) == sorted(meant)


def _is_doubled(typed: str, meant: str) -> bool:
    return [letter for letter, _ in groupby(typed)] == [letter for letter, _ in groupby(meant)]


def _is_dropped(typed: str, meant: str) -> bool:
    return LCSseq.similarity(typed, meant) == len(typed) == len(meant) - 1


def _is_misheard(typed: str, meant: str) -> bool:
    """Only vowels differ, as in "seperated"."""
    return len(typed) == len(meant) and all(
        a == b or {a, b} <= _VOWELS for a, b in zip(typed, meant, strict=True)
    )
