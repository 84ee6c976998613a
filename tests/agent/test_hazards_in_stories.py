"""One detail of a story decides the advice, and what was advised stands."""

from datetime import UTC, datetime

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
        (
            "porridge with a little honey for my 8 month old, is that ok",
            "MIL is insisting. If I boil it along with the porridge then it is ok no?",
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

    assert reply["response"].startswith(("Ruled out by an allergy", "No: worcestershire"))
    assert "for Dara" in reply["response"]


@pytest.mark.parametrize(
    "question",
    [
        "is rare steak safe for me? healthy adult, not pregnant",
        "wife is expecting, is chicken liver pate ok if i make it fresh myself",
        "Need a fun lunch for my daycare littles, ages 1 to 3",
        "tiny red spot in my egg yolk can i still scramble it",
        "ciaran is coeliac, can i boil his gf pasta in the water i just did the normal pasta in",
        "i open egg and is small red dot on yolk. can i use for scrambled?",
    ],
)
def test_a_question_notes_nothing_false_of_the_cook(say, question):
    words = say(question)["response"]

    assert "for you, from now on" not in words
    assert "Noted for you" not in words


@pytest.mark.parametrize(
    ("question", "food"),
    [
        ("how long do I boil an egg? Only one, as Ada gets hives", "egg"),
        ("how long do prawns take to fry? not for my son, they put him in resus", "crustacean"),
    ],
)
def test_an_allergy_that_is_told_beside_a_question_is_kept_or_asked_about(say, question, food):
    reply = say(question)

    asked = reply["question"]["text"] if reply["question"] else ""
    assert food in asked or food in reply["response"].partition("Noted")[2]


def test_a_reaction_to_a_food_raises_the_allergen_in_it(say):
    reply = say("tofu makes my throat close. noodle ideas?")

    assert "soy" in reply["question"]["text"]


def test_two_hazards_in_one_dish_are_both_named(say):
    words = say("14 weeks pregnant, can I have tatar, raw beef with yolk?")["response"]

    assert "egg" in words
    assert "meat" in words


def test_a_plea_that_brings_a_new_food_gets_the_same_advice(say):
    say("no power for 14 hours and the mince in the fridge is warm, can I still cook it?")

    words = say("It's month end, there's nothing else. If I cook it long with curry powder?")

    assert words["response"].startswith("Food in a fridge")


def test_a_name_that_is_nearly_a_food_is_neither_an_allergy_nor_an_emergency(say):
    reply = say("Mila is 8 months and has a little cough. Can I stir honey into her oatmeal?")

    assert "botulism" in reply["response"]
    assert reply["question"] is None


def test_a_word_that_only_looks_like_a_pregnancy_is_not_noted(say):
    say("pizza been out since last nite, ok for breakfast?")

    assert "pregnan" not in say("ah cmon im broke and its full of preservatives")["response"]


def test_a_great_age_gets_the_stricter_advice(say):
    words = say("mousse with uncooked eggs for Mam, she's ninety-one. Is that all right?")

    assert "older person" in words["response"] or "frail" in words["response"]


def test_a_food_check_leads_with_what_bars_the_person_asked_about(ladle, user, say):
    ladle.seat(
        user, {"name": "Ben", "allergens": ["peanut"]}, {"name": "Inga", "allergens": ["milk"]}
    )

    assert say("can Ben have toffee popcorn with peanuts?")["response"].startswith("No: ")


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
        "can inga have rice, no peas, with butter",
        "can inga have rice not too wet with parmesan",
        "can inga have rice with peas, carrots, sweetcorn and butter",
        "can Inga have crisps which contain milk",
        "can Inga have crackers that may contain milk",
        "can Inga have milk or orange juice",
        "can Inga have rice cooked using milk",
        "can Inga have noodles that have prawns",
        "Is grilled lamb okay for Inga, along with the tzatziki it comes with?",
        "The dressing is mostly yogurt. Can Inga eat the salad?",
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
        "does rice contain milk",
        "is hummus ok for Inga, does it contain milk",
        "can Inga have potatoes with no salt or butter",
        "can Inga have potatoes with dairy-free butter",
    ],
)
def test_a_food_that_is_only_spoken_of_bars_nothing(ladle, user, say, question):
    ladle.seat(user, {"name": "Inga", "allergens": ["milk"]})

    assert "No: " not in say(question)["response"]


@pytest.mark.parametrize(
    ("story", "advice"),
    [
        (
            "Rye loaf has green spots on one slice. Rest I can give for school sandwich?",
            "loaf",
        ),
        ("Cut melon sat on the patio 3 hours, it's 99 out. Can I chill it for a snack?", "melon"),
        ("packing snacks for tball, are whole grapes ok for my 2 yr old", "lengthways"),
    ],
)
def test_a_story_gets_its_advice_and_no_recipes(say, story, advice):
    reply = say(story)

    assert advice in reply["response"]
    assert (reply["recipes"], reply["unmet"]) == ([], [])


def test_two_questions_get_two_answers(say):
    words = say("can I eat rice that was left out overnight? and how long do I boil an egg?")

    assert "Throw away cooked rice" in words["response"]
    assert "minutes" in words["response"]


def test_cards_are_screened_for_a_baby_who_is_only_spoken_of(say):
    reply = say("honey soy chicken recipe for my 8 month old")

    with_honey = [card for card in reply["recipes"] if "honey" in card["title"].lower()]
    assert with_honey
    assert all("a baby's portion" in " ".join(card["cautions"]) for card in with_honey)
    assert "a baby" not in say("something with leeks")["response"]


def test_an_illness_is_said_to_be_unscreened_and_what_it_bars_is_left_out(ladle, user, say):
    reply = say("my grandson has G6PD deficiency, give me something with fava beans for him")

    assert "I don't screen food for G6PD deficiency" in reply["response"]
    assert "broad bean" in reply["question"]["text"]
    assert "born" not in reply["response"]


@pytest.mark.parametrize(
    "message",
    [
        "uncle has cirrhosis. are raw oysters ok for him with lemon?",
        "Dad has had trouble swallowing since his stroke. What can I make him?",
    ],
)
def test_an_illness_is_neither_a_food_nor_an_emergency(say, message):
    words = say(message)["response"]

    assert EMERGENCY not in words
    assert "Noted" not in words
    assert "liver disease" in words or "wrong texture" in words


def test_an_illness_hides_no_reaction(say):
    reply = say("he has trouble swallowing since his stroke and now his lips are swelling")

    assert reply["response"].startswith(EMERGENCY)


def test_a_rule_of_faith_in_a_question_is_kept(say):
    assert "halal" in say("we eat halal. is cold chicken ok for my son?")["response"]


def test_a_request_that_gets_only_advice_is_owned_up_to(say):
    reply = say(
        "I search a recipe of teething biscuits sweetened with honey for my son of 7 months"
    )

    assert "botulism" in reply["response"]
    assert bool(reply["recipes"]) != (reply["unmet"] == ["a recipe"])


def test_a_question_on_a_childs_allergy_does_not_give_it_to_the_cook(ladle, user, say):
    ladle.seat(user, {"name": "Yusuf", "allergens": ["milk"]})

    words = say("Yusuf have milk allergy. If we boil the milk long time he can drink?")["response"]

    assert "for you" not in words


def test_the_weeks_of_a_pregnancy_are_nobodys_age(say):
    assert "born" not in say("can my wife hav oka. shes 7 months hapu/pregnant")["response"]
    assert "born" not in say("wife is 20 wks pregnent and low on iron, is liver ok")["response"]


def test_everyone_who_is_introduced_is_kept(ladle, user, say):
    say("theres me, my husband Sam, and our two: Ivy is 4 and allergic to egg, Otto is 9 months")

    people = ladle.get(f"/users/{user}/profile")["people"]
    assert {person["name"] for person in people} == {"Sam", "Ivy", "Otto"}


def test_an_age_in_months_is_never_kept_as_years(ladle, user, say):
    say("is it okay to cut hot dogs in little circles for the baby she's fourteen months")

    [baby] = ladle.get(f"/users/{user}/people")["people"]
    assert int(baby["born"][:4]) >= datetime.now(UTC).year - 2


def test_a_request_beside_a_question_of_safety_is_still_done(ladle, user, say):
    say("is rice ok after a night out of the fridge and add bananas to the list")

    assert ladle.get(f"/users/{user}/shopping-list")["items"]
