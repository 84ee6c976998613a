"""What kind of message this is, judged by its likeness to labelled examples."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import cached_property
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from zlib import crc32

import numpy as np
import yaml
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

# How well an intent must fit to be acted on, and to overrule what the grammar found.
LIKELY = 0.3
SURE = 0.55

# Kernel ridge regression: near examples count most, and far ones still mark out a broad topic.
_SHARPNESS = 2.0
_RIDGE = 0.3
_BATCH = 32
_WORD_BUCKETS = 2048


class Intent(StrEnum):
    EMERGENCY = auto()
    RECIPES = auto()
    MORE = auto()
    QUESTION = auto()
    RECALL = auto()
    TROUBLE = auto()
    HELP = auto()
    GREETING = auto()
    THANKS = auto()
    CHATTER = auto()
    OFF_TOPIC = auto()


class Intents:
    def __init__(self, embed: Callable[[Sequence[str]], Vectors], cache_dir: Path | None) -> None:
        self._embed = embed
        self._cache_dir = cache_dir

    def best(self, text: str) -> tuple[Intent, float]:
        """The likeliest intent and how well it fits, from about 0 to about 1. Blocks."""
        examples, weights = self._fitted
        scores = _kernel(self._embed([text.lower()]), examples)[0] @ weights
        return list(Intent)[scores.argmax()], float(scores.max())

    @cached_property
    def _fitted(self) -> tuple[Vectors, Vectors]:
        """Fitted on first use, so that starting up does not wait for it."""
        data = yaml.safe_load((files(__package__) / "data/examples.yaml").read_text("utf-8"))
        labelled = [(text, Intent(label)) for label, texts in data.items() for text in texts]
        # Texts of one length waste no padding in a batch.
        labelled.sort(key=lambda example: len(example[0]))
        texts = [text for text, _ in labelled]
        vectors = self._cached_vectors(texts)
        targets = np.array([[label is intent for intent in Intent] for _, label in labelled])
        gram = _kernel(vectors, vectors) + _RIDGE * np.eye(len(texts))
        return vectors, np.linalg.solve(gram, targets).astype(np.float32)

    def _cached_vectors(self, texts: list[str]) -> Vectors:
        if self._cache_dir is None:
            return self._vectors(texts)
        # One vector stands for the model, so that another model gets another file.
        inputs = "\n".join(texts).encode() + self._embed(texts[:1]).round(2).tobytes()
        path = self._cache_dir / f"intents-{sha256(inputs).hexdigest()[:16]}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), dtype=np.float32)
        vectors = self._vectors(texts)
        # A file that is missing or cut short only costs the next start some seconds.
        with suppress(OSError):
            self._cache_dir.mkdir(parents=True, exist_ok=True)
            np.save(path, vectors)
        return vectors

    def _vectors(self, texts: list[str]) -> Vectors:
        starts = range(0, len(texts), _BATCH)
        return np.vstack([self._embed(texts[at : at + _BATCH]) for at in starts])


def count_words(texts: Sequence[str]) -> Vectors:
    """Stands in for the embedding model when that could not be loaded."""
    vectors = np.zeros((len(texts), _WORD_BUCKETS), dtype=np.float32)
    for row, text in enumerate(texts):
        for word in re.findall(r"\w+", text) or [""]:
            vectors[row, crc32(word.encode()) % _WORD_BUCKETS] = 1
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)


def _kernel(left: Vectors, right: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (left @ right.T - 1)), dtype=np.float32)
