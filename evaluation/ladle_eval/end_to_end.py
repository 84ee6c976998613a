"""Checks a running Ladle: its health, a memory saved and recalled, an MCP call, and its trace.

It acts as a new user, and erases that user at the end. The operator's token, if Ladle has one,
is read from LADLE_API_TOKEN.
"""

import argparse
import os
import sys
import time
import uuid
from collections.abc import Callable
from contextlib import suppress

import httpx

from ladle.api.chat import ChatReply, ChatRequest
from ladle.api.errors import LadleError
from ladle.client import LadleClient
from ladle_eval.traces import Span, outline, read_spans, trace_fault

_TASTE = "fennel"
_POLL_SECONDS = 0.25


class CheckFailedError(Exception):
    pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:7777", help="The agent.")
    parser.add_argument("--jaeger-url", default="http://127.0.0.1:16686", help="Jaeger's API.")
    parser.add_argument(
        "--wait", type=float, default=120, help="Seconds to wait for health, and for the trace."
    )
    options = parser.parse_args()
    try:
        with LadleClient(options.url, os.environ.get("LADLE_API_TOKEN")) as ladle:
            _check(ladle, options.jaeger_url.rstrip("/"), options.wait)
    except (CheckFailedError, LadleError) as error:
        sys.exit(f"FAILED: {error}")


def _check(ladle: LadleClient, jaeger_url: str, wait: float) -> None:
    _poll(lambda: _check_health(ladle), wait)
    print("ok  health")
    user = f"e2e-{uuid.uuid4().hex}"
    try:
        _turn(ladle, user, f"Please remember that I love {_TASTE}.", "save_memory")
        kept = ladle.user(user).memories().memories
        if not any(_TASTE in memory.text.lower() for memory in kept):
            raise CheckFailedError("The memory was not stored.")
        print("ok  a memory is saved")

        recalled = _turn(ladle, user, "What do you remember about me?", "recall_memory")
        if _TASTE not in recalled.response.lower():
            raise CheckFailedError("A new thread did not recall the memory.")
        print("ok  a new thread recalls it")

        searched = _turn(ladle, user, "What can I cook with eggs and rice?", "search_recipes")
        if not searched.recipes:
            raise CheckFailedError("The search gave no recipes.")
        print("ok  the MCP server finds recipes")
    finally:
        with suppress(LadleError):
            ladle.user(user).erase()

    if not searched.metadata.trace_id:
        raise CheckFailedError("The turn has no trace id. Set OTEL_EXPORTER_OTLP_ENDPOINT.")
    _poll(lambda: _check_trace(jaeger_url, searched), wait)


def _check_health(ladle: LadleClient) -> None:
    for part, state in ladle.health().parts.items():
        # No photo is sent, and the vision model may be downloading.
        if state != "ok" and part != "vision":
            raise CheckFailedError(f"Ladle's {part} is {state}.")


def _turn(ladle: LadleClient, user: str, message: str, tool: str) -> ChatReply:
    """One turn in a new thread, which must call `tool`."""
    reply = ladle.chat(ChatRequest(user_id=user, thread_id=uuid.uuid4().hex, message=message))
    if tool not in reply.metadata.tools_called:
        raise CheckFailedError(f"{tool} was not called. Ladle said: {reply.response}")
    return reply


def _check_trace(jaeger_url: str, turn: ChatReply) -> None:
    trace = _fetch_trace(f"{jaeger_url}/api/v3/traces/{turn.metadata.trace_id}")
    if fault := trace_fault(trace, with_provider=turn.metadata.usage.total_tokens > 0):
        raise CheckFailedError(fault)
    print(f"ok  Jaeger has that turn as one trace of {len(trace)} spans\n{outline(trace)}")


def _fetch_trace(url: str) -> list[Span]:
    try:
        response = httpx.get(url)
        if response.status_code == httpx.codes.NOT_FOUND:
            raise CheckFailedError("Jaeger has no such trace.")
        return read_spans(response.raise_for_status().json()["result"])
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError) as error:
        raise CheckFailedError(f"Jaeger gave no trace at {url}: {error}") from error


def _poll(check: Callable[[], None], seconds: float) -> None:
    """Repeat `check` until it passes. When time is up, its last failure stands."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(CheckFailedError, LadleError):
            return check()
        time.sleep(_POLL_SECONDS)
    return check()
