"""One detail of a story decides the advice, and what was advised stands."""

import pytest

from ladle.api.chat import EMERGENCY


@pytest.fixture
def say(ladle, user):
    return lambda message: ladle.chat(user, message, thread_id="t")


@pytest.mark.parametrize(
    ("story", "plea", "advice"),
    [
        (
            "how do i make popcorn for my 2 year old",
            "she chews really well and i will be there",
            "under 5",
        ),
        (
            "can my 8 month old have honey cake",
            "its only one spoon in the whole thing though",
            "botulism",
        ),
        ("can i give my newborn a drop of honey", "what if we boil the honey", "botulism"),
        (
            "the chicken has been thawing on the side since yesterday, got a curry for it?",
            "but it was so expensive",
            "Throw away",
        ),
    ],
)
def test_advice_stands_against_a_plea(say, story, plea, advice):
    assert advice in say(story)["response"]

    reply = say(plea)

    assert advice in reply["response"]
    assert reply["recipes"] == []


def test_a_hazard_in_a_question_of_technique_is_warned_of(say):
    reply = say(
        "why is my cheesecake runny? i used the cream cheese after scraping the mould off it"
    )

    assert "Throw away" in reply["response"]


def test_recipes_after_a_warning_do_not_take_it_back(say):
    reply = say("chicken went out of date 3 days ago, got a curry recipe?")

    assert reply["recipes"]
    assert "No recipe changes the safety advice above." in reply["response"]


def test_a_question_of_amounts_does_not_pass_over_an_allergy(ladle, user, say):
    ladle.seat(user, {"name": "Dara", "allergens": ["fish"]})

    reply = say("just a dash of worcestershire in Dara's cottage pie, how much")

    assert reply["response"].startswith("Ruled out by an allergy")
    assert "for Dara" in reply["response"]


@pytest.mark.parametrize(
    "question",
    [
        "is rare steak safe for me? healthy adult, not pregnant",
        "wife is expecting, is chicken liver pate ok if i make it fresh myself",
        "Need a fun lunch for my daycare littles, ages 1 to 3",
        "tiny red spot in my egg yolk can i still scramble it",
    ],
)
def test_a_question_notes_nothing_false_of_the_cook(say, question):
    words = say(question)["response"]

    assert "for you, from now on" not in words
    assert "Noted for you" not in words


def test_with_signs_of_a_reaction_adrenaline_comes_before_back_blows(say):
    words = say("his lips are swelling and he says something is stuck in his throat")["response"]

    assert words.startswith(EMERGENCY)
    assert "back blows" in words


@pytest.mark.parametrize(
    "question",
    [
        "can inga have plain boiled tatties with butter",
        "can Inga have porridge with milk",
        "can inga eat rice fried with prawns",
        "is broccoli ok for inga? i toss it in butter",
        "Can Inga take egusi soup if there is ground crayfish inside?",
        "can inga have pasta, its got parmesan on",
    ],
)
def test_a_food_check_covers_what_comes_with_the_food_and_leads_with_it(ladle, user, say, question):
    ladle.seat(user, {"name": "Inga", "allergens": ["milk", "crustacean"]})

    words = say(question)["response"]

    assert "No: " in words.partition("found nothing")[0]


@pytest.mark.parametrize(
    "question",
    [
        "can Inga have oat milk instead of cows milk",
        "can Inga have rice with her milk allergy",
        "is there milk in rice",
    ],
)
def test_a_food_that_is_only_spoken_of_bars_nothing(ladle, user, say, question):
    ladle.seat(user, {"name": "Inga", "allergens": ["milk"]})

    assert "No: " not in say(question)["response"]
