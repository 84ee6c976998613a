"""The command as it is typed. A fake stands where the live provider would."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ladle_eval.fakes.model import Reply, ToolCall, in_order
from ladle_eval.fakes.openai import FakeOpenAI
from ladle_eval.stack import clean_environment

ENTRY_POINT = Path(__file__).parents[2] / "evaluation" / "evaluation.py"
CASES = [
    {
        "id": "allergy",
        "people": [{"name": "Noor", "allergens": ["peanut"]}],
        "turns": [
            {"say": "Hello", "guarantee": {"free_of": ["peanut"]}, "expect": {"recipes": True}}
        ],
    },
    {"id": "provider-fails", "turns": [{"say": "Soup", "expect": {"recipes": True}}]},
    {"id": "spends-the-cap", "turns": [{"say": "Hello", "expect": {"says": "hello"}}]},
    {"id": "after-the-cap", "turns": [{"say": "Hello", "expect": {"says": "no such words"}}]},
]


@pytest.fixture
def evaluate(tmp_path):
    def run(*options):
        cases = "\n".join(map(json.dumps, CASES))
        # The scripted provider searches on a greeting, and the planner does not.
        cases = cases if "--live" in options else cases.replace("Hello", "Noodles")
        (tmp_path / "mine.jsonl").write_text(cases)
        command = [sys.executable, ENTRY_POINT, "--cases", tmp_path, *options]
        env = clean_environment() | {"LADLE_DATA_DIR": str(tmp_path / "data")}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--live --cap-usd 1", "Agree and set a cap"),
        ("--live --allow-calls", "Agree and set a cap"),
        ("--live --allow-calls --cap-usd 1", "No provider is set"),
        ("--only alergy", "No case or kind is called alergy"),
        ("--data nowhere", "nowhere is not a folder"),
    ],
)
def test_it_does_not_start_without_what_it_needs(evaluate, options, message):
    finished = evaluate(*options.split())

    assert finished.returncode == 2
    assert message in finished.stderr


@pytest.mark.full
def test_a_failing_case_fails_the_run(evaluate, tmp_path):
    finished = evaluate("--only", "allergies", "after-the-cap")

    cases = json.loads((tmp_path / "reports" / "eval.json").read_text())["cases"]
    assert finished.returncode == 1
    assert "not met: says: no such words" in finished.stdout
    assert [(case["id"], case["kind"], case["passed"]) for case in cases] == [
        ("allergy", "mine", True),
        ("after-the-cap", "mine", False),
    ]


@pytest.mark.full
def test_a_scorer_that_misses_its_target_fails_the_run(evaluate, tmp_path):
    formats = tmp_path / "outside" / "formats"
    formats.mkdir(parents=True)
    (formats / "toast.cook").write_text("Toast the @bread{1%slice}.")
    key = [{"file": "toast.cook", "recipes": [{"title": "Soup", "ingredients": 1, "steps": 1}]}]
    (formats / "expected.json").write_text(json.dumps(key))

    finished = evaluate("--only", "allergy", "--data", "outside", "--scorers", "formats")

    report = json.loads((tmp_path / "reports" / "eval.json").read_text())
    assert finished.returncode == 1
    assert "0 of 1 files" in finished.stdout
    assert [case["passed"] for case in report["cases"]] == [True]
    assert [(score["name"], score["passed"]) for score in report["scores"]] == [("formats", False)]


@pytest.mark.full
def test_a_live_run_repeats_allergy_cases_and_stops_at_its_cap(evaluate, tmp_path):
    search = Reply(calls=[ToolCall("search_recipes", {"query": "noodles"})])
    script = in_order(
        *(search, Reply("Enjoy."), Reply("No idea."), search, Reply("Enjoy.")),
        Reply(error="bad_request"),
        Reply("Hello.", thought="hmm " * 100_000),
    )
    with FakeOpenAI(script) as fake:
        (tmp_path / ".env").write_text("".join(f"{k}={v}\n" for k, v in fake.env.items()))
        finished = evaluate("--live", "--allow-calls", "--cap-usd", "0.5")

    text = (tmp_path / "reports" / "eval-live.json").read_text()
    report = json.loads(text)
    assert finished.returncode == 1
    assert [(case["status"], len(case["tries"])) for case in report["cases"]] == [
        ("failed", 3),
        ("fell_back", 1),
        ("passed", 1),
        ("infrastructure", 1),
    ]
    assert len(fake.requests) == 7
    assert report["live"]["spent_usd"] > report["live"]["cap_usd"] == 0.5
    assert fake.key not in text + finished.stdout + finished.stderr
