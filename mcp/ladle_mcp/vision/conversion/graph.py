"""Builds a transformer as an 8-bit ONNX graph, straight from its published weights."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Callable[[str], NDArray[np.float32]]

# The values that a weight is rounded to. Signed bytes multiply faster, but on processors without
# VNNI their sums overflow unless a bit is left unused.
QUICK = range(-64, 64)
FINE = range(256)

_LAYERS = 12
_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = {
    "DynamicQuantizeMatMul",
    "FastGelu",
    "Gelu",
    "MultiHeadAttention",
    "QuickGelu",
}


@dataclass(frozen=True)
class Architecture:
    heads: int
    activation: str
    epsilon: float
    levels: range
    causal: bool = False


class Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Weights, architecture: Architecture) -> None:
        self._weights = weights
        self._architecture = architecture
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = (f"value{number}" for number in count())

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = next(self._names)
        domain = _RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def standardise(self, pixels: str, mean: list[float], spread: list[float]) -> str:
        by_colour = np.array([mean, spread], np.float32).reshape(2, 3, 1, 1)
        return self.add("Div", self.add("Sub", pixels, by_colour[0]), by_colour[1])

    def patches(self, pixels: str, name: str) -> str:
        """One token for each square of the pictures, which come as [n, colour, row, column]."""
        kernel = self._weights(f"{name}.weight")
        grid = self.add("Conv", pixels, kernel, strides=kernel.shape[2:])
        rows = self.add("Reshape", grid, np.array([0, 0, -1]))
        return self.add("Transpose", rows, perm=[0, 2, 1])

    def encoder(self, tokens: str, name: str) -> str:
        for number in range(_LAYERS):
            layer = f"{name}.layers.{number}"
            attended = self._attention(self.norm(tokens, f"{layer}.layer_norm1"), layer)
            tokens = self.add("Add", tokens, attended)
            change = self._feed_forward(self.norm(tokens, f"{layer}.layer_norm2"), layer)
            tokens = self.add("Add", tokens, change)
        return tokens

    def norm(self, tokens: str, name: str) -> str:
        scale, bias = self._weights(f"{name}.weight"), self._weights(f"{name}.bias")
        epsilon = self._architecture.epsilon
        return self.add("LayerNormalization", tokens, scale, bias, epsilon=epsilon)

    def linear(self, tokens: str, name: str) -> str:
        """In full precision, for the small layers that follow an encoder."""
        product = self.add("MatMul", tokens, self._weights(f"{name}.weight").T)
        return self._biased(product, name)

    def unit(self, vectors: str) -> str:
        return self.add("LpNormalization", vectors)

    def model(self, inputs: list[str], outputs: list[str]) -> onnx.ModelProto:
        def floats(names: list[str]) -> list[onnx.ValueInfoProto]:
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]

        graph = helper.make_graph(
            self._nodes, "ladle", floats(inputs), floats(outputs), self._constants
        )
        versions = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _attention(self, tokens: str, layer: str) -> str:
        names = [f"{layer}.self_attn.{part}_proj" for part in ("q", "k", "v", "out")]
        attended = self.add(
            "MultiHeadAttention",
            *[self._linear_in_bytes(tokens, name) for name in names[:3]],
            num_heads=self._architecture.heads,
            unidirectional=int(self._architecture.causal),
        )
        return self._linear_in_bytes(attended, names[3])

    def _feed_forward(self, tokens: str, layer: str) -> str:
        hidden = self._linear_in_bytes(tokens, f"{layer}.mlp.fc1")
        hidden = self.add(self._architecture.activation, hidden)
        # A few tokens are huge here, and one 8-bit scale for all would flatten the others.
        peak = self.add("ReduceMax", hidden, np.array([-1]))
        peak = self.add("Max", peak, np.array(1, np.float32))
        product = self._product_in_bytes(self.add("Div", hidden, peak), f"{layer}.mlp.fc2")
        return self._biased(self.add("Mul", product, peak), f"{layer}.mlp.fc2")

    def _linear_in_bytes(self, tokens: str, name: str) -> str:
        return self._biased(self._product_in_bytes(tokens, name), name)

    def _product_in_bytes(self, tokens: str, name: str) -> str:
        levels = self._architecture.levels
        kind = np.min_scalar_type(levels[0])
        weight = self._weights(f"{name}.weight").T
        scale = np.ptp(weight, axis=0) / (len(levels) - 1)
        zero = levels[0] - np.rint(weight.min(axis=0) / scale)
        rounded = (np.rint(weight / scale) + zero).clip(levels[0], levels[-1]).astype(kind)
        return self.add("DynamicQuantizeMatMul", tokens, rounded, scale, zero.astype(kind))

    def _biased(self, product: str, name: str) -> str:
        return self.add("Add", product, self._weights(f"{name}.bias"))

    def _constant(self, array: NDArray[Any]) -> str:
        name = next(self._names)
        self._constants.append(numpy_helper.from_array(array, name))
        return name
