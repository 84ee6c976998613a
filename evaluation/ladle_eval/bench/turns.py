"""Ladle against the textbook wiring: the same MCP server, cookbook and fake model, in one run."""

import asyncio
import json
import statistics
import tempfile
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import httpx

from ladle_eval.fakes.model import ModelRequest, Reply, Script, ToolCall
from ladle_eval.fakes.openai import FakeOpenAI
from ladle_eval.stack import running_ladle, running_module

# A quick hosted model: half a second to the first token, then a hundred words a second.
_FIRST_TOKEN_SECONDS = 0.5
_WORD_SECONDS = 0.01
_COOKS = 20
_TURNS_A_COOK = 5
_ANSWER = (
    "The first one uses nearly everything that you have, and it is ready in about half an hour. "
    "The second takes longer but needs less attention. Ask for more if none of these appeals."
)
_FOODS = (
    "chicken, rice, broccoli",
    "egg, potato, onion",
    "lentil, carrot, tomato",
    "salmon, pea, lemon",
    "tofu, bell pepper, ginger",
    "minced beef, kidney bean, tomato",
    "pasta, courgette, garlic",
    "chickpea, spinach, coconut milk",
    "pork, cabbage, apple",
    "mushroom, leek, rice",
)


@dataclass(frozen=True)
class _Timing:
    first_card: float
    whole: float


def run() -> dict[str, object]:
    limits = {"MAX_TURNS_PER_MINUTE": "100000", "DAILY_BUDGET_USD": "100000"}
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeOpenAI(_model(delayed=True)) as model,
        running_ladle(Path(folder), model.env | limits | {"VISION_MODEL_DIR": folder}) as stack,
        running_module(
            "ladle_eval.bench.baseline",
            model.env
            | {
                "MCP_URL": f"{stack.urls['mcp']}/sse",
                "LADLE_SERVICE_TOKEN": stack.service_headers["Authorization"].split()[1],
                "MEM0_TELEMETRY": "False",
            },
        ) as baseline_url,
    ):
        stack.wait_for_part("cookbook")
        ladle = asyncio.run(_measure(stack.url, model))
        baseline = asyncio.run(_measure(baseline_url, model))
    return {
        "model": f"a fake: {_FIRST_TOKEN_SECONDS} s to the first token, {_WORD_SECONDS} s a word",
        "ladle": ladle,
        "baseline": baseline,
        "ratios": {
            ratio: round(ladle[measure] / baseline[measure], 3)
            for ratio, measure in {
                "model_calls": "model_calls",
                "turn": "turn_ms",
                "first_card": "first_card_ms",
                "tenth_turn_tokens": "tenth_turn_tokens",
                "throughput": "turns_a_second",
            }.items()
        },
    }


def _model(*, delayed: bool) -> Script:
    """Does what each system prompt asks. Only Ladle's tells it that cards show the details."""
    pace = {"delay": _FIRST_TOKEN_SECONDS, "chunk_delay": _WORD_SECONDS} if delayed else {}

    def next_call(request: ModelRequest) -> ToolCall | None:
        results = {result.tool_name: result.text for result in request.tool_results}
        textbook = "First recall" in request.system
        if textbook and "recall_memory" not in results:
            return ToolCall("recall_memory", {"query": request.user_text})
        if "search_recipes" not in results:
            return ToolCall("search_recipes", {"have": request.user_text.split(", ")})
        if textbook and "get_recipe_information_bulk" not in results:
            ids = [recipe["id"] for recipe in json.loads(results["search_recipes"])["recipes"]]
            return ToolCall("get_recipe_information_bulk", {"ids": ids[:3]})
        return None

    def script(request: ModelRequest) -> Reply:
        call = next_call(request)
        return Reply(
            text="" if call else _ANSWER,
            calls=[call] if call else [],
            delay=pace.get("delay", 0),
            chunk_delay=0 if call else pace.get("chunk_delay", 0),
        )

    return script


async def _measure(url: str, model: FakeOpenAI) -> dict[str, float]:
    async with httpx.AsyncClient(base_url=url, timeout=300, trust_env=False) as client:
        model.script = _model(delayed=False)
        await _cook(client, _FOODS[:3])
        instant = [timing for foods in _FOODS * 2 for timing in await _cook(client, [foods])]

        thread = await _seated(client)
        for foods in _FOODS:
            model.requests.clear()
            await _turn(client, thread, foods)
        tenth_turn = list(model.requests)

        model.script = _model(delayed=True)
        usual = [timing for foods in _FOODS for timing in await _cook(client, [foods])]

        started = time.perf_counter()
        menus = (list(islice(cycle(_FOODS), n, n + _TURNS_A_COOK)) for n in range(_COOKS))
        await asyncio.gather(*(_cook(client, menu) for menu in menus))
        turns_a_second = _COOKS * _TURNS_A_COOK / (time.perf_counter() - started)

    return {
        "model_calls": len(tenth_turn),
        "turn_ms": _median_ms([timing.whole for timing in usual]),
        "first_card_ms": _median_ms([timing.first_card for timing in usual]),
        "tenth_turn_tokens": sum(request.input_tokens for request in tenth_turn),
        "turns_a_second": round(turns_a_second, 2),
        "turn_with_an_instant_model_ms": _median_ms([timing.whole for timing in instant]),
    }


async def _seated(client: httpx.AsyncClient) -> str:
    """A new cook with an allergy, so that Ladle has screening to do. The baseline ignores this."""
    name = uuid.uuid4().hex
    people = [{"name": "Mia", "allergens": ["peanut"]}]
    await client.put(f"/users/{name}/profile", json={"people": people})
    return name


async def _cook(client: httpx.AsyncClient, menu: Sequence[str]) -> list[_Timing]:
    cook = await _seated(client)
    return [await _turn(client, cook, foods) for foods in menu]


async def _turn(client: httpx.AsyncClient, cook: str, foods: str) -> _Timing:
    """Raises unless the turn showed a card and completed."""
    started = time.perf_counter()
    first_seen: dict[str, float] = {}
    body = {"user_id": cook, "thread_id": cook, "message": foods}
    async with client.stream("POST", "/chat/stream", json=body) as response:
        async for line in response.raise_for_status().aiter_lines():
            if line.startswith("event: "):
                first_seen.setdefault(line.removeprefix("event: "), time.perf_counter() - started)
    return _Timing(first_seen["recipe-card"], first_seen["completion"])


def _median_ms(seconds: Sequence[float]) -> float:
    return round(1000 * statistics.median(seconds), 1)


if __name__ == "__main__":
    print(json.dumps(run(), indent=2))
