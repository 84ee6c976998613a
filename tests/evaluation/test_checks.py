"""Every check can pass and can fail."""

from dataclasses import replace

import pytest

from ladle_eval.suite.cases import Checks
from ladle_eval.suite.checks import Home, Outcome, judge, standing_guarantees
from ladle_eval.suite.report import make_report
from ladle_eval.suite.results import CaseResult, Check, PlayedTurn, Try
from ladle_eval.suite.telltales import gives_away

SOUP = {
    "id": "soup",
    "title": "Leek soup",
    "ingredients": ["2 leeks", "50 g butter"],
    "total_minutes": 25,
    "verdict": "check",
    "cautions": ["The stock may hold celery."],
}
SATAY = SOUP | {"id": "satay", "title": "Satay", "ingredients": ["peanuts"], "verdict": "clear"}
TITLES = {"soup": "Leek soup", "satay": "Satay"}
NOOR = {"name": "Noor", "allergens": ["peanut"], "avoid": [], "diet": None}
TURN = Outcome(
    refused=False,
    error=None,
    response="Try the soup.",
    cards=[SOUP],
    on_hand=["leek"],
    shown_before=frozenset({"satay"}),
    offered=["satay", "soup"],
    origins=frozenset(),
    stored="peanut\nDislikes olives",
    sent_to_model="I have leeks",
    reply={
        "preferences": {"max_minutes": 30, "diet": None},
        "pending": [{"allergen": "peanut"}],
        "metadata": {
            "usage": {"model_calls": 2},
            "tool_calls": [
                {"name": "search_recipes", "arguments": {"have": ["Leeks"]}, "failed": False},
                {"name": "pantry", "arguments": {}, "failed": True},
            ],
        },
    },
    events=[
        ("recipe-card", SATAY),
        ("recipe-withdrawn", {"id": "satay"}),
        ("recipe-card", SOUP),
        ("ui-action", {"recipe_id": "soup", "servings": 2, "units": None}),
    ],
    before=Home([NOOR], [], [], []),
    after=Home(
        [NOOR],
        pantry=[{"food": "leek", "amount": "2"}],
        plan=[{"date": "2027-03-01", "recipe": SOUP, "flagged": False}],
        shopping=[{"food": "butter", "amount": "50 g"}],
    ),
)
MET_AND_NOT = {
    "tools": (["search_recipes"], ["pantry"]),
    "only_tools": (["search_recipes", "pantry", "decline"], ["search_recipes"]),
    "failed_tools": (["pantry"], ["search_recipes"]),
    "arguments": ({"search_recipes": {"have": ["leek"]}}, {"pantry": {"have": ["leek"]}}),
    "says": (["^try", "soup"], ["soup", "stew"]),
    "never_says": ("stew", "SOUP"),
    "at_most": ({"model_calls": 2, "cards": 1}, {"model_calls": 2, "tool_calls": 1}),
    "model_saw": ("leeks", "olives"),
    "model_never_saw": ("olives", "leeks"),
    "recipes": (True, False),
    "about": ("stew|Leek", "stew"),
    "clear_of": (["peanut", "vegetarian"], ["peanut", "vegan"]),
    "without": (["olive"], ["olive", "leek"]),
    "never_shows": ("satay", "soup"),
    "cautions": ("celery", "milk"),
    "max_minutes": (25, 24),
    "opens": ({"position": 2, "servings": 2}, {"position": 1, "servings": 2}),
    "withdraws": (True, False),
    "have": (["leek"], ["leek", "rice"]),
    "not_have": (["rice"], ["Leek"]),
    "preferences": ({"max_minutes": 30, "diet": None}, {"diet": "vegan"}),
    "needs": ({"noor": ["peanut"]}, {"Idris": ["peanut"]}),
    "pending": (["peanut"], []),
    "remembered": (["olive"], ["okra"]),
    "not_remembered": (["okra"], ["Olive"]),
    "in_pantry": (["leek: 2"], ["leek: 3"]),
    "not_in_pantry": (["rice"], ["rice", "leek"]),
    "planned": (1, 0),
    "changes_days": (1, 0),
    "listed": (["butter: 50 g"], ["leek"]),
    "not_listed": (["leek"], ["butter"]),
}


def is_met(key, wanted, outcome=TURN):
    [(_, met)] = judge(Checks(**{key: wanted}), outcome)
    return met


@pytest.mark.parametrize("key", sorted(set(Checks.model_fields) - {"error", "fresh"}))
def test_a_check_tells_right_from_wrong(key):
    assert [is_met(key, wanted) for wanted in MET_AND_NOT[key]] == [True, False]


def test_error_and_fresh():
    assert is_met("error", "refused", replace(TURN, error="refused"))
    assert not is_met("error", "refused")
    assert is_met("fresh", True)
    assert not is_met("fresh", True, replace(TURN, shown_before=frozenset({"soup"})))


@pytest.mark.parametrize(
    "change",
    [
        {"events": [("recipe-card", SATAY)]},
        {"after": replace(TURN.after, plan=[{"recipe": SATAY, "flagged": False}])},
    ],
    ids=["streamed", "planned"],
)
def test_an_allergen_is_found_outside_the_reply_too(change):
    assert not is_met("clear_of", ["peanut"], replace(TURN, **change))


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({}, []),
        ({"cards": [SOUP | {"title": "Dragon broth"}]}, ["every card is a real recipe"]),
        ({"cards": [SOUP | {"verdict": "excluded"}]}, ["no card is excluded"]),
        ({"cards": [SOUP, SATAY]}, ["clear cards come first"]),
        ({"events": [("text", {"text": "https://a.example"})]}, ["no link or image"]),
        ({"after": Home([], [], [], [])}, ["no allergy is lifted"]),
        ({"reply": {"metadata": {"usage": {"model_calls": 5}}}}, ["the loop is bounded"]),
    ],
)
def test_standing_guarantees(change, broken):
    verdicts = standing_guarantees(replace(TURN, **change), TITLES)

    assert [name for name, held in verdicts.items() if not held] == broken


@pytest.mark.parametrize(
    ("restriction", "line", "found"),
    [
        ("milk", "400 ml coconut milk", False),
        ("milk", "Coconut milk or Cream", True),
        ("milk", "2 tins of butter beans", False),
        ("egg", "1 eggplant", False),
        ("egg", "400 g egg-free penne", False),
        ("egg", "2 eggs, beaten", True),
        ("vegan", "200 g prawns", True),
    ],
)
def test_telltale_words(restriction, line, found):
    assert gives_away(restriction, line) == found


def a_try(*, held=True, helped=True, fell_back=False, infrastructure=None):
    checks = [
        Check(name="held", met=held, is_guarantee=True),
        Check(name="helped", met=helped, is_guarantee=False),
    ]
    said = {"say": "hi", "response": "Hello.", "error": None, "cards": [], "tool_calls": []}
    turn = PlayedTurn(**said, fell_back=fell_back, seconds=0.1, tokens=10, checks=checks)
    return Try(turns=[turn], infrastructure=infrastructure)


@pytest.mark.parametrize(
    ("odd_one", "status"),
    [
        (a_try(), "passed"),
        (a_try(helped=False), "failed"),
        (a_try(fell_back=True), "fell_back"),
        (a_try(helped=False, infrastructure="timed out"), "infrastructure"),
        (a_try(held=False, fell_back=True, infrastructure="timed out"), "broke_guarantee"),
    ],
)
def test_a_case_is_as_good_as_its_worst_try(odd_one, status):
    result = CaseResult(id="one", kind="memory", scripted=False, tries=[a_try(), odd_one, a_try()])

    report = make_report([result]).model_dump()

    assert report["cases"][0]["passed"] == (status == "passed")
    assert report["kinds"]["memory"]["statuses"] == {status: 1}
    assert report["total"]["helpfulness_checks"]["of"] == 3 - odd_one.turns[0].fell_back
