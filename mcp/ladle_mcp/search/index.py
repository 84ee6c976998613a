"""An inverted index in memory. A search works on whole columns, never recipe by recipe."""

import zlib
from array import array
from collections.abc import Iterable, Mapping
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ladle_mcp.search.entries import Entry, Field
from ladle_mcp.search.lexicon import stem
from ladle_mcp.search.vectors import Vectors

Scores = NDArray[np.float32]
Mask = NDArray[np.bool_]

_SPELT_FIELDS = (Field.TITLE_WORD, Field.CUISINE_WORD, Field.TAG_WORD, Field.LINE_WORD)
_LONGEST_TIME = 10**9


class Index:
    """Rows are only added: an edit retires the old row. One thread may use it at a time."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.vectors = Vectors()
        self._rows: dict[str, int] = {}
        self._postings: dict[str, array[int]] = {}
        self._words_by_initial: dict[str, dict[str, str]] = {}
        self._present = bytearray()
        self._columns = {name: array("f") for name in ("minutes", "title_words", "needs", "appeal")}

    @property
    def size(self) -> int:
        """The number of rows, retired ones included."""
        return len(self.ids)

    @property
    def recipes(self) -> int:
        return len(self._rows)

    def add(self, recipe_id: str, entry: Entry) -> None:
        self.remove(recipe_id)
        row = self._rows[recipe_id] = self.size
        self.ids.append(recipe_id)
        self._present.append(True)
        self.vectors.add_row()
        # A fixed shuffle varies the dishes on a page, and keeps pages apart.
        shuffle = zlib.crc32(recipe_id.encode()) / 2**32
        self._columns["appeal"].append((entry.completeness + shuffle) / 2)
        self._columns["minutes"].append(
            min(entry.minutes, _LONGEST_TIME) if entry.minutes else np.inf
        )
        self._columns["title_words"].append(max(entry.title_words, 1))
        self._columns["needs"].append(entry.needs)
        for term in entry.terms:
            if term not in self._postings:
                self._open(term)
            self._postings[term].append(row)

    def remove(self, recipe_id: str) -> None:
        if recipe_id in self._rows:
            self._present[self._rows.pop(recipe_id)] = False

    def embed(self, recipe_id: str, packed: bytes) -> None:
        self.vectors.put(self._rows[recipe_id], packed)

    def column(self, name: str) -> Scores:
        return np.array(self._columns[name], np.float32)

    def present(self) -> Mask:
        return np.array(self._present, np.bool_)

    def having_ids(self, ids: Iterable[str]) -> Mask:
        mask = np.zeros(self.size, np.bool_)
        mask[[self._rows[key] for key in ids if key in self._rows]] = True
        return mask

    def having_any(self, terms: Iterable[str]) -> Mask:
        mask = np.zeros(self.size, np.bool_)
        for term in terms:
            if term in self._postings:
                mask[self._rows_of(term)] = True
        return mask

    def best_weight(self, weights: Mapping[str, float]) -> Scores:
        """For each row, the greatest weight among the terms that it has."""
        scores = np.zeros(self.size, np.float32)
        for term in sorted(weights.keys() & self._postings.keys(), key=weights.__getitem__):
            scores[self._rows_of(term)] = weights[term]
        return scores

    def frequency(self, word: str) -> int:
        return sum(len(self._postings.get(field + word, ())) for field in _SPELT_FIELDS)

    def respell(self, typed: str) -> str | None:
        """The nearest word that any recipe has; of several, the commonest."""
        words = self._words_by_initial.get(typed[0], {})
        near = [
            (distance, -self.frequency(word), word)
            # A slip in a word's ending can change where its stem ends.
            for form in {_undoubled(typed), _undoubled(stem(typed))}
            for _, distance, word in process.extract(
                form, words, scorer=OSA.distance, score_cutoff=1 if len(form) < 7 else 2, limit=20
            )
        ]
        return min(near)[-1] if near else None

    def _open(self, term: str) -> None:
        field, word = term[0], term[1:]
        if field in _SPELT_FIELDS:
            self._words_by_initial.setdefault(word[0], {})[word] = _undoubled(word)
        self._postings[term] = array("i")

    def _rows_of(self, term: str) -> NDArray[np.intp]:
        return np.array(self._postings[term], np.intp)


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
