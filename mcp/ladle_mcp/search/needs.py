"""What a recipe needs, and what a food on hand supplies."""

from collections import defaultdict

from ladle.kitchen.foods import Food, Foods
from ladle.kitchen.on_hand import covers

# How much it matters to be without a food, by its aisle. The rest count as one.
_NEED = {"spices": 0.4, "meat": 2.5, "fish": 2.5}


def need(food: Food) -> float:
    return 0 if food.staple else _NEED.get(food.aisle, 1)


class Supplies:
    """Asks `covers` only about related foods, and only once."""

    def __init__(self, foods: Foods) -> None:
        self._foods = foods
        self._related: dict[str, set[str]] = defaultdict(set)
        self._supplied: dict[str, list[str]] = {}
        # A line that says only "vegetables" is no reason to think that it uses each one on hand.
        broad = foods.lexicon.vocabulary.broad_families
        for food in foods:
            self._related[food.name] |= {food.name, *(set(food.families) - broad)}
            for source in (*food.families, *food.has):
                self._related[source].add(food.name)

    def of(self, food: Food) -> list[str]:
        """The foods that a recipe may ask for which this one stands in for."""
        if food.name not in self._supplied:
            related = self._related[food.name]
            self._supplied[food.name] = [n for n in related if covers(food.name, n, self._foods)]
        return self._supplied[food.name]
