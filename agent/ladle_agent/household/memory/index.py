"""Keeps Mem0 in step with the tastes in SQL. With it down, only recall by meaning is lost."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

from opentelemetry import trace

from ladle.api.health import PartState
from ladle.database import Database
from ladle.embeddings import Embedder
from ladle_agent.household import tastes
from ladle_agent.household.memory.store import MemoryStore, discard_lite, released_rows
from ladle_agent.settings import MilvusSettings

P = ParamSpec("P")
T = TypeVar("T")
_log = logging.getLogger(__name__)
_tracer = trace.get_tracer(__name__)

_RECALL_SECONDS = 2
_CHECK_SECONDS = 3
# Importing Mem0 and Milvus holds the interpreter for a second, so a first turn goes ahead of it.
_HEAD_START_SECONDS = 1.2
_SERVER_THREADS = 16


class TasteIndex:
    def __init__(
        self, settings: MilvusSettings, database: Database, embedder: Callable[[], Embedder]
    ) -> None:
        self.state: PartState = "loading"
        # Until then, tastes from release 0.1 may be missing from SQL. The rest need not wait.
        self.has_looked_for_released = False
        self._settings = settings
        self._database = database
        self._embedder = embedder
        self._is_lite = not settings.milvus_uri
        self._store: MemoryStore | None = None
        self._has_failed = False
        # Whose entries may differ from SQL. None stands for everyone.
        self._behind: set[str | None] = set()
        self._woken = asyncio.Event()
        self._opening = asyncio.Lock()
        # On Lite, nothing may be read or written while its files are being deleted.
        # A server makes each read wait for earlier writes, so reads must not queue as well.
        self._threads = ThreadPoolExecutor(1 if self._is_lite else _SERVER_THREADS, "memory")

    async def recall(self, user_id: str, query: str, limit: int) -> list[str] | None:
        """The ids of the tastes nearest in meaning, nearest first. None if it cannot tell."""
        with _tracer.start_as_current_span("memory") as span:
            if not limit:
                return []
            if not (store := self._store):
                return None
            try:
                async with asyncio.timeout(_RECALL_SECONDS):
                    found = await self._run(store.search, user_id, query, limit)
            except Exception as error:
                _log.warning("Recall by meaning failed (%s)", type(error).__name__)
                # Reading the user's entries will show whether the index itself is at fault.
                self.changed(user_id)
                return None
            span.set_attribute("ladle.recalled", len(found))
            return [entry.taste_id for entry in found]

    def changed(self, user_id: str | None) -> None:
        """Note that a user's tastes have changed in SQL, or with None that anyone's may have."""
        self._behind.add(user_id)
        self._woken.set()

    async def erased(self, user_id: str) -> None:
        """Remove what is left of an erased user. A server that is down is swept on its return."""
        self.changed(user_id)
        if self._is_lite:
            async with self._opening:
                await self._discard()
        elif store := self._store:
            with suppress(Exception):
                await self._catch_up(store, user_id)

    async def keep_up(self) -> None:
        """Open the index, follow SQL, and rebuild it whenever it is lost."""
        while True:
            self._woken.clear()
            try:
                await self._step()
                self._has_failed = False
            except Exception:
                self._store = None
                if not self._has_failed:
                    _log.exception("The index of tastes failed, and will be rebuilt")
                    self._has_failed = True
                    continue
                self.state = "down"
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _CHECK_SECONDS)

    async def _step(self) -> None:
        async with self._opening:
            store = self._store or await self._open()
        try:
            await self._run(store.ping)
            self.state = "ok"
            while self._behind and store is self._store:
                await self._catch_up(store, self._behind.pop())
        except Exception:
            # An erasure may have taken the files away meanwhile, which is no failure.
            if store is self._store:
                with suppress(Exception):
                    await self._run(store.close)
                raise

    async def _open(self) -> MemoryStore:
        await self._move_in_released()
        if not self.has_looked_for_released:
            self.has_looked_for_released = True
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _HEAD_START_SECONDS)
        if self._has_failed and self._is_lite:
            await self._discard()
        self._store = await self._run(lambda: MemoryStore(self._settings, self._embedder()))
        self.changed(None)
        return self._store

    async def _move_in_released(self) -> None:
        if await self._database.read(tastes.any_unmoved):
            rows = await self._run(released_rows, self._settings)
            await self._database.write(tastes.move_in, rows)

    async def _discard(self) -> None:
        """Unless the files are still someone's only copy."""
        if await self._database.read(tastes.any_unmoved):
            return
        store, self._store = self._store, None
        if store:
            await self._run(store.close)
        await self._run(discard_lite, self._settings)

    async def _catch_up(self, store: MemoryStore, user_id: str | None) -> None:
        if user_id is None:
            # A restored backup may have been made before its tastes were moved.
            await self._move_in_released()
        # The index is read first, so an entry that SQL lacks is surely deleted, and not just new.
        entries = await self._run(store.entries, user_id)
        wanted = await self._database.read(tastes.read_with_owners, user_id)
        kept = {entry.taste_id: entry for entry in entries if entry.taste_id in wanted}
        if stale := [entry for entry in entries if kept.get(entry.taste_id) is not entry]:
            await self._run(store.delete, stale)
        for owner, taste in (wanted[taste_id] for taste_id in wanted.keys() - kept.keys()):
            await self._run(store.add, owner, taste)
            # Another replica may have erased the owner meanwhile, so look once more.
            self.changed(owner)

    async def _run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.wrap_future(self._threads.submit(work, *args, **kwargs))
