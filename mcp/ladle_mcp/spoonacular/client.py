"""Calling Spoonacular within its limits."""

import asyncio
import contextlib
import math
import time
from collections.abc import Sequence
from typing import Any, Literal

import httpx
from opentelemetry import trace
from prometheus_client import CollectorRegistry, Counter, Gauge
from pydantic import SecretStr

from ladle.api.cookbook import SourceProblem
from ladle.database import Database
from ladle.kitchen.recipe import SPOONACULAR_PREFIX, Recipe
from ladle_mcp.search.request import Search
from ladle_mcp.spoonacular.pace import book_turn
from ladle_mcp.spoonacular.parameters import search_parameters
from ladle_mcp.spoonacular.replies import read_recipes

_Code = Literal["bad_key", "quota_spent", "rate_limited", "unreachable"]

_MOST_DETAILS = 3
_TIMEOUT_SECONDS = 4
_DAY_SECONDS = 86_400

_CODES: dict[int, _Code] = {401: "bad_key", 403: "bad_key", 402: "quota_spent", 429: "rate_limited"}
_MESSAGES: dict[_Code, str] = {
    "bad_key": "Spoonacular refused its key, so only your cookbook was used.",
    "quota_spent": "Today's Spoonacular quota is spent, so only your cookbook was used.",
    "rate_limited": "Spoonacular is busy, so only your cookbook was used.",
    "unreachable": "Spoonacular did not answer, so only your cookbook was used.",
}

tracer = trace.get_tracer(__name__)


class SpoonacularError(Exception):
    def __init__(self, code: _Code) -> None:
        super().__init__(code)
        self.problem = SourceProblem(code=code, message=_MESSAGES[code])


class Meters:
    """Made with or without a key, so that a dashboard always finds its series."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self.points = Counter("ladle_spoonacular_points", "Points spent.", registry=registry)
        self.points_left = Gauge(
            "ladle_spoonacular_points_left",
            "Today's points left; NaN if unknown.",
            registry=registry,
        )
        self.points_left.set(math.nan)
        self.requests = Counter(
            "ladle_spoonacular_requests", "Requests sent.", ["outcome"], registry=registry
        )
        for outcome in ("ok", *_MESSAGES):
            self.requests.labels(outcome)


class Spoonacular:
    def __init__(self, base_url: str, key: SecretStr, database: Database, meters: Meters) -> None:
        self._http = httpx.AsyncClient(
            base_url=base_url, headers={"x-api-key": key.get_secret_value().strip()}
        )
        self._database = database
        self._meters = meters
        self._answered_at = -math.inf
        self._paused_until = 0.0
        self._paused_for: _Code = "unreachable"

    async def aclose(self) -> None:
        await self._http.aclose()

    async def search(self, search: Search) -> list[Recipe]:
        recipes = await self._get("/recipes/complexSearch", search_parameters(search))
        whole = [recipe for recipe in recipes if recipe.ingredients]
        # Search is not documented to give the lines, though it does.
        return whole or await self.get([recipe.id for recipe in recipes[:_MOST_DETAILS]])

    async def get(self, ids: Sequence[str]) -> list[Recipe]:
        numbers = [key.removeprefix(SPOONACULAR_PREFIX) for key in ids]
        wanted = ",".join(number for number in numbers if number.isascii() and number.isdigit())
        recipes = await self._get("/recipes/informationBulk", {"ids": wanted}) if wanted else []
        return [recipe for recipe in recipes if recipe.ingredients]

    async def _get(self, path: str, parameters: dict[str, str]) -> list[Recipe]:
        if time.time() < self._paused_until:
            raise SpoonacularError(self._paused_for)
        wait = await self._database.write(book_turn)
        if wait is None:
            raise SpoonacularError("rate_limited")
        # A slow request may have reached Spoonacular well after its turn began.
        await asyncio.sleep(max(wait, self._answered_at + 1 - time.monotonic()))
        try:
            with tracer.start_as_current_span("spoonacular"):
                items = await self._send(path, parameters)
        except SpoonacularError as error:
            code = error.problem.code
            self._meters.requests.labels(code).inc()
            self._paused_for, self._paused_until = code, time.time() + _pause_seconds(code)
            raise
        self._meters.requests.labels("ok").inc()
        return await asyncio.to_thread(read_recipes, items)

    async def _send(self, path: str, parameters: dict[str, str]) -> list[Any]:
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                response = await self._http.get(path, params=parameters)
            self._answered_at = time.monotonic()
            self._count_points(response.headers)
            if response.status_code in _CODES:
                raise SpoonacularError(_CODES[response.status_code])
            body = response.raise_for_status().json()
        except (httpx.HTTPError, TimeoutError, ValueError):
            # The cause is dropped, since its text holds the query.
            raise SpoonacularError("unreachable") from None
        items = body.get("results") if isinstance(body, dict) else body
        if not isinstance(items, list):
            raise SpoonacularError("unreachable")
        return items

    def _count_points(self, headers: httpx.Headers) -> None:
        with contextlib.suppress(KeyError, ValueError):
            self._meters.points.inc(float(headers["X-API-Quota-Request"]))
            self._meters.points_left.set(float(headers["X-API-Quota-Left"]))


def _pause_seconds(code: _Code) -> float:
    """Points return at midnight UTC. An hourly try notices a bigger plan sooner."""
    until_midnight = _DAY_SECONDS - time.time() % _DAY_SECONDS
    return {"bad_key": 600, "quota_spent": min(until_midnight, 3600)}.get(code, 0)
