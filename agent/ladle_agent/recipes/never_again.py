"""The recipes that a household wants in no suggestion or plan."""

import sqlalchemy as sa

from ladle.api.chat import CardLink
from ladle.api.errors import LadleError
from ladle.database import insert
from ladle_agent.storage.tables import never_again
from ladle_agent.storage.users import OWNER, ensure_user

_MAX_RECIPES = 2000
_UNWANTED = sa.select(never_again).filter_by(user_id=OWNER)


def read_unwanted(connection: sa.Connection, user_id: str) -> list[CardLink]:
    """By title."""
    rows = connection.execute(_UNWANTED, {"owner": user_id})
    links = (CardLink(id=row.recipe_id, title=row.title) for row in rows)
    return sorted(links, key=lambda link: (link.title.casefold(), link.id))


def add_unwanted(connection: sa.Connection, user_id: str, recipe: CardLink) -> None:
    ensure_user(connection, user_id)
    row = {"user_id": user_id, "recipe_id": recipe.id, "title": recipe.title}
    connection.execute(insert(connection, never_again).on_conflict_do_nothing(), row)
    count = sa.select(sa.func.count()).where(never_again.c.user_id == user_id)
    if connection.execute(count).scalar_one() > _MAX_RECIPES:
        raise LadleError(
            "too_large", f"Up to {_MAX_RECIPES} recipes can be kept out. Delete some instead."
        )


def remove_unwanted(connection: sa.Connection, user_id: str, recipe_id: str) -> None:
    connection.execute(sa.delete(never_again).filter_by(user_id=user_id, recipe_id=recipe_id))
