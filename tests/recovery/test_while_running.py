"""Restores, kept backups and a full disk, with Ladle running."""

import os
import resource
import shutil
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import httpx
import psutil
import pytest

from .helpers import command, halved, holding, parts_of, stored, zipped

pytestmark = pytest.mark.full

DAY = 24 * 3600


@pytest.fixture(scope="module")
def running(stopped, start_on_files, tmp_path_factory):
    folder = shutil.copytree(stopped.folder, tmp_path_factory.mktemp("running") / "data")
    (folder / "backups").mkdir()
    for age in range(1, 10):
        old = shutil.copy(stopped.backup, folder / f"backups/daily-{age}-days-ago.zip")
        os.utime(old, (time.time() - age * DAY,) * 2)
    with start_on_files(folder) as ladle:
        yield ladle


@pytest.fixture
def changed(running, stopped):
    """What is stored, once it differs from the backup in each store."""
    running.chat("later", "I'm allergic to soy and I hate okra")
    running.api.post("/recipes", json={"title": "Later Loaf", "ingredients": ["1 cup oats"]})
    assert all(now != then for now, then in zip(stored(running), stopped.stored, strict=True))
    return stored(running)


def restore(ladle, backup):
    return ladle.api.post("/admin/restore", files={"file": backup})


def households(ladle):
    return closing(sqlite3.connect(ladle.stack.data_dir / "ladle.db", isolation_level=None))


def parts(ladle):
    with suppress(httpx.TransportError):
        health = ladle.api.get("/health")
        return health.json()["parts"] if health.is_success else {}
    return {}


def is_back(ladle):
    return all(parts(ladle).get(part) == "ok" for part in ("disk", "mcp", "gateway", "memory"))


def test_a_backup_is_kept_each_day_and_the_last_seven_stay(running):
    def kept():
        return sorted((running.stack.data_dir / "backups").glob("daily-*.zip"))

    running.stack.wait_until(lambda: len(kept()) == 7)

    [todays] = [path for path in kept() if "days-ago" not in path.name]
    assert {path.name for path in kept()} > {f"daily-{age}-days-ago.zip" for age in range(1, 7)}
    assert b"Dislikes mushroom" in parts_of(todays.read_bytes())["ladle.db"]
    assert todays.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("part", ["ladle.db", "cookbook.db"])
@pytest.mark.parametrize("damage", [halved, lambda _: b"", None], ids=["cut", "empty", "absent"])
def test_a_backup_with_a_bad_part_changes_nothing(running, stopped, changed, part, damage):
    bad = parts_of(stopped.backup.read_bytes())
    whole = bad.pop(part)

    refused = restore(running, zipped(bad | ({part: damage(whole)} if damage else {})))

    assert refused.status_code == 400
    assert stored(running) == changed


def test_a_restore_that_fails_halfway_puts_the_cookbook_back(running, stopped, changed):
    with households(running) as database:
        database.execute(
            "CREATE TRIGGER stuck BEFORE DELETE ON users BEGIN SELECT RAISE(ABORT, 'stuck'); END"
        )
        try:
            assert restore(running, stopped.backup.read_bytes()).status_code == 503
        finally:
            database.execute("DROP TRIGGER stuck")
            # What was set aside has the trigger too.
            max(running.stack.data_dir.glob("backups/before-restore-*.zip")).unlink()

    assert stored(running) == changed


def test_a_restore_sets_aside_what_it_replaces(running, stopped, changed):
    reply = restore(running, stopped.backup.read_bytes()).json()
    assert stored(running) == stopped.stored

    undo = command("restore", reply["set_aside"], "--data-dir", running.stack.data_dir)

    assert undo.returncode == 0, undo.stderr
    assert stored(running) == changed


def test_a_restore_that_is_killed_between_the_stores_is_finished_at_the_next_start(
    running, stopped, changed
):
    stack = running.stack
    with households(running) as database, ThreadPoolExecutor() as threads:
        database.execute("BEGIN IMMEDIATE")
        cut_short = threads.submit(restore, running, stopped.backup.read_bytes())
        stack.wait_until((stack.data_dir / "backups/unfinished-restore/ladle.db").exists)
        os.kill(stack.pids["agent"], signal.SIGKILL)
        assert isinstance(cut_short.exception(), httpx.TransportError)

    stack.wait_until(lambda: is_back(running), 300)
    assert stored(running) == stopped.stored


@contextmanager
def no_room(stack):
    """No file of any of Ladle's processes can be written, as on a full disk."""

    def limit(size):
        supervisor = psutil.Process(stack.process.pid)
        for process in (supervisor, *supervisor.children()):
            with suppress(psutil.NoSuchProcess):
                process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(0)
    try:
        yield
    finally:
        limit(resource.RLIM_INFINITY)


def test_a_full_disk_is_shown_and_passes_by_itself(running):
    stack, milk = running.stack, {"items": [{"name": "milk"}]}
    with no_room(stack):
        refused = running.api.post("/users/ann/pantry", json=milk)
        unerased = running.api.delete("/users/zoltanella")
        health = running.get("/health")
        doctor = command("doctor", "--url", stack.url)
        gateway = psutil.Process(stack.pids["gateway"])
        gateway.kill()
        # The supervisor cannot write down the new process, and must not die of that.
        gateway.wait(60)
        stack.wait_until(lambda: len(psutil.Process(stack.process.pid).children()) == 3)
        assert running.get("/users/ann/profile")["people"][0]["allergens"] == ["peanut"]

    assert (refused.status_code, unerased.status_code) == (503, 503)
    assert "disk is full" in refused.json()["message"]
    assert (health["status"], health["parts"]["disk"]) == ("degraded", "down")
    assert doctor.returncode == 1
    assert "disk is down. It is full" in doctor.stdout
    stack.wait_until(lambda: is_back(running), 300)
    running.api.post("/users/ann/pantry", json=milk).raise_for_status()
    assert running.api.delete("/users/zoltanella").json() == {"deleted": True}
    assert holding(stack.data_dir, "Dislikes kohlrabi") == holding(stack.data_dir, "Quillon") == []


def test_a_database_that_is_emptied_under_a_service_is_not_started_on_again(running):
    """Last, since it ends Ladle."""
    stack = running.stack
    stack.process.send_signal(signal.SIGSTOP)
    os.kill(stack.pids["agent"], signal.SIGKILL)
    (stack.data_dir / "ladle.db").write_bytes(b"")
    stack.process.send_signal(signal.SIGCONT)

    assert stack.process.wait(120) == 1
    assert "ladle.db is empty" in stack.log
    assert f"ladle restore {stack.data_dir}/backups/" in stack.log
