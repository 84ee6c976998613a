"""The gateway's composition root and routes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from fastapi import FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from starlette.requests import ClientDisconnect

from ladle.api.health import Health
from ladle.database import Database
from ladle.providers import ProviderReply
from ladle.service_token import RequireToken
from ladle.telemetry import instrument_app
from ladle_gateway.budget import Budget
from ladle_gateway.failures import Failure
from ladle_gateway.metrics import Metrics
from ladle_gateway.prices import Prices
from ladle_gateway.protocols import configured_protocol
from ladle_gateway.relay import Relay, RelayedResponse, failure_response
from ladle_gateway.settings import GatewaySettings
from ladle_gateway.upstream import Patience, Upstream

_MAX_BODY_MB = 20


def create_app(
    settings: GatewaySettings,
    prices: Prices,
    patience: Patience,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
) -> FastAPI:
    registry = CollectorRegistry()
    metrics = Metrics(registry)
    metrics.budget.set(settings.daily_budget_usd)
    budget = Budget(Database(settings, "gateway"), settings.daily_budget_usd, now)
    relay = None
    if protocol := configured_protocol(settings):
        upstream = Upstream(protocol, patience, on_retry=metrics.retries.inc)
        relay = Relay(protocol, upstream, prices, budget, metrics)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await budget.open()
        yield
        if relay:
            await relay.upstream.close()
        await budget.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(RequireToken, token=settings.ladle_service_token)

    @app.get("/health")
    async def health() -> Health:
        await budget.left()
        return Health.of({"database": budget.state})

    @app.get("/provider")
    async def provider() -> ProviderReply:
        return ProviderReply(provider=await relay.provider() if relay else None)

    @app.get("/metrics")
    async def scrape() -> Response:
        metrics.budget_left.set(await budget.left())
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    @app.post("/gemini/{path:path}", name="gemini")
    @app.post("/openai/{path:path}", name="openai")
    async def model_request(path: str, request: Request) -> Response:
        try:
            if relay is None or request.scope["route"].name != relay.protocol.name:
                raise Failure("unknown_model", 404, detail="That provider is not set up.")
            return RelayedResponse(relay, relay.protocol.call(path, await _read_body(request)))
        except Failure as failure:
            metrics.requests.labels(failure.code).inc()
            return failure_response(failure)

    instrument_app(app)
    return app


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MAX_BODY_MB * 2**20:
                raise Failure("rejected", 413, detail=f"It is over {_MAX_BODY_MB} MB.")
    except ClientDisconnect:
        raise Failure("rejected", 400, detail="It was cut short.") from None
    return bytes(body)
