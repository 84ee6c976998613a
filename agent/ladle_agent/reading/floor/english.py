"""pyspellchecker's English words and how common each is, in a tenth of the memory."""

import gzip
from array import array
from bisect import bisect_left
from importlib.resources import files

import numpy as np
from pydantic_core import from_json


class English:
    """Keeps each word's 64-bit hash, not the word. Letter case does not count."""

    def __init__(self) -> None:
        packed = (files("spellchecker") / "resources" / "en.json.gz").read_bytes()
        counts: dict[str, int] = from_json(gzip.decompress(packed), cache_strings=False)
        hashes = np.fromiter(map(hash, counts), np.int64)
        order = hashes.argsort()
        self._hashes = array("q", hashes[order].tobytes())
        self._counts = array("q", np.fromiter(counts.values(), np.int64)[order].tobytes())

    def __getitem__(self, word: str) -> int:
        """Its occurrences in the dictionary's corpus: 0 if it is no word."""
        wanted = hash(word.lower())
        place = bisect_left(self._hashes, wanted) % len(self._hashes)
        return self._counts[place] if self._hashes[place] == wanted else 0

    def __contains__(self, word: str) -> bool:
        return self[word] > 0
