"""A release's data folder is backed up before it is migrated."""

import io
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from ladle_eval.stack import clean_environment

from .answers import losses


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "ladle_cli", *map(str, arguments)],
        env=clean_environment() | {"PORT": "0"},
        cwd="/",
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(database.iterdump())


def test_the_backup_before_the_upgrade_holds_the_data_as_it_was(release, folder, tmp_path):
    [kept] = folder.ladle.stack.data_dir.glob("backups/before-upgrade-*.zip")
    original = release.unpack("data.tar.xz", tmp_path / "original")

    with zipfile.ZipFile(io.BytesIO(kept.read_bytes())) as archive:
        archive.extractall(tmp_path / "kept")

    for name in ("ladle.db", "cookbook.db"):
        assert dump(tmp_path / "kept" / name) == dump(original / name)
    assert "Dislikes mushroom" in (tmp_path / "kept/memories.json").read_text()
    assert (tmp_path / "kept/prices.yaml").read_bytes() == (original / "prices.yaml").read_bytes()


@pytest.mark.full
def test_that_backup_restores_and_erasure_reaches_it(release, folder, start_ladle):
    [kept] = folder.ladle.stack.data_dir.glob("backups/before-upgrade-*.zip")
    tastes = "/users/okafor/memories"
    with start_ladle() as ladle:
        ladle.api.post("/admin/restore", files={"file": kept.read_bytes()}).raise_for_status()
        assert not list(losses(release.stored["answers"][tastes], ladle.get(tastes)))
        copy = ladle.stack.data_dir / "backups" / kept.name
        copy.write_bytes(kept.read_bytes())
        [taste, *_] = ladle.get(tastes)["memories"]

        ladle.api.delete("/users/okafor").raise_for_status()

        with zipfile.ZipFile(copy) as archive:
            assert taste["id"].encode() not in archive.read("memories.json")
            assert b"Dislikes" in archive.read("memories.json")
        ladle.api.post("/admin/restore", files={"file": copy.read_bytes()}).raise_for_status()
        assert ladle.get("/users/okafor/profile") == {"people": []}


@pytest.mark.full
def test_tastes_that_cannot_be_read_stop_the_upgrade_until_they_are_set_aside(release, tmp_path):
    data_dir = release.unpack("data.tar.xz", tmp_path)
    for path in filter(lambda path: path.is_file(), (data_dir / "milvus.db").rglob("*")):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    before = dump(data_dir / "ladle.db")

    serve = command("serve", "--no-app", "--data-dir", data_dir)

    assert serve.returncode == 1
    assert "milvus.db is damaged" in serve.stderr
    assert dump(data_dir / "ladle.db") == before
    assert "milvus.db" in command("set-aside", "--data-dir", data_dir).stdout
    assert not (data_dir / "milvus.db").exists()
