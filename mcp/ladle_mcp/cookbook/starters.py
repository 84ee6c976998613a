"""The model-written recipes that a new cookbook begins with."""

from pathlib import Path

from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import read_recipes


def load_starters() -> list[Recipe]:
    starters = []
    for path in sorted((Path(__file__).parent / "starter").glob("*.json")):
        with path.open("rb") as file:
            starters += [item for item in read_recipes(file, path.name) if isinstance(item, Recipe)]
    return starters
