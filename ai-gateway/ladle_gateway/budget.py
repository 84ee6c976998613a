"""The day's spending, kept in SQL so that replicas share it and a restart does not reset it."""

import asyncio
import logging
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

import sqlalchemy as sa

from ladle.api.health import PartState
from ladle.database import Database, insert

_READ_SECONDS = 0.5

_usage = sa.Table(
    "model_usage",
    sa.MetaData(),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("requests", sa.BigInteger),
    sa.Column("input_tokens", sa.BigInteger),
    sa.Column("output_tokens", sa.BigInteger),
    sa.Column("cost_usd", sa.Double),
)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Charge:
    day: date
    model: str
    input_tokens: int
    output_tokens: int
    cost_usd: float


class Budget:
    """While the database is down, this replica's own count holds the limit."""

    def __init__(self, database: Database, daily_usd: float, now: Callable[[], datetime]) -> None:
        self.state: PartState = "ok"
        self._database = database
        self._daily_usd = daily_usd
        self._now = now
        self._spent: dict[date, float] = {}
        self._unwritten: list[Charge] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._database.migrate(Path(__file__).with_name("migrations"))
        self._spent[self.today] = await self._database.read(_spent_on, self.today)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._write()
        self._database.close()

    @property
    def today(self) -> date:
        return self._now().date()

    @property
    def seconds_to_reset(self) -> int:
        midnight = datetime.combine(self.today + timedelta(days=1), time.min, UTC)
        return math.ceil((midnight - self._now()).total_seconds())

    async def left(self) -> float:
        day = self.today
        try:
            async with asyncio.timeout(_READ_SECONDS):
                stored = await self._database.read(_spent_on, day)
            self.state = "ok"
        except (sa.exc.SQLAlchemyError, TimeoutError):
            stored, self.state = 0, "down"
        # The stored total has other replicas' charges; ours has those not yet written.
        self._spent = {day: max(stored, self._spent.get(day, 0))}
        return max(self._daily_usd - self._spent[day], 0)

    def charge(self, charge: Charge) -> None:
        """Counts at once. The write follows in the background."""
        self._spent[charge.day] = self._spent.get(charge.day, 0) + charge.cost_usd
        self._unwritten.append(charge)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while charges := self._unwritten.copy():
                await self._database.write(_add, charges)
                del self._unwritten[: len(charges)]
        except sa.exc.SQLAlchemyError as error:
            logger.warning("Usage will be stored with the next request's: %s", error)


def _spent_on(connection: sa.Connection, day: date) -> float:
    total = connection.scalar(sa.select(sa.func.sum(_usage.c.cost_usd)).where(_usage.c.day == day))
    return float(total or 0)


def _add(connection: sa.Connection, charges: list[Charge]) -> None:
    new = insert(connection, _usage)
    totals = {c.name: c + new.excluded[c.name] for c in _usage.c if not c.primary_key}
    upsert = new.on_conflict_do_update(index_elements=["day", "model"], set_=totals)
    for charge in charges:
        connection.execute(upsert, asdict(charge) | {"requests": 1})
