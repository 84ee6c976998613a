"""all-MiniLM-L6-v2 on onnxruntime, with only its layers in memory.

Half of the model is a table with a row for each word piece. A text needs a few of those rows, so
they are read from the model's file.
"""

import os
import shutil
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors.numpy import load_file

from ladle.cache_files import cache_path, keep
from ladle.lean import hand_back_memory
from ladle.model_hub import hub_file

if TYPE_CHECKING:
    from onnx import GraphProto

DIMENSIONS = 384
TOKENIZER = "tokenizer.json"
_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = "onnx/model.onnx"
_TABLE = "embeddings.word_embeddings.weight"
_ROW_BYTES = 4 * DIMENSIONS
_BLOCK = 32
_EXTRA_OPERATORS = "com.microsoft"

Ids = NDArray[np.int64]


class Tuning(NamedTuple):
    """A change to the weights. It is made again when one of its `sources` has changed."""

    name: str
    sources: tuple[Path, ...]
    apply: Callable[["GraphProto"], None]


def _to_eight_bits(graph: "GraphProto") -> None:
    """Scales are by block, of the weights and of each token, so a batch changes no result."""
    from onnx import helper, numpy_helper

    tensors = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type != "MatMul" or (tensor := tensors.get(node.input[1])) is None:
            continue
        rows, columns = tensor.dims
        blocks = numpy_helper.to_array(tensor).T.reshape(columns, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=-1).clip(1e-12) / 127
        steps = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        tensor.CopyFrom(numpy_helper.from_array(steps, tensor.name))
        graph.initializer.append(numpy_helper.from_array(scales, f"{tensor.name}.scales"))
        node.input.append(f"{tensor.name}.scales")
        node.op_type, node.domain = "MatMulNBits", _EXTRA_OPERATORS
        shape = {"K": rows, "N": columns, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        node.attribute.extend(helper.make_attribute(*each) for each in shape.items())


# 30 MB less, for vectors whose cosine with the published model's is over 0.999.
EIGHT_BITS = Tuning("plain", (), _to_eight_bits)


def adapted(name: str, adapter: Path) -> Tuning:
    """Merges an adapter's `LAYER.down`, `LAYER.up` and whole tensors, then goes to eight bits."""

    def apply(graph: "GraphProto") -> None:
        changes = {name: each.astype(np.float32) for name, each in load_file(adapter).items()}
        tensors = {tensor.name: tensor for tensor in graph.initializer}
        for whole in changes.keys() & tensors.keys():
            tensors[whole].raw_data = changes[whole].tobytes()
        # The export named its weights by number, and its nodes after their layers.
        for node in graph.node:
            layer = node.name.strip("/").replace("/", ".").removesuffix(".MatMul")
            if f"{layer}.up" in changes:
                tensor = tensors[node.input[1]]
                change = changes[f"{layer}.down"] @ changes[f"{layer}.up"]
                base = np.frombuffer(tensor.raw_data, np.float32).reshape(tensor.dims)
                tensor.raw_data = (base + change).tobytes()
        _to_eight_bits(graph)

    return Tuning(name, (adapter,), apply)


def model_file(name: str, folder: Path | None) -> Path:
    """The model's file from the user's folder, else the hub's cache, else the hub."""
    return folder / name if folder else hub_file(_REPOSITORY, name)


def save_model(folder: Path) -> None:
    """Fill a folder for EMBEDDING_MODEL_DIR."""
    for name in (TOKENIZER, _WEIGHTS):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(model_file(name, None), folder / name)


class MiniLM:
    """Loading and running both block. A `cache_dir` saves each later start two seconds."""

    def __init__(self, folder: Path | None, cache_dir: Path | None, tuning: Tuning) -> None:
        weights = model_file(_WEIGHTS, folder)
        self._file = os.open(weights, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        self._session = _open_layers(weights, cache_dir, tuning)
        self._table_at = int(self._session.get_modelmeta().custom_metadata_map[_TABLE])
        hand_back_memory()

    def run(self, ids: Ids, mask: Ids, kinds: Ids) -> NDArray[np.float32]:
        """A vector for each token of each text."""
        places = (self._table_at + ids.ravel() * _ROW_BYTES).tolist()
        rows = b"".join(os.pread(self._file, _ROW_BYTES, place) for place in places)
        inputs = {
            "input_ids": ids,
            "attention_mask": mask,
            "token_type_ids": kinds,
            "words": np.frombuffer(rows, "<f4").reshape(*ids.shape, DIMENSIONS),
        }
        return np.asarray(self._session.run(None, inputs)[0])


def _open_layers(
    weights: Path, cache_dir: Path | None, tuning: Tuning
) -> onnxruntime.InferenceSession:
    if cache_dir is None:
        return _session(_layers(weights, tuning))
    stat = weights.stat()
    version = f"{weights.resolve()} {stat.st_size} {stat.st_mtime_ns}".encode()
    sources = map(Path.read_bytes, (Path(__file__), *tuning.sources))
    kept = cache_path(cache_dir, f"minilm-{tuning.name}.onnx", version, *sources)
    # A file that is missing or damaged is made again. onnxruntime's errors share no other base.
    with suppress(Exception):
        return _session(kept)
    layers = _layers(weights, tuning)
    try:
        keep(kept, layers)
        return _session(kept)
    except Exception:
        # As on a full disk. Given bytes, a session keeps them as well as its own copy.
        return _session(layers)


def _layers(weights: Path, tuning: Tuning) -> bytes:
    """The model without its table: it takes the rows as `words`, and says where the table lies."""
    import onnx  # Slow to import, and only a first start needs it.

    whole = weights.read_bytes()
    model = onnx.load_from_string(whole)
    graph = model.graph
    model.opset_import.append(onnx.helper.make_opsetid(_EXTRA_OPERATORS, 1))
    tuning.apply(graph)
    [table] = (tensor for tensor in graph.initializer if tensor.name == _TABLE)
    [lookup] = (node for node in graph.node if _TABLE in node.input)
    onnx.helper.set_model_props(model, {_TABLE: str(whole.index(table.raw_data))})
    lookup.CopyFrom(onnx.helper.make_node("Identity", ["words"], lookup.output))
    shape = [*(side.dim_param for side in graph.input[0].type.tensor_type.shape.dim), DIMENSIONS]
    graph.input.append(onnx.helper.make_tensor_value_info("words", table.data_type, shape))
    graph.initializer.remove(table)
    return bytes(model.SerializeToString())


def _session(model: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # A message is too short to gain from more.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options)
