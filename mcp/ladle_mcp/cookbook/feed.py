"""What indexes follow, in every cookbook: the changes, and each recipe's entry and vector."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from ladle.database import insert
from ladle.kitchen.recipe import Recipe
from ladle_mcp.cookbook.store import begin_change
from ladle_mcp.cookbook.tables import PRESENT, changes, cookbooks, recipes, vectors
from ladle_mcp.cookbook.view import STREAMED
from ladle_mcp.search.entries import Entry

_SAME_RECIPE = (recipes.c.cookbook == vectors.c.cookbook) & (recipes.c.id == vectors.c.id)
_WITH_VECTORS = recipes.outerjoin(vectors, _SAME_RECIPE)
_CHANGES = sa.select(changes)
_STORED = sa.select(recipes.c.cookbook, recipes.c.change, recipes.c.body)


class Changes(NamedTuple):
    """The numbers of the last change, the last erasure and the last restore."""

    last: int
    erased: int
    restored: int


class Changed(NamedTuple):
    cookbook: str
    id: str
    hides: bool
    entry: Entry | None  # None once it has been deleted.
    vector: bytes | None


class Stored(NamedTuple):
    cookbook: str
    change: int
    recipe: Recipe


def latest(connection: sa.Connection) -> Changes:
    return Changes(*connection.execute(_CHANGES).one())


def open_since(connection: sa.Connection, change: int) -> set[str]:
    """The households that had rows at that change, and have not been erased after it."""
    return set(
        connection.scalars(sa.select(cookbooks.c.cookbook).where(cookbooks.c.opened <= change))
    )


def entries_since(connection: sa.Connection, change: int) -> Iterator[Changed]:
    query = (
        sa.select(recipes.c.cookbook, recipes.c.id, recipes.c.hides)
        .add_columns(recipes.c.entry, vectors.c.vector)
        .select_from(_WITH_VECTORS)
        .where(recipes.c.change > change)
    )
    for row in connection.execute(query, execution_options=STREAMED):
        entry = Entry.model_validate_json(row.entry) if row.entry else None
        yield Changed(row.cookbook, row.id, row.hides, entry, row.vector)


def vectors_since(connection: sa.Connection, change: int) -> Iterator[tuple[str, str, bytes]]:
    """New vectors of recipes that have not themselves changed, by cookbook and id."""
    query = sa.select(vectors.c.cookbook, vectors.c.id, vectors.c.vector).where(
        vectors.c.change > change, sa.exists().where(_SAME_RECIPE, recipes.c.change <= change)
    )
    return iter(connection.execute(query, execution_options=STREAMED))


def outdated(connection: sa.Connection, version: str, limit: int) -> list[Stored]:
    """Recipes whose entries were made from other food data."""
    made_by = recipes.c.entry_version
    # Two ranges can use the index, where "not equal" would read every row.
    return _stored(connection, _STORED.where((made_by < version) | (made_by > version)), limit)


def put_entries(
    connection: sa.Connection, entries: Sequence[tuple[Stored, Entry]], version: str
) -> None:
    """Store new entries, except for recipes that were edited or deleted in the meantime."""
    renewed = sa.update(recipes).values(change=begin_change(connection), entry_version=version)
    for stored, entry in entries:
        if _is_current(connection, stored):
            row = renewed.where(_row_of(stored))
            connection.execute(row.values(entry=entry.model_dump_json()))


def unembedded(connection: sa.Connection, since: int, limit: int) -> list[Stored]:
    """The oldest recipes that lack a vector, from change `since` on."""
    query = _STORED.select_from(_WITH_VECTORS).where(
        recipes.c.change >= since, recipes.c.entry.is_not(None), vectors.c.id.is_(None)
    )
    return _stored(connection, query.order_by(recipes.c.change), limit)


def put_vectors(connection: sa.Connection, embedded: Sequence[tuple[Stored, bytes]]) -> None:
    """Store vectors, except for recipes that were edited or deleted in the meantime."""
    change = begin_change(connection)
    rows = [
        {"cookbook": stored.cookbook, "id": stored.recipe.id, "change": change, "vector": vector}
        for stored, vector in embedded
        if _is_current(connection, stored)
    ]
    if rows:
        connection.execute(insert(connection, vectors).on_conflict_do_nothing(), rows)


def _stored(connection: sa.Connection, query: sa.Select[str, int, str], limit: int) -> list[Stored]:
    return [
        Stored(cookbook, change, Recipe.model_validate_json(body))
        for cookbook, change, body in connection.execute(query.limit(limit))
    ]


def _is_current(connection: sa.Connection, stored: Stored) -> bool:
    body = connection.scalar(sa.select(recipes.c.body).where(_row_of(stored), PRESENT))
    return body is not None and Recipe.model_validate_json(body) == stored.recipe


def _row_of(stored: Stored) -> sa.ColumnElement[bool]:
    return (recipes.c.cookbook == stored.cookbook) & (recipes.c.id == stored.recipe.id)
