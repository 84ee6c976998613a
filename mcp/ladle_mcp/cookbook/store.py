"""The cookbook's SQL. Every write takes the next change number, by which indexes keep up."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ladle.database import insert
from ladle.kitchen.recipe import Recipe
from ladle.kitchen.words import fold
from ladle_mcp.search.entries import Entry

_metadata = sa.MetaData()
# A deleted recipe leaves a row with no title, entry or body. It tells replicas of the deletion,
# and keeps a deleted starter recipe from being seeded again.
_recipes = sa.Table(
    "recipes",
    _metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("change", sa.BigInteger),
    sa.Column("origin", sa.Text),
    sa.Column("sort_title", sa.Text),
    sa.Column("entry_version", sa.Text),
    sa.Column("entry", sa.Text),
    sa.Column("body", sa.Text),
)
_vectors = sa.Table(
    "recipe_vectors",
    _metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("change", sa.BigInteger),
    sa.Column("vector", sa.LargeBinary),
)
_changes = sa.Table("cookbook_changes", _metadata, sa.Column("last", sa.BigInteger))

_PRESENT = _recipes.c.sort_title.is_not(None)
_WITH_VECTORS = _recipes.outerjoin(_vectors, _recipes.c.id == _vectors.c.id)
_EMPTIED = dict.fromkeys(("sort_title", "entry_version", "entry", "body"))
_STREAMED = {"yield_per": 500}


@dataclass(frozen=True)
class Record:
    """A recipe ready to store. Recipes of one `origin` may be editions of each other."""

    recipe: Recipe
    entry: Entry
    origin: str


def last_change(connection: sa.Connection) -> int:
    return int(connection.execute(sa.select(_changes.c.last)).scalar_one())


def begin_change(connection: sa.Connection) -> int:
    """Writers queue on this row, so changes commit in the order of their numbers."""
    advance = sa.update(_changes).values(last=_changes.c.last + 1).returning(_changes.c.last)
    return int(connection.execute(advance).scalar_one())


def put(connection: sa.Connection, records: Sequence[Record], version: str) -> None:
    if not records:
        return
    change = begin_change(connection)
    rows = {
        record.recipe.id: {
            "id": record.recipe.id,
            "change": change,
            "origin": record.origin,
            "sort_title": " ".join(fold(record.recipe.title[:200]).replace("\0", "").split()),
            "entry_version": version,
            "entry": record.entry.model_dump_json(),
            "body": record.recipe.model_dump_json(exclude_none=True),
        }
        for record in records
    }
    upsert = insert(connection, _recipes)
    replaced = {name: upsert.excluded[name] for name in ("change", *_EMPTIED)}
    upsert = upsert.on_conflict_do_update(index_elements=["id"], set_=replaced)
    connection.execute(upsert, list(rows.values()))
    connection.execute(sa.delete(_vectors).where(_vectors.c.id.in_(rows)))


def delete(connection: sa.Connection, recipe_id: str) -> bool:
    emptied = sa.update(_recipes).values(change=begin_change(connection), **_EMPTIED)
    connection.execute(sa.delete(_vectors).where(_vectors.c.id == recipe_id))
    return connection.execute(emptied.where(_recipes.c.id == recipe_id, _PRESENT)).rowcount > 0


def delete_all(connection: sa.Connection) -> None:
    change = begin_change(connection)
    connection.execute(sa.update(_recipes).where(_PRESENT).values(change=change, **_EMPTIED))
    connection.execute(sa.delete(_vectors))


def get(connection: sa.Connection, ids: Collection[str]) -> dict[str, Recipe]:
    query = sa.select(_recipes.c.id, _recipes.c.body).where(_recipes.c.id.in_(ids))
    return {
        key: Recipe.model_validate_json(body) for key, body in connection.execute(query) if body
    }


def ever_stored(connection: sa.Connection, ids: Collection[str]) -> set[str]:
    return set(connection.scalars(sa.select(_recipes.c.id).where(_recipes.c.id.in_(ids))))


def of_origin(connection: sa.Connection, origin: str, limit: int) -> list[Recipe]:
    query = sa.select(_recipes.c.body).where(_recipes.c.origin == origin, _PRESENT).limit(limit)
    return [Recipe.model_validate_json(body) for body in connection.scalars(query)]


def count(connection: sa.Connection) -> int:
    return int(connection.execute(sa.select(sa.func.count()).where(_PRESENT)).scalar_one())


def by_title(
    connection: sa.Connection, limit: int | None = None, offset: int = 0
) -> Iterator[Recipe]:
    query = sa.select(_recipes.c.body).where(_PRESENT).limit(limit).offset(offset)
    ordered = query.order_by(_recipes.c.sort_title, _recipes.c.id)
    for body in connection.scalars(ordered, execution_options=_STREAMED):
        yield Recipe.model_validate_json(body)


def entries_since(
    connection: sa.Connection, change: int
) -> Iterator[tuple[str, Entry | None, bytes | None]]:
    """Each changed recipe's id, its entry unless it was deleted, and its vector if it has one."""
    query = (
        sa.select(_recipes.c.id, _recipes.c.entry, _vectors.c.vector)
        .select_from(_WITH_VECTORS)
        .where(_recipes.c.change > change)
    )
    for key, entry, vector in connection.execute(query, execution_options=_STREAMED):
        yield key, Entry.model_validate_json(entry) if entry else None, vector


def vectors_since(connection: sa.Connection, change: int) -> Iterator[tuple[str, bytes]]:
    """New vectors of recipes that have not themselves changed."""
    query = sa.select(_vectors.c.id, _vectors.c.vector).where(
        _vectors.c.change > change,
        sa.exists().where(_recipes.c.id == _vectors.c.id, _recipes.c.change <= change),
    )
    return iter(connection.execute(query, execution_options=_STREAMED))


def outdated(connection: sa.Connection, version: str, limit: int) -> list[Recipe]:
    """Recipes whose entries were made from other food data."""
    made_by = _recipes.c.entry_version
    # Two ranges can use the index, where "not equal" would read every row.
    query = sa.select(_recipes.c.body).where((made_by < version) | (made_by > version))
    return [Recipe.model_validate_json(body) for body in connection.scalars(query.limit(limit))]


def put_entries(connection: sa.Connection, records: Sequence[Record], version: str) -> None:
    """Store new entries, except for recipes that were edited or deleted in the meantime."""
    renewed = sa.update(_recipes).values(change=begin_change(connection), entry_version=version)
    current = get(connection, [record.recipe.id for record in records])
    for record in records:
        if current.get(record.recipe.id) == record.recipe:
            row = renewed.where(_recipes.c.id == record.recipe.id)
            connection.execute(row.values(entry=record.entry.model_dump_json()))


def unembedded(connection: sa.Connection, since: int, limit: int) -> list[tuple[int, Recipe]]:
    """The oldest recipes that lack a vector, from change `since` on, each with its change."""
    query = (
        sa.select(_recipes.c.change, _recipes.c.body)
        .select_from(_WITH_VECTORS)
        .where(_recipes.c.change >= since, _recipes.c.body.is_not(None), _vectors.c.id.is_(None))
        .order_by(_recipes.c.change)
        .limit(limit)
    )
    return [
        (change, Recipe.model_validate_json(body)) for change, body in connection.execute(query)
    ]


def put_vectors(connection: sa.Connection, embedded: Sequence[tuple[Recipe, bytes]]) -> None:
    """Store vectors, except for recipes that were edited or deleted in the meantime."""
    change = begin_change(connection)
    current = get(connection, [recipe.id for recipe, _ in embedded])
    rows = [
        {"id": recipe.id, "change": change, "vector": vector}
        for recipe, vector in embedded
        if current.get(recipe.id) == recipe
    ]
    if rows:
        connection.execute(insert(connection, _vectors).on_conflict_do_nothing(), rows)
