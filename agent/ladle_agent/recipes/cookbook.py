"""Recipes and photos, as the MCP server offers them. What comes back is not yet screened."""

import asyncio
import base64
from collections.abc import AsyncIterable, AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import httpx
from pydantic import BaseModel, ValidationError

from ladle.api.cookbook import (
    Collections,
    Drafts,
    DraftText,
    Filters,
    ImportProgress,
    ImportRequest,
    OwnRecipes,
    RecipePage,
    Recipes,
    SearchResult,
)
from ladle.api.errors import LadleError
from ladle.api.health import Health, PartState
from ladle.api.labels import LabelText
from ladle.api.photos import Detection
from ladle.kitchen.adapting.adapter import Adapter
from ladle.kitchen.adapting.ids import original_id
from ladle.kitchen.household import People, allergens_of, avoided_by, traces_allowed, unique
from ladle.kitchen.nutrition.limits import NutritionLimits
from ladle.kitchen.people import Child
from ladle.kitchen.recipe import LATER_FIELDS, Recipe
from ladle.kitchen.tag_entries import Equipment
from ladle.tls import tls
from ladle_agent.recipes.tool_server import ServerDownError, ToolServer, reported
from ladle_agent.settings import AgentSettings
from ladle_agent.storage.users import cookbook_id

_IDS_A_CALL = 500


class Search(BaseModel):
    """What is wanted, as opposed to what the table must not have."""

    query: str = ""
    have: list[str] = []
    without: list[str] = []
    likes: list[str] = []
    use_first: list[str] = []
    # Those that code cannot check, such as keto.
    diets: list[str] = []
    cuisine: str | None = None
    meal_type: str | None = None
    max_minutes: int | None = None
    nutrition: NutritionLimits = NutritionLimits()
    tags: list[str] = []
    # As in the household's settings.
    equipment: dict[Equipment, bool] = {}
    exclude_ids: list[str] = []
    limit: int = 5
    offset: int = 0
    cookbook_only: bool = False


class Browse(BaseModel):
    """Filters that every listed recipe passes."""

    query: str = ""
    meal_type: str | None = None
    cuisine: str | None = None
    tags: list[str] = []
    max_minutes: int | None = None
    nutrition: NutritionLimits = NutritionLimits()
    min_rating: float = 0


@dataclass(frozen=True)
class Form:
    """A multipart request, passed on unread, so that a file is spooled only once."""

    content_type: str
    chunks: AsyncIterable[bytes]

    @property
    def request(self) -> dict[str, Any]:
        return {"content": self.chunks, "headers": {"Content-Type": self.content_type}}


class Cookbook:
    def __init__(self, server: ToolServer, settings: AgentSettings, adapter: Adapter) -> None:
        self._server = server
        self._adapter = adapter
        # Files travel over plain HTTP beside MCP, which would hold each whole in memory.
        self._http = httpx.AsyncClient(
            base_url=settings.mcp_url.rstrip("/").rsplit("/", 1)[0],
            headers=settings.service_headers,
            timeout=httpx.Timeout(300, connect=5),
            trust_env=False,
            # If a replica refuses the connection, the next may take it.
            transport=httpx.AsyncHTTPTransport(verify=tls(), retries=1),
        )

    def of(self, user_id: str, *, for_all: bool = False) -> "CookbookView":
        """The recipes as one household has them.

        What it changes, it changes for itself. Only the operator may be given `for_all`.
        """
        return CookbookView(self._adapter, self._server, self._http, cookbook_id(user_id), for_all)

    async def detect(self, photos: Sequence[bytes], labels: bool = False) -> Detection:
        """With `labels`, the photos that show a label are read as one."""
        arguments = {"images": _encoded(photos), "labels": labels}
        return Detection.model_validate_json(
            await self._server.call("detect_ingredients", arguments)
        )

    async def read_label(self, photos: Sequence[bytes], barcode: str | None) -> LabelText:
        arguments = {"barcode": barcode} if barcode else {"images": _encoded(photos)}
        return LabelText.model_validate_json(await self._server.call("read_label", arguments))

    async def drafts(self, source: Form | DraftText) -> Drafts:
        if isinstance(source, Form):
            reply = await _send(self._http, "POST", "/cookbook/drafts", **source.request)
        else:
            reply = await _send(
                self._http, "POST", "/cookbook/drafts/text", json=source.model_dump()
            )
        return Drafts.model_validate_json(reply)

    async def collections(self) -> Collections:
        reply = await _send(self._http, "GET", "/cookbook/collections")
        return Collections.model_validate_json(reply)

    def snapshot(self) -> AsyncIterator[bytes]:
        """Every household's recipes and the shared ones, as a SQLite file."""
        return _download(self._http, "GET", "/cookbook/snapshot")

    async def replace_with_snapshot(self, chunks: AsyncIterable[bytes]) -> None:
        """Wholly, or not at all."""
        await _send(self._http, "PUT", "/cookbook/snapshot", content=chunks)

    async def replace(self, export: AsyncIterable[bytes]) -> None:
        """Share the first release's JSON Lines in place of all recipes, households' own too."""
        await _send(self._http, "PUT", "/cookbook?first_release=true", content=export)

    async def parts(self) -> dict[str, PartState]:
        """The state of the server's own parts, if it answers."""
        try:
            response = await self._http.get("/health", timeout=2)
            return Health.model_validate_json(response.content).parts
        except (httpx.HTTPError, ValidationError):
            return {"mcp": "down"}

    async def close(self) -> None:
        await self._http.aclose()


@dataclass(frozen=True)
class CookbookView:
    adapter: Adapter
    _server: ToolServer
    _http: httpx.AsyncClient
    _cookbook: str
    _for_all: bool = False

    async def search(self, table: People, search: Search) -> SearchResult:
        """Restrictions come from `table` alone, so no caller can leave one out."""
        arguments = search.model_dump() | _needs(table, search.diets)
        arguments["exclude_ids"] = unique(map(original_id, search.exclude_ids))
        return SearchResult.model_validate_json(await self._call("search_recipes", arguments))

    async def get(self, ids: Sequence[str]) -> Recipes:
        """An adaptation's id gives that adaptation, made again from its original."""
        originals = [original_id(each) for each in ids]
        if originals == list(ids):
            return await self._stored(ids)
        found = await self._stored(unique(originals))
        by_id = {recipe.id: recipe for recipe in found.recipes}

        def made() -> list[Recipe]:
            return [
                by_id[of] if key == of else self.adapter.again(by_id[of], key)
                for key, of in dict(zip(ids, originals, strict=True)).items()
                if of in by_id
            ]

        found.recipes = await asyncio.to_thread(made)
        found.unknown = [key for key in ids if original_id(key) in found.unknown]
        return found

    async def _stored(self, ids: Sequence[str]) -> Recipes:
        found = Recipes(recipes=[])
        for start in range(0, len(ids), _IDS_A_CALL):
            arguments = {"ids": list(ids[start : start + _IDS_A_CALL])}
            part = Recipes.model_validate_json(
                await self._call("get_recipe_information_bulk", arguments)
            )
            found.recipes += part.recipes
            found.unknown += part.unknown
            found.problem = found.problem or part.problem
        return found

    async def get_one(self, recipe_id: str) -> Recipe:
        found = await self.get([recipe_id])
        if found.recipes:
            return found.recipes[0]
        if found.problem:
            raise LadleError("unavailable", found.problem.message)
        raise LadleError("not_found", "There is no such recipe.")

    async def page(self, limit: int, offset: int) -> RecipePage:
        reply = await self._call("list_recipes", {"limit": limit, "offset": offset})
        return RecipePage.model_validate_json(reply)

    async def browse(self, wanted: Browse, fitting: People, limit: int, offset: int) -> RecipePage:
        arguments = wanted.model_dump() | _needs(fitting) | {"limit": limit, "offset": offset}
        return RecipePage.model_validate_json(await self._call("browse_recipes", arguments))

    async def filters(self) -> Filters:
        return Filters.model_validate_json(await self._call("list_filters", {}))

    async def picture(self, recipe_id: str, size: str) -> bytes:
        params = {"id": original_id(recipe_id), "size": size, **self._whose}
        return await _send(self._http, "GET", "/cookbook/picture", params=params)

    async def set_picture(self, recipe_id: str, file: Form | None) -> Recipe:
        method, request = ("PUT", file.request) if file else ("DELETE", {})
        params = {"id": recipe_id, **self._changing()}
        reply = await _send(self._http, method, "/cookbook/picture", params=params, **request)
        return Recipe.model_validate_json(reply)

    async def save(
        self,
        recipe: Recipe,
        *,
        private: bool | None = None,
        versions: Collection[str] | None = None,
    ) -> Recipe:
        """With `versions`, only if the stored recipe is at one of them."""
        fields = recipe.model_dump(exclude=set(LATER_FIELDS - recipe.model_fields_set))
        arguments = {"recipe": fields, "versions": versions, **self._changing(private)}
        return Recipe.model_validate_json(await self._call("save_recipe", arguments, retry=False))

    async def delete(self, recipe_id: str) -> None:
        await self._call("delete_recipe", {"id": recipe_id, **self._changing()}, retry=False)

    async def revert(self, recipe_id: str) -> Recipe:
        reply = await self._call(
            "revert_recipe", {"id": recipe_id, **self._changing()}, retry=False
        )
        return Recipe.model_validate_json(reply)

    async def deleted(self, limit: int, offset: int) -> RecipePage:
        reply = await self._call(
            "list_deleted_recipes", {"limit": limit, "offset": offset, **self._changing()}
        )
        return RecipePage.model_validate_json(reply)

    async def own(self) -> OwnRecipes:
        reply = await _send(self._http, "GET", "/cookbook/own", params=self._whose)
        return await asyncio.to_thread(OwnRecipes.model_validate_json, reply)

    async def erase(self) -> None:
        """Remove for good all that the cookbook holds of this household."""
        await _send(self._http, "DELETE", "/cookbook/own", params=self._whose)

    async def begin_import(self) -> int:
        """Call before a file arrives: its import stores nothing after an erasure from now on."""
        return int(await _send(self._http, "POST", "/cookbook/imports", params=self._whose))

    def import_from(
        self, source: Form | ImportRequest, begun: int, private: bool | None
    ) -> AsyncIterator[ImportProgress]:
        params = {"begun": begun, **self._changing(private)}
        if isinstance(source, Form):
            return self._import("/cookbook/import", params=params, **source.request)
        return self._import("/cookbook/import-url", params=params, json=source.model_dump())

    def export(self, favourites: Sequence[str]) -> AsyncIterator[bytes]:
        path = "/cookbook/export"
        return _download(self._http, "POST", path, params=self._whose, json=list(favourites))

    @property
    def _whose(self) -> dict[str, str]:
        return {"cookbook": self._cookbook}

    def _changing(self, private: bool | None = None) -> dict[str, Any]:
        said = {} if private is None else {"private": private}
        return {**self._whose, "for_all": self._for_all, **said}

    async def _call(self, tool: str, arguments: Mapping[str, Any], *, retry: bool = True) -> str:
        return await self._server.call(tool, {**arguments, **self._whose}, retry=retry)

    async def _import(self, path: str, **request: Any) -> AsyncIterator[ImportProgress]:
        async with _request(self._http, "POST", path, **request) as response:
            async for line in response.aiter_lines():
                try:
                    yield ImportProgress.model_validate_json(line)
                except ValidationError:
                    raise reported(line) from None


def _needs(table: People, diets: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "allergens": allergens_of(table),
        "avoid": avoided_by(table),
        "rules": unique(rule for person in table for rule in person.rules),
        "ages": unique(person.age for person in table if isinstance(person, Child)),
        "traces_allowed": traces_allowed(table),
        "diets": unique([*(person.diet for person in table if person.diet), *diets]),
    }


def _encoded(photos: Sequence[bytes]) -> list[str]:
    return [base64.b64encode(photo).decode() for photo in photos]


async def _send(http: httpx.AsyncClient, method: str, path: str, **request: Any) -> bytes:
    async with _request(http, method, path, **request) as response:
        return await response.aread()


async def _download(
    http: httpx.AsyncClient, method: str, path: str, **request: Any
) -> AsyncIterator[bytes]:
    async with _request(http, method, path, **request) as response:
        async for chunk in response.aiter_bytes():
            yield chunk


@asynccontextmanager
async def _request(
    http: httpx.AsyncClient, method: str, path: str, **request: Any
) -> AsyncIterator[httpx.Response]:
    try:
        async with http.stream(method, path, **request) as response:
            if response.is_error:
                await response.aread()
                raise reported(response.text)
            yield response
    except httpx.HTTPError as error:
        raise ServerDownError from error
