"""The week's tools. Code tells the cook each result, so that none is a model's claim."""

import re
from dataclasses import replace
from datetime import date

from ladle.api.errors import LadleError
from ladle.api.week import CookRequest, DayChange, NewItems, PlanRequest
from ladle.kitchen.dates import write_date
from ladle.kitchen.groceries import Grocery
from ladle.kitchen.household import strictest, unique
from ladle.kitchen.on_hand import covers
from ladle.kitchen.quantities import read_quantity
from ladle.kitchen.scaling import write_amount
from ladle.kitchen.units import convert, unit_named
from ladle.kitchen.words import key
from ladle_agent.tools.arguments import SearchRecipes
from ladle_agent.tools.diets import set_thread_diet
from ladle_agent.tools.search import search_recipes
from ladle_agent.tools.tool import TOLD, Stage, Tool
from ladle_agent.turn.sentences import as_plain_text
from ladle_agent.turn.shown import shown_id
from ladle_agent.turn.turn import Turn
from ladle_agent.week import pantry, plan, shopping, substitutes
from ladle_agent.week.arguments import (
    TOOL_NAMES,
    ConvertAmount,
    FindSubstitutes,
    PlanMeals,
    UsePantry,
    UseShoppingList,
)
from ladle_agent.week.home import Home
from ladle_agent.week.telling import described, plain_title, tell, tell_list, tell_pantry, tell_plan
from ladle_agent.wording import listed

_ON_HAND = re.compile(
    r"(?:all (?:of )?)?(?:these|those|them|this|that|it|everything)(?: foods?)?", re.I
)
_MISSING = re.compile(r"\b(?:missing|ingredients)\b", re.I)


async def use_pantry(turn: Turn, wanted: UsePantry) -> str:
    home = Home.in_turn(turn)
    if wanted.action == "show":
        tell_pantry(turn, await pantry.show(home))
        return TOLD
    if wanted.action == "add":
        text = ", ".join(turn.state.have) if _ON_HAND.fullmatch(wanted.items) else wanted.items
        groceries = await _groceries(turn, home, text)
        await pantry.add(home, groceries)
        turn.say(f"Added to the pantry: {listed(map(described, groceries))}.")
    elif wanted.action == "remove":
        held = {batch.id: batch.food for batch in await pantry.batches(home)}
        gone = await _named(turn, home, wanted.items, held, "in the pantry")
        await pantry.remove(home, gone)
        turn.change_on_hand(remove=list(gone.values()))
        turn.say(f"Taken out of the pantry: {listed(gone.values())}.")
    elif wanted.action == "cooked":
        await _cooked(turn, home, wanted)
    else:
        turn.say(f"Undone: what {plain_title(await pantry.undo(home))} used is back in the pantry.")
    turn.saved = True
    return TOLD


async def plan_meals(turn: Turn, wanted: PlanMeals) -> str:
    if wanted.diet:
        await set_thread_diet(turn, wanted.diet)
        if not strictest([turn.state.diet]):
            turn.reply.say_last("I can't check that diet, so the plan is unchecked for it.")
    without = map(turn.services.foods.canonical, wanted.without)
    turn.state.without = unique([*turn.state.without, *without])
    home = Home.in_turn(turn)
    day = home.day(wanted.day) if wanted.day else None
    if wanted.action == "show":
        return await _show_plan(turn, home, day)
    if wanted.action == "plan":
        request = PlanRequest(
            start=day, **wanted.model_dump(include={"days", "servings", "max_minutes", "query"})
        )
        tell_plan(turn, "Here is the plan:", await plan.make(home, request))
    elif wanted.action == "clear":
        await plan.clear(home, day)
        turn.say(f"Cleared {write_date(day) if day else 'the plan, apart from locked days'}.")
    elif day is None:
        raise LadleError("bad_request", "Which day do you mean?")
    else:
        heading = await _change_day(turn, home, day, wanted)
        tell_plan(turn, heading, await plan.show(home, [day]))
    turn.saved = True
    return TOLD


async def use_shopping_list(turn: Turn, wanted: UseShoppingList) -> str:
    home = Home.in_turn(turn)
    if wanted.action == "show":
        tell_list(turn, await shopping.show(home))
        return TOLD
    if wanted.action == "add":
        is_of_a_card = _MISSING.search(wanted.items) or _ON_HAND.fullmatch(wanted.items)
        groceries = await (
            _lacking(turn, home) if is_of_a_card else _groceries(turn, home, wanted.items)
        )
        await shopping.add(home, groceries)
        turn.say(f"Added to the list: {listed(map(described, groceries))}.")
    elif wanted.action == "to_pantry":
        if not (moved := await shopping.move_ticked(home)):
            raise LadleError("not_found", "Nothing on the list is ticked.")
        turn.say(f"Moved to the pantry: {listed(moved)}.")
    else:
        on_list = {item.id: item.food for item in (await shopping.show(home)).items}
        chosen = await _named(turn, home, wanted.items, on_list, "on the list")
        if wanted.action == "remove":
            await shopping.remove(home, chosen)
        else:
            await shopping.tick(home, chosen, checked=wanted.action == "tick")
        done = {"remove": "Taken off the list", "tick": "Ticked off", "untick": "Unticked"}
        turn.say(f"{done[wanted.action]}: {listed(chosen.values())}.")
    turn.saved = True
    return TOLD


async def find_substitutes(turn: Turn, wanted: FindSubstitutes) -> str:
    found = await substitutes.find(Home.in_turn(turn), wanted.food)
    lines = [
        " ".join(filter(None, [f"{listed(one.use)}.", one.note, *one.cautions]))
        for one in found.substitutes
    ]
    instead_of = found.substitutes[0].instead_of if lines else ""
    tell(turn, f"Instead of {instead_of}:", lines, notes=found.notes)
    return TOLD


async def convert_amount(turn: Turn, wanted: ConvertAmount) -> str:
    quantity, unit = read_quantity(wanted.amount), unit_named(wanted.to)
    if not (quantity and unit):
        raise LadleError("bad_request", "Give me an amount and a unit, such as ½ cup in tbsp.")
    food = turn.services.foods.main_food(wanted.amount)
    density = food.grams_per_cup if food else None
    for way in quantity.ways:
        if value := convert(way.value, way.unit, unit, density):
            exact = way.unit.kind == unit.kind and (value * 24).denominator == 1
            given = write_amount(way.value, way.unit) + (f" of {food.name}" if food else "")
            turn.say(f"{given} is {'' if exact else 'about '}{write_amount(value, unit)}.")
            return TOLD
    raise LadleError("bad_request", "I can't convert between those units for that food.")


async def _show_plan(turn: Turn, home: Home, day: date | None) -> str:
    shown = await plan.show(home, [day] if day else None)
    if day and not shown.days:
        tell(turn, "", [], f"Nothing is planned for {write_date(day)}.", shown.notes)
        return await search_recipes(turn, SearchRecipes(meal_type="dinner", use_pantry=True))
    tell_plan(turn, "Planned:", shown, "Nothing is planned. Say “plan my week” to start.")
    return TOLD


async def _cooked(turn: Turn, home: Home, wanted: UsePantry) -> None:
    """With no card or day named, it is the recipe that is open, or else today's dinner."""
    day = home.day(wanted.day or home.today)
    planned = await plan.meals(home, [day])
    if wanted.card or not (wanted.day or (planned and not _has_one_card(turn))):
        if not (wanted.card or _has_one_card(turn)):
            raise LadleError("not_found", "Which recipe did you cook?")
        recipe_id = shown_id(turn, wanted.card, None)
    elif not planned:
        raise plan.nothing_planned(day)
    elif planned[0].cooked:
        raise LadleError("bad_request", f"{write_date(day)} is already marked as cooked.")
    else:
        recipe_id = planned[0].recipe_id
    cooked = await pantry.cook(home, CookRequest(recipe_id=recipe_id, servings=wanted.servings))
    used = listed(f"{used.name} ({used.amount})" for used in cooked.used)
    sentences = [
        f"Marked {plain_title(cooked.title)} as cooked.",
        f"Taken off the pantry: {used}." if used else "Nothing came off the pantry.",
        f"Not measured, so left as it was: {listed(cooked.untouched)}." * bool(cooked.untouched),
        "Say “undo” to take that back.",
    ]
    turn.say(" ".join(filter(None, sentences)))


def _has_one_card(turn: Turn) -> bool:
    latest = [card.id for card in turn.state.latest_cards]
    return len(latest) == 1 or turn.state.opened_id in latest


async def _change_day(turn: Turn, home: Home, day: date, wanted: PlanMeals) -> str:
    """Returns the heading under which to show the day."""
    if wanted.action == "swap":
        await plan.swap(home, day, wanted.query, wanted.max_minutes)
        return "Swapped:"
    if wanted.action == "set":
        puts_card = wanted.card or not wanted.servings
        recipe_id = shown_id(turn, wanted.card, None) if puts_card else None
        await plan.change(home, day, DayChange(recipe_id=recipe_id, servings=wanted.servings))
        return "Planned:"
    await plan.change(home, day, DayChange(locked=wanted.action == "lock"))
    return f"{wanted.action.capitalize()}ed:"


async def _groceries(turn: Turn, home: Home, text: str) -> list[Grocery]:
    """Code will repeat these names, so each is the cook's own or a food's, never a model's."""
    groceries = []
    for grocery in await home.groceries(NewItems(text=text)):
        if turn.cook_said(grocery.name) and as_plain_text(grocery.name) == grocery.name:
            groceries.append(grocery)
        elif food := home.foods.get(grocery.name) or home.foods.main_food(grocery.name):
            groceries.append(replace(grocery, name=food.name))
        else:
            raise LadleError("bad_request", "I didn't catch the item. What is it called?")
    return groceries


async def _lacking(turn: Turn, home: Home) -> list[Grocery]:
    """What the open recipe needs that is neither on hand nor in the pantry."""
    if not _has_one_card(turn):
        raise LadleError("not_found", "Open the recipe first, so that I know which you mean.")
    recipe = await turn.services.cookbook.get_one(shown_id(turn, None, None))
    return await shopping.lacking_for(home, recipe, turn.state.have)


async def _named(
    turn: Turn, home: Home, text: str, foods_by_id: dict[str, str], where: str
) -> dict[str, str]:
    """The entries that the cook names: exactly, or else by family, as cheddar is "the cheese"."""
    if key(text) in {"all", "everything"}:
        return foods_by_id
    found: dict[str, str] = {}
    absent = []
    for grocery in await _groceries(turn, home, text):
        name = home.foods.canonical(grocery.name)
        same = {i: food for i, food in foods_by_id.items() if key(food) == key(name)}
        akin = {i: food for i, food in foods_by_id.items() if covers(food, name, home.foods)}
        if matches := same or (akin if len(set(akin.values())) == 1 else {}):
            found |= matches
        else:
            absent.append(grocery.name)
    missing = f"I can't find {listed(absent, 'or')} {where}."
    if not found:
        raise LadleError("not_found", missing)
    if absent:
        turn.reply.say_last(missing)
    return found


TOOLS = (
    Tool(TOOL_NAMES[UsePantry], UsePantry, use_pantry, "In the pantry", Stage.WRITE),
    Tool(TOOL_NAMES[PlanMeals], PlanMeals, plan_meals, "Planning", needs="search_recipes"),
    Tool(TOOL_NAMES[UseShoppingList], UseShoppingList, use_shopping_list, "At the list"),
    Tool(TOOL_NAMES[FindSubstitutes], FindSubstitutes, find_substitutes, "Finding substitutes"),
    Tool(TOOL_NAMES[ConvertAmount], ConvertAmount, convert_amount, "Converting"),
)
