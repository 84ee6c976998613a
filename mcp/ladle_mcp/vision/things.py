"""Picks the separate things in a photo from the detector's many overlapping boxes."""

from dataclasses import dataclass

import numpy as np

from ladle_mcp.vision.cache import Vectors

_LEAST_CHANCE = 0.06
_SMALLEST, _LARGEST = 0.002, 0.6
_MOSTLY_INSIDE = 0.7
_SAME_PLACE = 0.4


@dataclass(frozen=True)
class Box:
    """In shares of the photo's width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        whole = cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        return whole & cls(0, 0, 1, 1)

    def __and__(self, other: "Box") -> "Box":
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    @property
    def width(self) -> float:
        return max(0, self.right - self.left)

    @property
    def height(self) -> float:
        return max(0, self.bottom - self.top)

    @property
    def area(self) -> float:
        return self.width * self.height

    def repeats(self, other: "Box") -> bool:
        shared = (self & other).area
        together = self.area + other.area - shared
        return shared > _MOSTLY_INSIDE * self.area or shared > _SAME_PLACE * together


@dataclass(frozen=True)
class Thing:
    box: Box
    chance: float
    look: Vectors


def pick_things(boxes: Vectors, chances: Vectors, looks: Vectors) -> list[Thing]:
    """The likeliest first."""
    things: list[Thing] = []
    for index in np.argsort(-chances):
        if chances[index] < _LEAST_CHANCE:
            break
        box = Box.around(*boxes[index].tolist())
        if _SMALLEST <= box.area <= _LARGEST and not any(box.repeats(t.box) for t in things):
            things.append(Thing(box, float(chances[index]), looks[index]))
    return things
