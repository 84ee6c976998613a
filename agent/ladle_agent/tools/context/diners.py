"""Who is eating in a turn, and the writes to their household."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from ladle.database import Database
from ladle.kitchen.household import People, merged, named
from ladle.kitchen.people import COOK, Diner
from ladle.kitchen.seating import at_their_age
from ladle_agent.household import noting, people, seating, undoing, wording
from ladle_agent.household.households import Household, load_household
from ladle_agent.household.kept import Kept, OnRecord
from ladle_agent.storage.users import require_era
from ladle_agent.tools.context.dialogue import Dialogue
from ladle_agent.tools.context.reply import Reply

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class SeatedTable:
    """A change to the table is committed at once, and the cards on show are screened again."""

    user_id: str
    household: Household
    _database: Database
    _dialogue: Dialogue
    _reply: Reply
    # The allergens and foods that this turn has noted.
    noted: list[str] = field(default_factory=list)
    # Kept out in case they are allergies. A model may still note them for good.
    suspected: list[str] = field(default_factory=list)
    # What Undo would take back.
    kept: Kept = field(default_factory=Kept)
    # A baby, small child or mother whom the message speaks of. They count for this turn only.
    stand_ins: People = ()

    @property
    def table(self) -> People:
        return (*self.household.seated(self._dialogue.state), *self.stand_ins)

    @property
    def at_their_ages(self) -> People:
        """The table for a question, which may be about a baby who is too young to be served."""
        today = self.household.today()
        return merged(tuple(at_their_age(person, today) for person in self.table))

    async def write(
        self,
        work: Callable[Concatenate[sa.Connection, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """One write for this user, which is refused if they have been erased since it began."""
        era = self.household.era

        def unless_erased(connection: sa.Connection) -> T:
            require_era(connection, self.user_id, era)
            return work(connection, self.user_id, *args, **kwargs)

        return await self._database.write(unless_erased)

    async def open(self, work: Callable[[sa.Connection, str], None]) -> None:
        """Like `write`, for what a power cut may lose. The turn's next write takes it to disk."""
        era = self.household.era

        def unless_erased(connection: sa.Connection) -> None:
            require_era(connection, self.user_id, era)
            work(connection, self.user_id)

        await self._database.write_unsynced(unless_erased)

    async def keep(
        self,
        work: Callable[Concatenate[sa.Connection, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Like `write`, for what is told of people: the reply's Undo can take it back."""

        def compared(connection: sa.Connection, user_id: str) -> tuple[T, Kept]:
            before = OnRecord.held(connection, user_id, self._dialogue.thread_id)
            result = work(connection, user_id, *args, **kwargs)
            after = OnRecord.held(connection, user_id, self._dialogue.thread_id)
            return result, after.since(before)

        result, kept = await self.write(compared)
        self.kept += kept
        return result

    async def add_needs(self, needs: Diner, *, guest: bool, may_visit: bool = False) -> str:
        """Commit a need now, whatever becomes of the turn. Returns the sentences about it."""
        name = self.household.cook if needs.name == COOK else needs.name
        known = named(self.household.people, name)
        needs = needs.model_copy(update={"name": known.name if known else name})
        # A regular guest is remembered, and so are their needs.
        guest = guest and not (known and known.guest)
        was_off = known is not None and known not in self.household.eating
        needs = self.household.what_fits(needs, guest=guest)
        await self.add_facts(needs, guest=guest, may_visit=may_visit)
        self.noted += [*needs.allergens, *needs.avoid]
        noted = noting.noted(needs, guest=guest)
        return f"{noted} {wording.joined(needs)}" if was_off else noted

    async def add_facts(self, told: Diner, *, guest: bool, may_visit: bool = False) -> None:
        """Commit a person's needs, birth and other names, and say nothing."""
        thread_id = self._dialogue.thread_id

        def add(connection: sa.Connection, user_id: str) -> Household:
            needs = [*told.allergens, *told.avoid, *told.rules]
            undoing.told_again(connection, user_id, thread_id, told.name, needs)
            return people.add_needs(
                connection, user_id, thread_id, told, guest=guest, may_visit=may_visit
            )

        await self.seat(await self.keep(add))

    async def told_again(self, name: str, values: Collection[str]) -> None:
        """Put these facts of theirs beyond the reach of any earlier Undo."""
        await self.write(undoing.told_again, self._dialogue.thread_id, name, values)

    async def bring_to_table(self, name: str, *, quietly: bool = False) -> None:
        """If that is one of the household's people, count them as eating in this thread."""
        person = named(self.household.people, name)
        if person and person not in self.household.eating:
            await self.seat(
                await self.write(seating.seat, self._dialogue.thread_id, person.id, eating=True)
            )
            self._reply.say("" if quietly else wording.joined(person))

    async def reload_household(self) -> None:
        await self.seat(
            await load_household(self._database, self.user_id, self._dialogue.thread_id)
        )

    async def seat(self, household: Household) -> None:
        # The era is the one that the turn began in, whatever has happened since.
        speaker_id, era = self.household.speaker_id, self.household.era or household.era
        self.household = replace(household, speaker_id=speaker_id, era=era)
        await self._reply.screen_again(self.table, self._dialogue.state.have)
