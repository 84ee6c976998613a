"""Reads one photo with the local models: find the things in it, then name each."""

import io
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image

from ladle_mcp.vision.cache import ModelCache, Vectors
from ladle_mcp.vision.naming import Namer
from ladle_mcp.vision.sightings import Sighting
from ladle_mcp.vision.things import Box, pick_things
from ladle_mcp.vision.vocabulary import Vocabulary


class PhotoReader:
    """Loading and reading both block."""

    def __init__(self, cache: ModelCache, vocabulary: Vocabulary) -> None:
        self._detector = _session(cache.detector)
        self._image_tower = _session(cache.image_tower)
        self._namer = Namer(vocabulary, cache.embeddings())

    def read(self, photo: bytes, max_crops: int) -> Sighting:
        image = Image.open(io.BytesIO(photo))
        whole = self._embed(image, Box(0, 0, 1, 1))
        if self._namer.chance_of_food(whole) < 0.5:
            return Sighting()
        boxes, chances, looks = self._detector.run(None, {"pixels": _pixels(image, 768)})
        things = pick_things(boxes, chances.ravel(), looks)
        views = [whole] + [self._embed(image, thing.box) for thing in things[:max_crops]]
        return Sighting([s for view in views for s in self._namer.name(view)], len(things) > 10)

    def _embed(self, image: Image.Image, box: Box) -> Vectors:
        crop = image.crop(np.multiply([box.left, box.top, box.right, box.bottom], image.size * 2))
        inputs = {"pixels": _pixels(crop, 224), "windows": np.zeros((1, 196), np.float32)}
        return np.asarray(self._image_tower.run(None, inputs)[0][0])


def _pixels(image: Image.Image, side: int) -> Vectors:
    return np.asarray(image.resize((side, side)), np.float32).transpose(2, 0, 1)[None] / 255


def _session(path: Path) -> onnxruntime.InferenceSession:
    return onnxruntime.InferenceSession(path)
