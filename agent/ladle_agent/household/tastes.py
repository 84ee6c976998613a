"""Tastes and kitchen facts. SQL is their record, and `memory/` indexes them by meaning."""

import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.api.household import Memory
from ladle.api.people import PersonChange
from ladle.database import insert
from ladle.kitchen.household import People
from ladle.kitchen.people import COOK, Diner
from ladle_agent.household.households import hold_household, read_household
from ladle_agent.household.people import change_person
from ladle_agent.storage.tables import tastes, users
from ladle_agent.storage.users import OWNER, digest

UNMOVED = (
    "I can't reach the tastes that you told me before the upgrade just now. Allergies still hold."
)
_MAX_TASTES = 500
_EVERYONES = sa.select(tastes).order_by(tastes.c.created_at, tastes.c.id)
_THEIRS = _EVERYONES.filter_by(user_id=OWNER)


def subjects(memories: Iterable[Memory], kind: str) -> list[str]:
    """The things liked, or the things disliked."""
    return [memory.subject for memory in memories if memory.kind == kind and memory.subject]


def read_tastes(connection: sa.Connection, user_id: str) -> list[Memory]:
    """The household's as a whole, oldest first."""
    return [taste for _, taste in read_with_owners(connection, user_id).values()]


def read_with_owners(
    connection: sa.Connection, user_id: str | None
) -> dict[str, tuple[str, Memory]]:
    """One user's tastes or everyone's, by id, each with its user."""
    rows = connection.execute(_EVERYONES if user_id is None else _THEIRS, {"owner": user_id})
    return {row.id: (row.user_id, Memory.model_validate(row, from_attributes=True)) for row in rows}


def read_memories(connection: sa.Connection, user_id: str) -> list[Memory]:
    """The household's tastes, then each person's own dislikes."""
    household = read_household(connection, user_id)
    if household.has_unmoved_tastes:
        raise LadleError("unavailable", UNMOVED)
    return [*read_tastes(connection, user_id), *own_dislikes(household.people)]


def own_dislikes(people: People) -> list[Memory]:
    return [_dislike(person, food) for person in people for food in person.dislikes]


def save_tastes(connection: sa.Connection, user_id: str, new: Sequence[Memory]) -> None:
    """A new taste replaces one about the same subject."""
    hold_household(connection, user_id)
    kept = {_topic(taste): taste for taste in read_tastes(connection, user_id)}
    added = {_topic(taste): taste for taste in new}
    if len(kept.keys() | added.keys()) > max(_MAX_TASTES, len(kept)):
        raise LadleError("too_large", f"I keep up to {_MAX_TASTES} tastes. Forget some first.")
    _delete(connection, user_id, [kept[topic] for topic in added.keys() & kept.keys()])
    now = datetime.now(UTC)
    rows = [
        _row(user_id, uuid.uuid4().hex, taste, now + timedelta(microseconds=place))
        for place, taste in enumerate(added.values())
    ]
    connection.execute(sa.insert(tastes), rows)


def forget(
    connection: sa.Connection, user_id: str, unwanted: Callable[[Memory], bool]
) -> list[Memory]:
    """Delete the memories that are `unwanted`, people's own dislikes too, and return them."""
    people = hold_household(connection, user_id).people
    forgotten = list(filter(unwanted, read_memories(connection, user_id)))
    _delete(connection, user_id, forgotten)
    for person in people:
        left = tuple(food for food in person.dislikes if not unwanted(_dislike(person, food)))
        if left != person.dislikes:
            change_person(connection, user_id, person.id, PersonChange(dislikes=left))
    return forgotten


def put_back(
    connection: sa.Connection, user_id: str, added: Sequence[Memory], replaced: Sequence[Memory]
) -> list[Memory]:
    """Delete those of `added` that are still there and return them. What they replaced returns."""
    ids = {taste.id for taste in added}
    gone = [taste for taste in read_tastes(connection, user_id) if taste.id in ids]
    _delete(connection, user_id, gone)
    topics = {_topic(taste) for taste in gone}
    if old := [taste for taste in replaced if _topic(taste) in topics and taste.id not in ids]:
        save_tastes(connection, user_id, old)
    return gone


def any_unmoved(connection: sa.Connection) -> bool:
    """Whether Milvus may still hold the only copy of someone's tastes."""
    return (
        connection.scalar(sa.select(users.c.id).where(users.c.tastes_unmoved).limit(1)) is not None
    )


def move_in(connection: sa.Connection, rows: Iterable[Mapping[str, Any]]) -> None:
    """Take over the tastes of release 0.1, as Mem0 wrote them. Those of erased users are left."""
    moving = sa.update(users).where(users.c.tastes_unmoved).values(tastes_unmoved=False)
    owners = {
        digest(user_id): user_id for user_id in connection.scalars(moving.returning(users.c.id))
    }
    for row in rows:
        kept = row["metadata"]
        if (owner := owners.get(kept["user_id"])) and "taste_id" not in kept:
            taste = Memory.model_validate({**kept, "id": row["id"], "text": kept["data"]})
            new = _row(owner, taste.id, taste, datetime.fromisoformat(kept["created_at"]))
            connection.execute(insert(connection, tastes).on_conflict_do_nothing(), new)


def _dislike(person: Diner, food: str) -> Memory:
    whose = "Dislikes" if person.name == COOK else f"{person.name} dislikes"
    return Memory(
        id=digest(person.id, food)[:32],
        text=f"{whose} {food}",
        kind="dislike",
        subject=food,
        person_id=person.id,
    )


def _row(user_id: str, taste_id: str, taste: Memory, created_at: datetime) -> dict[str, object]:
    columns = taste.model_dump(include={"text", "kind", "subject"})
    return {"user_id": user_id, "id": taste_id, "created_at": created_at, **columns}


def _delete(connection: sa.Connection, user_id: str, gone: Iterable[Memory]) -> None:
    ids = [taste.id for taste in gone if not taste.person_id]
    connection.execute(sa.delete(tastes).filter_by(user_id=user_id).where(tastes.c.id.in_(ids)))


def _topic(taste: Memory) -> str:
    return (taste.subject or taste.text).casefold()
