"""What is stored survives restarts and backups, and is really gone when erased."""

import json
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import ladle_agent.week.tables  # noqa: F401
from ladle.database import Database
from ladle_agent.storage.tables import MIGRATIONS, metadata, users

RECIPE = {"@type": "Recipe", "name": "Sorrel Sprawl", "recipeIngredient": ["1 bunch sorrel"]}


def files_holding(folder, text):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


def snapshot(ladle, user):
    kept = ladle.get(f"/users/{user}/export")
    return kept, sorted(ladle.api.get("/cookbook/export").text.splitlines())


@pytest.fixture(scope="module")
def restarted(start_ladle, tmp_path_factory):
    """A Ladle that was told things, killed outright, and started again on the same folder."""
    folder = tmp_path_factory.mktemp("kept")
    with start_ladle(folder) as first:
        first.chat("ann", "I'm allergic to peanuts and I can't stand mushrooms", thread_id="told")
        first.chat("ann", "I have leeks and potatoes", thread_id="old")
        first.seat("zoltanella", {"name": "Quillon", "avoid": ["loquat"]})
        first.chat("zoltanella", "I hate kohlrabi and I love samphire, says Xanthippe")
        first.chat("zoltanella", "forget that I love samphire")
        first.api.post("/users/zoltanella/pantry", json={"items": [{"name": "zzyzx jam"}]})
        first.api.post("/cookbook/import", files={"file": ("r.json", json.dumps(RECIPE))})
        first.stack.kill()
    with start_ladle(folder) as second:
        yield second


def test_an_allergy_and_a_taste_apply_in_a_new_thread_after_a_restart(restarted):
    reply = restarted.chat("ann", "a stir-fry or a risotto")

    lines = " ".join(line for card in reply["recipes"] for line in card["ingredients"]).lower()
    assert reply["recipes"]
    assert reply["preferences"]["allergens"] == ["peanut"]
    assert reply["preferences"]["avoid"] == ["mushroom"]
    assert "peanut" not in lines
    assert "mushroom" not in lines


def test_an_old_thread_continues_with_its_foods(restarted):
    reply = restarted.chat("ann", "there's some cheddar too", thread_id="old")

    assert reply["ingredients"] == ["leek", "potato", "cheddar"]


def test_erasure_leaves_a_users_text_in_no_file(restarted):
    folder = restarted.stack.data_dir
    marks = ["zoltanella", "Quillon", "Xanthippe", "Dislikes kohlrabi", "zzyzx"]
    assert all(mark in restarted.api.get("/users/zoltanella/export").text for mark in marks)

    assert restarted.api.delete("/users/zoltanella").status_code == 200

    for mark in [*marks, "Likes samphire"]:
        assert files_holding(folder, mark) == [], mark
    assert restarted.get("/users/zoltanella/memories") == {"memories": []}
    assert restarted.get("/users/ann/memories")["memories"][0]["text"] == "Dislikes mushroom"


async def test_no_card_is_shown_when_the_profile_cannot_be_read(restarted, storage_in, user):
    restarted.seat(user, {"name": "Mia", "allergens": ["egg"]})
    damage = users.update().filter_by(id=user).values(people=[{"nme": 1}])
    with closing(Database(storage_in(restarted.stack.data_dir), "ladle")) as database:
        await database.write(lambda connection: connection.execute(damage))

    chat = restarted.api.post("/chat", json={"user_id": user, "message": "an omelette"})
    search = restarted.api.get("/recipes/search", params={"user_id": user, "q": "omelette"})

    for response in (chat, search):
        assert response.status_code == 503
        assert "can't read your household's allergies" in response.json()["message"]


@pytest.mark.full
def test_a_backup_taken_under_load_restores_everything(restarted, start_ladle):
    busy = threading.Event()

    def keep_chatting():
        while not busy.is_set():
            restarted.chat("busy", "I love basil. I have eggs and rice", thread_id="t")
            busy.wait(0.6)

    load = threading.Thread(target=keep_chatting)
    load.start()
    try:
        restarted.stack.wait_until(lambda: restarted.get("/users/busy/threads")["threads"])
        backup = restarted.api.get("/admin/backup").raise_for_status().content
    finally:
        busy.set()
        load.join()

    with start_ladle() as other:
        other.chat("stranger", "I hate okra")
        damaged = other.api.post("/admin/restore", files={"file": backup[: len(backup) // 2]})
        assert damaged.status_code == 400
        assert other.get("/users/stranger/threads")["threads"]

        other.api.post("/admin/restore", files={"file": backup}).raise_for_status()

        assert snapshot(other, "ann") == snapshot(restarted, "ann")
        assert other.get("/users/stranger/memories") == {"memories": []}
        assert other.chat("busy", "more", thread_id="t")["ingredients"] == ["egg", "rice"]


async def test_the_migrations_build_exactly_the_tables_that_the_code_uses(storage_in, tmp_path):
    database = Database(storage_in(tmp_path), "ladle")
    await database.migrate(MIGRATIONS)

    def differences(connection):
        options = {"version_table": "alembic_version_ladle"}
        return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)

    assert await database.read(differences) == []
    database.close()
