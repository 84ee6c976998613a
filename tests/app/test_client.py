"""The typed client, against a real Ladle and against servers that are not one."""

import io
import json

import pytest
from starlette.responses import Response

from ladle.api.cards import Card
from ladle.api.chat import ChatReply, ChatRequest, Text
from ladle.api.errors import LadleError
from ladle.api.household import Profile
from ladle.client import LadleClient
from ladle.kitchen.people import Person
from ladle_eval.fakes.server import LocalServer


def answering(body, status=200, media_type="text/html"):
    async def app(scope, receive, send):
        if scope["type"] == "http":
            await Response(body, status, media_type=media_type)(scope, receive, send)

    return LocalServer(app)


def test_a_stream_adds_up_to_its_reply(client, user):
    *events, reply = client.chat_stream(ChatRequest(user_id=user, message="I have leeks"))

    assert isinstance(reply, ChatReply)
    assert "".join(event.text for event in events if isinstance(event, Text)) == reply.response
    assert [event for event in events if isinstance(event, Card)] == reply.recipes != []


@pytest.mark.parametrize("name", ["..", ".", "a b?c#d%2F", "zoë"])
def test_an_id_stays_one_part_of_its_path(client, ladle, name):
    odd = client.user(name)
    odd.save_profile(Profile(people=[Person(name="Maya")]))

    assert json.loads(odd.export())["user_id"] == name
    odd.erase()


def test_a_change_that_is_always_overtaken_gives_up_and_saves_nothing(cook):
    rivals = []

    def overtaken(_):
        rivals.append(Person(name=f"Rival {len(rivals)}"))
        cook.save_profile(Profile(people=rivals))
        return Profile(people=[])

    with pytest.raises(LadleError) as refused:
        cook.change_profile(overtaken)

    assert refused.value.code == "changed"
    assert cook.profile().people == rivals
    assert len(rivals) == 5


def test_a_refusal_keeps_its_code_and_thread(client, user):
    with pytest.raises(LadleError) as refused:
        client.chat(ChatRequest(user_id=user, thread_id="one"))

    assert (refused.value.code, refused.value.thread_id) == ("bad_request", "one")


def test_an_export_imports_again_with_progress(client):
    exported = b"".join(client.export_cookbook()).split(b"\n")[:3]

    *_, last = client.import_file(io.BytesIO(b"\n".join(exported)), "three.jsonl")

    assert (last.done, last.report.imported, last.report.skipped) == (3, 0, [])


def test_loopback_calls_ignore_a_proxy(ladle, dead_url, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, dead_url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)

    with LadleClient(ladle.stack.url) as client:
        assert client.whoami().user_id is None


@pytest.mark.parametrize("status", [200, 404, 502])
def test_another_server_is_not_taken_for_ladle(status):
    with (
        answering("<h1>Hello</h1>", status) as server,
        LadleClient(server.url) as client,
        pytest.raises(LadleError, match="is not Ladle"),
    ):
        client.whoami()


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("", "not answering"),
        ('event: error\ndata: {"error":"busy","message":"Wait.","retryable":true}\n\n', "Wait."),
    ],
)
def test_a_stream_that_ends_early_is_a_failure(ending, message):
    body = f'event: text\ndata: {{"text":"Half"}}\n\n{ending}'
    with (
        answering(body, media_type="text/event-stream") as server,
        LadleClient(server.url) as client,
    ):
        events = client.chat_stream(ChatRequest(message="hello"))

        assert next(events) == Text(text="Half")
        with pytest.raises(LadleError, match=message):
            next(events)
