"""Two of every service, started together on one empty PostgreSQL database and one Milvus."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psycopg
import pytest
from pymilvus import MilvusClient

from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply
from ladle_eval.servers import new_database, running_milvus

pytestmark = pytest.mark.full

TURNS_A_MINUTE = 12


@pytest.fixture(scope="module")
def shared(postgres, tmp_path_factory):
    with running_milvus(tmp_path_factory.mktemp("milvus")) as milvus:
        yield {"DATABASE_URL": new_database(postgres), "MILVUS_URI": milvus}


@pytest.fixture(scope="module")
def model(helpful_model):
    with FakeGemini(helpful_model) as fake:
        yield fake


@pytest.fixture(autouse=True)
def _each_test(replicas, model, helpful_model):
    model.script = helpful_model
    yield
    print(*(ladle.stack.log for ladle in replicas))


@pytest.fixture(scope="module")
def replicas(start_ladle, shared, model, tmp_path_factory):
    env = shared | model.env | {"MAX_TURNS_PER_MINUTE": str(TURNS_A_MINUTE)}
    env["VISION_MODEL_DIR"] = str(tmp_path_factory.mktemp("no-vision"))
    starting = [start_ladle(tmp_path_factory.mktemp("data"), vision=True, **env) for _ in range(2)]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        pair = list(threads.map(running.enter_context, starting))
        for ladle in pair:
            ladle.stack.wait_until(lambda it=ladle: it.get("/health")["parts"]["memory"] == "ok")
        yield pair


def tastes(ladle, user):
    return [memory["subject"] for memory in ladle.get(f"/users/{user}/memories")["memories"]]


def hold_next_turn(model):
    """The model keeps its next caller waiting. Gives two events: it is waiting, and let it go."""
    waiting, release = threading.Event(), threading.Event()
    usual = model.script

    def held(_request):
        model.script = usual
        waiting.set()
        release.wait(60)
        return Reply("Done.")

    model.script = held
    return waiting, release


def test_both_start_at_the_first_try_and_seed_the_cookbook_once(replicas):
    exports = [ladle.api.get("/cookbook/export").text.splitlines() for ladle in replicas]

    assert exports[0] == exports[1]
    assert len(exports[0]) == len(set(exports[0])) >= 60
    for ladle in replicas:
        assert "Could not start" not in ladle.stack.log


def test_they_take_alternate_turns_of_one_thread(replicas, user):
    one, two = replicas

    one.chat(user, "I'm allergic to peanuts. I have rice", thread_id="t")
    two.chat(user, "I have eggs", thread_id="t")
    one.chat(user, "I love fennel", thread_id="t")
    recalled = two.chat(user, "What do you remember?", thread_id="t")
    satay = two.chat(user, "peanut satay noodles")

    assert recalled["ingredients"] == ["rice", "egg"]
    assert "fennel" in recalled["response"]
    assert len(one.get(f"/users/{user}/threads/t")["turns"]) == 4
    assert satay["preferences"]["allergens"] == ["peanut"]
    assert satay["recipes"]
    assert not any("peanut" in card["allergens"]["contains"] for card in satay["recipes"])
    unrestricted = two.chat(f"{user}-2", "peanut satay noodles")
    assert any("peanut" in card["allergens"]["contains"] for card in unrestricted["recipes"])


def test_a_recipe_saved_on_one_is_found_on_the_other_until_deleted(replicas):
    one, two = replicas
    recipe = {"title": "Sorrel Sprawl", "ingredients": ["1 bunch sorrel"]}

    def found():
        return [card["id"] for card in two.get("/recipes/search", q="sorrel sprawl")["recipes"]]

    recipe_id = one.api.post("/recipes", json=recipe).raise_for_status().json()["id"]
    assert recipe_id in found()
    one.api.delete(f"/recipes/{recipe_id}").raise_for_status()
    assert recipe_id not in found()


def test_a_thread_takes_one_turn_at_a_time_across_both(replicas, model, user):
    one, two = replicas
    waiting, release = hold_next_turn(model)

    with ThreadPoolExecutor() as threads:
        first = threads.submit(one.chat, user, "soup", thread_id="t")
        assert waiting.wait(60)
        second = two.api.post("/chat", json={"user_id": user, "thread_id": "t", "message": "pie"})
        release.set()
        first.result()

    assert second.status_code == 409
    assert two.chat(user, "pie", thread_id="t")["recipes"]


def test_the_rate_limit_counts_turns_on_both(replicas, model, user):
    model.script = lambda _request: Reply("Hello.")
    in_turn = itertools.islice(itertools.cycle(replicas), TURNS_A_MINUTE + 2)

    replies = [
        ladle.api.post("/chat", json={"user_id": user, "message": "hi"}) for ladle in in_turn
    ]

    assert [reply.status_code for reply in replies] == [200] * TURNS_A_MINUTE + [429, 429]


def test_what_one_gateway_spends_comes_out_of_the_others_budget(replicas, user):
    one, two = replicas

    def left(ladle):
        url, headers = f"{ladle.stack.urls['gateway']}/provider", ladle.stack.service_headers
        return httpx.get(url, headers=headers).json()["provider"]["budget_left_usd"]

    two.stack.wait_until(lambda: left(two) == pytest.approx(left(one)))
    before = left(two)
    cost = one.chat(user, "soup")["metadata"]["usage"]["cost_usd"]

    assert cost > 0
    two.stack.wait_until(lambda: left(two) == pytest.approx(before - cost))


def test_a_backup_restored_on_one_is_what_the_other_serves(replicas, user):
    one, two = replicas
    one.chat(user, "I love basil")
    backup = two.api.get("/admin/backup").raise_for_status().content
    two.chat(user, "I'm allergic to sesame. I love okra")

    one.api.post("/admin/restore", files={"file": backup}).raise_for_status()

    assert tastes(two, user) == ["basil"]
    assert two.get(f"/users/{user}/profile")["people"] == []
    assert two.chat(user, "soup")["recipes"]


def test_erasure_on_one_leaves_no_row_in_either_store(replicas, shared):
    one, two = replicas
    one.chat("zoltanella", "Xanthippe is allergic to eggs. I love kohlrabi")

    def stored():
        with psycopg.connect(shared["DATABASE_URL"]) as database:
            listed = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            names = [name for (name,) in listed if "recipe" not in name]
            rows = [database.execute(f"SELECT * FROM {name}").fetchall() for name in names]
        milvus = MilvusClient(shared["MILVUS_URI"])
        memories = milvus.query("ladle_tastes", filter='id != ""', output_fields=["metadata"])
        return f"{rows} {[memory['metadata'] for memory in memories]}"

    marks = ["zoltanella", "Xanthippe", "Likes kohlrabi"]
    one.stack.wait_until(lambda: stored().count("Likes kohlrabi") > 1)
    assert all(mark in stored() for mark in marks)
    two.api.delete("/users/zoltanella").raise_for_status()
    assert not any(mark in stored() for mark in marks)


def test_neither_keeps_a_file_of_data(replicas):
    for ladle in replicas:
        assert not list(ladle.stack.data_dir.rglob("*.db*"))


def test_a_phone_on_one_sees_the_list_change_on_the_other(replicas, user):
    one, two = replicas
    path = f"/users/{user}/shopping-list"

    def change(ladle, change_id, **fields):
        ladle.api.post(f"{path}/changes", json={"id": change_id, **fields}).raise_for_status()

    def news():
        latest = two.get(f"{path}/latest", since=versions[-1])
        versions.append(latest["version"])
        return [(item["amount"], item["checked"]) for item in latest["shopping"]["items"]]

    versions = [two.get(f"{path}/latest")["version"]]
    for ladle in replicas:
        change(ladle, "the-addition", action="add", text="2 quinces")
    assert news() == [("2", False)]
    change(one, "the-first-tick", action="tick", added_by="the-addition")
    assert news() == [("2", True)]
    one.api.post(f"/users/{user}/plan", json={"days": 1}).raise_for_status()
    assert len(news()) == len(one.get(path)["items"]) > 1


# Last, since it leaves a replica dead.
def test_killing_one_mid_turn_loses_nothing_acknowledged(replicas, model, user):
    """Last, since it leaves one replica."""
    one, two = replicas
    one.chat(user, "I love basil", thread_id="t")
    one.chat(user, "I have leeks", thread_id="t")
    one.api.post(f"/users/{user}/pantry", json={"items": [{"name": "oats"}]}).raise_for_status()
    waiting, release = hold_next_turn(model)

    with ThreadPoolExecutor() as threads:
        lost = threads.submit(one.chat, user, "I'm allergic to sesame. Soup?", thread_id="t")
        assert waiting.wait(60)
        one.stack.kill()
        release.set()
        assert isinstance(lost.exception(), httpx.TransportError)

    assert tastes(two, user) == ["basil"]
    assert len(two.get(f"/users/{user}/threads/t")["turns"]) == 2
    assert [item["name"] for item in two.get(f"/users/{user}/pantry")["items"]] == ["oats"]
    # The dead replica's hold on the thread lapses by itself.
    turn = {"user_id": user, "thread_id": "t", "message": "soup"}
    two.stack.wait_until(lambda: two.api.post("/chat", json=turn).status_code != 409)
    reply = two.chat(user, "I have potatoes", thread_id="t")
    assert reply["ingredients"] == ["leek", "potato"]
    assert reply["preferences"]["allergens"] == ["sesame"]
