"""How many fewer foods a planned week needs than seven random dinners that fit as well.

python -m ladle_eval.score_plans DATA_PATH
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random
from statistics import mean

from ladle.food_files import load_foods
from ladle.kitchen.foods import Foods
from ladle.kitchen.people import ALLERGENS, DIETS
from ladle.kitchen.planning import MAX_SAME_MAIN, Dinner, WeekPlanner, Wishes, fitting_dinners
from ladle_agent.week.candidates import CANDIDATES
from ladle_agent.week.plan import span
from ladle_eval.score_search import empty_cookbook, recipes_file
from ladle_mcp.cookbook.cookbook import Cookbook
from ladle_mcp.importers import read_recipes
from ladle_mcp.search.request import Search

_WEEK = span(date(2027, 1, 4), 7)
_RANDOM_WEEKS = 200
_TARGET_SAVING = 0.25
_DISLIKES = ("mushroom", "olive", "aubergine", "coriander", "liver", "fennel", "chilli", "lamb")


@dataclass(frozen=True)
class Result:
    """Numbers of different foods, staples aside."""

    fitting: int  # How many dinners there were to choose from.
    planned: int
    random: float
    # Random dinners as short as the planned ones, to show what sharing alone saves.
    random_of_same_size: float
    week: list[Dinner]

    @property
    def saving(self) -> float:
        return 1 - self.planned / self.random

    @property
    def most_of_one_main(self) -> int:
        return max(Counter(dinner.main for dinner in self.week).values())


async def score(path: Path, households: range) -> list[Result]:
    foods = load_foods()
    async with empty_cookbook(foods) as cookbook:
        with path.open("rb") as file:
            async for _ in cookbook.add_all(read_recipes(file, path.name)):
                pass
        return [await _score_household(cookbook, foods, seed) for seed in households]


async def _score_household(cookbook: Cookbook, foods: Foods, seed: int) -> Result:
    chance = Random(seed)
    search = Search(
        allergens=tuple(chance.sample(ALLERGENS, chance.choice([0, 1, 1, 2]))),
        diets=tuple(chance.sample(DIETS, chance.random() < 0.3)),
        without=tuple(chance.sample(_DISLIKES, chance.choice([0, 1, 2]))),
        meal_type="dinner",
        limit=10_000,
    )
    wishes = Wishes(search.table(), dislikes=search.without)
    fitting = fitting_dinners((await cookbook.search(search)).clear, wishes, foods)
    planner = WeekPlanner(fitting[:CANDIDATES], [], foods, seed=str(seed))
    week = list(planner.fill(_WEEK, {}).values())
    if len(week) < len(_WEEK):
        raise SystemExit(f"Too few dinners fit household {seed}.")

    alike = [[d for d in fitting if len(d.foods) == len(dinner.foods)] for dinner in week]
    tries = range(_RANDOM_WEEKS)
    return Result(
        fitting=len(fitting),
        planned=_different_foods(week),
        random=mean(_different_foods(chance.sample(fitting, len(week))) for _ in tries),
        random_of_same_size=mean(_different_foods(list(map(chance.choice, alike))) for _ in tries),
        week=week,
    )


def _different_foods(week: Sequence[Dinner]) -> int:
    return len({food for dinner in week for food in dinner.foods})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", type=recipes_file, metavar="DATA_PATH")
    parser.add_argument("--seed", type=int, default=0, help="that of the first household")
    parser.add_argument("--households", type=int, default=50)
    parser.add_argument("--weeks", action="store_true", help="list each week's dinners")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.households)
    results = asyncio.run(score(arguments.recipes, seeds))
    if arguments.weeks:
        for result in results:
            dinners = "; ".join(f"{d.recipe.title} ({d.main})" for d in result.week)
            print(f"{result.saving:.0%} from {result.fitting}: {dinners}")
    saving = mean(result.saving for result in results)
    most_of_one_main = max(result.most_of_one_main for result in results)
    summary = {
        "households": len(results),
        "foods_planned": round(mean(r.planned for r in results), 1),
        "foods_random": round(mean(r.random for r in results), 1),
        "foods_random_of_same_size": round(mean(r.random_of_same_size for r in results), 1),
        "mean_saving": round(saving, 3),
        "households_at_target": sum(result.saving >= _TARGET_SAVING for result in results),
        "least_saving": round(min(result.saving for result in results), 3),
        "most_of_one_main": most_of_one_main,
    }
    print(json.dumps(summary, indent=2))
    raise SystemExit(saving < _TARGET_SAVING or most_of_one_main > MAX_SAME_MAIN)


if __name__ == "__main__":
    main()
