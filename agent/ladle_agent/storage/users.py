"""A user's rows as a whole."""

import hashlib
import uuid
from typing import Any

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.database import insert_if_new
from ladle_agent.storage.tables import accounts, metadata, tokens, users

# For the statements of every turn, which are built once: that takes longer than running them.
OWNER, THREAD = sa.bindparam("owner", type_=sa.String), sa.bindparam("thread", type_=sa.String)
_ERA = sa.select(users.c.era).filter_by(id=OWNER).with_for_update(read=True, key_share=True)


def digest(*parts: str) -> str:
    """Stands for an id or a token where the text itself should not go."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def cookbook_id(user_id: str) -> str:
    """All that the MCP server is told of a household."""
    return digest("cookbook", user_id)


def ensure_user(connection: sa.Connection, user_id: str) -> bool:
    """Returns whether the user is new."""
    row = {"id": user_id, "people": [], "settings": {}, "era": uuid.uuid4().hex}
    return insert_if_new(connection, users, row)


def require_era(connection: sa.Connection, user_id: str, era: str | None) -> None:
    """Called first in a write, by work that began in `era`: it must not undo an erasure."""
    if era and connection.scalar(_ERA, {"owner": user_id}) != era:
        raise LadleError("not_found", "Your data was erased meanwhile, so nothing was saved.")


def anyone_stored(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(users.c.id).limit(1)) is not None


def export_user(connection: sa.Connection, user_id: str) -> dict[str, list[dict[str, Any]]]:
    """Every row that the user owns, by table."""
    return {
        table.name: [
            dict(row)
            for row in connection.execute(
                sa.select(table).where(table.c.user_id == user_id).order_by(*_order(table))
            ).mappings()
        ]
        for table in metadata.sorted_tables
        if "user_id" in table.c
    }


def _order(table: sa.Table) -> list[sa.ColumnElement[Any]]:
    """Oldest first where rows have a time. Without an order, PostgreSQL's varies."""
    return [*(column for column in table.c if column.name == "created_at"), *table.primary_key]


def erase_user(connection: sa.Connection, user_id: str) -> None:
    connection.execute(sa.delete(users).where(users.c.id == user_id))
    # Sign-ins go on working, and say nothing of whose they are.
    connection.execute(sa.update(accounts).filter_by(holder=user_id).values(person_id=None))
    unnamed = {"person_id": None, "device": None}
    connection.execute(sa.update(tokens).filter_by(holder=user_id).values(unnamed))
