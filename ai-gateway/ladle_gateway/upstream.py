"""Calls the provider. This is the only layer of Ladle that retries a model request."""

import asyncio
import contextlib
import json
import random
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping
from dataclasses import dataclass

import httpx

from ladle_gateway.events import data_of, split_events
from ladle_gateway.failures import Failure, read_failure
from ladle_gateway.protocols import Call, Json, Protocol, json_object

_ATTEMPTS = 4
_FIRST_BACKOFF_SECONDS = 0.2


@dataclass(frozen=True)
class Patience:
    """Seconds from a request's start, or from a stream's last event.

    By default Ladle hears of a dead provider in time for its planner to answer within ten.
    """

    silence: float = 6
    # A server that still lists its models after `check_after` is slow, not dead.
    check_after: float = 4
    silence_if_alive: float = 25
    last_retry: float = 4.5


@dataclass(frozen=True)
class Piece:
    """A whole reply, or one event of a stream."""

    raw: bytes
    content: Json


class Upstream:
    def __init__(
        self, protocol: Protocol, patience: Patience, on_retry: Callable[[], None]
    ) -> None:
        self._protocol = protocol
        self._patience = patience
        self._on_retry = on_retry
        self._client = httpx.AsyncClient(
            headers={"Content-Type": "application/json", **protocol.key_headers},
            timeout=httpx.Timeout(None, connect=3),
            limits=httpx.Limits(max_connections=None, keepalive_expiry=60),
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def pieces(self, call: Call) -> AsyncGenerator[Piece]:
        """The reply as it comes. Raises Failure, and never retries once a piece has been given."""
        async with self._deadline():
            piece, rest = await self._begin(call)
        async with contextlib.aclosing(rest):
            while piece:
                yield piece
                async with self._deadline():
                    piece = await anext(rest, None)

    async def _begin(self, call: Call) -> tuple[Piece | None, AsyncGenerator[Piece]]:
        clock = asyncio.get_running_loop().time
        last_retry = clock() + self._patience.last_retry
        attempts = 0
        while True:
            attempts += 1
            pieces = self._attempt(call)
            try:
                return await anext(pieces), pieces
            except Failure as failure:
                backoff = _FIRST_BACKOFF_SECONDS * 2 ** (attempts - 1) * random.uniform(1, 1.5)
                pause = max(backoff, failure.retry_after or 0)
                if not failure.may_pass or attempts == _ATTEMPTS or clock() + pause > last_retry:
                    raise
            await asyncio.sleep(pause)
            self._on_retry()

    async def _attempt(self, call: Call) -> AsyncGenerator[Piece]:
        """Gives at least one piece, or raises Failure."""
        answered = False
        try:
            async with self._client.stream("POST", call.url, content=call.body) as response:
                if not response.is_success:
                    await response.aread()
                    raise self._failure(response.status_code, response.text, response.headers)
                async for raw, data in _parts(response, stream=call.stream):
                    content = json_object(data)
                    if content and content.get("error"):
                        raise self._failure(_status_within(content), json.dumps(content), {})
                    # Before the reply, only JSON counts: not a keep-alive, nor some web page.
                    if answered or content is not None:
                        answered = True
                        yield Piece(raw, content or {})
        except httpx.HTTPError:
            raise Failure("unreachable", 503) from None
        if not answered:
            raise Failure("unreachable", 503)

    def _failure(self, status: int, body: str, headers: Mapping[str, str]) -> Failure:
        key = self._protocol.key
        return read_failure(status, body.replace(key, "[key]") if key else body, headers)

    @contextlib.asynccontextmanager
    async def _deadline(self) -> AsyncIterator[None]:
        checks: list[asyncio.Task[None]] = []
        try:
            async with asyncio.timeout(self._patience.silence) as limit:
                # A timer, since a task for each event of a stream would slow it.
                timer = asyncio.get_running_loop().call_later(
                    self._patience.check_after,
                    lambda: checks.append(asyncio.create_task(self._extend_if_alive(limit))),
                )
                yield
        except TimeoutError:
            raise Failure("unreachable", 504) from None
        finally:
            timer.cancel()
            for check in checks:
                check.cancel()

    async def _extend_if_alive(self, limit: asyncio.Timeout) -> None:
        url = self._protocol.alive_url
        extra = self._patience.silence_if_alive - self._patience.silence
        if url is None or extra <= 0:
            return
        with contextlib.suppress(httpx.HTTPError):
            if (await self._client.get(url)).is_success and not limit.expired():
                limit.reschedule((limit.when() or 0) + extra)


async def _parts(response: httpx.Response, *, stream: bool) -> AsyncIterator[tuple[bytes, bytes]]:
    """Each part's bytes, and the data in them."""
    if stream:
        async for event in split_events(response.aiter_bytes()):
            if data := data_of(event):
                yield event, data
    else:
        yield await response.aread(), response.content


def _status_within(content: Json) -> int:
    """An error that follows a 200 may give its own status as its code."""
    code = content["error"].get("code") if isinstance(content["error"], dict) else None
    return code if isinstance(code, int) else 503
