"""The recipes as one household has them: its own, and the shared ones that those do not hide."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from ladle.kitchen.recipe import Recipe
from ladle_mcp.cookbook.editions import Edition
from ladle_mcp.cookbook.tables import PRESENT, SHARED, pictures, recipes
from ladle_mcp.importers.arrivals import Deletions, Edits

STREAMED = {"yield_per": 500}

_twin = recipes.alias("twin")
_HAS_ORIGINAL = sa.exists().where(
    _twin.c.cookbook == SHARED, _twin.c.id == recipes.c.id, _twin.c.sort_title.is_not(None)
)
_STANDING = sa.case(
    (recipes.c.cookbook == SHARED, "shared"), (_HAS_ORIGINAL, "own_version"), else_="private"
)
_PICTURE = sa.select(pictures.c.digest).where(pictures.c.id == recipes.c.id).limit(1)


@lru_cache(maxsize=256)
def _recipes(cookbook: str) -> sa.Select[Any]:
    """What `_edition` takes. A household's picture goes before the shared one."""
    theirs = _PICTURE.where(pictures.c.cookbook.in_([SHARED, cookbook]))
    picture = theirs.order_by(pictures.c.cookbook.desc()).correlate(recipes).scalar_subquery()
    return sa.select(recipes.c.body, _STANDING, picture, recipes.c.edits)


def get(connection: sa.Connection, cookbook: str, ids: Collection[str]) -> dict[str, Recipe]:
    return {row.id: _recipe(row) for row in _rows(connection, cookbook, ids)}


def editions(connection: sa.Connection, cookbook: str, ids: Collection[str]) -> dict[str, Edition]:
    return {row.id: _edition(row) for row in _rows(connection, cookbook, ids)}


@lru_cache(maxsize=256)
def _by_id(cookbook: str) -> sa.Select[Any]:
    columns = (recipes.c.cookbook, recipes.c.id, recipes.c.hides, PRESENT.label("present"))
    wanted = recipes.c.id.in_(sa.bindparam("ids", expanding=True))
    query = _recipes(cookbook).add_columns(*columns)
    return query.where(recipes.c.cookbook.in_({SHARED, cookbook}), wanted)


def _rows(connection: sa.Connection, cookbook: str, ids: Collection[str]) -> list[sa.Row[Any]]:
    rows = connection.execute(_by_id(cookbook), {"ids": list(ids)}).all()
    hidden = {row.id for row in rows if row.hides}
    return [r for r in rows if r.present and (r.cookbook != SHARED or r.id not in hidden)]


def of_origin(connection: sa.Connection, cookbook: str, origin: str, limit: int) -> list[Recipe]:
    """Its own recipes and shared ones alike, even those that it has deleted for itself.

    Each is as it was before the cook edited it.
    """
    # Left to itself, SQLite would rather walk a whole cookbook by title.
    theirs = (recipes.c.cookbook + "").in_({SHARED, cookbook})
    query = _recipes(cookbook).where(recipes.c.origin == origin, theirs, PRESENT)
    rows = connection.execute(query.order_by(recipes.c.id, recipes.c.cookbook).limit(limit))
    return list({each.recipe.id: each.unedited for each in map(_edition, rows)}.values())


def count(connection: sa.Connection, cookbook: str) -> int:
    counts = (sa.select(sa.func.count()).where(part) for part in _parts(cookbook))
    return sum(connection.execute(query).scalar_one() for query in counts)


def by_title(
    connection: sa.Connection, cookbook: str, limit: int | None = None, offset: int = 0
) -> Iterator[Edition]:
    titled = _recipes(cookbook).add_columns(recipes.c.sort_title, recipes.c.id.label("id"))
    merged = sa.union_all(*map(titled.where, _parts(cookbook))).order_by("sort_title", "id")
    query = merged.limit(limit).offset(offset)
    return map(_edition, connection.execute(query, execution_options=STREAMED))


def own(connection: sa.Connection, cookbook: str) -> Iterator[Recipe]:
    """Its private recipes and its versions of shared ones, by title."""
    query = _recipes(cookbook).where(recipes.c.cookbook == cookbook, PRESENT)
    return _read(connection, query.order_by(recipes.c.sort_title, recipes.c.id))


def hidden(connection: sa.Connection, cookbook: str) -> list[Recipe]:
    """The shared recipes that it deleted for itself."""
    originals = _recipes(cookbook).where(recipes.c.cookbook == SHARED, PRESENT)
    return [*_read(connection, originals.where(recipes.c.id.in_(_hidden_ids(cookbook))))]


def deletions(connection: sa.Connection, cookbook: str) -> Deletions:
    """Of what the operator deleted, only the starters would be in another Ladle."""
    starters = sa.select(recipes.c.id).where(
        recipes.c.cookbook == SHARED, ~PRESENT, recipes.c.id.startswith("starter-")
    )
    return Deletions(
        for_all=sorted(connection.scalars(starters)),
        for_household=sorted(connection.scalars(_hidden_ids(cookbook))),
    )


def withdrawn(
    connection: sa.Connection, cookbook: str, recipe_id: str | None = None
) -> list[Edition]:
    """Its versions of recipes that the operator has deleted."""
    query = _recipes(cookbook).where(
        recipes.c.cookbook == cookbook, ~PRESENT, recipes.c.body.is_not(None)
    )
    rows = connection.execute(query.where(recipes.c.id == recipe_id) if recipe_id else query)
    return list(map(_edition, rows))


def edits_from(stored: str | None) -> Edits:
    return Edits.model_validate_json(stored) if stored else Edits(known=False)


def _hidden_ids(cookbook: str) -> sa.Select[Any]:
    return sa.select(_twin.c.id).where(
        _twin.c.cookbook == cookbook, _twin.c.hides, _twin.c.sort_title.is_(None)
    )


def _parts(cookbook: str) -> list[sa.ColumnElement[bool]]:
    """Two conditions, since each can follow the index of titles where their union could not."""
    shared = (recipes.c.cookbook == SHARED) & PRESENT
    if cookbook == SHARED:
        return [shared]
    hidden = sa.exists().where(
        _twin.c.cookbook == cookbook, _twin.c.id == recipes.c.id, _twin.c.hides
    )
    return [shared & ~hidden, (recipes.c.cookbook == cookbook) & PRESENT]


def _read(connection: sa.Connection, query: sa.Executable) -> Iterator[Recipe]:
    return map(_recipe, connection.execute(query, execution_options=STREAMED))


def _recipe(row: Any) -> Recipe:
    recipe = Recipe.model_validate_json(row[0])
    recipe.standing, recipe.picture = row[1], row[2]
    return recipe


def _edition(row: sa.Row[Any]) -> Edition:
    return Edition(_recipe(row), edits_from(row.edits))
