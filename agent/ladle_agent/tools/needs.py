"""Tools about what people cannot eat. A model may add an allergy, and can never lift one."""

import re
from collections.abc import Sequence
from functools import partial

from ladle.api.errors import LadleError
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import named, strictest, unique, with_diet
from ladle.kitchen.lines import read_line
from ladle.kitchen.people import COOK, Person
from ladle.kitchen.restrictions import resolve
from ladle.kitchen.screen import Verdict, judge_line
from ladle.kitchen.words import fold
from ladle_agent import wording
from ladle_agent.storage import households
from ladle_agent.tools.arguments import AskToLiftAllergy, CheckFood, NoteAllergy, SetDiet
from ladle_agent.tools.tool import TOLD, Stage, Tool
from ladle_agent.turn.turn import Turn

_NO_DIET = frozenset({"none", "no", "any", "anything", "omnivore", "normal", "null"})
_SELF = frozenset({COOK, "i", "myself", "user", "cook", "the cook", "the user", "you", "self"})
_ABOUT_DIETS = re.compile(
    r"\b(veg[age]\w*|pesc\w+|meat|fish|diet|again|any ?more|no longer|eats?)\b"
)


def needs_from(name: str, terms: Sequence[str], foods: Foods) -> Person:
    """A person who cannot have any of `terms`: allergens by any name, or other foods."""
    resolved = [resolve(term, foods) for term in terms]
    return Person(
        name=name,
        allergens=tuple(unique(found for allergens, _ in resolved for found in allergens)),
        avoid=tuple(unique(found for _, avoid in resolved for found in avoid)),
    )


def diet_named(text: str) -> str | None:
    name = fold(text)
    if name in _NO_DIET:
        return None
    spellings = {"veggie": "vegetarian", "pescetarian": "pescatarian", "plant based": "vegan"}
    name = spellings.get(name, name)
    return strictest(name.split()) or name


async def note_allergy(turn: Turn, told: NoteAllergy) -> str:
    foods = turn.services.foods
    needs = needs_from(_person(turn, told.person), told.foods, foods)
    # Code will repeat these names, so a model cannot make one up.
    if not all(foods.get(food) or turn.cook_said(food) for food in needs.avoid):
        return "Not recorded: name each food plainly, as the cook wrote it."
    if set(turn.noted) >= {*needs.allergens, *needs.avoid}:
        return "That is already recorded."
    turn.say(await turn.add_needs(needs, guest=told.guest))
    turn.saved = True
    return TOLD


async def ask_to_lift_allergy(turn: Turn, asked: AskToLiftAllergy) -> str:
    foods = turn.services.foods
    doubted = needs_from(COOK, [asked.food], foods)
    name = asked.person and _person(turn, asked.person)
    holders = [
        (person.name, need, guest)
        for guest, people in ((False, turn.household.people), (True, turn.household.guests))
        for person in people
        for need in (*person.allergens, *person.avoid)
        if need in doubted.allergens
        or foods.canonical(need) in (*doubted.avoid, foods.canonical(asked.food))
    ]
    holders = [holder for holder in holders if holder[0] == name] or holders
    if not holders:
        raise LadleError("not_found", "I have no such allergy on record, so there is none to lift.")
    for person, need, guest in holders:
        turn.reply.pending.append(
            await turn.services.database.write(
                households.ask_to_lift, turn.user_id, turn.thread_id, person, need, guest=guest
            )
        )
        turn.say(
            f"To lift {wording.plain(need)} for {wording.whom(person)}, confirm with the button "
            "or on the Household page. Until then I keep it out."
        )
    return TOLD


async def set_diet(turn: Turn, told: SetDiet) -> str:
    name = _person(turn, told.person)
    diet = None if told.diet == "none" else told.diet
    person = named(turn.household.guests if told.guest else turn.household.people, name)
    if not _may_change(turn, person.diet if person else None, diet):
        return "Not changed: the cook did not ask to change a diet."
    if name == COOK and _may_change(turn, turn.state.diet, diet):
        turn.state.diet = None
    await turn.seat(
        await turn.services.database.write(
            households.change_people,
            turn.user_id,
            turn.thread_id,
            partial(with_diet, name=name, diet=diet),
            guests=told.guest,
        )
    )
    turn.saved = True
    lasting = "in this conversation" if told.guest else "from now on"
    turn.say(f"Noted: {diet or 'no special diet'} for {wording.whom(name)}, {lasting}.")
    return TOLD


async def set_thread_diet(turn: Turn, text: str, *, by_cook: bool = False) -> None:
    """Apply a diet to this thread. "Gluten-free" and its like are screened as allergens."""
    for part in filter(str.strip, text.split(",")):
        free_from = re.fullmatch(r"(.+?) ?free", fold(part))
        needs = free_from and needs_from(COOK, [free_from[1]], turn.services.foods)
        if needs and needs.allergens:
            if not {*needs.allergens} <= {*turn.preferences.allergens}:
                turn.say(await turn.add_needs(needs, guest=True))
            continue
        old, new = turn.state.diet, diet_named(part)
        if new != old and (by_cook or _may_change(turn, old, new)):
            turn.state.diet = new
            await turn.seat(turn.household)
            if strictest([old]) and strictest([old, new]) == old:
                turn.say(f"This conversation is no longer {old}.")


async def check_food(turn: Turn, asked: CheckFood) -> str:
    foods = turn.services.foods
    facts = read_line(asked.food, foods)
    # Only names from the food data are repeated, since a model chose the argument.
    food = wording.listed(facts.foods) or "that"
    if any(person.restricted for person in turn.table):
        turn.say(_answer(food, judge_line(asked.food, turn.table, foods)))
    else:
        turn.say("Nobody at your table has an allergy or diet on record.")
    holds = wording.listed(map(wording.plain, sorted(facts.contains)))
    may_hold = wording.listed(map(wording.plain, sorted(facts.may)), "or")
    known = [f"contains {holds}"] * bool(holds) + [f"may contain {may_hold}"] * bool(may_hold)
    if known:
        turn.say(f"As usually made, {food} {', and '.join(known)}. {wording.READ_LABELS}")
    elif facts.recognised and facts.foods:
        turn.say(f"As usually made, {food} has none of the main allergens. {wording.READ_LABELS}")
    else:
        turn.say("I don't know that food well enough to list its allergens: read its label.")
    return TOLD


def _answer(food: str, verdict: Verdict) -> str:
    if verdict.outcome == "clear":
        return f"I know of nothing in {food} that your table avoids."
    needs = wording.listed(
        wording.whom(reason.person)
        + (f" ({wording.plain(reason.restriction)})" if reason.restriction else "")
        for reason in verdict.reasons
        if reason.outcome == verdict.outcome
    )
    if verdict.outcome == "excluded":
        return f"No: {food} is ruled out for {needs}."
    return f"Check first: I can't be sure about {food} for {needs}."


def _may_change(turn: Turn, old: str | None, new: str | None) -> bool:
    """A diet may always get stricter. Loosening one takes a message that speaks of diets."""
    stricter = strictest([old, new]) == strictest([new])
    return stricter or bool(_ABOUT_DIETS.search(fold(turn.message)))


def _person(turn: Turn, name: str) -> str:
    """A name that code can repeat: one on record, or one that the cook wrote."""
    name = re.sub(r"(?i)^(my|our|your|the (cook|user)'s) ", "", name)
    if known := named(turn.table, name):
        return known.name
    if name.casefold() in _SELF:
        return COOK
    return name if turn.cook_said(name) else "someone at the table"


TOOLS = (
    Tool("note_allergy", NoteAllergy, note_allergy, "Noting the allergy", Stage.ALLERGY),
    Tool("ask_to_lift_allergy", AskToLiftAllergy, ask_to_lift_allergy, "Checking the household"),
    Tool("set_diet", SetDiet, set_diet, "Noting the diet", Stage.WRITE),
    Tool("check_food", CheckFood, check_food, "Checking that food"),
)
