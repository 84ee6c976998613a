"""A household as one request sees it: its people, and who among them is eating."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import sqlalchemy as sa
import tzlocal

from ladle.api.errors import LadleError
from ladle.api.household import HouseholdSettings
from ladle.api.people import NOBODY
from ladle.database import Database, lock
from ladle.kitchen.ages import is_nursing, months_old
from ladle.kitchen.household import People, as_person, kept_from, named, strictest
from ladle.kitchen.people import (
    COMMONEST_ALLERGENS,
    COOK,
    MAX_OTHER_NAMES,
    PRECAUTION,
    Brand,
    Diner,
    Person,
)
from ladle.kitchen.seating import Seating, as_served
from ladle.kitchen.tag_entries import Equipment
from ladle_agent.household.brands import StoredBrand, read_brands
from ladle_agent.household.doubts import OpenDoubt, read_doubts
from ladle_agent.storage.tables import threads, users
from ladle_agent.storage.threads import ThreadState, in_thread
from ladle_agent.storage.users import OWNER, ensure_user

_log = logging.getLogger(__name__)

NOT_OF_THE_HOUSEHOLD = "Someone who is said to be eating is not in this household."
_UNTIL_NAMED = Diner(name="everyone", allergens=COMMONEST_ALLERGENS)
_FIRST_COOK = "whoever set Ladle up"
_USER = sa.select(users).filter_by(id=OWNER)
_SEATS = sa.select(threads.c.guests, threads.c.seating).where(in_thread(threads))
_SETTINGS = (
    sa.select(users.c.settings).filter_by(id=OWNER).with_for_update(read=True, key_share=True)
)


@dataclass(frozen=True)
class Household:
    # Those who live here, and regular guests.
    people: People
    settings: HouseholdSettings
    # Whose needs hold in one thread. Only when read for that thread.
    guests: People = ()
    seating: Seating = field(default_factory=Seating)
    # The id of whoever is typing, if their sign-in says.
    speaker_id: str | None = None
    # None until the user has stored something. See `require_era`.
    era: str | None = None
    has_unmoved_tastes: bool = False
    doubts: tuple[OpenDoubt, ...] = ()
    brands: tuple[StoredBrand, ...] = ()

    @property
    def brands_today(self) -> tuple[Brand, ...]:
        today = self.today()
        return tuple(brand.on(today) for brand in self.brands)

    @property
    def residents(self) -> People:
        return tuple(person for person in self.people if not person.guest)

    @property
    def profile(self) -> list[Person]:
        return [as_person(person) for person in self.residents]

    @property
    def eating(self) -> People:
        """Those of `people` whose needs apply."""
        today = self.today()
        return tuple(person for person in self.people if self.seating.counts(person, today))

    @property
    def away(self) -> People:
        eating = {person.id for person in self.eating}
        return tuple(self.as_heard(person) for person in self.residents if person.id not in eating)

    @property
    def visitors(self) -> People:
        """The thread's guests who are people of their own."""
        return tuple(
            guest
            for guest in self.guests
            if guest.name not in {COOK, PRECAUTION} and not named(self.people, guest.name)
        )

    @property
    def cook(self) -> str:
        """The name of whoever is typing."""
        return next((person.name for person in self.people if person.id == self.speaker_id), COOK)

    @property
    def has_allergies(self) -> bool:
        return bool(kept_from((*self.eating, *self.guests)))

    @property
    def mouths(self) -> int:
        """How many of those that Ladle knows of are served."""
        today = self.today()
        return sum(not is_nursing(person.born, today) for person in (*self.eating, *self.visitors))

    @property
    def servings(self) -> int | None:
        """None until everyone is listed: many households list only the allergic child."""
        return (self.settings.everyone_listed and self.mouths) or None

    def seated(self, thread: ThreadState) -> People:
        """Everyone whose needs apply in a thread, served the household's brands."""
        brands, counted = self.brands_today, self._counted(thread)
        return tuple(person.served(brands) for person in counted) if brands else counted

    def _counted(self, thread: ThreadState) -> People:
        diet = strictest([thread.diet])
        tonight = (Diner(name=COOK, diet=diet),) if diet else ()
        for_now = (_UNTIL_NAMED,) if thread.allergy_is_unnamed and not self.has_allergies else ()
        in_doubt = (doubt.as_needs_of() for doubt in self.doubts)
        today = self.today()
        people = (
            as_served(each, today) for each in (*map(self.as_heard, self.eating), *self.guests)
        )
        return (*people, *in_doubt, *tonight, *for_now)

    def what_fits(self, told: Diner, *, guest: bool) -> Diner:
        """`told`, without a birth that is known or yet to come, or a name that is taken."""
        old = named(self.guests if guest else self.people, told.name) or Diner(name=told.name)
        is_born = told.born and not old.born and months_old(told.born, self.today()) >= 0
        taken = (*self.people, *self.guests, old)
        # Another name would draw to a guest what is later told of someone at home.
        room = 0 if guest or old.guest else MAX_OTHER_NAMES - len(old.other_names)
        free = [name for name in told.other_names if not named(taken, name)][:room]
        fitting = {"born": told.born if is_born else None, "other_names": tuple(free)}
        return told.model_copy(update=fitting)

    def person(self, person_id: str) -> Diner:
        for person in self.people:
            if person.id == person_id:
                return person
        raise LadleError("not_found", "There is no such person in this household.")

    def knows(self, ids: Collection[str]) -> bool:
        return {*ids} <= {NOBODY, *(person.id for person in self.people)}

    def with_eating(self, ids: Collection[str]) -> "Household":
        """With just these people eating. No ids at all changes nothing."""
        if not self.knows(ids):
            raise LadleError("bad_request", NOT_OF_THE_HOUSEHOLD)
        return replace(self, seating=Seating.of(self.people, ids)) if ids else self

    def with_nobody_away(self) -> "Household":
        """For other days than this one."""
        return replace(self, seating=Seating(joining=self.seating.joining))

    def today(self, now: datetime | None = None) -> date:
        name = self.settings.timezone
        zone = ZoneInfo(name) if name else tzlocal.get_localzone()
        return (now or datetime.now(UTC)).astimezone(zone).date()

    def as_heard(self, person: Diner) -> Diner:
        """Ladle's words for the person named "me" are "you", which is wrong for anyone else."""
        if person.name.casefold() == COOK and self.cook.casefold() != COOK:
            return person.model_copy(update={"name": _FIRST_COOK})
        return person


async def load_household(
    database: Database, user_id: str, thread_id: str | None = None, speaker_id: str | None = None
) -> Household:
    """Fails closed: a profile that cannot be read is never taken for one with no allergies."""
    try:
        household = await database.read(read_household, user_id, thread_id)
    except Exception as error:
        _log.exception("A profile could not be read")
        raise LadleError(
            "unavailable",
            "I can't read your household's allergies just now, so I won't show any recipes.",
        ) from error
    return replace(household, speaker_id=speaker_id)


def read_household(
    connection: sa.Connection, user_id: str, thread_id: str | None = None
) -> Household:
    """Without a thread, everyone who lives here is eating."""
    user = connection.execute(_USER, {"owner": user_id}).first()
    if user is None:
        return Household((), HouseholdSettings())
    household = Household(
        people=tuple(map(Diner.model_validate, user.people)),
        settings=HouseholdSettings.model_construct(**user.settings),
        era=user.era,
        has_unmoved_tastes=user.tastes_unmoved,
        doubts=read_doubts(connection, user_id),
        brands=read_brands(connection, user_id),
    )
    which = {"owner": user_id, "thread": thread_id}
    thread = thread_id and connection.execute(_SEATS, which).first()
    if not thread:
        return household
    guests = tuple(map(Diner.model_validate, thread.guests))
    return replace(household, guests=guests, seating=Seating.model_validate(thread.seating))


def hold_household(
    connection: sa.Connection, user_id: str, thread_id: str | None = None
) -> Household:
    """Called first in a write. Gives the household, which nobody else can change until it ends."""
    lock(connection, f"household {user_id}")
    ensure_user(connection, user_id)
    return read_household(connection, user_id, thread_id)


def change_equipment(
    connection: sa.Connection, user_id: str, told: Mapping[Equipment, bool | None]
) -> None:
    """None forgets whether the kitchen has it."""
    settings = hold_household(connection, user_id).settings
    known = {name: has for name, has in {**settings.equipment, **told}.items() if has is not None}
    change_settings(connection, user_id, settings.model_copy(update={"equipment": known}))


def hold_today(connection: sa.Connection, user_id: str) -> date:
    """Called first in a write that needs no more of the household. No erasure can cut across it."""
    if (settings := connection.scalar(_SETTINGS, {"owner": user_id})) is None:
        ensure_user(connection, user_id)
    zone = (settings or {}).get("timezone")
    return Household((), HouseholdSettings.model_construct(timezone=zone)).today()


def change_settings(
    connection: sa.Connection, user_id: str, new: HouseholdSettings
) -> HouseholdSettings:
    """Replace them. A later field stays if it is left out, as released clients leave it."""
    old = hold_household(connection, user_id).settings
    unsaid = HouseholdSettings.model_fields.keys() - new.model_fields_set - {"timezone", "welcomed"}
    new = new.model_copy(update={name: getattr(old, name) for name in unsaid})
    connection.execute(sa.update(users).filter_by(id=user_id).values(settings=new.model_dump()))
    return new
