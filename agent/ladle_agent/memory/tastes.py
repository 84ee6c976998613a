"""The memory client. Ladle carries on without it, since no allergy is ever kept here."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from opentelemetry import trace

from ladle.api.errors import LadleError
from ladle.api.health import PartState
from ladle.api.household import Memory
from ladle_agent.memory.store import MAX_MEMORIES, MemoryStore

T = TypeVar("T")
_log = logging.getLogger(__name__)
_tracer = trace.get_tracer(__name__)

_USUAL_SECONDS = 4
_SLOW_SECONDS = 120
_CHECK_SECONDS = 3
_SERVER_THREADS = 16


def subjects(memories: Sequence[Memory], kind: str) -> list[str]:
    """The things liked, or the things disliked."""
    return [memory.subject for memory in memories if memory.kind == kind and memory.subject]


class Tastes:
    def __init__(self, open_store: Callable[[], MemoryStore], *, is_lite: bool) -> None:
        self._open_store = open_store
        self._store: MemoryStore | None = None
        # On Lite, nothing may be read or written while a collection is being replaced.
        # A server makes each read wait for earlier writes, so reads must not queue as well.
        self._threads = ThreadPoolExecutor(
            1 if is_lite else _SERVER_THREADS, thread_name_prefix="memory"
        )
        self.state: PartState = "loading"

    async def keep_connected(self) -> None:
        """Open the store, then notice when it goes away and when it comes back."""
        while True:
            try:
                await asyncio.get_running_loop().run_in_executor(self._threads, self._check)
                self.state = "ok"
            except Exception:
                if self.state != "down":
                    _log.exception("The memory of tastes is unavailable")
                self.state = "down"
            await asyncio.sleep(_CHECK_SECONDS)

    async def all(self, user_id: str) -> list[Memory]:
        return await self._run(lambda store: store.all(user_id))

    async def all_or_none(self, user_id: str) -> list[Memory]:
        """For work that goes on without tastes when the memory is down."""
        try:
            return await self.all(user_id)
        except LadleError:
            return []

    async def search(self, user_id: str, query: str, limit: int = 8) -> list[Memory]:
        return await self._run(lambda store: store.search(user_id, query, limit))

    async def save(self, user_id: str, memories: Sequence[Memory]) -> None:
        """A new memory replaces one about the same subject: Mem0 would keep both."""

        def work(store: MemoryStore) -> None:
            kept = {_topic(memory): memory for memory in store.all(user_id)}
            new = {_topic(memory): memory for memory in memories}
            if len(kept | new) > MAX_MEMORIES:
                raise LadleError(
                    "too_large", f"I keep up to {MAX_MEMORIES} tastes. Forget some of them first."
                )
            for topic, memory in new.items():
                store.add(user_id, memory)
                if topic in kept:
                    store.delete(kept[topic].id)

        await self._run(work, _SLOW_SECONDS)

    async def forget(self, user_id: str, unwanted: Callable[[Memory], bool]) -> list[Memory]:
        """Delete the user's memories that are `unwanted`, and return them."""

        def work(store: MemoryStore) -> list[Memory]:
            forgotten = [memory for memory in store.all(user_id) if unwanted(memory)]
            for memory in forgotten:
                store.delete(memory.id)
            return forgotten

        return await self._run(work, _SLOW_SECONDS)

    async def erase(self, user_id: str) -> None:
        await self._run(lambda store: store.erase(user_id), _SLOW_SECONDS)

    async def dump(self) -> list[dict[str, object]]:
        return await self._run(MemoryStore.rows, _SLOW_SECONDS)

    async def restore(self, rows: list[dict[str, object]]) -> None:
        await self._run(lambda store: store.replace_rows(rows), _SLOW_SECONDS)

    def _check(self) -> None:
        if self._store is None or self.state == "down":
            self._store = self._open_store()
        self._store.ping()

    async def _run(self, work: Callable[[MemoryStore], T], seconds: float = _USUAL_SECONDS) -> T:
        unavailable = LadleError(
            "unavailable", "I can't reach my memory of your tastes just now. Allergies still hold."
        )
        if self._store is None or self.state != "ok":
            raise unavailable
        with _tracer.start_as_current_span("memory"):
            running = asyncio.get_running_loop().run_in_executor(self._threads, work, self._store)
            try:
                return await asyncio.wait_for(running, seconds)
            except LadleError:
                raise
            except TimeoutError as error:
                raise unavailable from error
            except Exception as error:
                _log.exception("The memory of tastes failed")
                self.state = "down"
                raise unavailable from error


def _topic(memory: Memory) -> str:
    return (memory.subject or memory.text).casefold()
