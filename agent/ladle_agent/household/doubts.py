"""Foods that may harm someone. The whole household goes without them until the cook says.

Whoever changes them holds the household first.
"""

import uuid
from collections.abc import Collection
from datetime import UTC, datetime

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict

from ladle.kitchen.people import PRECAUTION, Allergen, Diner
from ladle_agent.storage.tables import doubts
from ladle_agent.storage.users import OWNER

_DOUBTS = sa.select(doubts).filter_by(user_id=OWNER).order_by(doubts.c.created_at, doubts.c.id)


class OpenDoubt(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str = ""
    # Where it arose. It outlasts that thread.
    thread_id: str
    allergens: tuple[Allergen, ...] = ()
    avoid: tuple[str, ...] = ()
    # The need is plain, and only whose it is is not.
    is_told: bool = False

    @property
    def needs(self) -> set[str]:
        return {*self.allergens, *self.avoid}

    def as_needs_of(self, name: str = PRECAUTION) -> Diner:
        return Diner(name=name, allergens=self.allergens, avoid=self.avoid)

    def without(self, needs: Collection[str]) -> "OpenDoubt":
        left = {
            "allergens": tuple(need for need in self.allergens if need not in needs),
            "avoid": tuple(need for need in self.avoid if need not in needs),
        }
        return self.model_copy(update=left)


def read_doubts(connection: sa.Connection, user_id: str) -> tuple[OpenDoubt, ...]:
    """Oldest first."""
    rows = connection.execute(_DOUBTS, {"owner": user_id}).mappings()
    return tuple(OpenDoubt.model_validate(dict(row)) for row in rows)


def add_doubt(connection: sa.Connection, user_id: str, doubt: OpenDoubt) -> None:
    """No food is in two doubts, so that one answer settles it."""
    new = doubt.without({need for old in read_doubts(connection, user_id) for need in old.needs})
    if new.needs:
        row = {"user_id": user_id, "id": uuid.uuid4().hex, "created_at": datetime.now(UTC)}
        connection.execute(sa.insert(doubts), new.model_dump(mode="json") | row)


def drop_doubts(connection: sa.Connection, user_id: str, needs: Collection[str]) -> None:
    """These foods are in doubt no longer. Any others beside them still are."""
    for doubt in read_doubts(connection, user_id):
        left, its_row = doubt.without(needs), {"user_id": user_id, "id": doubt.id}
        if not left.needs:
            connection.execute(sa.delete(doubts).filter_by(**its_row))
        elif left != doubt:
            changed = sa.update(doubts).values(allergens=left.allergens, avoid=left.avoid)
            connection.execute(changed.filter_by(**its_row))
