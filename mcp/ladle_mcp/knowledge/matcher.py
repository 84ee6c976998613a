"""Scores a text against each of some labels. `make answers` fits the weights to examples."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ladle_mcp.knowledge.features import Vectors

UNKNOWN_TERM = 3.0


@dataclass(frozen=True)
class Matcher:
    """A linear model over a text's whitened meaning and its weighted terms."""

    labels: NDArray[np.str_]
    centre: Vectors
    whitening: Vectors
    by_meaning: Vectors
    terms: NDArray[np.str_]
    rarity: Vectors
    # The weights of term `i` are `by_term[starts[i]:starts[i + 1]]`, for those of `term_labels`.
    starts: NDArray[np.int32]
    term_labels: NDArray[np.int16]
    by_term: Vectors

    @classmethod
    def load(cls, path: Path) -> "Matcher":
        with np.load(path) as stored:
            arrays = {field.name: stored[field.name] for field in fields(cls)}
        # There are millions of these, and a text needs only a few rows.
        small = {
            "by_term": arrays.pop("by_term"),
            "term_labels": arrays["term_labels"].astype(np.min_scalar_type(len(arrays["labels"]))),
            "terms": arrays["terms"].astype(object),
        }
        return cls(**_floats_as(np.float32, arrays) | small)

    def save(self, path: Path, fingerprint: str) -> None:
        """The `fingerprint` of the examples lets a test tell when the weights are out of date."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez_compressed(path, fingerprint=fingerprint, **_floats_as(np.float16, arrays))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {term: place for place, term in enumerate(self.terms.tolist())}

    def scores(self, meaning: Vectors, terms: Iterable[str]) -> Vectors:
        scores = unit((meaning - self.centre) @ self.whitening) @ self.by_meaning
        places = [self._places.get(term) for term in terms]
        # A term that no example has lowers every score.
        weights = [UNKNOWN_TERM if at is None else self.rarity[at] for at in places]
        length = np.linalg.norm(weights) or 1
        for at in (place for place in places if place is not None):
            span = slice(self.starts[at], self.starts[at + 1])
            scores[self.term_labels[span]] += self.by_term[span] * np.float32(
                self.rarity[at] / length
            )
        return scores


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return np.asarray(vectors / lengths, dtype=np.float32)


def _floats_as(kind: type, arrays: Mapping[str, NDArray[Any]]) -> dict[str, Any]:
    return {name: a.astype(kind) if a.dtype.kind == "f" else a for name, a in arrays.items()}
