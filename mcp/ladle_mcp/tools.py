"""The MCP tools. Each docstring is its tool's description, and each reply is one block of JSON."""

import functools
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import pydantic
from fastmcp import FastMCP
from fastmcp.exceptions import NotFoundError, ToolError, ValidationError
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.tools import ToolResult
from mcp.types import CallToolRequestParams
from prometheus_client import CollectorRegistry, Counter, Histogram
from pydantic import Field

from ladle.api.errors import LadleError
from ladle.kitchen.people import Allergen, Name
from ladle.kitchen.recipe import Recipe
from ladle.photos import prepare_photos
from ladle.settings import Settings
from ladle_mcp.cookbook.cookbook import Cookbook
from ladle_mcp.cookbook.editing import tidied
from ladle_mcp.failures import explained
from ladle_mcp.search.request import Search
from ladle_mcp.sources import Sources
from ladle_mcp.vision import Vision

Text = Annotated[str, Field(max_length=10_000)]
Texts = Annotated[tuple[Annotated[str, Field(max_length=1000)], ...], Field(max_length=2000)]
Ids = Annotated[tuple[str | int, ...], Field(max_length=10_000)]


@dataclass(frozen=True)
class Tools:
    sources: Sources
    cookbook: Cookbook
    vision: Vision
    settings: Settings

    async def search_recipes(
        self,
        query: Text = "",
        have: Texts = (),
        allergens: tuple[Allergen, ...] = (),
        diets: Texts = (),
        avoid: Annotated[tuple[Name, ...], Field(max_length=2000)] = (),
        without: Texts = (),
        likes: Texts = (),
        use_first: Texts = (),
        cuisine: Text | None = None,
        meal_type: Text | None = None,
        max_minutes: Annotated[int, Field(ge=0, le=10**9)] | None = None,
        exclude_ids: Ids = (),
        limit: Annotated[int, Field(ge=1, le=300)] = 5,
        offset: Annotated[int, Field(ge=0, le=10_000)] = 0,
        cookbook_only: bool = False,
    ) -> str:
        """Find recipes by words and by foods on hand, best first.

        Args:
            query: A dish or a mood, in plain words.
            have: Foods on hand.
            allergens: No recipe that holds one is returned; those that may hold one come last.
            diets: Vegetarian, vegan and pescatarian are as strict as allergens. Others are hints.
            avoid: Other foods to treat as allergens.
            without: Disliked foods. Recipes that surely hold one are dropped.
            likes: Foods, cuisines or tastes to lean to.
            use_first: Foods to use up, most urgent first.
            cuisine: A cuisine to lean to.
            meal_type: Such as dinner, breakfast or dessert.
            max_minutes: A recipe whose time is unknown never matches.
            exclude_ids: Recipes already seen.
            limit: How many recipes to return.
            offset: How many recipes to skip.
            cookbook_only: Leave Spoonacular out.
        """
        search = Search(
            query=query.strip(),
            have=_given(have),
            allergens=allergens,
            diets=tuple(diet.lower() for diet in _given(diets)),
            avoid=_given(avoid),
            without=_given(without),
            likes=_given(likes),
            use_first=_given(use_first),
            cuisine=cuisine,
            meal_type=meal_type,
            max_minutes=max_minutes,
            exclude_ids=frozenset(map(str, exclude_ids)),
            limit=limit,
            offset=offset,
        )
        return (await self.sources.search(search, cookbook_only=cookbook_only)).model_dump_json()

    async def get_recipe_information_bulk(self, ids: Annotated[Ids, Field(max_length=500)]) -> str:
        """Read whole recipes by id, in the order given. A bare number is a Spoonacular id."""
        return (await self.sources.get([str(key) for key in ids])).model_dump_json()

    async def detect_ingredients(self, images: Annotated[list[str], Field(min_length=1)]) -> str:
        """Name the foods in photos, given as base64, data URLs or URLs."""
        photos = await prepare_photos(images, self.settings)
        return (await self.vision.detect(photos)).model_dump_json()

    async def list_recipes(
        self,
        limit: Annotated[int, Field(ge=1, le=500)] = 50,
        offset: Annotated[int, Field(ge=0, le=10**9)] = 0,
    ) -> str:
        """List the cookbook's recipes by title."""
        return (await self.cookbook.page(limit, offset)).model_dump_json()

    async def save_recipe(self, recipe: Recipe) -> str:
        """Add a recipe to the cookbook if its id is empty, or else replace the one with that id."""
        return (await self.cookbook.save(tidied(recipe))).model_dump_json()

    async def delete_recipe(self, id: str) -> str:
        """Delete a recipe from the cookbook."""
        await self.cookbook.delete(id)
        return "{}"


def mcp_server(tools: Tools, registry: CollectorRegistry) -> FastMCP:
    server = FastMCP("Ladle", middleware=[_Outcomes(registry)])
    for tool in (
        tools.search_recipes,
        tools.get_recipe_information_bulk,
        tools.detect_ingredients,
        tools.list_recipes,
        tools.save_recipe,
        tools.delete_recipe,
    ):
        # A client checks every reply against an output schema, which costs more than a search.
        server.tool(_explaining(tool), output_schema=None)
    return server


def _explaining(tool: Callable[..., Awaitable[str]]) -> Callable[..., Awaitable[str]]:
    """FastMCP would log even an expected failure as a crash."""

    @functools.wraps(tool)
    async def call(**arguments: object) -> str:
        try:
            return await tool(**arguments)
        except Exception as error:
            raise ToolError(log_level=logging.DEBUG) from explained(error)

    return call


def _given(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, names))))


class _Outcomes(Middleware):
    """Counts and times each call, and gives every failure the form of an ErrorReply."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._calls = Counter(
            "ladle_mcp_calls", "Tool calls served.", ["tool", "outcome"], registry=registry
        )
        self._seconds = Histogram(
            "ladle_mcp_call_seconds", "How long tool calls took.", ["tool"], registry=registry
        )

    async def on_call_tool(
        self,
        context: MiddlewareContext[CallToolRequestParams],
        call_next: CallNext[CallToolRequestParams, ToolResult],
    ) -> ToolResult:
        tool, outcome, started = context.message.name, "ok", time.perf_counter()
        try:
            result = await call_next(context)
        except NotFoundError:
            tool, outcome = "unknown", "not_found"
            result = _failed(LadleError("not_found", "There is no such tool."))
        except ValidationError as error:
            outcome, result = "bad_request", _failed(_bad_arguments(error))
        except ToolError as error:
            failure = explained(error.__cause__ or error)
            outcome, result = failure.code, _failed(failure)
        self._calls.labels(tool, outcome).inc()
        self._seconds.labels(tool).observe(time.perf_counter() - started)
        return result


def _failed(error: LadleError) -> ToolResult:
    return ToolResult(error.reply().model_dump_json(), is_error=True)


def _bad_arguments(error: ValidationError) -> LadleError:
    cause = error.__cause__
    faults = cause.errors()[:3] if isinstance(cause, pydantic.ValidationError) else []
    details = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in faults]
    return LadleError("bad_request", " ".join(details) or "Those arguments do not fit the tool.")
