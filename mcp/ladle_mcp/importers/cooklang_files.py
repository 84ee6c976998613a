"""A Cooklang recipe, whose ingredients are marked within its steps."""

import re

import cooklang

from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import limits
from ladle_mcp.importers.schema_org import from_schema_org
from ladle_mcp.importers.values import Node, ingredient_line, text

# The parser reads "@half-and-half" as "half", and leaves the marks of "@?nuts" in the name.
_HYPHENATED = re.compile(r"(?<!\S)@\w++(?:[-'’]\w++)++(?![^@#~\n]*\{)")
_MODIFIERS = re.compile(r"@[@&?+-]{1,4}(?=\w)")
_UNIT_WITHOUT_AMOUNT = re.compile(r"\{ *%")


def read_cooklang(written: str, file_title: str) -> Recipe:
    if len(written) > limits.MAX_RECIPE_CHARACTERS:
        raise limits.too_large(f"It has over {limits.MAX_RECIPE_CHARACTERS:,} characters")
    if written.rfind("[-") > written.rfind("-]"):
        raise LadleError("bad_request", "A comment opened with [- is never closed with -].")
    source = _MODIFIERS.sub("@", text(written.removeprefix("\ufeff")))
    source = _HYPHENATED.sub(r"\g<0>{}", _UNIT_WITHOUT_AMOUNT.sub("{", source))
    try:
        recipe = cooklang.parse(source)
    except cooklang.CooklangError as error:
        raise LadleError("bad_request", f"It is not valid Cooklang: {error}.") from None
    return from_schema_org(
        _metadata(recipe, file_title)
        | {
            "recipeIngredient": [
                ingredient_line(str(item.quantity or ""), None, item.name, item.note)
                for item in recipe.ingredients
            ],
            "recipeInstructions": list(recipe.method),
        }
    )


def _metadata(recipe: cooklang.Recipe, file_title: str) -> Node:
    written = {re.sub(r"[\s._-]", "", key.lower()): value for key, value in recipe.metadata.items()}

    def first(*keys: str) -> str:
        return text([written.get(key) for key in keys])

    nobody = cooklang.NameAndUrl(None, None)
    source, author = recipe.source or nobody, recipe.author or nobody
    time = recipe.time or cooklang.RecipeTime()
    return {
        "name": first("title") or file_title,
        "description": "\n\n".join([first("description", "introduction"), *map(str, recipe.notes)]),
        "creditText": source.name,
        "author": author.name,
        "url": [source.url, first("source", "sourceurl", "url")],
        "image": first("image", "picture"),
        "recipeYield": first("servings", "serves", "yield"),
        "totalTime": first("time", "totaltime", "timerequired", "duration"),
        "prepTime": first("preptime", "timeprep") or time.prep,
        "cookTime": first("cooktime", "timecook") or time.cook,
        "recipeCategory": first("course", "category"),
        "recipeCuisine": first("cuisine"),
        "keywords": written.get("tags"),
    }
