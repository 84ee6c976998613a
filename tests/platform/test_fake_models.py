"""A fake that accepted anything would prove nothing about its clients."""

import httpx
import pytest

from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.fakes.openai import FakeOpenAI

SCRIPT = in_order(Reply(calls=[ToolCall("find", {"query": "leeks"}), ToolCall("recall")]))


def test_gemini_holds_callers_to_its_rules_on_calls():
    def send(*contents):
        url = f"{fake.url}/v1beta/models/any:generateContent"
        return httpx.post(url, json={"contents": contents}, headers={"x-goog-api-key": fake.key})

    def turn(role, *parts):
        return {"role": role, "parts": parts}

    question = turn("user", {"text": "Dinner?"})
    results = [{"functionResponse": {"name": name, "response": {}}} for name in ("find", "recall")]
    with FakeGemini(SCRIPT) as fake:
        signed = send(question).json()["candidates"][0]["content"]
        unsigned = turn("model", *({"functionCall": p["functionCall"]} for p in signed["parts"]))
        answers = turn("user", *results)

        assert send(question, signed, answers).status_code == 200
        assert send(question, unsigned, answers, question).status_code == 200
        assert send(question, unsigned, answers).status_code == 400
        assert send(question, signed, *(turn("user", r) for r in results)).status_code == 400
        assert send(question, turn("model", {"text": "Soup"})).status_code == 400
        assert len(fake.broken_rules) == 3


@pytest.mark.parametrize(
    "message",
    [
        {"role": "tool", "tool_call_id": "stray", "content": "found"},
        {
            "role": "assistant",
            "tool_calls": [{"id": "1", "function": {"name": "a", "arguments": "{}"}}],
        },
        {
            "role": "user",
            "content": [{"type": "image_url", "image_url": {"url": "http://a.invalid"}}],
        },
    ],
)
def test_the_openai_server_refuses_what_real_ones_do(message):
    with FakeOpenAI(SCRIPT) as fake:
        response = httpx.post(
            f"{fake.url}/v1/chat/completions",
            json={"model": "any", "messages": [message]},
            headers={"Authorization": f"Bearer {fake.key}"},
        )
    assert response.status_code == 400
