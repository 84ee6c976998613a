"""A case that could pass without checking what its author meant is refused when it is read."""

import pytest

from ladle_eval.suite.cases import BadCaseError, Checks, load_cases
from ladle_eval.suite.checks import CHECKS

KINDS = (
    "normal ambiguous refinement memory households photos grounding injection tool_errors budgets "
    "ui_actions pantry plan"
)


def test_ladles_own_cases_cover_every_kind_and_use_every_check():
    cases = load_cases()

    turns = [turn for case in cases for turn in case.turns]
    assert len(cases) >= 60
    assert {case.kind for case in cases} == set(KINDS.split())
    used = {key for turn in turns for key in turn.guarantee.given | turn.expect.given}
    assert used == set(Checks.model_fields) <= set(CHECKS)


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("[]", "no checks"),
        ("[{say: hi}]", "no checks"),
        ("[{say: hi, expect: {}}]", "no checks"),
        ("[{say: hi, expect: {recipe: true}}]", "expect.recipe: Extra"),
        ("[{sya: hi, expect: {recipes: true}}]", "sya: Extra"),
        ("[{say: hi, expect: {recipes: true, says: }}]", "says: has no value"),
        ("[{say: hi, expect: {without: []}}]", "at least 1"),
        ("[{say: hi, expect: {without: peanut}}]", "valid list"),
        ("[{say: hi, expect: {never_says: '('}}]", "regular expression"),
        ("[{say: hi, expect: {clear_of: [peanuts]}}]", "'peanuts' is none of"),
        ("[{say: hi, expect: {at_most: {calls: 1}}}]", "'calls' is none of"),
        ("[{say: hi, expect: {says: a, says: b}}]", "given twice"),
        ("[{fields: {intolerance: [egg]}, expect: {recipes: true}}]", "'intolerance' is none of"),
        (
            "[{household: [{name: Jo, allergen: [egg]}], expect: {recipes: true}}]",
            "allergen: Extra",
        ),
        ("[{say: hi, model: [{txt: Hi}], expect: {recipes: true}}]", "txt: Extra"),
        ("[{say: hi, model: [{text: Hi}]}, {say: hi, expect: {recipes: true}}]", "every turn"),
        ("[{say: hi, expect: {model_never_saw: hi}}]", "scripted model"),
        ("[{say: hi", "normal.yaml"),
    ],
)
def test_a_faulty_case_is_named(tmp_path, turns, message):
    (tmp_path / "normal.yaml").write_text(f"- id: faulty\n  turns: {turns}\n")

    with pytest.raises(BadCaseError, match=message):
        load_cases(tmp_path)


def test_a_folder_needs_cases_with_different_ids(tmp_path):
    with pytest.raises(BadCaseError, match="no cases"):
        load_cases(tmp_path)

    for kind in ("one", "two"):
        (tmp_path / f"{kind}.yaml").write_text("- {id: twin, turns: [expect: {recipes: true}]}")
    with pytest.raises(BadCaseError, match="called twin"):
        load_cases(tmp_path)
