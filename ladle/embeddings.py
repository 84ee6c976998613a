"""Sentence embeddings from all-MiniLM-L6-v2."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Padding, Tokenizer, Truncation

from ladle.minilm import DIMENSIONS, EIGHT_BITS, TOKENIZER, MiniLM, Tuning, model_file, save_model

__all__ = ["DIMENSIONS", "Embedder", "save_model"]

_MAX_TOKENS = 128


class Embedder:
    """Loading and embedding both block: call them from a thread."""

    def __init__(
        self, folder: Path | None = None, cache_dir: Path | None = None, tuning: Tuning = EIGHT_BITS
    ) -> None:
        tokenizer = Tokenizer.from_file(str(model_file(TOKENIZER, folder)))
        tokenizer.truncation = Truncation(max_length=_MAX_TOKENS)
        tokenizer.padding = Padding()
        self._tokenizer = tokenizer.compile()
        self._model = MiniLM(folder, cache_dir, tuning)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector for each text."""
        encodings = self._tokenizer.encode_batch(list(texts))
        ids = np.array([encoding.ids for encoding in encodings], dtype=np.int64)
        mask = np.array([encoding.attention_mask for encoding in encodings], dtype=np.int64)
        tokens = self._model.run(ids, mask, np.zeros_like(ids))
        summed = (tokens * mask[:, :, None]).sum(axis=1)
        return np.asarray(summed / np.linalg.norm(summed, axis=1, keepdims=True), dtype=np.float32)
