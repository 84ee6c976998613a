"""Who may start a turn. The lease on a thread and the rate limit are in SQL, for replicas."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from ladle.api.errors import LadleError
from ladle.database import Database, insert_in
from ladle_agent.storage.tables import leases, turn_counts
from ladle_agent.storage.users import digest

# Short and renewed, so that a thread is free again soon after its replica dies.
_LEASE_SECONDS = 9
_RENEW_SECONDS = 3
_WINDOW_SECONDS = 60
_NOW = sa.bindparam("now", type_=sa.Float)


class Admission:
    def __init__(self, database: Database, *, turns_per_minute: int, max_in_flight: int) -> None:
        self._database = database
        self._turns_per_minute = turns_per_minute
        self._max_in_flight = max_in_flight
        self.in_flight = 0

    async def clear_stale(self) -> None:
        """On SQLite there is one agent, so every lease found at start belongs to a dead one."""
        if self._database.is_sqlite:
            await self._try(sa.delete(leases))

    @asynccontextmanager
    async def admit(self, user_id: str, thread_id: str, run_id: str) -> AsyncIterator[None]:
        if self.in_flight >= self._max_in_flight:
            raise LadleError("busy", "Ladle is busy. Try again in a moment.", retry_after=2)
        self.in_flight += 1
        renewal = asyncio.create_task(self._keep_renewing(run_id))
        try:
            await self._database.write_unsynced(
                lambda connection: self._enter(connection, user_id, thread_id, run_id)
            )
            yield
        finally:
            self.in_flight -= 1
            renewal.cancel()
            await self._try(sa.delete(leases).filter_by(run_id=run_id))

    def _enter(self, connection: sa.Connection, user_id: str, thread_id: str, run_id: str) -> None:
        now, dialect = time.time(), connection.dialect.name
        lease = {"thread": digest(user_id, thread_id), "run_id": run_id}
        times = {"now": now, "expires": now + _LEASE_SECONDS}
        if not connection.execute(_taking_the_lease(dialect), lease | times).first():
            raise LadleError("turn_in_progress", "I am still answering your last message here.")

        first = {"cook": digest(user_id), "turns": 1, "now": now, "expires": now + _WINDOW_SECONDS}
        count = connection.execute(_counting_a_turn(dialect), first).one()
        if count.turns > self._turns_per_minute:
            wait = max(1, math.ceil(count.expires - now))
            message = f"That is a lot of messages at once. Try again in {wait} seconds."
            raise LadleError("busy", message, retry_after=wait)

    async def _keep_renewing(self, run_id: str) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            expires = time.time() + _LEASE_SECONDS
            await self._try(sa.update(leases).filter_by(run_id=run_id).values(expires=expires))

    async def _try(self, statement: sa.Executable) -> None:
        # A lease that cannot be renewed or released lapses by itself.
        with suppress(SQLAlchemyError):
            await self._database.write_unsynced(lambda connection: connection.execute(statement))


@cache
def _taking_the_lease(dialect: str) -> sa.Executable:
    new = insert_in(dialect, leases)
    return new.on_conflict_do_update(
        index_elements=["thread"],
        set_={"run_id": new.excluded.run_id, "expires": new.excluded.expires},
        where=leases.c.expires < _NOW,
    ).returning(leases.c.run_id)


@cache
def _counting_a_turn(dialect: str) -> sa.Executable:
    new, lapsed = insert_in(dialect, turn_counts), turn_counts.c.expires < _NOW
    return new.on_conflict_do_update(
        index_elements=["cook"],
        set_={
            "turns": sa.case((lapsed, 1), else_=turn_counts.c.turns + 1),
            "expires": sa.case((lapsed, new.excluded.expires), else_=turn_counts.c.expires),
        },
    ).returning(turn_counts.c.turns, turn_counts.c.expires)
