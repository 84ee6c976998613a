"""What code says about people and their needs. No model is trusted with these sentences."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People, allergens_of, avoided_by, kept_from, merged, unique
from ladle.kitchen.people import COOK, DIETS, RULES, Person
from ladle.kitchen.recipe import Recipe
from ladle.kitchen.screen import judge, read_recipe
from ladle.kitchen.words import fold

WHICH_FOOD = (
    "I couldn't tell which food that allergy is to. Name it, and I will keep it out. "
    "Until then, this conversation leaves out the commonest allergens, which may not include it."
)
READ_LABELS = "Brands differ, so always read the labels."

RELATIONS = frozenset(
    "aunt baby boy boyfriend brother child children colleague cousin dad daughter eldest father "
    "friend girl girlfriend grandad grandchild granddaughter grandfather grandma grandmother "
    "grandpa grandson guest husband kid kids mom mother mum neighbour nephew niece oldest "
    "one partner sister son stepdaughter stepson toddler uncle wife youngest".split()
)
_MOST_AVOIDED_NAMED = 10
_STAGES = {"baby": "under one", "child": "under five", "pregnant": "pregnant"}


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = unique(items) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def whom(name: str) -> str:
    if name.casefold() == COOK:
        return "you"
    words = fold(name).split()
    is_a_relation = name.islower() and RELATIONS & {*words} and words[0] not in {"a", "the"}
    return f"your {name}" if is_a_relation else name


def as_cook_says(name: str) -> str:
    """For a button, whose label is the cook's words."""
    return name if whom(name) == name else f"my {name}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain(restriction: str) -> str:
    return restriction.replace("_", " ")


def strict_needs(person: Person) -> list[str]:
    return [plain(need) for need in (*person.allergens, *person.avoid)]


def to_lift(name: str, need: str) -> str:
    until = "it holds" if need in RULES else "I keep it out"
    return (
        f"To lift {plain(need)} for {whom(name)}, confirm with the button "
        f"or on the Household page. Until then {until}."
    )


def settled(name: str, need: str, *, lifted: bool) -> str:
    """What stands in place of `to_lift` once the cook has chosen."""
    if lifted:
        return f"You have lifted {plain(need)} for {whom(name)}."
    return f"You chose not to lift {plain(need)} for {whom(name)}."


def joined(person: Person) -> str:
    return f"I am counting {whom(person.name)} as eating in this conversation."


def eating(table: People) -> str:
    names = listed(whom(person.name) for person in table if person.id)
    return f"Eating in this conversation: {names or 'nobody who is listed'}."


def not_eating(people: People) -> str:
    """Nothing, unless someone with needs is off the table."""
    away = [name_with_needs(person) for person in people if person.restricted]
    if not away:
        return ""
    return f"Marked as not eating, so I check only the week's plan for them: {listed(away)}."


def visitors_gone(people: Sequence[Person]) -> str:
    names = listed(name_with_needs(person) for person in people if person.restricted)
    return names and f"I no longer screen for {names}. Tell me again if they do come."


def just_visiting(people: Sequence[Person]) -> str:
    names = listed(whom(person.name) for person in people)
    return names and f"I am counting {names} in this conversation only."


def doubt_question(needs: Person, *, is_told: bool) -> str:
    foods = strict_needs(needs)
    asked = "Who can't have {}?" if is_told else "Is {} an allergy?"
    them = "it" if len(foods) == 1 else "them"
    return f"{asked.format(listed(foods, 'or'))} I am leaving {them} out until you say."


def in_doubt(needs: Sequence[str]) -> str:
    """For a reply that can have no buttons."""
    foods = listed(map(plain, needs))
    return foods and f"In case that is an allergy, I am leaving {foods} out until you say."


def no_allergy(needs: Person, table: People) -> str:
    foods = listed(strict_needs(needs))
    if holders := [one for one in table if kept_from([one]) & kept_from([needs])]:
        return f"Understood. I still screen for {listed(map(name_with_needs, holders))}."
    return f"Understood: I no longer leave {foods} out."


def name_with_needs(person: Person) -> str:
    """Such as "you (vegan; no peanut or kiwi)"."""
    strict = strict_needs(person)
    if (unnamed := len(person.avoid) - _MOST_AVOIDED_NAMED) > 1:
        strict[-unnamed:] = [f"{unnamed} other foods"]
    stages = [_STAGES[stage] for stage in person.stages]
    barred = f"no {listed(strict, 'or')}" if strict else None
    parts = [*stages, person.diet, *person.food_laws, barred]
    return f"{whom(person.name)} ({'; '.join(part for part in parts if part)})"


async def culprits(
    recipes: Sequence[Recipe], table: People, foods: Foods
) -> dict[tuple[str, str], list[str]]:
    """The foods that ruled recipes out, by person and need."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    people = merged(table)
    for verdict in await asyncio.to_thread(
        lambda: [judge(read_recipe(recipe, foods), people, foods) for recipe in recipes]
    ):
        for reason in verdict.reasons:
            if reason.restriction and reason.outcome == "excluded":
                need = plain(reason.restriction)
                found[reason.person, need].append(reason.food or need)
    return found


def left_out(found: Mapping[tuple[str, str], Sequence[str]]) -> list[str]:
    """A sentence for each person in `culprits`. Titles are strangers' text, so none is named."""
    by_person: dict[str, list[str]] = defaultdict(list)
    for (person, need), names in found.items():
        by_person[person].append(_culprit(need, names))
    return [
        f"For {whom(person)}, I left out recipes with {', and with '.join(each)}."
        for person, each in by_person.items()
    ]


def screened_for(table: People) -> list[str]:
    restricted = [name_with_needs(each) for each in merged(table) if each.restricted or each.stages]
    if not restricted:
        return []
    labels = [READ_LABELS] if allergens_of(table) or avoided_by(table) else []
    return [f"Screened for {listed(restricted)}.", *labels]


def _culprit(need: str, found: Sequence[str]) -> str:
    names = unique(found)[:3]
    if need in names:
        return listed(names, "or")
    label = f"not {need}" if need in DIETS else need
    return f"{listed(names, 'or')} ({label})"
