"""The link to the MCP server. Only this module knows langchain-mcp-adapters."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import httpx
from langchain_core.tools import BaseTool, ToolException
from langchain_mcp_adapters.interceptors import MCPToolCallRequest, MCPToolCallResult
from langchain_mcp_adapters.sessions import (
    Connection,
    SSEConnection,
    StreamableHttpConnection,
    create_session,
)
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp import ClientSession
from opentelemetry import propagate
from opentelemetry.instrumentation.utils import suppress_instrumentation
from pydantic import ValidationError

from ladle.api.errors import ErrorReply, LadleError
from ladle.tls import tls
from ladle_agent.recipes.replicas import is_lost, replicas_client, until_answered
from ladle_agent.settings import AgentSettings

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.1
_PING_EVERY_SECONDS = 3
_PING_SECONDS = 20
_WAIT_FOR_LINK_SECONDS = 1.5
_CALL_SECONDS = 120
# The rest wait here, where they cost nothing and no ping queues behind them.
_CALLS_AT_ONCE = 32


class ServerDownError(LadleError):
    def __init__(self) -> None:
        super().__init__(
            "unavailable",
            "I can't reach the recipe server just now, so I can't search recipes or read photos. "
            "I am reconnecting: try again in a moment.",
        )


@dataclass(frozen=True)
class _Link:
    tools: Mapping[str, BaseTool]
    suspect: asyncio.Event = field(default_factory=asyncio.Event)
    closed: asyncio.Future[None] = field(default_factory=asyncio.Future)


class ToolServer:
    """Keeps one session open, which is three times quicker than a session for each call."""

    def __init__(self, settings: AgentSettings) -> None:
        url, headers = settings.mcp_url.rstrip("/"), settings.service_headers
        self._connection: Connection = (
            StreamableHttpConnection(
                transport="streamable_http",
                url=url,
                headers=headers,
                httpx_client_factory=partial(replicas_client, self._note_answer),
            )
            if url.endswith("/mcp")
            else SSEConnection(
                transport="sse", url=url, headers=headers, httpx_client_factory=_sse_client
            )
        )
        self._link: _Link | None = None
        self._linked = asyncio.Event()
        self._places = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._answered_at = 0.0
        self.has_connected = False

    @property
    def connected(self) -> bool:
        return self._link is not None

    async def keep_connected(self) -> None:
        # Pings belong to no turn; a call carries its own trace in `_meta`.
        with suppress_instrumentation():
            while True:
                with suppress(Exception):
                    await self._hold_session()
                await asyncio.sleep(_RETRY_SECONDS)

    async def tool_names(self) -> frozenset[str]:
        """What the server offers: nothing while it is down."""
        link = await self._current()
        return frozenset(link.tools if link else ())

    async def call(self, name: str, arguments: Mapping[str, Any], *, retry: bool = True) -> str:
        """A tool's reply. Pass `retry=False` for a call that must not happen twice."""
        link = await self._current()
        if link is None:
            raise ServerDownError

        async def send() -> Any:
            async with self._places:
                # With the graph's callbacks, its span would sit beside the current one.
                reply = await link.tools[name].ainvoke({**arguments}, {"callbacks": []})
            self._note_answer()
            return reply

        calling = asyncio.ensure_future(until_answered(send) if retry else send())
        either: set[asyncio.Future[Any]] = {calling, link.closed}
        try:
            await asyncio.wait(either, timeout=_CALL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            return "".join(block["text"] for block in calling.result())
        except ToolException as error:
            raise reported(str(error)) from error
        except Exception as error:
            link.suspect.set()
            if is_lost(error):
                raise ServerDownError from error
            await asyncio.wait({link.closed}, timeout=_WAIT_FOR_LINK_SECONDS)
            if retry and link.closed.done():
                return await self.call(name, arguments, retry=False)
            raise ServerDownError from error
        finally:
            calling.cancel()

    async def _current(self) -> _Link | None:
        if self._link is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._linked.wait(), _WAIT_FOR_LINK_SECONDS)
        return self._link

    async def _hold_session(self) -> None:
        async with create_session(self._connection) as session:
            async with asyncio.timeout(_PING_SECONDS):
                await session.initialize()
                tools = await load_mcp_tools(
                    session,
                    tool_interceptors=[partial(_call_with_trace, session)],
                    handle_tool_errors=False,
                )
            link = self._link = _Link({tool.name: tool for tool in tools})
            self._linked.set()
            self.has_connected = True
            try:
                while True:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(link.suspect.wait(), _PING_EVERY_SECONDS)
                    link.suspect.clear()
                    await self._ping(session)
            finally:
                _log.info("The link to the MCP server has closed")
                self._link = None
                self._linked.clear()
                link.closed.set_result(None)

    def _note_answer(self) -> None:
        self._answered_at = time.monotonic()

    async def _ping(self, session: ClientSession) -> None:
        """Raises if the server has gone. One that is answering calls meanwhile is only busy."""
        sent_at = time.monotonic()
        try:
            await asyncio.wait_for(until_answered(session.send_ping), _PING_SECONDS)
        except TimeoutError:
            if self._answered_at < sent_at:
                raise


def _sse_client(
    headers: dict[str, str] | None = None,
    timeout: httpx.Timeout | None = None,
    auth: httpx.Auth | None = None,
) -> httpx.AsyncClient:
    """The SDK's own would read every certificate at each try to connect."""
    return httpx.AsyncClient(headers=headers, timeout=timeout, auth=auth, verify=tls())


async def _call_with_trace(
    session: ClientSession,
    request: MCPToolCallRequest,
    handler: Callable[[MCPToolCallRequest], Awaitable[MCPToolCallResult]],
) -> MCPToolCallResult:
    """Stands in for the adapter's `handler`, which has no way to send `_meta`."""
    meta: dict[str, str] = {}
    propagate.inject(meta)
    return await session.call_tool(request.name, request.args, meta=meta)


def reported(text: str) -> LadleError:
    """The error that the server sent as text."""
    try:
        reply = ErrorReply.model_validate_json(text)
    except ValidationError:
        return LadleError("unavailable", "The recipe server could not do that. Try again.")
    return LadleError(reply.error, reply.message)
