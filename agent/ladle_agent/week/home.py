"""Whose week it is, and what they typed."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.api.week import NewItem, NewItems
from ladle.kitchen.dates import Unreadable, read_date
from ladle.kitchen.foods import Foods
from ladle.kitchen.groceries import Grocery, read_groceries, split_amount
from ladle.kitchen.household import People
from ladle.kitchen.quantities import read_quantity
from ladle_agent.services import Services
from ladle_agent.storage.households import load_household
from ladle_agent.storage.threads import read_state
from ladle_agent.turn.turn import Turn
from ladle_agent.week.storage import begin_change

P = ParamSpec("P")
T = TypeVar("T")

_MAX_NAME = 80
_VAGUE_AMOUNT = re.compile(r"(?:some|plenty|enough|lots|a (?:few|bit|little|lot))", re.I)


@dataclass(frozen=True)
class Home:
    services: Services
    user_id: str
    table: People
    today: date
    # Foods that one conversation has asked to do without.
    without: tuple[str, ...] = ()

    @classmethod
    async def of(cls, services: Services, user_id: str, thread_id: str | None = None) -> "Home":
        household = await load_household(services.database, user_id, thread_id)
        table = household.people
        if thread_id:
            table = household.seated(await services.database.read(read_state, user_id, thread_id))
        return cls(services, user_id, table, household.today())

    @classmethod
    def in_turn(cls, turn: Turn) -> "Home":
        """A conversation's guests are at the table too."""
        today, without = turn.household.today(), tuple(turn.state.without)
        return cls(turn.services, turn.user_id, turn.table, today, without)

    @property
    def foods(self) -> Foods:
        return self.services.foods

    async def read(
        self,
        work: Callable[Concatenate[sa.Connection, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await self.services.database.read(work, self.user_id, *args, **kwargs)

    async def change(self, work: Callable[[sa.Connection], T]) -> T:
        def alone(connection: sa.Connection) -> T:
            begin_change(connection, self.user_id)
            return work(connection)

        return await self.services.database.write(alone)

    def day(self, when: date | str) -> date:
        try:
            return read_date(str(when), self.today)
        except Unreadable as error:
            raise LadleError("bad_request", str(error)) from None

    async def groceries(self, new: NewItems) -> list[Grocery]:
        """All of them or none: one that cannot be read refuses the request."""
        return await asyncio.to_thread(self._groceries, new)

    def grocery(self, item: NewItem) -> Grocery:
        amount = item.amount and " ".join(item.amount.split())
        if amount and not _VAGUE_AMOUNT.fullmatch(amount) and not _is_amount(amount):
            raise LadleError(
                "bad_request",
                f"I can't read the amount of {item.name}. Write one above zero, such as 2 or "
                "700 g, or leave it out.",
            )
        name = " ".join(item.name.split())
        if not amount and (split := split_amount(name)).amount and split.name:
            name, amount = split.name, split.amount
        return Grocery(name, amount, self.day(item.expires) if item.expires else None)

    def _groceries(self, new: NewItems) -> list[Grocery]:
        try:
            typed = read_groceries(new.text, self.today, self.foods)
        except Unreadable as error:
            raise LadleError("bad_request", str(error)) from None
        if any(len(grocery.name) > _MAX_NAME for grocery in typed):
            raise LadleError("bad_request", "That name is too long. Put commas between the items.")
        if not typed and not new.items:
            raise LadleError("bad_request", "Name at least one item, such as “2 leeks and milk”.")
        return [*map(self.grocery, new.items), *typed]


def _is_amount(text: str) -> bool:
    return not re.match(r"[-−]|.*\de[+-]?\d", text) and read_quantity(f"{text} of it") is not None
