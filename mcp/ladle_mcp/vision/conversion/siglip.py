"""SigLIP 2, which says how well a picture and a text go together."""

from dataclasses import replace

import numpy as np
import onnx

from ladle_mcp.vision.conversion.graph import FINE, QUICK, Architecture, Graph, Weights

WORD_TABLE = "text_model.embeddings.token_embedding.weight"

_IMAGE_TOWER = Architecture(heads=12, activation="FastGelu", epsilon=1e-6, levels=QUICK)
_TEXT_TOWER = replace(_IMAGE_TOWER, levels=FINE)


def image_tower(weights: Weights) -> onnx.ModelProto:
    """From one picture's `pixels`, each between 0 and 1, to a unit vector.

    The vector describes the patches for which `window` is 0, and not those at minus infinity.
    """
    graph = Graph(weights, _IMAGE_TOWER)
    name = "vision_model"
    pixels = graph.standardise("pixels", mean=[0.5] * 3, spread=[0.5] * 3)
    offsets = weights(f"{name}.embeddings.position_embedding.weight")
    offsets += weights(f"{name}.embeddings.patch_embedding.bias")
    tokens = graph.add("Add", graph.patches(pixels, f"{name}.embeddings.patch_embedding"), offsets)
    tokens = graph.norm(graph.encoder(tokens, f"{name}.encoder"), f"{name}.post_layernorm")
    pooled = _pool(graph, weights, tokens, f"{name}.head")
    hidden = graph.linear(graph.norm(pooled, f"{name}.head.layernorm"), f"{name}.head.mlp.fc1")
    change = graph.linear(graph.add(_IMAGE_TOWER.activation, hidden), f"{name}.head.mlp.fc2")
    return graph.model(["pixels", "window"], [graph.unit(graph.add("Add", pooled, change))])


def text_tower(weights: Weights) -> onnx.ModelProto:
    """From the `words` of some texts, already looked up in the word table, to unit vectors."""
    graph = Graph(weights, _TEXT_TOWER)
    name = "text_model"
    tokens = graph.add("Add", "words", weights(f"{name}.embeddings.position_embedding.weight"))
    last = graph.add("Gather", graph.encoder(tokens, f"{name}.encoder"), np.array(-1), axis=1)
    vectors = graph.linear(graph.norm(last, f"{name}.final_layer_norm"), f"{name}.head")
    return graph.model(["words"], [graph.unit(vectors)])


def _pool(graph: Graph, weights: Weights, tokens: str, name: str) -> str:
    """Attention from one learnt query to the patches in the window."""
    to_query, to_key, to_value = np.split(weights(f"{name}.attention.in_proj_weight"), 3)
    query_bias, _, value_bias = np.split(weights(f"{name}.attention.in_proj_bias"), 3)
    query = (to_query @ weights(f"{name}.probe").ravel() + query_bias).reshape(
        _IMAGE_TOWER.heads, -1
    )
    to_score = np.einsum("hd,hdw->wh", query, to_key.reshape(*query.shape, -1))
    scores = graph.add("MatMul", tokens, to_score / query.shape[1] ** 0.5)
    scores = graph.add("Add", graph.add("Transpose", scores, perm=[2, 0, 1]), "window")
    values = graph.add("Add", graph.add("MatMul", tokens, to_value.T), value_bias)
    values = graph.add("Reshape", values, np.array([-1, *query.shape]))
    values = graph.add("Transpose", values, perm=[1, 0, 2])
    pooled = graph.add("MatMul", graph.add("Softmax", scores), values)
    pooled = graph.add("Transpose", pooled, perm=[1, 0, 2])
    pooled = graph.add("Reshape", pooled, np.array([-1, query.size]))
    return graph.linear(pooled, f"{name}.attention.out_proj")
