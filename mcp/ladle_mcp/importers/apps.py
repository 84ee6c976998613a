"""Paprika's and Tandoor's recipes, put into schema.org's shape."""

from collections.abc import Iterator

from ladle_mcp.importers.values import (
    Node,
    heading,
    ingredient_line,
    link,
    nodes,
    text,
    with_original,
)


def is_paprika(node: Node) -> bool:
    return "ingredients" in node and ("directions" in node or "uid" in node)


def from_paprika(node: Node) -> Node:
    return {
        "name": node.get("name") or node.get("title"),
        "description": f"{text(node.get('description'))}\n\n{text(node.get('notes'))}",
        "creditText": node.get("source"),
        "url": node.get("source_url"),
        "image": node.get("image_url"),
        "recipeYield": node.get("servings"),
        "totalTime": node.get("total_time"),
        "prepTime": node.get("prep_time"),
        "cookTime": node.get("cook_time"),
        "recipeCategory": node.get("categories"),
        "recipeIngredient": node.get("ingredients"),
        "recipeInstructions": node.get("directions"),
    }


def is_tandoor(node: Node) -> bool:
    return any("instruction" in step or "ingredients" in step for step in nodes(node.get("steps")))


def from_tandoor(node: Node) -> Node:
    steps = list(_tandoor_steps(node))
    working, waiting = node.get("working_time"), node.get("waiting_time")
    return {
        "name": node.get("name"),
        "description": node.get("description"),
        "url": node.get("source_url"),
        "image": link(node.get("image")),
        "recipeYield": node.get("servings"),
        # Waiting time is zero for a dish that needs none; working time is zero when not given.
        "totalTime": f"{text(working)} min {text(waiting) or 0} min" if working else None,
        "prepTime": working,
        "cookTime": waiting,
        "keywords": node.get("keywords"),
        "recipeIngredient": [line for step in steps for line in _tandoor_lines(step)],
        "recipeInstructions": [step.get("instruction") for step in steps],
    }


def _tandoor_steps(recipe: Node) -> Iterator[Node]:
    """A step can stand for another recipe, whose ingredients are eaten too."""
    for step in nodes(recipe.get("steps")):
        for inner in nodes(step.get("step_recipe_data")):
            yield from _tandoor_steps(inner)
        yield step


def _tandoor_lines(step: Node) -> Iterator[str]:
    for item in nodes(step.get("ingredients")):
        food, note = item.get("food"), item.get("note")
        if item.get("is_header"):
            yield from heading(ingredient_line(None, None, food, note))
            continue
        measure = {} if item.get("no_amount") else item
        line = ingredient_line(measure.get("amount"), measure.get("unit"), food, note)
        yield with_original(line, text(item.get("original_text")))
