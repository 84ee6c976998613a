"""The state of every part that the agent depends on."""

import asyncio
import time

import httpx
import sqlalchemy as sa
from opentelemetry.instrumentation.utils import suppress_instrumentation
from sqlalchemy.exc import SQLAlchemyError

from ladle.api.health import Health, PartState
from ladle.tls import tls
from ladle_agent.turn.services import Services

# How long an MCP server that has not yet answered counts as starting, not as down.
_START_SECONDS = 30


class HealthCheck:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._http = httpx.AsyncClient(verify=tls(), timeout=2, trust_env=False)
        self._started = time.monotonic()

    async def check(self) -> tuple[Health, bool]:
        """The parts' states, and whether the agent is ready to chat."""
        services = self._services
        with suppress_instrumentation():
            database, has_room, gateway, remote = await asyncio.gather(
                self._database(),
                services.database.has_room(),
                self._gateway(),
                services.cookbook.parts(),
            )
        parts: dict[str, PartState] = {
            "database": database,
            "disk": "ok" if has_room else "down",
            "memory": services.memory.state,
            "reader": "ok" if services.reader.encoder else "down",
            "mcp": "ok" if services.tool_server.connected else "down",
            **gateway,
            **remote,
        }
        for part, state in parts.items():
            services.metrics.part_up.labels(part).set(state == "ok")
        is_moving_in = parts["memory"] == "loading" and not services.memory.has_looked_for_released
        starting = is_moving_in or (
            not services.tool_server.has_connected
            and time.monotonic() - self._started < _START_SECONDS
        )
        return Health.of(parts), database == "ok" and not starting

    async def close(self) -> None:
        await self._http.aclose()

    async def _database(self) -> PartState:
        try:
            await self._services.database.read(lambda connection: connection.execute(sa.select(1)))
        except SQLAlchemyError:
            return "down"
        return "ok"

    async def _gateway(self) -> dict[str, PartState]:
        url = self._services.settings.gateway_url
        if not url:
            return {}
        try:
            reply = (await self._http.get(f"{url.rstrip('/')}/health")).raise_for_status()
            provider = Health.model_validate_json(reply.content).parts.get("provider")
        except (httpx.HTTPError, ValueError):
            return {"gateway": "down"}
        return {"gateway": "ok", "provider": provider} if provider else {"gateway": "ok"}
