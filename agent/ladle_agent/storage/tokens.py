"""Per-user tokens. They are long and random, so a plain digest is enough to store."""

import secrets
from datetime import UTC, datetime

import sqlalchemy as sa

from ladle.api.admin import IssuedToken, TokenHolder
from ladle.api.errors import LadleError
from ladle_agent.storage.tables import tokens
from ladle_agent.storage.users import digest


def issue_token(connection: sa.Connection, user_id: str) -> IssuedToken:
    token = f"ladle_{secrets.token_urlsafe(32)}"
    row = {"digest": digest(token), "holder": user_id, "created_at": datetime.now(UTC)}
    connection.execute(sa.insert(tokens), row)
    return IssuedToken(user_id=user_id, token=token)


def holder_of(connection: sa.Connection, token: str) -> str | None:
    holder: str | None = connection.scalar(
        sa.select(tokens.c.holder).filter_by(digest=digest(token))
    )
    return holder


def list_holders(connection: sa.Connection) -> list[TokenHolder]:
    rows = connection.execute(sa.select(tokens).order_by(tokens.c.holder, tokens.c.created_at))
    return [TokenHolder(user_id=row.holder, created_at=row.created_at) for row in rows]


def revoke_tokens(connection: sa.Connection, user_id: str) -> None:
    if not connection.execute(sa.delete(tokens).filter_by(holder=user_id)).rowcount:
        raise LadleError("not_found", "That user has no token.")
