"""How often search puts a right recipe among the first three, beside plain keyword search.

python -m ladle_eval.score_search DATA_PATH
"""

import argparse
import asyncio
import random
import re
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from ladle.database import Database
from ladle.embeddings import Embedder
from ladle.food_files import load_foods
from ladle.kitchen.foods import Foods
from ladle.kitchen.recipe import Recipe
from ladle.kitchen.words import fold, key
from ladle.settings import Settings
from ladle_mcp.cookbook.cookbook import Cookbook
from ladle_mcp.importers import read_recipes
from ladle_mcp.search.request import Search

_FIRST = 3
_TRIES = 100
_TARGET = 0.9


@dataclass(frozen=True)
class Case:
    groups: tuple[str, ...]
    search: Search
    is_right: Callable[[Recipe], bool]


def recipes_file(argument: str) -> Path:
    """The Wikibooks Cookbook as JSON Lines, given as itself or as a data folder that holds it."""
    path = Path(argument)
    if path.is_dir():
        path = path / "recipes" / "wikibooks.jsonl"
    if not path.is_file():
        raise argparse.ArgumentTypeError(f"{path} does not exist")
    return path


@asynccontextmanager
async def empty_cookbook(foods: Foods) -> AsyncIterator[Cookbook]:
    with TemporaryDirectory() as folder:
        settings = Settings(ladle_data_dir=Path(folder), database_url=None)
        with closing(Database(settings, "cookbook")) as database:
            cookbook = Cookbook(database, foods)
            await cookbook.open()
            yield cookbook


async def score(path: Path, *, show_misses: bool = False) -> dict[str, dict[str, int]]:
    """For each group of queries: how many there are, and how many each search got right."""
    foods = load_foods()
    totals: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    async with empty_cookbook(foods) as cookbook:
        with path.open("rb") as file:
            async for progress in cookbook.add_all(read_recipes(file, path.name)):
                count = progress.done
        recipes = (await cookbook.page(count, 0)).recipes
        cookbook.embedder = Embedder(Settings().embedding_model_dir)
        await cookbook.embed_new()
        keywords = _KeywordSearch(recipes)
        for case in [*_labelled_cases(), *_four_foods_cases(recipes, foods)]:
            if not any(map(case.is_right, recipes)):
                raise SystemExit(f"No recipe in {path} is right for: {case.search}")
            found = (await cookbook.search(case.search)).clear
            right = any(map(case.is_right, found))
            for group in case.groups:
                totals[group]["queries"] += 1
                totals[group]["ladle"] += right
                totals[group]["keywords"] += any(map(case.is_right, keywords.find(case.search)))
            if show_misses and not right and "held out" not in case.groups:
                print(case.search.query or case.search.have, [recipe.title for recipe in found])
    return totals


def _labelled_cases() -> Iterator[Case]:
    text = (files("ladle_eval") / "data" / "search_queries.yaml").read_text(encoding="utf-8")
    for kind, queries in yaml.safe_load(text).items():
        for position, query in enumerate(queries):
            groups = (kind, "held out" if position % 2 else "tuned on", "all labelled")
            if isinstance(query, str):
                titled = partial(_is_titled, queries[query])
                yield Case(groups, Search(query=query, limit=_FIRST), titled)
            else:
                uses_all = partial(_uses, query, len(query))
                yield Case(groups, Search(have=tuple(query), limit=_FIRST), uses_all)


def _four_foods_cases(recipes: Sequence[Recipe], foods: Foods) -> Iterator[Case]:
    """Four foods of a random recipe, as its lines spell them. A right recipe names three."""
    chance = random.Random(0)
    named = [_foods_as_written(recipe, foods) for recipe in recipes]
    for names in chance.sample([names for names in named if len(names) >= 4], _TRIES):
        four = tuple(chance.sample(names, 4))
        search = Search(have=four, limit=_FIRST)
        yield Case(("four foods of a random recipe",), search, partial(_uses, four, 3))


def _foods_as_written(recipe: Recipe, foods: Foods) -> list[str]:
    written = {
        mention.food.name: line[mention.start : mention.end]
        for line in recipe.ingredients
        for mention in foods.find(line)
        if mention.food == foods.main_food(line)
    }
    return list(written.values())


def _is_titled(pattern: str, recipe: Recipe) -> bool:
    return bool(re.search(pattern, fold(recipe.title)))


def _uses(names: Sequence[str], at_least: int, recipe: Recipe) -> bool:
    """By the words of the lines alone, so that Ladle's food data does not mark its own work."""
    lines = f" {key(' . '.join(recipe.ingredients))} "
    return sum(f" {key(name)} " in lines for name in names) >= at_least


class _KeywordSearch:
    """SQLite's full-text search: stemmed words, any of them, by BM25 with titles counting most."""

    def __init__(self, recipes: Sequence[Recipe]) -> None:
        self._recipes = recipes
        self._sql = sqlite3.connect(":memory:")
        self._sql.execute("CREATE VIRTUAL TABLE r USING fts5(title, lines, tokenize=porter)")
        rows = [(recipe.title, "\n".join(recipe.ingredients)) for recipe in recipes]
        self._sql.executemany("INSERT INTO r VALUES (?, ?)", rows)

    def find(self, search: Search) -> list[Recipe]:
        terms = [*fold(search.query).split(), *map(fold, search.have)]
        # Foods on hand are looked for in the lines, so there the title gets no extra weight.
        rows = self._sql.execute(
            "SELECT rowid FROM r WHERE r MATCH ? ORDER BY bm25(r, ?, 1) LIMIT ?",
            (" OR ".join(f'"{term}"' for term in terms), 1 if search.have else 5, search.limit),
        )
        return [self._recipes[number - 1] for (number,) in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", type=recipes_file, metavar="DATA_PATH")
    parser.add_argument("--misses", action="store_true", help="list misses, except held-out ones")
    arguments = parser.parse_args()
    totals = asyncio.run(score(arguments.recipes, show_misses=arguments.misses))
    for group, counts in totals.items():
        print(f"{group}: {counts['ladle']} of {counts['queries']}; keywords {counts['keywords']}")
    labelled = totals["all labelled"]
    raise SystemExit(labelled["ladle"] < _TARGET * labelled["queries"])


if __name__ == "__main__":
    main()
