"""Picks the separate things in a photo from the detector's many overlapping boxes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ladle_mcp.vision.cache import Vectors

# The detector's chances.
_LEAST_CHANCE, _DISTINCT, _DISTINCT_AT_THE_EDGE = 0.06, 0.12, 0.3
# Shares of the photo's area, and of its side.
_SMALLEST, _SMALL, _GROUP, _LARGEST = 0.002, 0.03, 0.26, 0.6
_AT_THE_EDGE, _NEAR_THE_CENTRE = 0.015, 0.22
# Shares of a box.
_SAME_PLACE, _MOSTLY = 0.4, 0.7
_SAME_LOOK = 0.93
_MANY = 7


@dataclass(frozen=True)
class Box:
    """In shares of the photo's width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2) & WHOLE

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

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


WHOLE = Box(0, 0, 1, 1)
MIDDLE = Box(0.25, 0.25, 0.75, 0.75)


@dataclass(frozen=True)
class Thing:
    box: Box
    chance: float
    look: Vectors = field(compare=False)

    @property
    def is_central(self) -> bool:
        return math.dist(self.box.centre, WHOLE.centre) < _NEAR_THE_CENTRE

    @property
    def stands_out(self) -> bool:
        """Not lost in a heap, and not something at the edge that the camera caught by chance."""
        box = self.box
        is_cut = min(box.left, box.top, 1 - box.right, 1 - box.bottom) < _AT_THE_EDGE
        is_aside = is_cut and not self.is_central
        return self.chance >= (_DISTINCT_AT_THE_EDGE if is_aside else _DISTINCT)

    def repeats(self, other: "Thing") -> bool:
        """It is in the same place, a part of the other, a group around it, or one more of it."""
        area, other_area = self.box.area, other.box.area
        shared = (self.box & other.box).area
        return bool(
            shared > _SAME_PLACE * (area + other_area - shared)
            or shared > _MOSTLY * area
            or (shared > _MOSTLY * other_area and area > _GROUP)
            or self.look @ other.look > _SAME_LOOK
        )


def pick_things(boxes: Vectors, chances: Vectors, looks: Vectors) -> list[Thing]:
    """The likeliest first."""
    # The detector is unsure of everything in a packed scene, though its boxes are still good.
    least_chance = min(_LEAST_CHANCE, chances.max() / 4)
    things: list[Thing] = []
    for index in np.argsort(-chances)[: np.count_nonzero(chances >= least_chance)]:
        thing = Thing(Box.around(*boxes[index].tolist()), float(chances[index]), looks[index])
        if _SMALLEST <= thing.box.area <= _LARGEST and not any(map(thing.repeats, things)):
            things.append(thing)
    return things


def is_crowded(things: Sequence[Thing]) -> bool:
    return sum(thing.box.area < _SMALL for thing in things) >= _MANY
