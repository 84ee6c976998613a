"""Paprika's recipes, put into schema.org's shape."""

from ladle_mcp.importers.values import Node, text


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
