"""A damaged store stops the start, and a backup repairs it with Ladle stopped."""

import shlex
import shutil

import pytest

from .helpers import MARKS, command, contents, halved, holding, parts_of, stored, zipped

pytestmark = pytest.mark.full

DAMAGE = {
    "damaged": lambda path: path.write_bytes(halved(path.read_bytes())),
    "empty": lambda path: path.write_bytes(b""),
    "missing": lambda path: path.unlink(),
}


def cut_everything_in_half(folder):
    for path in folder.rglob("*"):
        if path.is_file():
            DAMAGE["damaged"](path)


def databases(folder):
    return {name: data for name, data in contents(folder).items() if name.endswith(".db")}


@pytest.mark.parametrize("fault", DAMAGE)
@pytest.mark.parametrize("name", ["ladle.db", "cookbook.db", "gateway.db"])
def test_a_bad_database_stops_the_start_and_is_named_with_its_remedy(folder, name, fault):
    DAMAGE[fault](folder / name)
    before = databases(folder)

    serve = command("serve", "--no-app", "--data-dir", folder)

    assert serve.returncode == 1
    assert f"{folder / name} is {fault}" in serve.stderr
    assert f"ladle restore FILE --data-dir {shlex.quote(str(folder))}" in serve.stderr
    assert databases(folder) == before


def test_a_backup_repairs_every_store_and_erasure_reaches_what_it_set_aside(
    folder, stopped, start_on_files
):
    cut_everything_in_half(folder)
    (folder / "ladle.db").write_bytes((stopped.folder / "ladle.db").read_bytes()[100:])
    damaged = databases(folder)
    # As an earlier restore that was cut short would have left it.
    (folder / "backups/unfinished-restore").mkdir(parents=True)
    (folder / "backups/unfinished-restore/ladle.db").touch()

    restore = command("restore", stopped.backup, "--data-dir", folder)

    assert restore.returncode == 0, restore.stderr
    [aside] = (folder / "backups").iterdir()
    assert str(aside) in restore.stdout
    assert databases(aside) == damaged
    with start_on_files(folder) as ladle:
        assert stored(ladle) == stopped.stored
        [line] = ladle.api.post("/screen", json={"lines": ["1 zorblat"]}).json()["lines"]
        assert line["contains"] == ["sesame"]
        ladle.stack.wait_until(lambda: list(folder.glob("backups/daily-*.zip")))
        assert any("backups/set-aside" in name for name in holding(folder, "Quillon"))

        ladle.api.delete("/users/zoltanella").raise_for_status()

        assert [holding(folder, mark) for mark in MARKS] == [[]] * len(MARKS)
        [daily] = folder.glob("backups/daily-*.zip")
        ladle.api.post("/admin/restore", files={"file": daily.read_bytes()}).raise_for_status()
        assert ladle.get("/users/ann/export") == stopped.stored[0][0]


def test_a_restore_that_fails_leaves_a_stopped_ladle_as_it_was(folder, stopped, tmp_path):
    parts = parts_of(stopped.backup.read_bytes())
    bad = tmp_path / "bad.zip"
    bad.write_bytes(zipped(parts | {"cookbook.db": halved(parts["cookbook.db"])}))
    before = contents(folder)

    restore = command("restore", bad, "--data-dir", folder)

    assert restore.returncode == 1
    assert "cookbook.db is damaged" in restore.stderr
    assert contents(folder) == before


def test_with_no_backup_the_damage_is_set_aside_and_the_rest_is_kept(
    folder, stopped, start_on_files
):
    DAMAGE["damaged"](folder / "cookbook.db")
    shutil.rmtree(folder / "milvus.db")

    assert "cookbook.db is damaged" in command("doctor", "--data-dir", folder).stdout
    assert "cookbook.db" in command("set-aside", "--data-dir", folder).stdout

    assert len(list(folder.glob("backups/set-aside-*/cookbook.db"))) == 1
    with start_on_files(folder) as ladle:
        assert ladle.chat("ann", "a stir-fry")["preferences"]["allergens"] == ["peanut"]
        assert ladle.get("/cookbook/recipes")["total"] == len(stopped.stored[1]) - 1
