"""The real command, against a running Ladle."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from ladle import __version__
from ladle_cli.terminal import printable
from ladle_eval.servers import free_port
from ladle_eval.stack import clean_environment


def test_ask_prints_cards_and_continues_a_thread(run, user):
    first = run("ask", "leeks and potatoes", "--user", user, "--thread", "t")
    second = run("ask", "and some cheddar", "--user", user, "--thread", "t", "--json")

    assert "\n1. " in first.stdout
    assert "Have: " in first.stdout
    assert json.loads(second.stdout)["ingredients"] == ["leek", "potato", "cheddar"]


@pytest.mark.parametrize("is_running", [True, False])
def test_read_prints_the_reading(run, tmp_path, is_running):
    nowhere = {"LADLE_DATA_DIR": str(tmp_path), "PORT": str(free_port())}

    ran = run("read", "put milk on the list", **({} if is_running else nowhere))

    [part] = json.loads(ran.stdout)["parts"]
    assert (part["act"], part["items"]) == ("list_add", ["milk"])
    assert ("not running" in ran.stderr) != is_running


def test_ask_prints_options_and_takes_a_choice(run, user):
    asked = run("ask", "my son's form says something about sesame", "--user", user)
    choice = asked.stdout.partition("Yes: me: --choice ")[2].split()[0]

    assert "no sesame for you" in run("ask", "--choice", choice, "--user", user).stdout


def test_import_goes_on_after_a_bad_file_and_recipe_text_stays_text(run, ladle, tmp_path, user):
    recipe = {"@type": "Recipe", "name": "Yam \x1b[2JYodel", "recipeIngredient": ["1 yam"]}
    (tmp_path / "mine.json").write_text(json.dumps(recipe))

    imported = run("import", "missing.json", "mine.json")
    asked = run("ask", "a recipe for yam yodel", "--user", user)

    assert imported.returncode == 1
    assert "missing.json: No such file" in imported.stderr
    assert "mine.json: 1 imported, 0 updated, 0 skipped" in imported.stdout
    assert "Yodel" in asked.stdout
    assert "\x1b" not in asked.stdout


def test_an_export_imports_again_unchanged(run, tmp_path):
    run("export", "all.jsonl")

    assert ": 0 imported" in run("import", "all.jsonl").stdout
    assert run("export").stdout == (tmp_path / "all.jsonl").read_text()


@pytest.mark.full
def test_a_private_import_stays_private_through_an_export(run, tmp_path, user):
    recipe = {"@type": "Recipe", "name": "Quandong Quiche", "recipeIngredient": ["1 egg"]}
    (tmp_path / "mine.json").write_text(json.dumps(recipe))

    imported = run("import", "mine.json", "--user", user, "--private")
    exported = run("export", "all.jsonl", "--user", user)
    again = run("import", "all.jsonl", "--user", f"{user}-2")
    others = run("export")

    assert f"household “{user}”: new recipes are private" in imported.stderr
    assert f"household “{user}”" in exported.stderr
    assert ": 1 imported" in again.stdout
    assert f"1 of these in the cookbook of the household “{user}-2” alone" in again.stdout
    assert "household “default”" in others.stderr
    assert "Quandong" not in others.stdout


def test_text_cannot_move_the_cursor_back():
    assert printable("Caution\r\b\x85\x0b\n\t1\xa0cup") == "Caution\n\t1\xa0cup"


def test_an_export_ends_quietly_when_its_reader_leaves(ladle, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "ladle_cli", "export", "--url", ladle.stack.url],
        env=clean_environment(),
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as export:
        assert export.stdout.read(1) == b"{"
        export.stdout.close()

        assert export.stderr.read() == b""


def test_a_backup_is_for_its_owners_eyes(run, tmp_path):
    assert run("backup", "kept.zip").returncode == 0

    assert "cookbook.db" in zipfile.ZipFile(tmp_path / "kept.zip").namelist()
    assert (tmp_path / "kept.zip").stat().st_mode & 0o077 == 0


def test_refusals_are_one_plain_line(run, tmp_path):
    (tmp_path / "notes.txt").write_text("not a backup")

    for arguments, words in [
        (("restore", "notes.txt"), "not a Ladle backup"),
        (("users", "add", "ann"), "Set LADLE_API_TOKEN"),
        (("ask", "--photo", "nothing.jpg"), "nothing.jpg: No such file"),
        (("ask", "hello", "--data-dir", tmp_path), "No Ladle is serving"),
    ]:
        result = run(*arguments)
        assert result.returncode == 1
        assert words in result.stderr
        assert len(result.stderr.splitlines()) == 1


def test_doctor_names_a_bad_setting_a_part_that_is_down_and_a_failure(run, ladle, user):
    ladle.chat(user, "find me a beef wellington recipe, 1 minute max")

    result = run("doctor", MAX_HISTORY="lots")

    assert result.returncode == 1
    assert "FAIL  Bad setting MAX_HISTORY" in result.stdout
    assert "ok    database" in result.stdout
    assert "A search found no recipes." in result.stdout


def test_the_command_every_service_and_the_changelog_give_one_version(run, ladle):
    served = {httpx.get(f"{url}/health").json()["version"] for url in ladle.stack.urls.values()}
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text()

    assert run("--version").stdout == f"ladle {__version__}\n"
    assert served == {ladle.get("/openapi.json")["info"]["version"]} == {__version__}
    assert changelog.split("\n## ")[1].startswith(f"{__version__}\n")
