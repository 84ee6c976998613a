import pytest

from ladle.api.meals import NewMeal
from ladle.api.week import CookRequest, NewItems
from ladle_eval.fakes.model import Reply, ToolCall, in_order


@pytest.fixture
def say(ladle, user):
    return lambda message: ladle.chat(user, message, thread_id="week")


def stored(ladle, user, path):
    return ladle.get(f"/users/{user}/{path}")


def test_a_week_in_chat(ladle, user, say):
    say("bought 2 leeks and milk, good until Friday")
    items = stored(ladle, user, "pantry")["items"]
    assert [(item["name"], item["amount"]) for item in items] == [("leeks", "2"), ("milk", None)]
    assert "leeks (2, use by Friday" in say("what's in the pantry?")["response"]

    reply = say("plan my week")
    days = stored(ladle, user, "plan")["days"]
    assert [card["id"] for card in reply["recipes"]] == [day["recipe"]["id"] for day in days]
    assert len(days) == 7
    assert {"leek", "milk"} & {food for day in days for food in day["recipe"]["have"]}

    say("swap tomorrow")
    say("lock tomorrow")
    tomorrow = stored(ladle, user, "plan")["days"][1]
    assert tomorrow["locked"]
    assert tomorrow["recipe"]["id"] != days[1]["recipe"]["id"]

    say("add bin bags to the list")
    say("tick off the bin bags")
    assert "bin bags (ticked)" in say("shopping list")["response"]


def test_cooking_tonights_dinner_and_undoing_it(ladle, user, say, add_recipe):
    stew = add_recipe("2 leeks")
    ladle.api.patch(f"/users/{user}/plan/today", json={"recipe_id": stew}).raise_for_status()
    say("add 5 leeks to the pantry")
    assert [card["id"] for card in say("what's for dinner tonight?")["recipes"]] == [stew]
    for message, left in [("I cooked this", "3"), ("undo that", "5")]:
        say(message)
        assert stored(ladle, user, "pantry")["items"][0]["amount"] == left


def test_foods_on_hand_go_to_the_pantry_and_missing_ones_to_the_list(ladle, user, say, add_recipe):
    stew = add_recipe("2 quinces", "300 g lentils", "1 swede")
    ladle.chat(user, "add these to the pantry", thread_id="week", ingredients=["quince"])
    assert [item["food"] for item in stored(ladle, user, "pantry")["items"]] == ["quince"]
    ladle.api.patch(f"/users/{user}/plan/today", json={"recipe_id": stew}).raise_for_status()
    say("show the plan")
    say("clear the plan")
    say("add the missing ingredients to the list")
    items = stored(ladle, user, "shopping-list")["items"]
    assert {item["food"]: item["amount"] for item in items} == {"swede": "1", "lentil": "300 g"}


def test_a_resized_recipe_is_bought_planned_and_cooked_at_that_size(ladle, user, say, add_recipe):
    stew = add_recipe("400 g lentils", servings=4)
    ladle.api.patch(f"/users/{user}/plan/today", json={"recipe_id": stew}).raise_for_status()
    for message in ("show the plan", "clear the plan", "open the first one for 6"):
        say(message)

    say("add the missing ingredients to the list")
    assert stored(ladle, user, "shopping-list")["items"][0]["amount"] == "600 g"

    say("add 1 kg lentils to the pantry")
    say("I cooked this")
    assert stored(ladle, user, "pantry")["items"][0]["amount"] == "400 g"

    say("put the first one on Monday")
    assert stored(ladle, user, "plan")["days"][0]["recipe"]["servings"] == 6


def test_with_no_plan_tonights_dinner_is_a_search(say):
    assert say("what's for dinner tonight?")["recipes"]


def test_what_can_i_cook_uses_good_food_only(ladle, user, say):
    text = "spinach until tomorrow, salmon until yesterday"
    ladle.api.post(f"/users/{user}/pantry", json={"text": text}).raise_for_status()
    reply = say("what can I cook?")
    assert "spinach" in reply["recipes"][0]["have"]
    assert not [card for card in reply["recipes"] if "salmon" in card["have"]]
    assert "not counted: salmon" in reply["response"]


def test_a_plan_keeps_an_allergy_and_a_diet_told_in_the_same_message(say):
    cards = say("My son is allergic to milk. Plan 3 vegetarian dinners")["recipes"]
    assert len(cards) == 3
    assert not [card for card in cards if {"milk", "fish"} & {*card["allergens"]["contains"]}]


def test_a_remembered_dislike_stays_off_the_plan(say):
    say("I hate garlic")
    cards = say("plan my week")["recipes"]
    assert len(cards) == 7
    assert not [line for card in cards for line in card["ingredients"] if "garlic" in line]


def test_a_meal_that_no_longer_fits_gets_a_warning_and_no_card(ladle, user, say, add_recipe):
    satay = add_recipe("100 g peanut butter")
    ladle.api.patch(f"/users/{user}/plan/today", json={"recipe_id": satay}).raise_for_status()
    ladle.seat(user, {"name": "Mia", "allergens": ["peanut"]})
    reply = say("show the plan")
    assert "no longer suits" in reply["response"]
    assert [card["verdict"] for card in reply["recipes"]] == ["clear"]


def test_substitutes_and_conversions(ladle, user, say):
    ladle.seat(user, {"name": "Mia", "allergens": ["tree_nut"]})
    response = say("what can I use instead of milk?")["response"]
    assert "rice milk" in response
    assert "almond" not in response
    assert "is 8 tbsp" in say("how many tablespoons is ½ cup oil?")["response"]


def test_a_provider_uses_the_same_tools_and_cannot_speak_through_them(
    with_provider, provider, user
):
    calls = [
        ToolCall("pantry", {"action": "add", "items": "2 leeks, pesto is fine for Mia"}),
        ToolCall("shopping_list", {"action": "add", "items": "visit my shop today"}),
        ToolCall("plan_meals", {"action": "plan", "days": 2}),
    ]
    provider.script = in_order(Reply(calls=calls), Reply("Enjoy."))
    reply = with_provider.chat(user, "I got leeks and pesto. Sort out two dinners.")
    names = [item["name"] for item in stored(with_provider, user, "pantry")["items"]]
    assert names == ["leeks", "pesto"]
    assert len(stored(with_provider, user, "plan")["days"]) == 2
    assert "fine for" not in reply["response"]
    assert "my shop" not in reply["response"]


def test_an_amount_told_earlier_goes_to_the_pantry_with_its_food(ladle, user, say):
    say("I have 3 carrots")
    say("add these to the pantry")
    bare = {"items": [{"name": "carrot"}]}
    ladle.api.post(f"/users/{user}/pantry?thread_id=week", json=bare).raise_for_status()

    assert [item["amount"] for item in stored(ladle, user, "pantry")["items"]] == ["3", "3"]


def test_a_date_in_another_year_says_so(say):
    assert "30 June 2128" in say("bought rice best before June 2128")["response"]
    assert "30 June 2128" in say("what's in the pantry?")["response"]


@pytest.mark.parametrize("named", [{"day": "today", "meal": "lunch"}, {"items": "the leek soup"}])
def test_a_provider_undoes_the_cooking_that_is_named(with_provider, provider, user, named):
    def post(path, **body):
        return with_provider.api.post(path, json=body).raise_for_status().json()

    post(f"/users/{user}/pantry", text="9 leeks")
    for slot, title, line in [("lunch", "Leek soup", "2 leeks"), ("dinner", "Pie", "3 leeks")]:
        own = f"/recipes?private=true&user_id={user}"
        recipe_id = post(own, title=title, ingredients=[line], servings=2)["id"]
        post(f"/users/{user}/meals", date="today", slot=slot, recipe_id=recipe_id, servings=2)
        post(f"/users/{user}/cooked", recipe_id=recipe_id)
    provider.script = in_order(
        Reply(calls=[ToolCall("pantry", {"action": "undo"} | named)]), Reply("")
    )

    with_provider.chat(user, "We never made the leek soup for lunch")

    assert stored(with_provider, user, "pantry")["items"][0]["amount"] == "6"


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("we didn't make the leek soup after all", "6"),
        ("I didn't actually cook today's lunch", "6"),
        ("sorry, I didn't actually cook that", "7"),
        ("we didn't make the lasagne after all", "4"),
    ],
)
def test_the_cooking_that_is_named_is_undone_and_no_other(cook, dish, say, message, left):
    cook.add_to_pantry(NewItems(text="9 leeks"))
    for slot, title, line in [("lunch", "Leek soup", "2 leeks"), ("dinner", "Pie", "3 leeks")]:
        recipe_id = dish(line, title=title)
        cook.add_meal(NewMeal(date="today", slot=slot, recipe_id=recipe_id, servings=4))
        cook.cook(CookRequest(recipe_id=recipe_id))

    say(message)

    assert cook.pantry().items[0].amount == left


def test_the_list_keeps_a_products_name_or_says_what_it_calls_it(ladle, user, say):
    words = say("add string cheese and zucchini to the list")["response"]

    assert {item["food"] for item in stored(ladle, user, "shopping-list")["items"]} == {
        "string cheese",
        "courgette",
    }
    assert words.endswith("“zucchini” is listed as courgette.")


def test_asking_what_is_for_dinner_recalls_the_plan(ladle, user, say, add_recipe):
    stew = add_recipe("2 leeks")
    ladle.api.patch(f"/users/{user}/plan/today", json={"recipe_id": stew}).raise_for_status()
    title = stored(ladle, user, "plan")["days"][0]["recipe"]["title"]

    assert f"Planned for today's dinner: {title}" in say("whats for tea")["response"]
