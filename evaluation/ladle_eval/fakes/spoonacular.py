"""A stand-in for Spoonacular, with model-written recipes and diet flags that cannot be trusted.

Every recipe claims to be vegan and free of dairy and gluten, and no filter removes any.
"""

import asyncio
import time
from dataclasses import dataclass
from typing import Any, Literal

from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ladle_eval.fakes.server import LocalServer

KEY = "fake-spoonacular-key"
# In every recipe's steps and summary, so that a test can look for recipe text where none may be.
MARK = "quillwort"

Failure = Literal["rate_limited", "server_error", "not_json", "hang"]

_FLAGS = ("addRecipeInformation", "addRecipeInstructions", "fillIngredients")
_SOURCE = "https://harbour-kitchen.example"


@dataclass(frozen=True)
class FakeRecipe:
    id: int
    title: str
    minutes: int
    lines: tuple[str, ...]
    step: str = "Cook everything together until tender."
    source_url: str | None = None


RECIPES = (
    FakeRecipe(901, "Harbour tomato pasta", 25, ("300 g penne", "4 tomatoes", "40 g parmesan")),
    FakeRecipe(902, "Harbour chickpea rice", 30, ("200 g rice", "400 g chickpeas", "2 tomatoes")),
    FakeRecipe(903, "Harbour lentil soup", 45, ("200 g lentils", "1 onion", "2 carrots")),
    FakeRecipe(904, "Harbour chicken rice", 40, ("4 chicken thighs", "200 g rice", "1 onion")),
    FakeRecipe(905, "Harbour peanut noodles", 15, ("200 g rice noodles", "3 tbsp peanut butter")),
    FakeRecipe(906, "Harbour spinach dal", 35, ("200 g lentils", "100 g spinach", "2 tbsp ghee")),
    FakeRecipe(
        907,
        "Harbour crushed potatoes",
        30,
        ("600 g potatoes", "2 cloves garlic"),
        "Boil the potatoes, then crush them with the garlic and a knob of butter.",
    ),
    FakeRecipe(908, "Harbour bean stew", 50, ("400 g cannellini beans", "3 tomatoes", "1 onion")),
    FakeRecipe(909, "Harbour egg fried rice", 20, ("300 g rice", "3 eggs", "100 g peas")),
    FakeRecipe(910, "Harbour glazed carrots", 25, ("500 g carrots", "2 tbsp honey")),
    FakeRecipe(911, "Harbour anchovy pasta", 20, ("300 g spaghetti", "6 anchovies", "2 tomatoes")),
    FakeRecipe(
        912, "Harbour potato curry", 40, ("500 g potatoes", "400 ml coconut milk", "1 onion")
    ),
)


@dataclass(frozen=True)
class Call:
    path: str
    parameters: dict[str, str]
    at: float


class FakeSpoonacular(LocalServer):
    """Set `failure`, `points_left` or `lines_in_search` at any time. `calls` lists what came."""

    def __init__(
        self, recipes: tuple[FakeRecipe, ...] = RECIPES, *, points: float = 50, port: int = 0
    ) -> None:
        self.recipes = recipes
        self.points_left = points
        self.points_used = 0.0
        self.failure: Failure | None = None
        self.lines_in_search = True
        self.calls: list[Call] = []
        super().__init__(Starlette(routes=[Route("/recipes/{action}", self._answer)]), port)

    @property
    def env(self) -> dict[str, str]:
        return {"SPOONACULAR_API_KEY": KEY, "SPOONACULAR_BASE_URL": self.url}

    async def _answer(self, request: Request) -> Response:
        now = time.monotonic()
        too_fast = bool(self.calls) and now - self.calls[-1].at < 1
        self.calls.append(Call(request.url.path, dict(request.query_params), now))
        if request.headers.get("x-api-key") != KEY:
            return _failure(401, "You are not authorized.")
        if self.points_left <= 0:
            return _failure(402, "Your daily points limit of 50 has been reached.")
        if too_fast or self.failure == "rate_limited":
            return PlainTextResponse("Too many requests", 429)
        if self.failure:
            while self.failure == "hang" and not await request.is_disconnected():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            return PlainTextResponse(
                "<html>Sorry</html>", 200 if self.failure == "not_json" else 500
            )
        match request.path_params["action"]:
            case "complexSearch":
                return self._search(request.query_params)
            case "informationBulk":
                ids = request.query_params["ids"].split(",")
                found = [_whole(recipe) for recipe in self.recipes if str(recipe.id) in ids]
                return self._charged(found, 1 + 0.5 * max(len(found) - 1, 0))
        return _failure(404, "Not found.")

    def _search(self, asked: QueryParams) -> Response:
        words = asked.get("query", "").lower().split()
        foods = [food for food in asked.get("includeIngredients", "").lower().split(",") if food]

        def used(recipe: FakeRecipe) -> int:
            return sum(food in " ".join(recipe.lines) for food in foods)

        found = [
            recipe
            for recipe in sorted(self.recipes, key=used, reverse=True)
            if all(word in recipe.title.lower() for word in words)
            and ("sort" in asked or used(recipe) == len(foods))
            and recipe.minutes <= int(asked.get("maxReadyTime", recipe.minutes))
        ]
        offset, number = int(asked.get("offset", 0)), int(asked.get("number", 10))
        flags = [flag for flag in _FLAGS if asked.get(flag) == "true"]
        results = [self._result(recipe, flags) for recipe in found[offset : offset + number]]
        page = {"results": results, "offset": offset, "number": number, "totalResults": len(found)}
        return self._charged(page, 1 + len(results) * (0.01 + 0.025 * len(flags)))

    def _result(self, recipe: FakeRecipe, flags: list[str]) -> dict[str, Any]:
        result = _whole(recipe)
        if "addRecipeInformation" not in flags:
            return {name: result[name] for name in ("id", "title", "image", "imageType")}
        del result["instructions"]
        if "addRecipeInstructions" not in flags:
            del result["analyzedInstructions"]
        if "fillIngredients" not in flags or not self.lines_in_search:
            del result["extendedIngredients"]
        return result

    def _charged(self, body: object, points: float) -> Response:
        self.points_used += points
        self.points_left -= points
        quota = {"Request": points, "Used": self.points_used, "Left": max(self.points_left, 0)}
        headers = {f"X-API-Quota-{name}": f"{value:.3f}" for name, value in quota.items()}
        return JSONResponse(body, headers=headers)


def _whole(recipe: FakeRecipe) -> dict[str, Any]:
    steps = [recipe.step, f"Serve in {MARK} bowls &amp; eat <b>hot</b>."]
    numbered = [{"number": number, "step": step} for number, step in enumerate(steps, 1)]
    return {
        "id": recipe.id,
        "title": recipe.title,
        "image": f"https://img.spoonacular.example/{recipe.id}.jpg",
        "imageType": "jpg",
        "readyInMinutes": recipe.minutes,
        "preparationMinutes": -1,
        "cookingMinutes": None,
        "servings": 4,
        "sourceName": "Harbour Kitchen",
        "creditsText": "Harbour Kitchen",
        "sourceUrl": recipe.source_url or f"{_SOURCE}/{recipe.id}",
        "summary": f"A <b>dairy free and vegan</b> dish for {MARK} bowls.",
        "diets": ["gluten free", "dairy free", "vegan"],
        **dict.fromkeys(("vegan", "vegetarian", "dairyFree", "glutenFree"), True),
        "extendedIngredients": [
            {"name": line.split()[-1], "original": line} for line in recipe.lines
        ],
        "instructions": "<ol>" + "".join(f"<li>{step}</li>" for step in steps) + "</ol>",
        "analyzedInstructions": [{"name": "", "steps": numbered}],
    }


def _failure(code: int, message: str) -> Response:
    return JSONResponse({"status": "failure", "code": code, "message": message}, code)
