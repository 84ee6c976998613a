"""Whether an imported recipe is new, or an edition of one that is already stored."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import sqlalchemy as sa

from ladle.kitchen.recipe import Recipe
from ladle.kitchen.words import fold
from ladle_mcp.cookbook import store
from ladle_mcp.search.lexicon import WORD

_ID = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,119}")
_ALIKE = 0.5
_NAMESAKES_COMPARED = 20


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def origin_of(recipe: Recipe) -> str:
    """The id that a recipe takes unless another already holds it."""
    if is_id(recipe.id) and recipe.in_cookbook:
        return recipe.id
    if recipe.id:
        return _digest(recipe.id)
    return _digest(fold(recipe.title), recipe.source_url or recipe.source)


class Merge:
    """One import. It remembers the ids it gave, so that namesakes in one file all survive."""

    def __init__(self, version: str) -> None:
        self.imported = 0
        self.updated = 0
        self._version = version
        self._given: set[str] = set()

    def add(self, connection: sa.Connection, records: Sequence[store.Record]) -> None:
        store.begin_change(connection)
        wanted = [key for record in records for key in (record.origin, _namesake_id(record))]
        stored = store.get(connection, wanted)
        changed = []
        for record in records:
            key = self._identify(connection, record, stored)
            recipe = record.recipe.model_copy(update={"id": key})
            self.updated += key in stored
            self.imported += key not in stored
            if stored.get(key) != recipe:
                changed.append(replace(record, recipe=recipe))
            stored[key] = recipe
            self._given.add(key)
        store.put(connection, changed, self._version)

    def _identify(
        self, connection: sa.Connection, record: store.Record, stored: dict[str, Recipe]
    ) -> str:
        """The record's id. If that id is taken, `stored` holds its recipe afterwards."""
        recipe, namesake_id = record.recipe, _namesake_id(record)
        if namesake_id in stored and namesake_id not in self._given:
            return namesake_id
        holder = stored.get(record.origin)
        if holder is None or _content(holder) == _content(recipe):
            return record.origin
        namesakes = [holder, *store.of_origin(connection, record.origin, _NAMESAKES_COMPARED)]
        free = [other for other in namesakes if other.id not in self._given]
        nearest = max(free, key=lambda other: _likeness(recipe, other), default=None)
        if nearest is None or not _is_edition(recipe, nearest):
            return namesake_id
        stored[nearest.id] = nearest
        return nearest.id


def _is_edition(recipe: Recipe, stored: Recipe) -> bool:
    # A title alone proves little, and so does an identifier alone: two apps both count from 1.
    named = bool(recipe.id or recipe.source_url) and fold(recipe.title) == fold(stored.title)
    return named or _likeness(recipe, stored) >= _ALIKE


def _likeness(one: Recipe, other: Recipe) -> float:
    """The share of neighbouring words that two recipes have in common, amounts aside."""
    ours, theirs = (set(pairwise(WORD.findall(fold(_content(r))))) for r in (one, other))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def _content(recipe: Recipe) -> str:
    return "\n".join([recipe.title, *recipe.ingredients, *recipe.instructions])


def _namesake_id(record: store.Record) -> str:
    return _digest(record.origin, _content(record.recipe))


def _digest(*parts: str) -> str:
    # The letter keeps a model from mistaking the id for a number.
    return "r" + hashlib.sha256("\n".join(parts).encode()).hexdigest()[:15]
