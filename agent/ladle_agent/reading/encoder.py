"""The tuned encoder: Ladle's adapter merged into the embedding model, run by onnxruntime."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from ladle.minilm import TOKENIZER, MiniLM, adapted, model_file
from ladle_agent.reading.inputs import Token, encode
from ladle_agent.reading.labels import ADAPTER, Topic

Array = NDArray[np.float32]


class Encoder:
    """Loading and running both block. `folder` holds the embedding model, if the hub does not."""

    def __init__(
        self, folder: Path | None = None, adapter: Path = ADAPTER, cache_dir: Path | None = None
    ) -> None:
        tokenizer = Tokenizer.from_file(str(model_file(TOKENIZER, folder)))
        tokenizer.padding = None
        compiled = tokenizer.compile()
        self._pieces = lru_cache(maxsize=4096)(
            lambda word: list(compiled.encode(str(word), add_special_tokens=False).ids)
        )
        weights = {name: each.astype(np.float32) for name, each in load_file(adapter).items()}
        self._heads = {name: each for name, each in weights.items() if name.startswith("heads.")}
        self.distance_bias: Array = weights["distance"]
        self._model = MiniLM(folder, cache_dir, adapted("reader", adapter))

    def run(self, tokens: Sequence[Token], topic: Topic) -> dict[str, Array]:
        """Each head's logits, with a row for each token."""
        encoded = encode(tokens, topic, self._pieces)
        ids, kinds = np.array([[encoded.ids], [encoded.kinds]], dtype=np.int64)
        vectors = self._model.run(ids, np.ones_like(ids), kinds)[0, encoded.firsts]
        return {
            name.split(".")[1]: vectors @ weight.T + self._heads[name.replace("weight", "bias")]
            for name, weight in self._heads.items()
            if name.endswith("weight")
        }
