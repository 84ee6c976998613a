"""Whatever a provider does, the cook gets cards and the truth, and no part of a broken reply."""

import base64
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ladle.reasoning import without_reasoning
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.pictures import jpeg

LEEKS = Reply(calls=[ToolCall("search_recipes", {"have": ["leek", "potato"]})])
# More than a search, so Ladle leaves the searching to the model.
WITH_A_QUESTION = "I have leeks and potatoes. What else can you do?"
HALF = "Whisk it well. Then bake it at 2"
FAILURES = {
    "bad key": (Reply(error="bad_key"), "key was refused"),
    "credit": (Reply(error="credit_spent"), "quota is spent"),
    "model": (Reply(error="unknown_model"), "no language model of the name"),
    "country": (Reply(error="unsupported_country"), "not offered in this country"),
    "parameter": (Reply(error="bad_request", reason="Unknown field x"), "refused a parameter"),
    "request": (Reply(error="bad_request", reason="Whisk? No."), "refused the request"),
    "overloaded": (Reply(error="overloaded", retry_after=30), "unavailable"),
    "blocked": (Reply(blocked=True), "gave no answer"),
    "empty": (Reply(), "gave no answer"),
    "only thought": (Reply(thought="Whisk it."), "gave no answer"),
    "error event": (Reply(HALF, breaks="error"), "unavailable"),
    "dropped": (Reply(HALF, breaks="connection"), "unavailable"),
    "closed": (Reply(HALF, breaks="quietly"), "cut off"),
    "length": (Reply(HALF, finish="length"), "cut off at its limit on length"),
    "filter": (Reply(HALF, finish="filter"), "cut off"),
    "recitation": (Reply(HALF, finish="RECITATION"), "cut off"),
    "a new reason": (Reply(HALF, finish="NOT_YET_INVENTED"), "cut off"),
    "unclosed": (Reply(f"<think>{HALF}"), "never finished thinking"),
    "all reasoning": (Reply(f"<think>{HALF}</think>"), "gave no answer"),
}


def assert_planner_answered(reply, why):
    assert reply["recipes"]
    assert why in reply["response"]
    assert "built-in planner is answering" in reply["response"]
    assert "Whisk" not in reply["response"]
    assert reply["metadata"]["model"] == "ladle-planner"


@pytest.mark.parametrize(("failure", "why"), FAILURES.values(), ids=FAILURES)
def test_the_planner_answers_and_says_why(with_provider, provider, user, failure, why):
    provider.script = in_order(failure)
    assert_planner_answered(with_provider.chat(user, "leeks and potatoes"), why)


@pytest.mark.parametrize("name", ["empty", "length", "closed"])
def test_a_failure_after_the_search_is_owned_up_to(with_provider, provider, user, name):
    failure, why = FAILURES[name]
    provider.script = in_order(LEEKS, failure)

    events = with_provider.stream(user, WITH_A_QUESTION)

    assert_planner_answered(events[-1][1], why)
    assert "Whisk" not in str([data for name, data in events if name == "text"])
    assert "Whisk" not in events[-1][1]["response"]
    assert events[-1][1]["metadata"]["tools_called"] == ["search_recipes"]


def test_the_calls_of_a_reply_that_was_cut_off_are_not_run(with_provider, provider, user):
    save = ToolCall("save_memory", {"dislikes": ["leek"]})
    provider.script = in_order(Reply(calls=[save], finish="length"))

    assert_planner_answered(with_provider.chat(user, "leeks and potatoes"), "cut off")
    assert with_provider.get(f"/users/{user}/memories")["memories"] == []


@pytest.mark.parametrize(
    ("message", "is_owed_cards"), [("is pesto OK?", False), (WITH_A_QUESTION, True)]
)
def test_silence_is_right_only_if_code_has_given_the_whole_answer(
    with_provider, provider, user, message, is_owed_cards
):
    provider.script = in_order(Reply(calls=[ToolCall("check_food", {"food": "pesto"})]), Reply())

    reply = with_provider.chat(user, message)

    assert bool(reply["recipes"]) == ("planner" in reply["response"]) == is_owed_cards


@pytest.mark.parametrize(
    "calls",
    [
        [ToolCall("order_pizza")],
        [ToolCall("order_pizza")] * 9,
        [ToolCall("search_recipes", {"max_minutes": "soon"})],
        [ToolCall("recall_memory")],
    ],
    ids=["unknown tool", "too many", "bad arguments", "idle"],
)
def test_a_model_that_goes_round_in_circles_is_relieved(with_provider, provider, user, calls):
    provider.script = in_order(Reply(calls=calls))

    reply = with_provider.chat(user, WITH_A_QUESTION)

    assert_planner_answered(reply, "reached my limit")
    assert len(provider.requests) == reply["metadata"]["usage"]["model_calls"] <= 4


@pytest.mark.parametrize(
    "words",
    [
        Reply("<think>Whisk it. Or not.\nHm.</think>\nEnjoy it."),
        Reply("Whisk it. Or not.\n</think>\n\nEnjoy it."),
        Reply("Enjoy it.", thought="Whisk it."),
    ],
    ids=["tags", "closing tag", "apart"],
)
def test_reasoning_is_never_shown(with_provider, provider, user, words):
    provider.script = in_order(Reply("<think>Whisk first. Then", calls=LEEKS.calls), words)

    events = with_provider.stream(user, "leeks and potatoes")

    assert [data["text"] for name, data in events if name == "text"] == ["Enjoy it."]


@given(st.lists(st.sampled_from(["<think>", "</think>", "<THINKING>", "[/THINK]", "a", " "])))
def test_nothing_before_the_end_of_reasoning_leaks_and_the_answer_is_whole(pieces):
    assert without_reasoning(f"<think>{''.join(pieces)}</think></think>Soup.") == "Soup."
    assert without_reasoning(f"{''.join(pieces)}<think>a") is None


def test_a_provider_that_is_down_shows_and_is_not_asked_until_it_is_back(
    with_provider, provider, user
):
    provider.script = in_order(LEEKS, Reply("Enjoy."))
    provider.outage = Reply(error="unknown_model", reason="That model was retired.")
    with_provider.chat(user, "leeks")
    stack = with_provider.stack
    stack.wait_until(lambda: with_provider.get("/health")["parts"]["provider"] == "down")

    assert_planner_answered(with_provider.chat(user, "leeks"), "no language model of the name")
    assert len(provider.requests) == 1
    assert "That model was retired." in stack.log

    provider.outage = None
    stack.wait_for_part("provider")
    assert with_provider.chat(user, "leeks")["response"] == "Enjoy."


def test_an_error_that_quotes_the_cook_reaches_no_log(with_provider, provider, user):
    provider.script = lambda request: Reply(error="bad_request", reason=f"No: {request.user_text}")
    probes = len(provider.probes)

    with_provider.chat(user, "leeks for Zebulon")

    with_provider.stack.wait_until(lambda: len(provider.probes) > probes)
    assert "Zebulon" not in str(provider.probes[-1].body)
    assert "Zebulon" not in with_provider.stack.log + with_provider.api.get("/admin/failures").text


@pytest.mark.full
@pytest.mark.parametrize("provider_stack", [FakeGemini], ids=["gemini"], indirect=True)
def test_seven_seconds_of_thinking_are_no_outage(with_provider, provider, user):
    def thinking(request):
        if request.images:
            return Reply('{"ingredients": [{"name": "leek", "confidence": 1}]}', delay=7)
        return Reply("Enjoy.") if request.tool_results else Reply(calls=LEEKS.calls, delay=7)

    provider.script = thinking
    photo = {"images": [base64.b64encode(jpeg(Image.new("RGB", (400, 300)))).decode()]}

    with ThreadPoolExecutor() as pool:
        seen = pool.submit(with_provider.api.post, "/ingredients/detect", json=photo)
        assert with_provider.chat(user, "leeks and potatoes")["response"] == "Enjoy."
    assert seen.result().json()["ingredients"] == [{"name": "leek", "confidence": 1}]
