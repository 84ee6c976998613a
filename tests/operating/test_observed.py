"""What an operator sees of a running Ladle: every number they need, and nobody's words."""

import asyncio
import base64
import io
import json
import re

import httpx
import pytest
import yaml
from fastmcp import Client
from mcp import McpError
from PIL import Image
from prometheus_client.parser import text_string_to_metric_families

from ladle_eval.fakes.collector import FakeCollector
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.loki import FakeLoki
from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.fakes.pyroscope import FakePyroscope
from ladle_eval.fakes.spoonacular import MARK as SPOONACULAR_MARK
from ladle_eval.fakes.spoonacular import FakeSpoonacular
from ladle_eval.traces import ancestors, outline, trace_fault

pytestmark = pytest.mark.full

MARK = "zzmarkedzz"
USER = f"{MARK}-cook"
RECIPE = {
    "title": f"Leek {MARK}",
    "ingredients": ["2 leeks", f"1 {MARK}"],
    "instructions": [f"Stir the {MARK}."],
}
CARELESS_CALLS = [
    ToolCall("save_memory", {"likes": [f"{MARK} jam"], "text": f"Owns a {MARK}"}),
    ToolCall("search_recipes", {"query": f"leek {MARK}", "have": ["leek", MARK]}),
    ToolCall("get_recipe_information_bulk", {"ids": [MARK]}),
    ToolCall("search_recipes", {"max_minutes": MARK}),
    ToolCall(f"{MARK}_tool", {MARK: MARK}),
]


def marked_photo():
    file = io.BytesIO()
    Image.new("RGB", (300, 200), "green").save(file, "JPEG", comment=MARK)
    return base64.b64encode(file.getvalue()).decode()


def careless_model(request):
    if request.images:
        seen = [{"name": name, "confidence": 0.9} for name in ("leek", MARK)]
        return Reply(json.dumps({"ingredients": seen, "crowded": False}))
    has_called = len(request.tool_results) >= len(CARELESS_CALLS)
    return Reply(f"Try {MARK}.") if has_called else Reply(calls=CARELESS_CALLS)


async def misuse_mcp(stack):
    token = stack.service_headers["Authorization"].removeprefix("Bearer ")
    async with Client(f"{stack.urls['mcp']}/mcp", auth=token) as client:
        await client.call_tool(f"{MARK}_tool", {}, raise_on_error=False)
        await client.call_tool("detect_ingredients", {"images": [MARK]}, raise_on_error=False)
        with pytest.raises(McpError):
            await client.get_prompt(MARK)


class Observed:
    """A Ladle that has taken a usual turn, and then every kind of request with marked words."""

    def __init__(self, ladle, model, spoonacular, collector, helpful_model):
        self.ladle, self.collector = ladle, collector
        model.script = helpful_model
        self.usual = self.whole_trace(ladle.chat(USER, "I have rice and eggs"))

        model.script = careless_model
        ladle.seat(USER, {"name": MARK, "allergens": ["peanut"], "avoid": [MARK + "berry"]})
        ladle.api.post("/recipes", json=RECIPE).raise_for_status()
        self.careless = ladle.chat(
            USER, f"Cook my {MARK}", thread_id=MARK, images=[marked_photo()], explain=True
        )
        spoonacular.failure = "server_error"
        ladle.get("/recipes/search", q=f"pasta {MARK}", user_id=USER)
        ladle.api.get(f"/{MARK}?{MARK}={MARK}", headers={"User-Agent": MARK})
        ladle.api.post("/chat", json={"user_id": USER, "images": [MARK]})
        ladle.api.get("/admin/backup").raise_for_status()
        asyncio.run(misuse_mcp(ladle.stack))

        model.script = in_order(Reply(f"Half a {MARK}. And", breaks="error"))
        ladle.stream(USER, f"More {MARK}", thread_id=MARK)

        # Spans leave in order, so once this turn's are here, so are all the others.
        model.script = helpful_model
        self.whole_trace(ladle.chat(USER, "I have leeks"))
        self.scrapes = [
            httpx.get(f"{url}/metrics", headers=ladle.stack.service_headers).raise_for_status().text
            for url in ladle.stack.urls.values()
        ]

    def whole_trace(self, reply):
        def trace():
            return self.collector.trace(reply["metadata"]["trace_id"])

        def is_whole():
            names = [span.name for span in trace()]
            relayed = sum(name.startswith("POST /gemini") for name in names)
            return relayed == 1 and {"POST /chat", "tools/call search_recipes"} <= set(names)

        self.ladle.stack.wait_until(is_whole)
        return trace()


@pytest.fixture(scope="module")
def loki():
    with FakeLoki() as fake:
        yield fake


@pytest.fixture(scope="module")
def pyroscope():
    with FakePyroscope() as fake:
        yield fake


@pytest.fixture(scope="module")
def observed(start_ladle, helpful_model, loki, pyroscope):
    with (
        FakeGemini(helpful_model) as model,
        FakeSpoonacular() as spoonacular,
        FakeCollector() as collector,
        start_ladle(
            LOG_LEVEL="DEBUG",
            LOG_TYPE="json",
            **model.env | spoonacular.env | collector.env | loki.env | pyroscope.env,
        ) as ladle,
    ):
        yield Observed(ladle, model, spoonacular, collector, helpful_model)


def test_marked_words_reach_no_span_log_profile_or_metric(observed, loki, pyroscope):
    calls = observed.careless["metadata"]["tool_calls"]
    assert {"detect_ingredients", "save_memory"} <= {c["name"] for c in calls if not c["failed"]}
    assert any(call["failed"] for call in calls)
    assert MARK in observed.careless["response"]
    assert {"vision", "spoonacular", "tools/call"} <= {s.name for s in observed.collector.spans}

    stack = observed.ladle.stack
    assert '"trace_id"' in stack.log
    careless_trace = observed.careless["metadata"]["trace_id"]
    stack.wait_until(
        lambda: careless_trace in {sample.labels.get("trace_id") for sample in pyroscope.samples}
    )
    assert {"agentic-app", "ai-gateway"} <= {line.service for line in loki.lines if line.trace_id}
    assert {"agentic-app", "mcp-server"} <= {s.labels["service_name"] for s in pyroscope.samples}
    secrets = [FakeGemini.key, stack.service_headers["Authorization"].removeprefix("Bearer ")]
    seen = {
        "spans": observed.collector.received.decode(errors="replace"),
        "logs": stack.log,
        "Loki": loki.received.decode(errors="replace"),
        "profiles": pyroscope.received.decode(errors="replace"),
        "metrics": "".join(observed.scrapes),
    }
    for where, text in seen.items():
        for word in (MARK, SPOONACULAR_MARK, "leek", "peanut", marked_photo()[:40], *secrets):
            assert word.lower() not in text.lower(), where


def test_every_log_line_since_the_start_is_json(observed):
    lines = observed.ladle.stack.log.partition("Ladle is ready")[2].splitlines()
    # The lines that `ladle serve` prints for a person have no time.
    logged = [json.loads(line) for line in lines if re.search(r"\d\d:\d\d:\d\d", line)]

    assert {"agentic-app", "ai-gateway"} <= {line["service"] for line in logged}


def test_a_usual_turn_is_one_short_trace_that_shows_its_cost(observed):
    trace = observed.usual
    print(outline(trace))

    def above(name):
        span = next(span for span in trace if span.name == name)
        return [each.name for each in ancestors(span, trace)]

    assert trace_fault(trace, with_provider=True) is None
    assert len(trace) <= 35
    assert above("memory") == ["POST /chat"]
    assert above("screen")[0] == "tool search_recipes"
    assert above("spoonacular")[0] == "tools/call search_recipes"
    assert above("tool search_recipes")[0] == "execute_task tools"
    assert above("model request")[0] == "execute_task model"
    assert sum("ladle.cost_usd" in span.attributes for span in trace) == 1


def test_every_metric_and_label_in_the_rules_and_dashboard_is_scraped(observed, root):
    groups = yaml.safe_load((root / "deploy/prometheus/alerts.yml").read_text())["groups"]
    panels = json.loads((root / "deploy/grafana/ladle.json").read_text())["panels"]
    queries = [rule["expr"] for group in groups for rule in group["rules"]]
    queries += [target["expr"] for panel in panels for target in panel["targets"]]
    scraped = {
        sample.name: {*sample.labels, "job"}
        for scrape in observed.scrapes
        for family in text_string_to_metric_families(scrape)
        for sample in family.samples
    }

    assert len(queries) > 30
    for query in queries:
        names = re.findall(r"\b(?:ladle|process)_\w+", query)
        assert set(names) <= scraped.keys()
        assert names or "up{" in query
        labels = re.findall(r'(\w+)[=!]~?=?"', query)
        labels += re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query)))
        assert set(labels) <= {"job"}.union(*(scraped[name] for name in names)), query
