"""One model request: check the budget, pass the reply through, and count what it cost."""

import asyncio
import json
import logging
import math
import time
from contextlib import aclosing
from dataclasses import dataclass

from opentelemetry import trace
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from ladle.providers import Price, Provider
from ladle_gateway.budget import Budget, Charge
from ladle_gateway.failures import Failure
from ladle_gateway.metrics import Metrics
from ladle_gateway.prices import Prices
from ladle_gateway.protocols import Call, Protocol, Usage, error_body
from ladle_gateway.upstream import Upstream

_BYTES_PER_TOKEN = 4
# A photo has far more bytes than tokens.
_MOST_GUESSED_TOKENS = 20_000

logger = logging.getLogger(__name__)


@dataclass
class _Progress:
    outcome: str = "cancelled"
    pieces: int = 0
    usage: Usage | None = None


@dataclass(frozen=True)
class Relay:
    protocol: Protocol
    upstream: Upstream
    prices: Prices
    budget: Budget
    metrics: Metrics

    async def provider(self) -> Provider:
        return Provider(
            name=self.protocol.name,
            model=self.protocol.model,
            price=self._price(),
            budget_left_usd=await self.budget.left(),
        )

    async def answer(self, call: Call, scope: Scope, receive: Receive, send: Send) -> None:
        progress = _Progress()
        ending = b""
        self.metrics.in_flight.inc()
        try:
            await self._pass_through(call, progress, send)
            progress.outcome = "ok"
        except Failure as failure:
            progress.outcome = failure.code
            logger.warning("A model request failed: %s (%d)", failure.code, failure.status)
            if not progress.pieces:
                await failure_response(failure)(scope, receive, send)
                return
            ending = f"data: {json.dumps(error_body(failure))}\n\n".encode()
        finally:
            self.metrics.in_flight.dec()
            self._count(call, progress)
        await send({"type": "http.response.body", "body": ending})

    async def _pass_through(self, call: Call, progress: _Progress, send: Send) -> None:
        if await self.budget.left() <= 0:
            raise Failure("over_budget", 429, retry_after=self.budget.seconds_to_reset)
        started = time.monotonic()
        async with aclosing(self.upstream.pieces(call)) as pieces:
            async for piece in pieces:
                progress.pieces += 1
                progress.usage = self.protocol.usage(piece.content) or progress.usage
                if progress.pieces == 1:
                    self.metrics.first_byte.observe(time.monotonic() - started)
                    kind = b"text/event-stream" if call.stream else b"application/json"
                    headers = [(b"content-type", kind)]
                    await send({"type": "http.response.start", "status": 200, "headers": headers})
                if piece.raw.strip().endswith(b"[DONE]"):  # An SDK hangs up on reading this.
                    progress.outcome = "ok"
                await send({"type": "http.response.body", "body": piece.raw, "more_body": True})

    def _count(self, call: Call, progress: _Progress) -> None:
        self.metrics.requests.labels(progress.outcome).inc()
        span = trace.get_current_span()
        span.set_attributes(
            {"gen_ai.request.model": self.protocol.model, "ladle.outcome": progress.outcome}
        )
        if not progress.pieces:
            return
        # A reply that was cut short, or reports nothing, still cost something.
        guessed_input = min(len(call.body) // _BYTES_PER_TOKEN, _MOST_GUESSED_TOKENS)
        usage = progress.usage or Usage(guessed_input, progress.pieces)
        tokens = usage.input_tokens, usage.output_tokens
        cost = self._price().cost(*tokens)
        self.budget.charge(Charge(self.budget.today, self.protocol.model, *tokens, cost))
        self.metrics.tokens.labels("input").inc(usage.input_tokens)
        self.metrics.tokens.labels("output").inc(usage.output_tokens)
        self.metrics.cost.inc(cost)
        span.set_attributes(
            {
                "gen_ai.usage.input_tokens": usage.input_tokens,
                "gen_ai.usage.output_tokens": usage.output_tokens,
                "ladle.cost_usd": cost,
            }
        )

    def _price(self) -> Price:
        protocol = self.protocol
        return self.prices.of(protocol.model, self.budget.today, has_key=bool(protocol.key))


class RelayedResponse(Response):
    """The provider's reply. A caller that leaves cancels it, even before its first byte."""

    def __init__(self, relay: Relay, call: Call) -> None:
        super().__init__()
        self._relay = relay
        self._call = call

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(self._relay.answer(self._call, scope, receive, send))
            # The body has been read, so the next message comes when either side is done.
            await receive()
            answering.cancel()


def failure_response(failure: Failure) -> Response:
    wait = failure.retry_after
    headers = {} if wait is None else {"Retry-After": str(math.ceil(wait))}
    return JSONResponse(error_body(failure), failure.status, headers)
