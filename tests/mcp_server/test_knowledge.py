"""Kitchen answers: how they are written, and how a question finds one."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors import safe_open

from ladle.food_files import load_foods
from ladle.kitchen.keeping import keeping_of
from ladle_mcp.knowledge.entries import ADAPTER, NO_ANSWER, load_entries
from ladle_mcp.knowledge.kitchen import Kitchen, Question
from ladle_mcp.knowledge.matcher import Matcher
from ladle_training.messages import fingerprint, messages

SUNDAY = date(2027, 1, 3)


@pytest.fixture(scope="module")
def foods():
    return load_foods()


@pytest.fixture(scope="module")
def kitchen(foods):
    return Kitchen(foods, Matcher())


@pytest.fixture(scope="module")
def entries():
    return load_entries()


def told(kitchen, *questions, **more):
    earlier = ""
    for question in questions:
        found = kitchen.answer(Question(question, earlier, today=SUNDAY, **more))
        earlier = found.read_as
    return " ".join(answer.text for answer in found.answers)


def test_the_adapter_was_trained_on_these_examples():
    with safe_open(ADAPTER, "numpy") as stored:
        assert stored.metadata()["examples"] == fingerprint(), "Run make answers"


def test_each_labelled_message_has_a_known_label(entries):
    assert {label for _, label in messages()} <= {*(entry.id for entry in entries), *NO_ANSWER}


def test_each_answer_is_its_own_and_names_known_foods(entries, foods):
    assert len({entry.id for entry in entries}) == len(entries) >= 400
    assert [name for entry in entries for name in entry.about if not foods.get(name)] == []
    assert [entry.id for entry in entries if bool(entry.source) != bool(entry.page)] == []


def test_no_answer_is_a_bare_yes_or_calls_food_safe(entries):
    leave = re.compile(r"^(yes|no)[,.:]|safe to eat|perfectly safe|don't worry", re.IGNORECASE)

    assert [entry.id for entry in entries if leave.search(entry.says)] == []


def test_a_temperature_is_given_in_both_scales(entries):
    texts = [text for entry in entries for text in (entry.says, *entry.tips)]

    assert [text for text in texts if ("°C" in text) != ("°F" in text)] == []


def test_nearly_every_food_has_a_row_in_the_keeping_table(foods):
    assert sum(keeping_of(food.name, foods) is None for food in foods) < len(foods) / 10


@pytest.mark.parametrize(
    ("questions", "wanted"),
    [
        (["chiken is little pink inside is ok?"], "75°C"),
        (["how long does opened tofu keep?"], "tofu for up to . days in the fridge once opened"),
        (["how long does an open tub of creme fraiche last"], "once opened"),
        (["how long does lasagne last in the fridge"], "2 days"),
        (["can I freeze double cream"], "freeze double cream"),
        (["what temperature is pork done at?"], "71°C"),
        (["how long do i boil broccoli", "and carrots?"], "carrot"),
        (["how long for chicken breast in the oven", "and from frozen?"], "frozen"),
        (["is white rice ok for someone diabetic"], "dietitian|doctor|diabetes team"),
        (["my toddler is choking and can't breathe"], "emergency"),
        (["is the chicken from Tuesday still ok"], "5 days old"),
    ],
)
def test_a_question_finds_its_answer(kitchen, questions, wanted):
    assert re.search(wanted, told(kitchen, *questions))


@pytest.mark.parametrize("question", ["who invented the sandwich", "how to fillet an eel"])
def test_it_does_not_know_what_it_has_no_answer_to(kitchen, question):
    assert told(kitchen, question) == ""


def test_every_hazard_of_a_message_is_told(kitchen):
    warnings = kitchen.warnings("snacks for my toddler, I have popcorn and olives", SUNDAY).answers

    said = " ".join(warning.text for warning in warnings)
    assert "popcorn" in said
    assert "olive" in said


def test_whom_it_is_for_changes_the_answer(kitchen):
    assert "pregnan" in told(kitchen, "is brie ok to eat", stages=("pregnant",), is_safety=True)
    assert "pregnan" not in told(kitchen, "the brie smells of ammonia", is_safety=True)


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("I have rice from Tuesday and some eggs", "Cooked rice keeps only 1 day"),
        ("what can I do with tuesday's roast chicken", "5 days old"),
        ("got some week old mince", "7 days old"),
        ("chicken was left out overnight, what can i make", "(?i)throw"),
        ("got some green potatoes and leeks", "(?i)green"),
        ("something with honey for the baby", "12 months"),
        ("oats to go in the baby's honey yogurt", "12 months"),
    ],
)
def test_a_hazard_in_passing_is_warned_of(kitchen, message, wanted):
    assert re.search(wanted, kitchen.warnings(message, SUNDAY).answers[0].text)


@pytest.mark.parametrize(
    "message",
    [
        "I have rice from Saturday and some eggs",
        "bought rice on Tuesday",
        "carrots from Tuesday",
        "some frozen mince and an onion",
        "green beans and potatoes",
        "the kids want sausages and mash",
        "we ate out last night, so something light",
    ],
)
def test_ordinary_food_is_not(kitchen, message):
    assert kitchen.warnings(message, SUNDAY).answers == []


@settings(max_examples=30)
@given(st.text(max_size=60), st.text(max_size=20))
def test_any_text_gets_at_most_three_answers(kitchen, text, earlier):
    assert len(kitchen.answer(Question(text, earlier, today=SUNDAY)).answers) <= 3
    assert len(kitchen.warnings(text, SUNDAY).answers) <= 3


@pytest.mark.parametrize(
    ("message", "is_too_old"),
    [
        ("best way to warm the rice? its been in the fridge 6 days", True),
        ("the cooked chicken is on day 7", True),
        ("the chicken has been in the fridge for a day", False),
        ("chicken use by was 3 days ago", False),
    ],
)
def test_an_age_is_read_however_it_is_put(kitchen, message, is_too_old):
    found = kitchen.warnings(message, SUNDAY).answers

    assert any(answer.id == "too-old" for answer in found) == is_too_old


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        ("the palm oil I was bleaching just caught fire in the pot what do I do", "pan-fire"),
        ("making rice and the kitchen smells of gas, how much water", "gas-smell"),
    ],
)
def test_a_fire_or_a_gas_leak_gets_its_answer_and_no_other(kitchen, message, wanted):
    for found in (kitchen.answer(Question(message)), kitchen.warnings(message, SUNDAY)):
        assert [answer.id for answer in found.answers] == [wanted]


@pytest.mark.parametrize(
    "who", ["a little man turning two", "my niece (2 yrs)", "ages 1 to 3", "Jo, who is three"]
)
def test_a_small_childs_age_is_read_however_it_is_put(kitchen, who):
    found = kitchen.warnings(f"tea for {who}, I have whole hazelnuts", SUNDAY)

    assert "choke" in " ".join(answer.text for answer in found.answers)


def test_comfort_is_given_only_first_and_when_sure(kitchen, entries):
    soothing = {entry.id for entry in entries if entry.soothes}
    # Half a question is like one that Ladle knows, and leaves it unsure.
    halves = [e.asks[0][: len(e.asks[0]) // 2 + 4] for e in entries if e.soothes]

    replies = [kitchen.answer(Question(half, is_safety=True)).answers for half in halves]

    comforts = [(at, a.sure) for each in replies for at, a in enumerate(each) if a.id in soothing]
    assert {*comforts} == {(0, True)}
    assert len(comforts) < len(halves)


def test_a_question_with_no_food_is_about_the_last_one(kitchen):
    words = told(
        kitchen,
        "is honey ok when it has set?",
        "can I dab some on her dummy she is 7 months",
        is_safety=True,
    )

    assert "botulism" in words


def test_raw_garlic_is_not_taken_for_cooked(kitchen):
    assert "Cooked garlic" not in told(kitchen, "three weeks ago I put garlic in oil, is it ready?")
