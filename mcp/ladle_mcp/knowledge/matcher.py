"""Scores a text against each answer, with the adapter that `make answers` trains."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from ladle.embeddings import Embedder
from ladle.minilm import adapted
from ladle_mcp.knowledge.entries import ADAPTER, NO_ANSWER, SHARPNESS
from ladle_mcp.knowledge.texts import Text

Vectors = NDArray[np.float32]


class Matcher:
    """Loading and scoring both block. `folder` holds the embedding model, if the hub does not."""

    def __init__(
        self, folder: Path | None = None, cache_dir: Path | None = None, adapter: Path = ADAPTER
    ) -> None:
        with safe_open(adapter, "numpy") as stored:
            self.labels: list[str] = stored.metadata()["labels"].split()[: -len(NO_ANSWER)]
            self._centres: Vectors = stored.get_tensor("centres").astype(np.float32)
        self._embedder = Embedder(folder, cache_dir, adapted("kitchen", adapter))

    def logits(self, texts: Sequence[Text]) -> Vectors:
        """A row for each text: the log odds of each label against there being no answer."""
        meanings = self._embedder.embed([f"{text.said} ; {text.hints}" for text in texts])
        answers, nothing = np.hsplit(SHARPNESS * meanings @ self._centres.T, [len(self.labels)])
        return np.asarray(answers - np.logaddexp.reduce(nothing, axis=1, keepdims=True))
