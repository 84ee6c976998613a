"""OWL-ViT, which finds where things are in a picture."""

from collections.abc import Mapping

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray

from ladle_mcp.vision.conversion.graph import FINE, QUICK, Architecture, Graph, Weights

# Each is a common word, and so one token: no tokeniser is needed.
_LOOSE = (
    *("food", "groceries", "fruit", "vegetable", "lettuce", "herbs", "nuts"),
    *("meat", "sausage", "fish", "egg", "cheese", "bread"),
)
_PACKS = ("package", "bottle", "jar", "carton", "box", "bag", "can", "container", "tub")
_IMAGE_TOWER = Architecture(heads=12, activation="QuickGelu", epsilon=1e-5, levels=QUICK)
_TEXT_TOWER = Architecture(heads=8, activation="QuickGelu", epsilon=1e-5, levels=FINE, causal=True)
_PIXEL_MEAN = [0.48145466, 0.4578275, 0.40821073]
_PIXEL_SPREAD = [0.26862954, 0.26130258, 0.27577711]
_PATCHES_A_SIDE = 24


def detector(weights: Weights, ids: Mapping[str, int]) -> onnx.ModelProto:
    """From one picture's `pixels`, each between 0 and 1, to three rows for each patch.

    They are a box (centre and size, as shares of the picture), the chance that it holds food
    or a pack, and a unit vector that says how it looks. For a pack that vector is zero, since
    two packs that look alike may hold different foods.
    """
    graph = Graph(weights, _IMAGE_TOWER)
    features = _features(graph, weights)

    hidden = graph.add("Gelu", graph.linear(features, "box_head.dense0"))
    hidden = graph.add("Gelu", graph.linear(hidden, "box_head.dense1"))
    boxes = graph.add("Add", graph.linear(hidden, "box_head.dense2"), _box_of_each_patch())

    looks = graph.unit(graph.linear(features, "class_head.dense0"))
    matches = graph.add("MatMul", looks, _queries(weights, ids).T)
    best = graph.add("ReduceMax", matches, np.array([-1]))
    shifted = graph.add("Add", best, graph.linear(features, "class_head.logit_shift"))
    scale = graph.add("Elu", graph.linear(features, "class_head.logit_scale"))
    logits = graph.add("Mul", shifted, graph.add("Add", scale, np.array(1, np.float32)))
    best_query = graph.add("ArgMax", matches, axis=-1)
    is_loose = graph.add(
        "Cast", graph.add("Less", best_query, np.array(len(_LOOSE))), to=onnx.TensorProto.FLOAT
    )
    loose_looks = graph.add("Mul", looks, is_loose)
    outputs = [graph.add("Sigmoid", boxes), graph.add("Sigmoid", logits), loose_looks]
    return graph.model(["pixels"], outputs)


def _features(graph: Graph, weights: Weights) -> str:
    name = "owlvit.vision_model"
    pixels = graph.standardise("pixels", mean=_PIXEL_MEAN, spread=_PIXEL_SPREAD)
    patches = graph.patches(pixels, f"{name}.embeddings.patch_embedding")
    whole = weights(f"{name}.embeddings.class_embedding").reshape(1, 1, -1)
    tokens = graph.add("Concat", whole, patches, axis=1)
    tokens = graph.add("Add", tokens, weights(f"{name}.embeddings.position_embedding.weight"))
    tokens = graph.encoder(graph.norm(tokens, f"{name}.pre_layernorm"), f"{name}.encoder")
    tokens = graph.add("Squeeze", graph.norm(tokens, f"{name}.post_layernorm"), np.array([0]))
    of_whole = graph.add("Gather", tokens, np.array(0))
    of_patches = graph.add("Gather", tokens, np.arange(1, _PATCHES_A_SIDE**2 + 1))
    return graph.norm(graph.add("Mul", of_patches, of_whole), "layer_norm")


def _box_of_each_patch() -> NDArray[np.float32]:
    """The model predicts a change to these, as logits."""
    steps = np.arange(1, _PATCHES_A_SIDE + 1) / _PATCHES_A_SIDE
    boxes = np.array([(x, y, steps[0], steps[0]) for y in steps for x in steps], np.float32)
    return np.asarray(np.log(boxes + 1e-4) - np.log1p(-boxes + 1e-4))


def _queries(weights: Weights, ids: Mapping[str, int]) -> NDArray[np.float32]:
    name = "owlvit.text_model"
    lead = ["<|startoftext|>", "a</w>", "photo</w>", "of</w>", "a</w>"]
    texts = [
        [ids[token] for token in [*lead, f"{thing}</w>", "<|endoftext|>"]]
        for thing in _LOOSE + _PACKS
    ]
    words = weights(f"{name}.embeddings.token_embedding.weight")[texts]
    words += weights(f"{name}.embeddings.position_embedding.weight")[: words.shape[1]]

    graph = Graph(weights, _TEXT_TOWER)
    last = graph.add("Gather", graph.encoder("words", f"{name}.encoder"), np.array(-1), axis=1)
    last = graph.norm(last, f"{name}.final_layer_norm")
    vectors = graph.unit(graph.add("MatMul", last, weights("owlvit.text_projection.weight").T))
    session = onnxruntime.InferenceSession(graph.model(["words"], [vectors]).SerializeToString())
    return np.asarray(session.run(None, {"words": words})[0])
