"""A Cooklang recipe, whose ingredients are marked within its steps."""

import cooklang

from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import limits
from ladle_mcp.importers.schema_org import from_schema_org
from ladle_mcp.importers.values import ingredient_line, text


def read_cooklang(written: str, file_title: str) -> Recipe:
    if len(written) > limits.MAX_RECIPE_CHARACTERS:
        raise limits.too_large(f"It has over {limits.MAX_RECIPE_CHARACTERS:,} characters")
    try:
        recipe = cooklang.parse(text(written.removeprefix("\ufeff")))
    except cooklang.CooklangError as error:
        raise LadleError("bad_request", "It is not valid Cooklang.") from error
    return from_schema_org(
        {
            "name": recipe.title or file_title,
            "recipeIngredient": [
                ingredient_line(str(i.quantity or ""), None, i.name, i.note)
                for i in recipe.ingredients
            ],
            "recipeInstructions": list(recipe.method),
        }
    )
