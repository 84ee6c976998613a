"""The shopping list: one item for each food, in the order of a shop's aisles."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import get_args

from ladle.kitchen.food_entries import Aisle
from ladle.kitchen.foods import Foods
from ladle.kitchen.pantry import Need
from ladle.kitchen.quantities import Quantity, merge, write_quantity

_AISLE_ORDER: tuple[str, ...] = get_args(Aisle)


@dataclass(frozen=True)
class Purchase:
    food: str
    aisle: str
    quantities: tuple[Quantity, ...]  # One for each kind of unit.
    recipes: tuple[str, ...]
    last_needed: date

    @property
    def amounts(self) -> list[str]:
        return [write_quantity(quantity, to_buy=True) for quantity in self.quantities]


def purchases(needs: Iterable[Need], foods: Foods) -> list[Purchase]:
    by_food: dict[str, list[Need]] = defaultdict(list)
    for need in needs:
        by_food[need.food].append(need)
    merged = (
        Purchase(
            food,
            _aisle(food, foods, from_recipe=any(need.recipe for need in group)),
            tuple(merge(need.quantity for need in group if need.quantity)),
            tuple(dict.fromkeys(need.recipe for need in group if need.recipe)),
            max(need.day for need in group),
        )
        for food, group in by_food.items()
    )
    return sorted(merged, key=lambda purchase: (_AISLE_ORDER.index(purchase.aisle), purchase.food))


def _aisle(name: str, foods: Foods, *, from_recipe: bool) -> str:
    """Vegan butter stands beside butter. What the cook adds may be no food at all."""
    food = foods.get(name) or (foods.main_food(name) if from_recipe else None)
    return food.aisle if food else "other"


def list_name(name: str, foods: Foods) -> str:
    """A food's own name, or else the cook's words: a toilet roll is no bread roll."""
    known = foods.get(name)
    return known.name if known else " ".join(name.lower().split())
