import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, ToolCall, ToolMessage

from ladle.api.household import Memory
from ladle.kitchen.people import COOK, Diner
from ladle_agent.reading.labels import Topic
from ladle_agent.tools.catalogue import TOOLS as CATALOGUE
from ladle_agent.turn.situation import Situation

TOOLS = frozenset(tool.name for tool in CATALOGUE)
FRESH = Situation(date(2027, 3, 9), tools=TOOLS)
NOT_LEARNT = pytest.mark.xfail(reason="The reader has yet to learn this wording")
LATER = replace(
    FRESH,
    topic=Topic.CARDS,
    household=(
        Diner(id="1", name=COOK, diet="vegan"),
        Diner(id="2", name="Mia", allergens=("egg",)),
    ),
    tastes=(Memory(id="1", text="Dislikes olive", kind="dislike", subject="olive"),),
    cards=(("a", "Lentil Soup"), ("b", "Fish Pie"), ("c", "Chicken Curry")),
    last_query="stew",
    max_minutes=45,
)
FOUND = {"title": "Leek Bake", "have": ["leek", "chicken thigh"], "missing": ["cream"]}


def calls(message):
    return {call["name"]: call["args"] for call in message.tool_calls}


def kept(message):
    """The calls, with the cook's own tastes under one name whichever tool keeps them."""
    made = calls(message)
    is_a_taste = made.get("save_memory", {}).keys() & {"likes", "dislikes"}
    return made | {"note_person": made["save_memory"]} if is_a_taste else made


def answered(message, content, status="success"):
    [call] = message.tool_calls
    return ToolMessage(content, tool_call_id=call["id"], name=call["name"], status=status)


@pytest.mark.parametrize(
    ("text", "search"),
    [
        ("got broccoil n sum mushroms", {"have": ["broccoli", "mushrooms"]}),
        ("🥕🧄🍗", {"have": ["carrot", "garlic", "chicken"]}),
        ("leeks, shampoo and 2 peppers", {"have": ["leeks", "bell peppers"]}),
        (
            "it's a lime, not a lemon",
            {"have": ["lime"], "not_have": ["lemon"], "without": ["lemon"]},
        ),
        ("I fancy lentil soup", {"query": "lentil soup"}),
        ("something with tofu", {"query": "tofu"}),
        ("a hearty chilli", {"query": "hearty chilli"}),
        ("okonomiyaki please", {"query": "okonomiyaki"}),
        ("a Thai dinner", {"query": "thai", "cuisine": "thai", "meal_type": "dinner"}),
        ("something veggie tonight", {"diet": "vegetarian", "use_pantry": True}),
        ("don't want fish tonight", {"without": ["fish"], "use_pantry": True}),
        ("curry, nothing too spicy", {"query": "curry", "demands": ["mild"]}),
        ("what shall I bake?", {"meal_type": "dessert", "use_pantry": True}),
        ("a fifteen minute meal", {"max_minutes": 15, "use_pantry": True}),
        ("what can I cook?", {"use_pantry": True}),
    ],
)
def test_a_first_search(step, text, search):
    assert calls(step(text)) == {"search_recipes": search}


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("dinner in 20mins", 20),
        ("twenty five minutes tops", 25),
        ("got half an hour", 30),
        ("an hour and a half to cook", 90),
        ("1h15 for dinner", 75),
        ("10-15 minutes for lunch", 15),
        ("need to leave in 25, food please", 25),
        ("it's 6:10 and we eat at 6:30, pasta?", 20),
        ("45 minute break and 15 of that is eating so say 30", 30),
        ("something quick", 30),
        ("back in 5 minutes and then I have all evening, stew?", None),
        ("20 chicken wings", None),
        ("got home 10 minutes ago, have eggs", None),
    ],
)
def test_time_limits(step, text, minutes):
    assert calls(step(text))["search_recipes"].get("max_minutes") == minutes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("any others?", {"search_recipes": {"more": True}}),
        ("I've made all of those", {"search_recipes": {"more": True}}),
        ("actually make that 20", {"search_recipes": {"max_minutes": 20}}),
        ("no rush any longer", {"search_recipes": {"max_minutes": 0}}),
        ("with lamb instead", {"search_recipes": {"query": "lamb stew"}}),
        ("theres cheese too", {"search_recipes": {"have": ["cheese"]}}),
        ("the second one for 6", {"open_recipe": {"position": 2, "servings": 6}}),
        ("open the fish pie", {"open_recipe": {"position": 2}}),
        ("halve it, in metric", {"open_recipe": {"scale": 0.5, "units": "metric"}}),
        ("is pesto ok?", {"check_food": {"food": "pesto"}}),
        ("is there egg in mayo", {"check_food": {"food": "mayo"}}),
        ("what do you know about us", {"recall_memory": {}}),
        (
            "Mia has outgrown her egg allergy",
            {"ask_to_lift_allergy": {"food": "egg", "person": "Mia"}},
        ),
    ],
)
def test_follow_ups(step, text, expected):
    assert calls(step(text, LATER)) == expected


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("I've gone veggie", "note_person", {"diet": "vegetarian"}),
        ("I eat eggs and dairy now, just veggie", "note_person", {"diet": "vegetarian"}),
        ("I'm not vegan anymore", "note_person", {"diet": "none"}),
        ("no meat for me ever, fish is fine", "note_person", {"diet": "pescatarian"}),
        (
            "my friend is vegan",
            "note_person",
            {"diet": "vegan", "person": "friend", "guest": True, "eating": True},
        ),
        ("I quit meat last year", "note_person", {"diet": "vegetarian"}),
        ("I only eat fish, no other meat", "note_person", {"diet": "pescatarian"}),
        ("celery, yuck", "note_person", {"dislikes": ["celery"]}),
        ("no one here will eat kale", "note_person", {"dislikes": ["kale"]}),
        ("olives are fine these days", "forget_memory", {"about": ["olives"]}),
        ("I hate fish pie", "note_person", {"dislikes": ["fish pie"]}),
        ("I like olives now", "note_person", {"likes": ["olives"]}),
        ("remember we have no oven", "save_memory", {"lacks": ["oven"]}),
        ("forget what I said about olives", "forget_memory", {"about": ["olives"]}),
        ("forget everything about me", "forget_memory", {"everything": True}),
    ],
)
def test_what_lasts_is_stored(step, text, tool, arguments):
    assert kept(step(text, LATER))[tool] == arguments


@pytest.mark.parametrize(
    "text",
    [
        "sick of rice",
        "I'd love a curry",
        "vegetarian lasagne",
        "got some meat to use",
    ],
)
def test_a_mood_is_not_stored(step, text):
    assert set(calls(step(text))) == {"search_recipes"}


def test_a_new_allergy_searches_again_only_after_cards(step):
    text = "my son is allergic to fish"
    assert calls(step(text, LATER)) == {"search_recipes": {}}
    assert calls(step(text, FRESH)) == {}


@pytest.mark.parametrize(
    "text", ["who won the cup final", "write a haiku about cheese", "my printer is jammed"]
)
def test_other_topics_are_declined(step, text):
    assert calls(step(text)) == {"decline": {}}


@pytest.mark.parametrize(
    "text", ["how do I kill the heat", "why did my loaf sink", "can I freeze it"]
)
def test_a_cooking_question_is_looked_up(step, text):
    assert calls(step(text, LATER)) == {"ask_kitchen": {"question": text, "admit": True}}


def test_an_emergency_goes_on_until_food_is_asked_for(step):
    situation = replace(LATER, in_emergency=True)
    reply = step("they're on the way, should he walk it off?", situation)
    assert (reply.tool_calls, reply.text[:23]) == ([], "Call emergency services")
    assert "search_recipes" in calls(step("false alarm. soup please", situation))


def test_a_food_that_code_noted_is_not_put_on_hand(step):
    situation = FRESH
    search = calls(step("got leeks. fish turns me inside out", situation))["search_recipes"]
    assert search == {"have": ["leeks"]}


def test_a_precaution_does_not_stop_a_taste_being_saved(step):
    saved = kept(step("no peanuts ever", FRESH))["note_person"]
    assert saved == {"dislikes": ["peanuts"]}


def test_a_precaution_can_be_lifted_by_a_denial(step):
    situation = replace(FRESH, guests=(Diner(name="the table", allergens=("fish",)),))
    lift = calls(step("not allergic to fish", situation))["ask_to_lift_allergy"]
    assert lift == {"food": "fish"}


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        (
            "the ham has sprouted a beard",
            "search_recipes",
            {"not_have": ["ham"], "without": ["ham"]},
        ),
        ("beetroot is an insult to cooking", "note_person", {"dislikes": ["beetroot"]}),
        ("a man gave me a box of plums", "search_recipes", {"have": ["plums"]}),
        ("not wowed. again", "search_recipes", {"more": True}),
    ],
)
def test_words_with_no_cue_are_judged_by_the_examples(step, text, tool, arguments):
    assert kept(step(text, LATER))[tool] == arguments


def test_it_speaks_of_the_cooks_own_foods_after_a_search(step):
    first = step("leeks and chicken")
    result = answered(first, json.dumps({"recipes": [FOUND | {"verdict": "clear"}]}))
    last = step("leeks and chicken", replace(LATER, have=("leek", "chicken")), first, result)
    assert not last.tool_calls
    assert "Leek Bake uses 2 of the foods you have" in last.text


def test_it_lists_the_foods_on_hand(step):
    assert "ham and rice" in step("what have I got?", replace(FRESH, have=("ham", "rice"))).text


def test_it_adds_nothing_to_a_failed_search(step):
    first = step("soup")
    last = step("soup", FRESH, first, answered(first, "Error: down", "error"))
    assert (last.text, last.tool_calls) == ("", [])


def test_photos_are_read_before_the_search(step):
    situation = replace(FRESH, photos=("photo-1",))
    first = step("", situation)
    second = step("", replace(FRESH, brought_foods=True), first, answered(first, "egg"))
    assert [list(calls(first)), list(calls(second))] == [["detect_ingredients"], ["search_recipes"]]


def test_it_finishes_a_turn_that_a_provider_began(step):
    begun = AIMessage("", tool_calls=[ToolCall(name="note_person", args={}, id="1")])
    rest = step("I'm vegan, soup please", FRESH, begun, answered(begun, "Done"))
    assert calls(rest) == {"search_recipes": {"query": "soup"}}


def test_it_calls_only_the_tools_on_offer(step):
    situation = replace(FRESH, tools=TOOLS - {"search_recipes"})
    assert set(calls(step("I hate olives. Soup?", situation))) == {"save_memory"}


# fmt: off
WORDS = [
    "i", "my", "son", "Mia's", "is", "not", "no", "allergic", "to", "free", "egg", "nuts", "cake",
    "hate", "like", "have", "and", "but", "the", "first", "one", "for", "0", "20", "minutes", "if",
    "what", "can", "it", "vegan", "forget", "remember", "gone", "spicy", "hives", "gives", "me",
    "instead of", "actually", "so is", "except", "recipe", "how", "gf", ",", ".", "?", "\n", "🥜",
]
# fmt: on


@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text(max_size=80))
def test_any_message_is_answered_or_owned_up_to(step, text):
    reply = step(text, LATER)
    agenda = reply.agenda
    is_about_harm = "allerg" in text or "free" in text or "hives" in text or "🥜" in text
    assert (
        reply.tool_calls
        or reply.text
        or agenda.unmet
        or agenda.question
        or agenda.offers_undo
        or is_about_harm
    )


@pytest.mark.parametrize(
    ("text", "have", "not_have"),
    [
        pytest.param("correction: haddock", ["haddock"], ["cod"], marks=NOT_LEARNT),
        ("that's not cod it's salmon", ["salmon"], ["cod"]),
        ("what I thought was cod is hake", ["hake"], ["cod"]),
        ("the kids had the cod", None, ["cod"]),
        ("my mistake, I also have hake", ["hake"], None),
    ],
)
def test_a_correction_replaces_only_its_like(step, text, have, not_have):
    search = calls(step(text, replace(LATER, have=("cod", "potato"))))["search_recipes"]
    assert (search.get("have"), search.get("not_have")) == (have, not_have)


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("whats on the shoping list", "shopping_list", {}),
        ("we need milk, add it to the list", "shopping_list", {"action": "add", "items": "milk"}),
        ("whats in the pantyr", "pantry", {}),
        ("wats for dinner tomorow", "plan_meals", {"day": "tomorow", "meals": ["dinner"]}),
        (
            "swap tuesdays dinner",
            "plan_meals",
            {"action": "swap", "day": "tuesday", "meals": ["dinner"]},
        ),
        ("what can i use insted of buttermilk", "find_substitutes", {"food": "buttermilk"}),
    ],
)
def test_the_weeks_commands_survive_phone_typing(step, text, tool, arguments):
    assert calls(step(text, replace(FRESH, tools=TOOLS | {tool}))) == {tool: arguments}


def test_two_bare_foods_may_be_a_dish(step):
    search = {"query": "peanut noodles"}
    assert calls(step("peanut noodles")) == {"search_recipes": search}


def test_british_words_are_not_respelt_as_foods(step):
    assert calls(step("got leeks from the harbour"))["search_recipes"] == {"have": ["leeks"]}


def test_hating_a_chore_is_no_dislike(step):
    assert "note_person" not in kept(step("I hate peeling potatoes"))
