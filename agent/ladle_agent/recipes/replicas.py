"""HTTP for `/mcp`, where each request stands alone and any replica may answer it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import TypeVar

import httpx
from mcp import McpError

from ladle.tls import tls

T = TypeVar("T")

# A JSON-RPC code that no server sends.
_LOST = -31000
# A dead replica is still sent new connections for a moment, so one more try is too few.
_PAUSES = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.5)


def replicas_client(
    on_answer: Callable[[], None],
    headers: dict[str, str] | None = None,
    timeout: httpx.Timeout | None = None,
    auth: httpx.Auth | None = None,
) -> httpx.AsyncClient:
    transport = _LosingOneRequest(on_answer)
    return httpx.AsyncClient(headers=headers, timeout=timeout, auth=auth, transport=transport)


def is_lost(error: Exception) -> bool:
    """Whether no replica answered. One may have done the work all the same."""
    return isinstance(error, McpError) and error.error.code == _LOST


async def until_answered(send: Callable[[], Awaitable[T]]) -> T:
    """Send again, a few times, a request that was lost and that may safely happen twice."""
    for pause in _PAUSES:
        try:
            return await send()
        except McpError as error:
            if not is_lost(error):
                raise
        await asyncio.sleep(pause)
    return await send()


class _LosingOneRequest(httpx.AsyncHTTPTransport):
    """Fails the request whose connection broke. The SDK would end every call of the session."""

    def __init__(self, on_answer: Callable[[], None]) -> None:
        # A connection that was refused has carried nothing, so any call may try another.
        super().__init__(verify=tls(), retries=1)
        self._on_answer = on_answer

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if request.method != "POST":
            return await super().handle_async_request(request)
        try:
            response = await super().handle_async_request(request)
            await response.aread()
        except httpx.TransportError:
            if (asked := json.loads(request.content).get("id")) is None:
                raise
            error = {"code": _LOST, "message": "No replica answered."}
            return httpx.Response(200, json={"jsonrpc": "2.0", "id": asked, "error": error})
        self._on_answer()
        return response
