"""SQL is the record of tastes, and Mem0 only an index of them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.fakes.openai import FakeOpenAI

from .helpers import MARKS, halved, holding, stored

FOODS = "basil fennel okra plum lamb thyme mango squid barley chard quince dill sage leek".split()


@pytest.mark.full
def test_with_no_embedding_model_backup_dislikes_and_erasure_hold(
    folder, stopped, start_on_files, tmp_path
):
    with start_on_files(folder, EMBEDDING_MODEL_DIR=str(tmp_path / "none")) as ladle:
        parts = ladle.get("/health")["parts"]
        assert (parts["memory"], parts["reader"]) == ("down", "down")
        backup = ladle.api.get("/admin/backup").raise_for_status().content

        reply = ladle.chat("ann", "I hate olives. A risotto?")
        ladle.api.delete("/users/zoltanella").raise_for_status()

        assert {*reply["preferences"]["avoid"]} == {"olive", "mushroom"}
        assert "My reader could not be loaded" in reply["response"]
        assert [holding(folder, mark) for mark in MARKS] == [[]] * len(MARKS)
        ladle.api.post("/admin/restore", files={"file": backup}).raise_for_status()
        assert stored(ladle) == stopped.stored


@pytest.mark.full
def test_a_lost_index_is_rebuilt_and_a_turn_recalls_by_meaning(start_on_files, folder):
    note = "We have no oven, only a hob and a microwave"
    save = [ToolCall("save_memory", {"text": note}), ToolCall("save_memory", {"likes": FOODS})]
    with FakeOpenAI(in_order(Reply(calls=save), Reply("Good."))) as model:
        with start_on_files(folder, **model.env) as ladle:
            ladle.chat("bea", "remember all this")
            ladle.stack.wait_until(lambda: holding(folder / "milvus.db", "no oven"))
        for path in filter(lambda path: path.is_file(), (folder / "milvus.db").rglob("*")):
            path.write_bytes(halved(path.read_bytes()))

        with start_on_files(folder, **model.env) as ladle:
            model.script = in_order(Reply("Hello."))

            def nearest(message):
                ladle.chat("bea", message)
                system = model.requests[-1].body["messages"][0]["content"]
                return json.loads(system.strip().splitlines()[-1])["remembered"][0]

            ladle.stack.wait_until(lambda: nearest("what appliances can I bake with?") == note)
            ladle.stack.wait_until(lambda: nearest("some calamari or octopus") == "Likes squid")
            assert ladle.get("/health")["parts"]["memory"] == "ok"


@pytest.mark.parametrize(
    "call",
    [
        ToolCall("save_memory", {"dislikes": ["okra"]}),
        ToolCall("note_allergy", {"foods": ["okra"]}),
        ToolCall("note_person", {"rules": ["halal"]}),
        ToolCall("pantry", {"action": "add", "items": "okra"}),
    ],
    ids=lambda call: call.name,
)
def test_a_turn_stores_nothing_after_an_erasure(with_provider, provider, user, call):
    def erasing_first(request):
        if request.tool_results:
            return Reply("Done.")
        with ThreadPoolExecutor() as threads:
            threads.submit(with_provider.api.delete, f"/users/{user}").result().raise_for_status()
        return Reply(calls=[ToolCall("note_person", {"person": "Mia"}), call])

    nothing = with_provider.get(f"/users/{user}/export")
    with_provider.seat(user, {"name": "Mia"})
    provider.script = erasing_first

    turn = with_provider.api.post("/chat", json={"user_id": user, "message": "hello"})

    assert turn.status_code == 404
    assert "erased meanwhile" in turn.json()["message"]
    assert with_provider.get(f"/users/{user}/export") == nothing
