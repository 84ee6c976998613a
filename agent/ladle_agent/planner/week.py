"""The keyless grammar of the pantry, the plan, the shopping list and substitutes."""

import re
from contextlib import suppress
from datetime import date
from typing import Any
from uuid import uuid4

from langchain_core.messages import ToolCall
from pydantic import BaseModel, ValidationError

from ladle.kitchen.dates import DATE, Unreadable, read_date
from ladle.kitchen.foods import Foods
from ladle.kitchen.groceries import read_groceries
from ladle.kitchen.household import unique
from ladle.kitchen.numbers import NUMBER, read_number
from ladle.kitchen.quantities import read_quantity
from ladle.kitchen.units import unit_named
from ladle.kitchen.words import stems
from ladle_agent.planner.message import Message
from ladle_agent.planner.roles import Roles
from ladle_agent.planner.search import read_search
from ladle_agent.planner.week_phrases import KEY_WORDS, MEALS, RULES, WHAT_CAN_I_COOK
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import SearchRecipes
from ladle_agent.understanding.cues import Cue
from ladle_agent.understanding.words import Speller
from ladle_agent.week.arguments import TOOL_NAMES, PlanMeals, UsePantry, UseShoppingList

_SPELLER = Speller(KEY_WORDS)
_MAX_WORDS_IN_NAME = 4
_POSITIONS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "last": -1}
_POLITE = re.compile(
    r"^(?:(?:ok(?:ay)?|oh|hi|hey|so|now|and|also|then|right|great|thanks|oops|actually|please|pls"
    r"|just|let'?s|(?:can|could|would|will) (?:you|we|i)|(?:i|we)(?:'d like| want| need) "
    r"(?:you )?to"
    r"|help (?:me|us)(?: to)?)[ ,]+)*|(?:,? (?:please|pls|thanks|for me|for us))+$",
    re.I,
)
_SENTENCE_END = re.compile(r"[?!;]+|\.(?= |$)(?<!oz\.)(?<!lb\.)|,? (?:and )?then ", re.I)
_NEXT_COMMAND = re.compile(
    r"(?:,| and|, and) (?=(?:plan|swap|lock|unlock|tick|show|clear) (?!it |them ))", re.I
)
_PERIOD_DAYS = {"weekend": 2, "weeknight": 5, "fortnight": 14, "month": 30, "week": 7}
_NOT_A_START = re.compile(rf"(?:the |in )?{NUMBER} (?:more )?(?:day|week|month)|\d\d?-\d\d?$")
_NOT_OF_DINNERS = re.compile(
    r"\b(?:trip|holiday|vacation|travel|itinerary|workouts?|exercise|study|wedding|party)\b"
)
_REMARK = re.compile(
    r"[,.]?(?<!until)(?<!till)(?<!by)(?<!good)(?<!expires) (?:what|any|how|so|but|can|could|give"
    r"|suggest|need|want|i|we|for|at|from|today|yesterday|this morning|earlier)\b.*",
    re.I,
)
_STORES = re.compile(r"\b(?:pantry|larder|until|till|good for|use.by|best before|expire)", re.I)

_Arguments = dict[str, Any]


def week_calls(text: str, situation: Situation, foods: Foods) -> list[ToolCall]:
    """The calls that a message asks for, or none if it is not about the week."""
    # As typed first, so that the name of a brand on the list is not mended.
    return _calls(text, situation, foods) or _calls(_SPELLER.respell(text), situation, foods)


def _calls(text: str, situation: Situation, foods: Foods) -> list[ToolCall]:
    tidy = re.sub(r"[^\S\n]+", " ", text.replace("’", "'").replace(" n ", " and ")).strip()
    tidy = re.sub(r"(?<![,:]) ?\n\s*", ", ", tidy)
    commands = [
        command
        for sentence in _SENTENCE_END.split(" ".join(tidy.split()))
        for part in _NEXT_COMMAND.split(sentence)
        if (command := _POLITE.sub("", part.strip(" ,")))
    ]
    if len(commands) == 1 and _asks_of_the_pantry(commands[0], situation):
        return [_call("search_recipes", SearchRecipes(use_pantry=True))]
    read = [(command, _read(command, situation, foods)) for command in commands]
    requests = [request for _, request in read if request]
    rest = ". ".join(command for command, request in read if not request)
    # With foods or wishes beside it, "what's for dinner?" asks for ideas and not for the plan.
    has_more = rest or situation.have or situation.brought_foods or situation.photos
    if not requests or (requests == [PlanMeals(day="today")] and has_more):
        return []
    message = Message.read(". ".join(commands), situation, foods)
    requests = [_with_wishes(request, message, situation) for request in requests]
    calls = [_call(TOOL_NAMES[type(request)], request) for request in requests]
    if search := _search_beside(requests, message, rest, situation, foods):
        calls.append(_call("search_recipes", search))
    return calls


def _asks_of_the_pantry(command: str, situation: Situation) -> bool:
    """A bare "what can I cook?" is about the foods in the conversation, if there are any."""
    match = WHAT_CAN_I_COOK.fullmatch(command)
    return bool(match and (match["pantry"] or not (situation.have or situation.brought_foods)))


def _call(name: str, request: BaseModel) -> ToolCall:
    arguments = request.model_dump(exclude_defaults=True)
    return ToolCall(name=name, args=arguments, id=f"call_{uuid4().hex}", type="tool_call")


def _read(command: str, situation: Situation, foods: Foods) -> BaseModel | None:
    for pattern, tool, action in RULES:
        if match := pattern.fullmatch(command):
            parts = {name: part for name, part in match.groupdict().items() if part}
            if (arguments := _arguments(parts, situation, foods)) is not None:
                with suppress(ValidationError):
                    return tool.model_validate(arguments | {"action": action})
    return None


def _arguments(parts: dict[str, str], situation: Situation, foods: Foods) -> _Arguments | None:
    """None if a part shows that the phrase meant something else, as in "I made a mistake"."""
    arguments: _Arguments = dict(parts)
    if "wish" in parts:
        return _period(parts["wish"].lower(), situation.today)
    if "servings" in parts:
        arguments["servings"] = int(read_number(parts["servings"]))
    if "more" in parts:
        arguments["items"] += f", {parts['more']}"
    if "bought" in parts:
        arguments["items"] = _purchases(parts["bought"], situation, foods)
    if "card" in parts:
        arguments["card"] = _card(parts["card"].lower(), situation)
    if "dinner" in parts:
        arguments["day"] = re.sub(r"(?i)tonight|this evening", "today", parts.get("day", "today"))
    means_something_else = (
        arguments.get("items") == ""
        or arguments.get("card") == 0
        or ("food" in parts and not foods.main_food(parts["food"]))
        or ("to" in parts and not (unit_named(parts["to"]) and _has_unit(parts["amount"])))
    )
    return None if means_something_else else arguments


def _has_unit(amount: str) -> bool:
    quantity = read_quantity(amount)
    return bool(quantity and any(way.unit.is_measure for way in quantity.ways))


def _purchases(text: str, situation: Situation, foods: Foods) -> str:
    """The list of things bought, without what follows it. Empty if it holds no food."""
    items = _REMARK.sub("", text)
    with suppress(Unreadable):
        names = [grocery.name for grocery in read_groceries(items, situation.today, foods)]
        if any(len(name.split()) > _MAX_WORDS_IN_NAME for name in names):
            return ""
    return items if foods.main_food(items) and not re.match(r"(?i)no\b", items) else ""


def _card(words: str, situation: Situation) -> int | None:
    """A card's position; None for "this one", and 0 if the words point at no card."""
    if re.fullmatch(r"(?:this|that)(?: one)?|it", words):
        return None
    if digit := re.fullmatch(r"(?:the |number |#)(\d)(?:st|nd|rd|th)?(?: one| recipe)?", words):
        return int(digit[1])
    named = [stem for stem in stems(words) if stem not in {"the", "one", "recipe"}]
    if len(named) == 1 and named[0] in _POSITIONS:
        return _POSITIONS[named[0]]
    titles = enumerate((set(stems(title)) for _, title in situation.cards), start=1)
    return next((position for position, title in titles if named and title >= set(named)), 0)


def _period(text: str, today: date) -> _Arguments | None:
    """The days and servings in "3 dinners for 4, from Monday"."""
    dates = [m[0] for m in re.finditer(rf"\b{DATE}(?!-)", text) if not _NOT_A_START.match(m[0])]
    count = re.search(rf"\b(?!an? )({NUMBER})[ -](?:[a-z-]+ ){{0,3}}?({MEALS}|weeks?)\b", text)
    days = next((days for word, days in _PERIOD_DAYS.items() if word in text), None)
    if count:
        days = int(read_number(count[1])) * (7 if count[2].startswith("week") else 1)
    elif len(dates) == 2:
        with suppress(Unreadable):
            start = read_date(dates[0], today)
            days = (read_date(dates[1], start) - start).days + 1
    is_one_meal = not (
        days or dates or re.search(r"plan|menu|(?:dinner|meal|supper|day|night)s", text)
    )
    if is_one_meal or _NOT_OF_DINNERS.search(text):
        return None
    servings = re.search(
        rf"\bfor ({NUMBER})(?=$|,| from| starting)|\b({NUMBER}) (?:people|of us)", text
    )
    return {
        "day": dates[0] if dates else "",
        "days": days or (1 if dates else 7),
        "servings": int(read_number(servings[1] or servings[2])) if servings else None,
    }


def _with_wishes(request: BaseModel, message: Message, situation: Situation) -> BaseModel:
    """New dinners take their limits from the whole message, as a search does."""
    if not isinstance(request, PlanMeals) or request.action not in {"plan", "swap"}:
        return request
    search = read_search(message, Roles(message), situation)
    wanted = (term.text for term in message.affirmed({Cue.CUISINE, Cue.DISH}))
    wishes = search.model_dump(include={"diet", "without", "max_minutes"})
    wishes["max_minutes"] = wishes["max_minutes"] or None
    return request.model_copy(update=wishes | {"query": " ".join(wanted)[:200]})


def _search_beside(
    requests: list[BaseModel], message: Message, rest: str, situation: Situation, foods: Foods
) -> SearchRecipes | None:
    """Recipes too, if the cook also asks for some, or says what they bought and no more."""
    match requests:
        case [UsePantry(action="add", items=items)]:
            if _asks(message) or not _STORES.search(message.text):
                search = read_search(message, Roles(message), situation)
                bought = [mention.food.name for mention in foods.find(items)]
                return search.model_copy(update={"have": unique([*search.have, *bought])[:100]})
        case [UsePantry() | UseShoppingList()]:
            if _asks(other := Message.read(rest, situation, foods)):
                return read_search(other, Roles(other), situation)
    return None


def _asks(message: Message) -> bool:
    return message.has(Cue.RECIPE, Cue.COOK, Cue.MORE, Cue.DINNER)
