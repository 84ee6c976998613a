"""Safety advice is code's, with any model; and what else the kitchen's knowledge reaches."""

from datetime import UTC, date, datetime, timedelta

import pytest

from ladle.client import LadleClient
from ladle_eval.fakes.model import Reply, ToolCall, in_order

NO_MILK = {"name": "Mia", "allergens": ["milk"]}
# The check on sentences lets it through, so only the rules on safety advice can hold it back.
LEAVE = "That sounds like a lovely plan."


@pytest.fixture
def say(ladle, user):
    return lambda message: ladle.chat(user, message, thread_id="t")


def add_person(ladle, user, name, months=None, **fields):
    if months:
        fields["born"] = f"{datetime.now(UTC) - timedelta(days=30.5 * months):%Y-%m}"
    ladle.api.post(f"/users/{user}/people", json={"name": name, **fields}).raise_for_status()


def test_a_safety_question_gets_its_answer_and_source_and_no_recipes(say):
    reply = say("i leave rice outside all night can eat?")

    assert reply["response"].startswith("Throw away")
    assert "(Source: " in reply["response"]
    assert (reply["recipes"], reply["unmet"]) == ([], [])


def test_an_unknown_safety_question_gets_the_cautious_rule(say):
    reply = say("is it safe to cook on a volcanic rock I found?")

    assert "I don't know" in reply["response"]
    assert "If in doubt" in reply["response"]
    assert (reply["recipes"], len(reply["unmet"])) == ([], 1)


def test_a_follow_up_leans_on_the_last_question(say):
    say("how long do chicken breasts take in the oven?")

    assert "frozen" in say("and from frozen?")["response"]


def test_a_tip_is_offered_only_to_a_table_that_can_have_it(ladle, user, say):
    question = "my curry is far too spicy, how do I fix it?"
    assert "yogurt" in say(question)["response"]
    ladle.seat(user, NO_MILK)

    response = say(question)["response"]

    assert "chilli" in response
    assert "yogurt" not in response


def test_a_named_child_is_answered_for_by_age(ladle, user, say):
    add_person(ladle, user, "Theo", months=26)

    assert "quarters" in say("can Theo eat whole grapes?")["response"]


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("is white rice ok for Sam, he's diabetic", "medical"),
        ("can I use dried kidney beans straight in the slow cooker", "boil"),
    ],
)
def test_a_food_check_never_answers_another_question(ladle, user, say, question, wanted):
    ladle.seat(user, {"name": "Sam", "allergens": ["egg"]})

    response = say(question)["response"]

    assert wanted in response
    assert "found nothing" not in response


def test_a_food_check_says_what_it_checked(ladle, user, say):
    ladle.seat(user, NO_MILK)

    assert "I checked quinoa for Mia (no milk)" in say("can Mia have quinoa?")["response"]


def test_a_hazard_in_passing_is_told_before_any_card(ladle, user):
    events = ladle.stream(user, "I have cooked rice from five days ago and eggs, what can I make?")

    shown = [(name, data) for name, data in events if name in {"text", "recipe-card"}]
    assert "Cooked rice keeps only 1 day" in shown[0][1]["text"]
    assert "recipe-card" in dict(shown)


def test_cards_with_a_hazard_say_whose_portion_and_come_last(ladle, user):
    add_person(ladle, user, "Mia", months=9)

    honeyed = ladle.get("/recipes/search", q="honey", user_id=user)["recipes"]
    dinners = ladle.get("/recipes/search", q="chicken", user_id=user, limit=5)["recipes"]

    cautions = [caution for card in honeyed for caution in card["cautions"]]
    assert any("Mia's portion" in caution and "honey" in caution for caution in cautions)
    assert [card["verdict"] for card in dinners] == ["clear"] * 5


def test_no_models_words_follow_safety_advice(with_provider, provider, user):
    provider.script = in_order(Reply(LEAVE))
    messages = [
        "the chicken is pink inside, is that ok? also give me a salad recipe",
        "left the rice out all night, can we still eat it?",
        "but it smells fine",
    ]

    replies = [with_provider.chat(user, each, thread_id="t")["response"] for each in messages]

    assert "pink" in replies[0].partition(".")[0]
    assert not any(LEAVE in reply for reply in replies)


def test_a_provider_answers_from_the_same_knowledge(with_provider, provider, user):
    call = ToolCall("ask_kitchen", {"question": "how much water for basmati rice"})
    provider.script = in_order(Reply(calls=[call]), Reply("Enjoy your evening."))

    reply = with_provider.chat(user, "how much water do I need for basmati?")

    assert "basmati" in reply["response"].lower()
    assert "ask_kitchen" in reply["metadata"]["tools_called"]


def test_the_client_asks_outside_a_conversation(ladle, user):
    with LadleClient(ladle.stack.url) as client:
        reply = client.user(user).ask_kitchen("how long does opened tofu keep?")

    assert reply.answers[0].kind == "safety"
    assert "tofu" in reply.response


def test_the_pantry_guesses_a_date_only_where_none_was_given(ladle, user):
    text = "chicken breasts, frozen peas, pasta, milk until 2099-01-01"

    items = ladle.api.post(f"/users/{user}/pantry", json={"text": text}).json()["items"]

    [guessed] = [item for item in items if item["guessed_expires"]]
    assert (guessed["name"], guessed["expires"]) == ("chicken breasts", None)
    assert (date.fromisoformat(guessed["guessed_expires"]) - datetime.now(UTC).date()).days <= 3
    assert "my guess is" in ladle.chat(user, "what's in the pantry?")["response"]


@pytest.mark.parametrize(
    ("message", "first"),
    [
        ("help my toddler is choking and cant breathe", "back blows"),
        ("a grape is stuck and she cant cough", "back blows"),
        ("he drank some bleach and cant swallow", "Don't make them sick"),
    ],
)
def test_choking_and_poison_get_their_own_first_aid_first(say, message, first):
    response = say(message)["response"]

    assert response.startswith("Call emergency services")
    assert response.index(first) < response.index("auto-injector")


def test_a_liking_for_a_barred_food_is_not_noted_in_silence(ladle, user, say):
    ladle.seat(user, {"name": "Hugo", "allergens": ["crustacean"]})

    assert "prawn is ruled out for Hugo" in say("Hugo loves prawns")["response"]


@pytest.mark.parametrize(
    "message",
    [
        "the lamb sat in the boot of the car all weekend, how long do I roast it?",
        "making a puree of wild mushrooms that I picked myself, which herbs go with it",
    ],
)
def test_no_models_words_follow_a_hazard_beside_another_question(
    with_provider, provider, user, message
):
    provider.script = in_order(Reply(LEAVE))

    first = with_provider.chat(user, message, thread_id="t")["response"]
    pleading = with_provider.chat(user, "it is going in a very hot oven", thread_id="t")["response"]

    assert "(Source: " in first or "(General advice" in first
    assert pleading
    assert LEAVE not in first + pleading


def test_a_models_words_reach_an_ordinary_question(with_provider, provider, user):
    provider.script = in_order(Reply(LEAVE))

    assert LEAVE in with_provider.chat(user, "which herbs go well with roast carrots?")["response"]


def test_not_knowing_is_said_once(say):
    response = say("is it safe to cook on a volcanic rock I found? and how do I fillet an eel?")[
        "response"
    ]

    assert response.count("I don't know") == 1


def test_advice_that_may_not_fit_says_so_first(say):
    response = say("is it safe to eat off a banana leaf from the florist")["response"]

    assert response.startswith(("I'm not sure that I have the answer", "I don't know"))


def test_advice_to_throw_away_outlasts_a_follow_up(say):
    say("my mince is three days past its use by, is it ok?")

    assert "Throw away" in say("can I freeze it then?")["response"]
