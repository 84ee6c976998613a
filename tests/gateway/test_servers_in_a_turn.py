"""Whole turns with each OpenAI-compatible server. One Ladle meets a new gateway in each test."""

import base64
import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image

from ladle.serving import bind
from ladle_eval.fakes.dialects import FakeGpt, FakeLlamaCpp, FakeOllama, FakeVllm
from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.pictures import jpeg
from ladle_gateway.upstream import Patience

MODEL = "some-model"
# More than a search, so Ladle leaves the searching to the model.
WITH_A_QUESTION = "I have leeks and potatoes. What else can you do?"
LEEKS = ToolCall("search_recipes", {"have": ["leek", "potato"]})
PHOTO = base64.b64encode(jpeg(Image.new("RGB", (400, 300), "grey"))).decode()


@pytest.fixture(scope="module")
def port():
    with bind("127.0.0.1", 0) as free:
        return free.getsockname()[1]


@pytest.fixture(scope="module")
def cook(start_ladle, port, running_gateway, tmp_path_factory):
    settings = {"GATEWAY_URL": f"http://127.0.0.1:{port}", "LADLE_SERVICE_TOKEN": "service-token"}
    with ExitStack() as running:
        # The agent loads its client as it starts, if it can learn which.
        with FakeVllm(in_order(Reply())) as fake:
            fake.model = MODEL
            with running_gateway(tmp_path_factory.mktemp("gateway"), fake.env, Patience(), port):
                ladle = running.enter_context(start_ladle(MAX_TURN_SECONDS="9", **settings))
        yield ladle


@pytest.fixture
def serve(cook, port, running_gateway, tmp_path):
    """Puts a server of that kind behind Ladle, with only the documented settings."""

    def start(kind, *replies, **traits):
        fake = running.enter_context(kind(in_order(*replies)))
        vars(fake).update(model=MODEL, **traits)
        gateway = running.enter_context(running_gateway(tmp_path, fake.env, Patience(), port))
        gateway.wait_until(lambda: gateway.state() != "loading")
        fakes.append(fake)
        return fake

    fakes = []
    with ExitStack() as running:
        yield start
    assert not any(fake.broken_rules for fake in fakes)


@pytest.mark.parametrize("kind", [FakeGpt, FakeOllama, FakeLlamaCpp, FakeVllm])
def test_the_first_turn_works_with_a_photo_and_two_calls_at_once(cook, serve, user, kind):
    seen = json.dumps({"ingredients": [{"name": "swede", "confidence": 1}], "crowded": False})
    calls = [ToolCall("save_memory", {"dislikes": ["olive"]}), LEEKS]
    replies = [Reply(seen), Reply(calls=calls), Reply("Enjoy.", thought="Whisk it.")]
    serve(kind, *replies)

    reply = cook.chat(user, "leeks and potatoes too, and I hate olives", images=[PHOTO])

    assert reply["metadata"]["model"] == MODEL
    assert reply["metadata"]["tools_called"][1:] == ["save_memory", "search_recipes"]
    assert reply["ingredients"] == ["swede", "leek", "potato"]
    assert "Enjoy." in reply["response"]
    assert "Whisk" not in reply["response"]


@pytest.mark.parametrize("arguments", ["have: leek", '{"have": ["leek"], "max_minutes": 3', "[1]"])
def test_arguments_that_are_not_json_are_called_that(cook, serve, user, arguments):
    garbled = Reply(calls=[ToolCall("search_recipes", arguments)])
    fake = serve(FakeLlamaCpp, garbled, Reply(calls=[LEEKS]), Reply("Enjoy."))

    reply = cook.chat(user, WITH_A_QUESTION)

    [told] = fake.requests[1].tool_results
    assert (told.tool_name, "not valid JSON" in told.text) == ("search_recipes", True)
    assert (reply["response"], bool(reply["recipes"])) == ("Enjoy.", True)


def test_a_tag_that_is_split_across_events_still_hides_reasoning(cook, serve, user):
    serve(FakeVllm, Reply("<think>Whisk it. Hm.</think>Enjoy.", by_letter=True))
    assert cook.chat(user, "hello")["response"] == "Enjoy."


@pytest.mark.full
@pytest.mark.parametrize(
    "outage", [Reply(delay=600), Reply("Whisk it. " * 600, chunk_delay=0.5)], ids=["hung", "drips"]
)
def test_a_provider_that_takes_for_ever_costs_one_turn_its_wait(cook, serve, user, outage):
    fake = serve(FakeOllama, Reply())
    fake.outage = outage

    first, second = (cook.chat(user, WITH_A_QUESTION) for _ in range(2))

    for reply in (first, second):
        assert reply["recipes"]
        assert "built-in planner is answering" in reply["response"]
        assert "Whisk" not in reply["response"]
    assert "my limit on time" in first["response"]
    assert len(fake.requests) == 1
    assert cook.get("/health")["parts"]["provider"] == "down"


@pytest.mark.parametrize("kind", [FakeLlamaCpp, FakeVllm])
def test_a_context_too_small_for_a_turn_is_reported_in_the_servers_words(cook, serve, user, kind):
    # Room for a check, but not for a turn's tools.
    serve(kind, Reply(), context=2300 if kind is FakeVllm else 1000)

    reply = cook.chat(user, "leeks and potatoes")

    assert reply["recipes"]
    assert "too long for the language model" in reply["response"]
    cook.stack.wait_until(lambda: cook.get("/health")["parts"]["provider"] == "down")
    [check] = cook.api.post("/admin/providers/check").json()["checks"]
    assert (check["outcome"], check["code"]) == ("failed", "provider_too_long")
    assert re.search(r"context (size|length)", check["reason"])


def test_a_long_thread_fits_the_context_that_the_manual_names(cook, serve, user):
    manual = (Path(__file__).parents[2] / "docs/operators.md").read_text()
    context = int(re.search(r"OLLAMA_CONTEXT_LENGTH=(\d+)", manual)[1])
    words = f"{'Stir the pot well and taste it, ' * 9}and taste it once more, slowly. " * 5
    fake = serve(FakeOllama, Reply())
    fake.script = lambda request: Reply(words) if request.tool_results else Reply(calls=[LEEKS])

    for _ in range(7):
        cook.chat(user, f"Leeks and potatoes. {words}", thread_id="long")

    last = fake.requests[-1]
    assert len(last.messages) == 2 * 6 + 3
    assert last.input_tokens + last.body["max_tokens"] <= context
