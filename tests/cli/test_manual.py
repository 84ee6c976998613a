"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import re
import shlex
from pathlib import Path

import pytest

from ladle_eval.reference import pages

ROOT = Path(__file__).parents[2]
PAGES = [
    "README.md",
    "ai-gateway/README.md",
    "deploy/README.md",
    "evaluation/README.md",
    "evaluation/ladle_eval/suite/README.md",
    "ladle/kitchen/data/README.md",
    "mcp/ladle_mcp/knowledge/README.md",
    "tests/README.md",
    "training/MODEL_CARD.md",
    "training/README.md",
    *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md")),
]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_readmes_commands_print_what_it_shows(run):
    [session] = blocks("README.md", "console")
    examples = [example.splitlines() for example in session.split("$ ladle ")[1:]]
    assert examples

    for command, *shown in examples:
        result = run(*shlex.split(command))
        assert result.returncode == 0, result.stderr
        assert result.stdout.startswith("\n".join(shown))


def test_the_readmes_make_targets_exist():
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)

    assert set(re.findall(r"^make ([\w-]+)", blocks("README.md", "sh")[0], re.M)) <= set(targets)


def test_the_python_example_runs(ladle, capsys):
    [example] = blocks("docs/api.md", "python")

    exec(example.replace("http://localhost:7777", ladle.stack.url), {})

    assert capsys.readouterr().out.startswith("['")


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_files(name):
    page = ROOT / name
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())

    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_is_current():
    written = {path.name: path.read_text() for path in ROOT.glob("docs/reference/*.md")}

    assert written == pages(), "Run `make docs`."
