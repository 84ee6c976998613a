"""The foods that the local model can name, and the prompts that describe them to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ladle.kitchen.foods import Food, Foods

_PRIORS = {"everyday": 1.0, "rare": 0.02}
_MIDDLING_PRIOR = 0.25


@dataclass(frozen=True)
class Entry:
    name: str
    prompts: list[str]
    prior: float
    families: list[str]
    """The other entries that this is a kind of, and looks like."""


@dataclass(frozen=True)
class Vocabulary:
    entries: list[Entry]
    clutter: list[str]
    food_scenes: list[str]
    other_scenes: list[str]

    @property
    def prompts(self) -> list[str]:
        of_foods = [prompt for entry in self.entries for prompt in entry.prompts]
        return of_foods + self.clutter + self.food_scenes + self.other_scenes


def load_vocabulary(foods: Foods) -> Vocabulary:
    """Every food marked `photo`, a household's own included. Blocks."""
    data = _read("prompts.yaml")
    priors = {name: _PRIORS[kind] for kind, names in _read("priors.yaml").items() for name in names}
    pictured = [food for food in foods if food.photo]
    names = {food.name for food in pictured}

    def photos_of(things: list[str]) -> list[str]:
        return [data["name"].format(thing) for thing in things]

    def look_alikes(food: Food) -> Iterator[str]:
        for kind, family in pairwise((food.name, *food.families)):
            if kind in data["unlike_their_family"]:
                return
            yield family

    def entry(food: Food) -> Entry:
        by_aisle = data["aisles"].get(food.aisle, data["aisles"]["other"]).format(food.name)
        looks = photos_of(data["looks"].get(food.name, [])) or [by_aisle]
        return Entry(
            name=food.name,
            prompts=photos_of([food.name]) + looks,
            prior=priors.get(food.name, _MIDDLING_PRIOR),
            families=[name for name in look_alikes(food) if name in names],
        )

    return Vocabulary(
        entries=[entry(food) for food in pictured],
        clutter=photos_of(data["clutter"]),
        food_scenes=photos_of(data["food_scenes"]),
        other_scenes=photos_of(data["other_scenes"]),
    )


def _read(name: str) -> Any:
    return yaml.load((Path(__file__).parent / "data" / name).read_bytes(), yaml.CSafeLoader)
