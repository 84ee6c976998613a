"""What the keyless planner calls for the pantry, the plan and the list."""

from dataclasses import replace
from datetime import date

import pytest

from ladle_agent.tools.catalogue import TOOLS
from ladle_agent.turn.situation import Situation

FRESH = Situation(date(2027, 3, 9), tools=frozenset(tool.name for tool in TOOLS))
WEEK = replace(FRESH, today=date(2027, 3, 8), cards=(("a", "Leek Pie"), ("b", "Red Lentil Soup")))
PHRASES = {
    "pantry": {
        "bought 2 leeks and milk, good until Friday": {
            "action": "add",
            "items": "2 leeks, milk, good until Friday",
        },
        "Add 500 g rice to the pantry please": {"action": "add", "items": "500 g rice"},
        "we bought ham, good for 3 days": {"action": "add", "items": "ham, good for 3 days"},
        "yogurt expires tomorrow": {"action": "add", "items": "yogurt expires tomorrow"},
        "what's in the pantry": {},
        "What’s in my pantry?": {},
        "what do we have in the larder": {},
        "anything going off soon?": {},
        "take the milk out of the pantry": {"action": "used_up", "items": "milk"},
        "I cooked this": {"action": "cooked"},
        "I cooked the second one": {"action": "cooked", "card": 2},
        "we made the lentil soup for 6": {"action": "cooked", "card": 2, "servings": 6},
        "cooked Tuesday's dinner": {"action": "cooked", "day": "tuesday", "meal": "dinner"},
    },
    "plan_meals": {
        "plan my week": {"action": "plan", "days": 7},
        "can you plan next week for 4": {
            "action": "plan",
            "day": "next week",
            "days": 7,
            "servings": 4,
        },
        "plan 3 quick dinners": {
            "action": "plan",
            "days": 3,
            "meals": ["dinner"],
            "max_minutes": 30,
        },
        "plan five vegetarian dinners": {
            "action": "plan",
            "days": 5,
            "meals": ["dinner"],
            "diet": "vegetarian",
        },
        "plan 4 Italian meals from Friday": {
            "action": "plan",
            "days": 4,
            "day": "friday",
            "query": "italian",
        },
        "plan my week without mushrooms": {"action": "plan", "days": 7, "without": ["mushrooms"]},
        "plan Monday to Friday": {"action": "plan", "day": "monday", "days": 5},
        "make me a meal plan for two weeks": {"action": "plan", "days": 14},
        "I need a 5-day meal plan": {"action": "plan", "days": 5},
        "plan a week from 4 November 2027": {"action": "plan", "day": "4 november 2027", "days": 7},
        "what's the plan": {},
        "show me this week's meal plan": {},
        "what's for dinner tonight?": {"day": "tonight", "meals": ["dinner"]},
        "what are we having on Thursday": {"day": "thursday"},
        "swap Tuesday": {"action": "swap", "day": "tuesday"},
        "change tomorrow's dinner": {"action": "swap", "day": "tomorrow", "meals": ["dinner"]},
        "lock Friday": {"action": "lock", "day": "friday"},
        "unlock fri": {"action": "unlock", "day": "fri"},
        "we're eating out on Saturday": {
            "action": "note",
            "day": "saturday",
            "days": 1,
            "query": "eating out",
        },
        "clear the plan": {"action": "clear"},
        "put the first one on Sunday": {"action": "set", "card": 1, "day": "sunday"},
        "make Sunday for six": {"action": "set", "servings": 6, "day": "sunday"},
    },
    "shopping_list": {
        "shopping list": {},
        "what do I need to buy?": {},
        "add bin bags to the list": {"action": "add", "items": "bin bags"},
        "put 2 lemons on my shopping list": {"action": "add", "items": "2 lemons"},
        "tick off the milk": {"action": "tick", "items": "the milk"},
        "cross eggs off the list": {"action": "tick", "items": "eggs"},
        "untick eggs": {"action": "untick", "items": "eggs"},
        "take rice off the list": {"action": "remove", "items": "rice"},
        "move the ticked items to the pantry": {"action": "to_pantry"},
    },
    "find_substitutes": {
        "what can I use instead of butter": {"food": "butter"},
        "What can I use instead of 2 eggs in a cake?": {"food": "2 eggs"},
        "is there a good substitute for buttermilk": {"food": "buttermilk"},
        "no tahini, what can I use?": {"food": "tahini"},
    },
    "search_recipes": {
        "What can I cook?": {"use_pantry": True},
        "what can we make from the pantry": {"use_pantry": True},
    },
    "convert_amount": {
        "how many tablespoons is ½ cup oil?": {"amount": "½ cup oil", "to": "tablespoons"},
        "how many ml are in half a cup?": {"amount": "half a cup", "to": "ml"},
        "2 cups flour in grams": {"amount": "2 cups flour", "to": "grams"},
    },
}


def calls(message):
    return {call["name"]: call["args"] for call in message.tool_calls}


@pytest.mark.parametrize(
    ("text", "tool"), [(text, tool) for tool, phrases in PHRASES.items() for text in phrases]
)
def test_a_request_of_the_week_becomes_its_call(step, text, tool):
    situation = FRESH if tool == "search_recipes" else WEEK
    assert calls(step(text, situation)) == {tool: PHRASES[tool][text]}


@pytest.mark.parametrize(
    "text",
    [
        "I have eggs",
        "bought a new car",
        "I made the kids cry",
        "what can I cook with leeks",
        "I've got leeks. What's for dinner?",
        "pizza instead",
        "meatball subs",
        "I plan to make soup",
        "plan a weekend trip to Rome",
        "dinner in 20 minutes",
        "keep it simple",
    ],
)
def test_anything_else_leaves_the_week_alone(step, text):
    assert not calls(step(text, WEEK)).keys() & {"pantry", "plan_meals", "shopping_list"}


def test_several_requests_keep_their_order(step):
    made = step("Lock Friday and plan my week, then show the shopping list").tool_calls
    assert [(call["name"], call["args"].get("action")) for call in made] == [
        ("plan_meals", "lock"),
        ("plan_meals", "plan"),
        ("shopping_list", None),
    ]


def test_a_households_size_is_not_dropped_in_silence(step):
    reply = step("theres 4 of us, Mia is 6 and allergic to milk", FRESH)

    text, answers = reply.agenda.question
    assert "for 4 from now on" in text
    assert [call.cooking_for for call in answers["Yes"]] == [4]


def test_a_dish_for_the_morning_is_one_breakfast(step):
    [call] = step("put pancakes on the plan for tomorrow morning", FRESH).tool_calls

    assert (call["args"]["day"], call["args"]["meals"]) == ("tomorrow", ["breakfast"])


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("plan 4 dinners for this week", 4),
        ("plan 3 meals for the week", 3),
        ("plan 2 weeks from friday", 14),
    ],
)
def test_a_count_of_meals_is_not_one_of_weeks(step, text, days):
    assert calls(step(text))["plan_meals"]["days"] == days
