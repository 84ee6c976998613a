"""With a part down, Ladle says so and keeps its promises."""

import os
import signal
import socket

import pytest

from ladle.api.errors import LadleError
from ladle.food_files import load_foods
from ladle.kitchen.people import Person
from ladle.kitchen.recipe import Recipe
from ladle_agent.recipes.cards import make_cards
from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.fakes.openai import FakeOpenAI

LEEKS = Reply(calls=[ToolCall("search_recipes", {"have": ["leek"]})])


@pytest.fixture(scope="module")
def fake():
    with FakeOpenAI(in_order(Reply("Hello."))) as server:
        yield server


@pytest.fixture(scope="module")
def strained(start_ladle, fake):
    """No Milvus, and tight limits."""
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with start_ladle(
            MILVUS_URI=f"http://127.0.0.1:{unanswered.getsockname()[1]}",
            MAX_TURN_SECONDS="5",
            MAX_TURN_TOKENS="9000",
            MAX_TURN_COST_USD="0.03",
            MAX_OUTPUT_TOKENS="12000",
            MAX_TURNS_IN_FLIGHT="1",
            **fake.env,
        ) as driver:
            yield driver


def test_allergies_and_tastes_hold_with_milvus_down(strained, fake, user):
    satay = ToolCall("search_recipes", {"query": "satay"})
    save = ToolCall("save_memory", {"likes": ["basil"]})
    fake.script = in_order(Reply(calls=[satay, save]), Reply("I've saved that."))

    reply = strained.chat(user, "I'm allergic to peanuts. I love basil. Satay?")

    assert reply["recipes"]
    assert not any("peanut" in card["allergens"]["contains"] for card in reply["recipes"])
    assert strained.get(f"/users/{user}/memories")["memories"][0]["text"] == "Likes basil"
    assert strained.get("/health")["parts"]["memory"] == "down"
    assert strained.api.delete(f"/users/{user}").status_code == 200
    assert strained.get(f"/users/{user}/memories") == {"memories": []}


def test_running_out_of_time_keeps_the_cards_and_holds_the_only_place(strained, fake, user):
    others = []

    def slow_to_finish(request):
        if not request.tool_results:
            return LEEKS
        others.append(strained.api.post("/chat", json={"user_id": "other", "message": "hi"}))
        return Reply("Too late.", delay=8)

    fake.script = slow_to_finish

    reply = strained.chat(user, "leeks")

    assert reply["recipes"]
    assert "my limit on time" in reply["response"]
    assert (others[0].status_code, others[0].headers["Retry-After"]) == (429, "2")


def test_running_out_of_tokens_ends_the_loop(strained, fake, user):
    # Long words make few events, so that the limit on time is not reached first.
    fake.script = in_order(Reply(("word" * 500 + " ") * 20, calls=LEEKS.calls))

    reply = strained.chat(user, "leeks")

    assert reply["metadata"]["usage"]["model_calls"] == 1
    assert "my limit on tokens" in reply["response"]


def test_running_out_of_money_ends_the_loop(strained, fake, user):
    fake.script = in_order(Reply(thought="word " * 4000, calls=LEEKS.calls))

    reply = strained.chat(user, "leeks")

    assert reply["recipes"]
    assert reply["metadata"]["usage"]["model_calls"] == 1
    assert "my limit on cost" in reply["response"]
    assert fake.requests[-1].body["max_tokens"] == 12000


@pytest.mark.full
def test_without_the_mcp_server_local_tools_remain_and_it_reconnects(strained, fake, user):
    stack = strained.stack
    check = Reply(calls=[ToolCall("check_food", {"food": "tahini"})])
    fake.script = in_order(check, Reply(""))
    strained.seat(user, {"name": "Maya", "allergens": ["egg"]})
    # While the supervisor is paused, it cannot start the server again.
    stack.process.send_signal(signal.SIGSTOP)
    try:
        os.kill(stack.pids["mcp"], signal.SIGKILL)
        stack.wait_until(lambda: strained.get("/health")["parts"]["mcp"] == "down")
        strained.stack.wait_until(lambda: strained.api.get("/recipes/search").status_code == 503)
        reply = strained.chat(user, "what is in tahini?")
        erasure = strained.api.delete(f"/users/{user}")
    finally:
        stack.process.send_signal(signal.SIGCONT)

    assert "can't reach the recipe server" in reply["response"]
    assert "tahini contains sesame" in reply["response"]
    assert "search_recipes" not in fake.requests[-1].tools
    assert (erasure.status_code, "Nothing was erased" in erasure.text) == (503, True)
    assert strained.get(f"/users/{user}/profile")["people"][0]["allergens"] == ["egg"]

    stack.wait_until(lambda: strained.get("/health")["parts"]["mcp"] == "ok", 120)
    fake.script = in_order(LEEKS, Reply("Enjoy."))
    assert strained.chat(user, "leeks")["recipes"]


async def test_a_failing_screen_yields_no_card(monkeypatch):
    def broken(*_):
        raise KeyError

    monkeypatch.setattr("ladle_agent.recipes.cards.judge", broken)
    omelette = Recipe(title="Omelette", ingredients=["2 eggs"])

    with pytest.raises(LadleError, match="showing none"):
        await make_cards([omelette], (Person(name="Mia", allergens=("egg",)),), [], load_foods())
