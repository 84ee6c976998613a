"""A Cooklang recipe, whose ingredients are marked within its steps."""

import re

import cooklang

from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import limits
from ladle_mcp.importers.ingredients import ingredient_line, unscreened
from ladle_mcp.importers.schema_org import from_schema_org
from ladle_mcp.importers.values import Node, text

# What people write and the parser misreads, each with the spelling that it reads rightly.
_RESPELLINGS = (
    # "@@pesto" is the older way to name another recipe.
    (re.compile(r"@[&?+-]{0,3}@[&?+-]{0,3}(?=\w)"), "@./"),
    # The marks of "@?nuts" would stay in the name.
    (re.compile(r"@[@&?+-]{1,4}(?=[\w.])"), "@"),
    # A unit with no amount: "{%handful}".
    (re.compile(r"\{ *%"), "{"),
    # Without braces, "@half-and-half" would be "half", and "@./pesto" no ingredient at all.
    (re.compile(r"(?<!\S)@\w++(?:[-'’]\w++)++(?![^@#~\n]*\{)"), r"\g<0>{}"),
    (re.compile(r"@(?:\.\.?/)++\w++(?:[-'’/.]\w++)*+(?![^@#~\n]*\{)"), r"\g<0>{}"),
)


def read_cooklang(written: str, file_title: str) -> Recipe:
    if len(written) > limits.MAX_RECIPE_CHARACTERS:
        raise limits.too_large(f"It has over {limits.MAX_RECIPE_CHARACTERS:,} characters")
    if written.rfind("[-") > written.rfind("-]"):
        raise LadleError("bad_request", "A comment opened with [- is never closed with -].")
    source = text(written.removeprefix("\ufeff"))
    for misread, spelling in _RESPELLINGS:
        source = misread.sub(spelling, source)
    try:
        recipe = cooklang.parse(source)
    except cooklang.CooklangError as error:
        raise LadleError("bad_request", f"It is not valid Cooklang: {error}.") from None
    content = {
        "recipeIngredient": [_line(item) for item in recipe.ingredients],
        "recipeInstructions": [" ".join(step.split()) for step in recipe.method],
    }
    return from_schema_org(_metadata(recipe, file_title) | content)


def _line(item: cooklang.Ingredient) -> str:
    name = item.name.removesuffix(".cook")
    line = ingredient_line(str(item.quantity or ""), None, name, item.note)
    # The parser does not take a Windows path, or a bare file name, for a reference.
    is_recipe = item.recipe_reference or name.startswith(".") or name != item.name
    return unscreened(line) if is_recipe else line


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
