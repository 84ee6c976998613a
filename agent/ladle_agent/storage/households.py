"""Who eats here: the household, each thread's guests, and requests to lift an allergy."""

import json
import logging
import uuid
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from zoneinfo import ZoneInfo

import sqlalchemy as sa
import tzlocal

from ladle.api.chat import Pending
from ladle.api.errors import LadleError
from ladle.api.household import HouseholdSettings
from ladle.database import Database, lock
from ladle.kitchen.household import People, kept_from, lift, strictest, with_needs
from ladle.kitchen.people import COMMONEST_ALLERGENS, COOK, Person
from ladle_agent.storage.tables import confirmations, threads, users
from ladle_agent.storage.threads import ThreadState, ensure_thread, in_thread
from ladle_agent.storage.users import digest, ensure_user

_log = logging.getLogger(__name__)

_UNTIL_NAMED = Person(name="everyone", allergens=COMMONEST_ALLERGENS)


@dataclass(frozen=True)
class Household:
    people: People
    settings: HouseholdSettings
    # Only when read for a thread.
    guests: People = ()

    def seated(self, thread: ThreadState) -> People:
        """Everyone whose needs apply in a thread."""
        diet = strictest([thread.diet])
        tonight = (Person(name=COOK, diet=diet),) if diet else ()
        for_now = (_UNTIL_NAMED,) if thread.allergy_is_unnamed and not self.has_allergies else ()
        return (*self.people, *self.guests, *tonight, *for_now)

    @property
    def has_allergies(self) -> bool:
        return bool(kept_from((*self.people, *self.guests)))

    def today(self, now: datetime | None = None) -> date:
        name = self.settings.timezone
        zone = ZoneInfo(name) if name else tzlocal.get_localzone()
        return (now or datetime.now(UTC)).astimezone(zone).date()


async def load_household(
    database: Database, user_id: str, thread_id: str | None = None
) -> Household:
    """Fails closed: a profile that cannot be read is never taken for one with no allergies."""
    try:
        return await database.read(read_household, user_id, thread_id)
    except Exception as error:
        _log.exception("A profile could not be read")
        raise LadleError(
            "unavailable",
            "I can't read your household's allergies just now, so I won't show any recipes.",
        ) from error


def read_household(
    connection: sa.Connection, user_id: str, thread_id: str | None = None
) -> Household:
    user = connection.execute(sa.select(users).where(users.c.id == user_id)).first()
    if user is None:
        return Household((), HouseholdSettings())
    guests = thread_id and connection.scalar(
        sa.select(threads.c.guests).where(in_thread(threads, user_id, thread_id))
    )
    return Household(
        people=tuple(map(Person.model_validate, user.people)),
        settings=HouseholdSettings.model_construct(**user.settings),
        guests=tuple(map(Person.model_validate, guests or ())),
    )


def version_of(people: Sequence[Person]) -> str:
    """Made from the content, so that no way of writing it, not even a restore, can miss it."""
    return digest(json.dumps(_stored(people)))


def replace_people(
    connection: sa.Connection,
    user_id: str,
    people: Sequence[Person],
    *,
    versions: Collection[str] | None = None,
) -> None:
    """With `versions`, only if the household is still at one of them."""
    _lock_household(connection, user_id)
    if versions is not None:
        now = read_household(connection, user_id).people
        if version_of(now) not in versions:
            raise LadleError(
                "changed", "The household has changed since it was read, so nothing was saved."
            )
    ensure_user(connection, user_id)
    connection.execute(sa.update(users).filter_by(id=user_id).values(people=_stored(people)))


def replace_settings(connection: sa.Connection, user_id: str, settings: HouseholdSettings) -> None:
    ensure_user(connection, user_id)
    connection.execute(
        sa.update(users).filter_by(id=user_id).values(settings=settings.model_dump())
    )


def change_people(
    connection: sa.Connection,
    user_id: str,
    thread_id: str,
    change: Callable[[People], People],
    *,
    guests: bool,
) -> Household:
    """Apply `change` to the household or to the thread's guests, as they are now."""
    _lock_household(connection, user_id)
    ensure_thread(connection, user_id, thread_id)
    household = read_household(connection, user_id, thread_id)
    if guests:
        connection.execute(
            sa.update(threads)
            .where(in_thread(threads, user_id, thread_id))
            .values(guests=_stored(change(household.guests)))
        )
    else:
        replace_people(connection, user_id, change(household.people))
    return read_household(connection, user_id, thread_id)


def add_needs(
    connection: sa.Connection, user_id: str, thread_id: str, needs: Person, *, guest: bool
) -> Household:
    # An allergy told again outranks an earlier doubt about it.
    connection.execute(
        sa.delete(confirmations).where(
            confirmations.c.user_id == user_id,
            confirmations.c.allergen.in_([*needs.allergens, *needs.avoid]),
        )
    )
    change = partial(with_needs, needs=needs)
    return change_people(connection, user_id, thread_id, change, guests=guest)


def ask_to_lift(
    connection: sa.Connection,
    user_id: str,
    thread_id: str,
    person: str,
    allergen: str,
    *,
    guest: bool,
) -> Pending:
    request = {"user_id": user_id, "person": person, "allergen": allergen, "guest": guest}
    pending = Pending(id=uuid.uuid4().hex, person=person, allergen=allergen)
    connection.execute(sa.delete(confirmations).filter_by(**request))
    connection.execute(
        sa.insert(confirmations), {"id": pending.id, "thread_id": thread_id, **request}
    )
    return pending


def read_pending(connection: sa.Connection, user_id: str, thread_id: str) -> list[Pending]:
    rows = connection.execute(
        sa.select(confirmations).where(in_thread(confirmations, user_id, thread_id))
    )
    return [Pending(id=row.id, person=row.person, allergen=row.allergen) for row in rows]


def settle(
    connection: sa.Connection, user_id: str, confirmation_id: str, *, confirmed: bool
) -> Household:
    """Lift the allergy that a confirmation names, or keep it. Either way the request is spent."""
    request = connection.execute(
        sa.delete(confirmations)
        .filter_by(user_id=user_id, id=confirmation_id)
        .returning(confirmations)
    ).first()
    if request is None:
        raise LadleError("not_found", "That confirmation was already answered, or never asked.")
    if not confirmed:
        return read_household(connection, user_id)
    change = partial(lift, name=request.person, restriction=request.allergen)
    return change_people(connection, user_id, request.thread_id, change, guests=request.guest)


def _lock_household(connection: sa.Connection, user_id: str) -> None:
    lock(connection, f"household {user_id}")


def _stored(people: Sequence[Person]) -> list[dict[str, object]]:
    return [person.model_dump(mode="json") for person in people]
