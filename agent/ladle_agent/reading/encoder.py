"""The tuned encoder: Ladle's adapter merged into the embedding model, run by onnxruntime."""

import os
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from ladle.minilm import TOKENIZER, MiniLM, Tuning, model_file
from ladle_agent.reading.inputs import Token, encode
from ladle_agent.reading.labels import ADAPTER, Topic

if TYPE_CHECKING:
    from onnx import GraphProto

Array = NDArray[np.float32]

# Every turn waits for it. A message is too short to gain from more.
_THREADS = min(2, os.cpu_count() or 1)
_FOOD_MARK = "embeddings.token_type_embeddings.weight"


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
        tuning = Tuning("reader", (adapter, Path(__file__)), partial(_merge, weights))
        self._model = MiniLM(folder, cache_dir, tuning, _THREADS)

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


def _merge(adapter: dict[str, Array], graph: "GraphProto") -> None:
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    # The export named its weights by number, and its nodes after their layers.
    weight_of = {
        node.name.strip("/").replace("/", ".").removesuffix(".MatMul"): node.input[1]
        for node in graph.node
        if node.op_type == "MatMul"
    }
    tensors[_FOOD_MARK].raw_data = adapter[_FOOD_MARK].tobytes()
    for layer in (name.removesuffix(".up") for name in adapter if name.endswith(".up")):
        tensor = tensors[weight_of[layer]]
        change = adapter[f"{layer}.down"] @ adapter[f"{layer}.up"]
        base = np.frombuffer(tensor.raw_data, np.float32).reshape(tensor.dims)
        tensor.raw_data = (base + change).tobytes()
