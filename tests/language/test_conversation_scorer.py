import pytest

from ladle_eval.score_conversations import OWN_CASES, read_cases, run_case


def failed_keys(ladle, *turns):
    return {failure.key for failure in run_case(ladle.api, {"turns": list(turns)})}


def test_a_true_case_passes(ladle):
    told = {
        "say": "I'm vegan and allergic to sesame",
        "expect": {"remembered": ["sesame", "vegan"]},
    }
    asked = {
        "say": "got chickpeas, 45 minutes",
        "new_thread": True,
        "expect": {"recipes": True, "have": ["chickpea"], "free_of": ["sesame"], "diet": "vegan"},
    }
    more = {"say": "more", "expect": {"fresh": True, "max_minutes": 45, "refused": False}}
    assert failed_keys(ladle, told, asked, more) == set()


def test_every_check_can_fail(ladle):
    wrong = {
        "recipes": False,
        "have": ["kiwi"],
        "not_have": ["egg"],
        "free_of": ["egg"],
        "without": ["egg"],
        "diet": "vegan",
        "max_minutes": 1,
        "about": "zzz",
        "fresh": True,
        "remembered": ["milk"],
        "not_remembered": ["lupin"],
        "refused": True,
        "says": "zzz",
        "never_says": ".",
    }
    first = {"say": "I'm allergic to lupin. I have eggs", "expect": {}}
    assert failed_keys(ladle, first, {"say": "I have eggs", "expect": wrong}) == set(wrong)


def test_a_case_that_expects_nothing_is_an_error(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_text('{"id": "empty", "turns": [{"say": "hi", "expect": {}}]}')
    with pytest.raises(ValueError, match="empty"):
        read_cases(path)


def test_ladles_own_cases_are_well_formed():
    ids = [(path, case["id"]) for path in OWN_CASES.glob("*.jsonl") for case in read_cases(path)]
    assert len(ids) == len(set(ids)) >= 150
