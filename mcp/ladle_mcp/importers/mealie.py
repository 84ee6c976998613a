"""Mealie's recipes, from its exports, its API or its backups, put into schema.org's shape."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ladle_mcp.importers import limits
from ladle_mcp.importers.values import (
    Node,
    each,
    heading,
    ingredient_line,
    nodes,
    text,
    with_original,
)

_OWN_KEYS = frozenset({"recipe_ingredient", "orgURL", "org_url", "performTime", "recipeServings"})


def is_mealie(node: Node) -> bool:
    if "@type" in node or "name" not in node:
        return False
    return not _OWN_KEYS.isdisjoint(node) or ("slug" in node and "recipeIngredient" in node)


def from_mealie(node: Node) -> Node:
    recipe = _any_case(node)
    notes = [
        " ".join([*heading(note.get("title")), text(note.get("text"))])
        for note in nodes(recipe.get("notes"))
    ]
    return {
        "name": recipe.get("name"),
        "description": "\n\n".join([text(recipe.get("description")), *notes]),
        "url": recipe.get("orgurl"),
        "image": recipe.get("image"),
        "recipeYield": [
            recipe.get("recipeservings"),
            ingredient_line(recipe.get("recipeyieldquantity"), None, recipe.get("recipeyield"), ""),
        ],
        "totalTime": recipe.get("totaltime"),
        "prepTime": recipe.get("preptime"),
        "cookTime": recipe.get("performtime") or recipe.get("cooktime"),
        "recipeCategory": recipe.get("recipecategory") or recipe.get("categories"),
        "recipeCuisine": recipe.get("recipecuisine"),
        "keywords": recipe.get("tags"),
        "recipeIngredient": list(_lines(recipe)),
        "recipeInstructions": recipe.get("recipeinstructions"),
    }


def _any_case(node: Node) -> Node:
    """Exports say `org_url` where the API says `orgURL`."""
    return {key.replace("_", "").lower(): value for key, value in node.items()}


def _lines(recipe: Node) -> Iterator[str]:
    settings = [_any_case(found) for found in nodes(recipe.get("settings"))]
    amounts_off = any(found.get("disableamount") for found in settings)
    for entry in each(recipe.get("recipeingredient")):
        if not isinstance(entry, dict):
            yield text(entry)
            continue
        item = _any_case(entry)
        yield from heading(item.get("title"))
        yield _line(item, amounts_off)
        for inner in nodes(item.get("referencedrecipe")):
            yield from _lines(_any_case(inner))


def _line(item: Node, amounts_off: bool) -> str:
    food = item.get("food") or item.get("referencedrecipe")
    amount, unit, note = item.get("quantity"), item.get("unit"), text(item.get("note"))
    # An unparsed line is all in the note, beside a quantity of 1 that nobody typed.
    if not food and not unit and note and (amounts_off or item.get("disableamount") or amount == 1):
        return note
    line = ingredient_line(amount, unit, food, note)
    return with_original(line, text(item.get("originaltext"))) or text(item.get("display"))


def is_mealie_backup(node: Node) -> bool:
    return "recipes" in node and "recipes_ingredients" in node


def from_mealie_backup(database: Node) -> Iterator[Node]:
    """Join the backup's tables into recipes as Mealie exports them."""

    def by_id(table: str) -> dict[str, Node]:
        return {text(row.get("id")): row for row in nodes(database.get(table)) if row.get("id")}

    def by_recipe(table: str) -> dict[str, list[Node]]:
        grouped = defaultdict(list)
        for row in sorted(nodes(database.get(table)), key=_position):
            grouped[text(row.get("recipe_id"))].append(row)
        return grouped

    def named(rows: list[Node], column: str, table: dict[str, Node]) -> list[Any]:
        return [table.get(text(row.get(column))) for row in rows]

    recipes, foods, units = by_id("recipes"), by_id("ingredient_foods"), by_id("ingredient_units")
    tags, categories = by_id("tags"), by_id("categories")
    ingredients, steps = by_recipe("recipes_ingredients"), by_recipe("recipe_instructions")
    tagged, filed = by_recipe("recipes_to_tags"), by_recipe("recipes_to_categories")
    notes, settings = by_recipe("notes"), by_recipe("recipe_settings")

    def with_lines(key: str, seen: set[str], depth: int = 0) -> Node | None:
        """A line can stand for another recipe, even in a ring, so each is opened only once."""
        if key not in recipes or key in seen or depth > limits.MAX_JSON_DEPTH:
            return recipes.get(key)
        seen.add(key)
        lines = [
            row
            | {
                "food": foods.get(text(row.get("food_id"))),
                "unit": units.get(text(row.get("unit_id"))),
                "referenced_recipe": with_lines(
                    text(row.get("referenced_recipe_id")), seen, depth + 1
                ),
            }
            for row in ingredients[key]
        ]
        return recipes[key] | {"recipe_ingredient": lines, "settings": settings[key]}

    for key in recipes:
        yield from_mealie(
            (with_lines(key, set()) or {})
            | {
                "recipe_instructions": steps[key],
                "tags": named(tagged[key], "tag_id", tags),
                "recipe_category": named(filed[key], "category_id", categories),
                "notes": notes[key],
            }
        )


def _position(row: Node) -> int:
    position = text(row.get("position"))
    return int(position) if position.isdecimal() and len(position) < 10 else 0
