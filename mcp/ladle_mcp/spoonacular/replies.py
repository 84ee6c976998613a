"""Spoonacular's recipes as Ladle's.

Its diet and allergen flags are often wrong. They go unread, as does the summary that repeats them.
"""

from typing import Annotated, Any

import html_text
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from ladle.kitchen.recipe import SPOONACULAR_PREFIX, Recipe

# What Spoonacular reports when it does not know the time.
_UNKNOWN_MINUTES = 45

_EmptyIfNull = BeforeValidator(lambda value: value or [])


class _Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Ingredient(_Reply):
    original: str | None = None
    name: str | None = None


class _Step(_Reply):
    step: str


class _Section(_Reply):
    steps: Annotated[list[_Step], _EmptyIfNull] = []


class _Recipe(_Reply):
    id: int
    title: str
    image: str | None = None
    source_name: str | None = None
    credits_text: str | None = None
    source_url: str | None = None
    license: str | None = None
    servings: float | None = None
    ready_in_minutes: float | None = None
    preparation_minutes: float | None = None
    cooking_minutes: float | None = None
    instructions: str | None = None
    cuisines: Annotated[list[str], _EmptyIfNull] = []
    dish_types: Annotated[list[str], _EmptyIfNull] = []
    extended_ingredients: Annotated[list[_Ingredient], _EmptyIfNull] = []
    analyzed_instructions: Annotated[list[_Section], _EmptyIfNull] = []


def read_recipes(items: list[Any]) -> list[Recipe]:
    """One that cannot be read is left out whole: a recipe short of a line cannot be screened."""
    recipes = []
    for item in items:
        try:
            recipes.append(_recipe(_Recipe.model_validate(item)))
        except ValidationError:
            continue
    return recipes


def _recipe(reply: _Recipe) -> Recipe:
    steps = [_text(step.step) for section in reply.analyzed_instructions for step in section.steps]
    lines = [_line(ingredient) for ingredient in reply.extended_ingredients]
    minutes = _count(reply.ready_in_minutes)
    return Recipe(
        id=f"{SPOONACULAR_PREFIX}{reply.id}",
        title=_text(reply.title),
        source=_text(reply.source_name or reply.credits_text) or "Spoonacular",
        source_url=_link(reply.source_url),
        image=_link(reply.image),
        servings=_count(reply.servings),
        total_minutes=None if minutes == _UNKNOWN_MINUTES else minutes,
        prep_time_min=_count(reply.preparation_minutes),
        cook_time_min=_count(reply.cooking_minutes),
        ingredients=list(filter(None, lines)),
        instructions=list(filter(None, steps or _text(reply.instructions).splitlines())),
        cuisine=next(iter(reply.cuisines), None),
        category=next(iter(reply.dish_types), None),
        license=reply.license,
    )


def _line(ingredient: _Ingredient) -> str:
    return " ".join((_text(ingredient.original) or _text(ingredient.name)).split())


def _text(html: str | None) -> str:
    return str(html_text.extract_text(html)) if html else ""


def _link(url: str | None) -> str | None:
    return url if url and url.startswith(("https://", "http://")) else None


def _count(number: float | None) -> int | None:
    return round(number) if number and 1 <= number < 1e6 else None
