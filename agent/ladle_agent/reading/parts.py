"""One stretch of a message as a Part: its marks turned into foods and slots."""

from collections.abc import Collection
from typing import Any

from ladle.api.week import MAX_SERVINGS
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle.kitchen.restrictions import resolve
from ladle.kitchen.tags import demands_named
from ladle.kitchen.words import fold, key
from ladle_agent.reading import slots
from ladle_agent.reading.cast import Cast
from ladle_agent.reading.figures import read_figures
from ladle_agent.reading.floor.words import is_everyday
from ladle_agent.reading.labels import DIETS, Act, Role
from ladle_agent.reading.naming import Naming
from ladle_agent.reading.plans import read_days, read_planning
from ladle_agent.reading.reading import NO_TIME_LIMIT, Context, Part
from ladle_agent.reading.tagging import Stretch

_DEMANDS = {
    Role.MILD: "mild",
    Role.NO_OVEN: "no oven",
    Role.NO_COOKING: "no cooking",
    Role.COLD: "eaten cold",
}
_MAX_FOODS = 100
_MAX_WORDS = 80
_MAX_ADJECTIVES = 2
_ASKING = {"how", "why", "and", "what", "for", "about"}
# Longer than this is a shift or a marinade, not a wait for dinner.
_LONGEST_MINUTES = 5 * 60


def read_part(
    stretch: Stretch, harmful: Collection[str], cast: Cast, context: Context, foods: Foods
) -> Part:
    """A food that would break one of the `harmful` needs is neither had nor wanted."""
    naming = Naming(foods)
    fields = _foods(stretch, harmful, naming, foods) | _wishes(stretch, naming)
    fields |= _demands(stretch, fields, naming, foods)
    fields |= (
        _sizes(stretch) | _cards(stretch, context, naming) | read_days(stretch, context, naming)
    )
    fields |= read_planning(stretch, fields["limits"], naming)
    if stretch.act is Act.NUTRITION:
        fields |= read_figures(stretch, naming, foods)
    people = [person.name for person in cast.named_in(stretch)]
    confidence = round(stretch.confidence, 2)
    return Part(act=stretch.act, confidence=confidence, text=stretch.text, people=people, **fields)


def harmless(names: list[str], harmful: Collection[str], foods: Foods) -> list[str]:
    def is_harmful(name: str) -> bool:
        allergens, avoid = resolve(name, foods)
        return any(need in harmful for need in (*allergens, *avoid))

    return [name for name in names if not (harmful and is_harmful(name))][:_MAX_FOODS]


def _foods(
    stretch: Stretch, harmful: Collection[str], naming: Naming, foods: Foods
) -> dict[str, Any]:
    def said(role: Role) -> list[str]:
        return [text[:_MAX_WORDS] for text in stretch.texts(role) if not naming.points_back(text)]

    had, wanted = said(Role.HAVE), said(Role.WANT)
    # The end of a list of shopping may be read with the request that follows it.
    had += said(Role.ITEM) if stretch.act is Act.FIND else []
    if stretch.act is Act.FIND and had + wanted == [stretch.text.strip(" ?!.")]:
        # Named alone, a dish is what is wanted, and any other food is at least what there is.
        alone = had + wanted
        if naming.dishes_in(alone[0]):
            had, wanted = [], alone
        elif foods.get(alone[0]):
            had = alone
    if stretch.act is Act.FIND and not stretch.marks:
        # Recipes at random would be no answer to a message that names a dish.
        wanted = naming.dishes_in(stretch.text)[-1:]
    if stretch.act is Act.TECHNIQUE and _only_names_a_dish(stretch):
        wanted = said(Role.ABOUT)
    between = stretch.text.partition(wanted[0])[2].rpartition(wanted[-1])[0] if wanted[1:] else ""
    wanted = harmless([*filter(None, map(naming.whole, wanted))], harmful, foods)
    first = 1 if "or" in between.lower().split() else len(wanted)
    gone = [name for text in said(Role.GONE) for name in naming.foods_in(text) or [text]]
    return {
        "have": harmless(unique(n for text in had for n in naming.foods_in(text)), harmful, foods),
        "gone": unique(gone)[:_MAX_FOODS],
        "want": wanted[:first],
        "or_else": wanted[first:],
        "without": naming.tastes(stretch.texts(Role.WITHOUT, Role.DISLIKE))[:_MAX_FOODS],
        "about": [*filter(None, map(naming.whole, said(Role.ABOUT)))][:_MAX_FOODS],
        "items": _items(stretch, naming),
        "unknown": [text for text in had if not (naming.foods_in(text) or is_everyday(fold(text)))],
    }


def _only_names_a_dish(stretch: Stretch) -> bool:
    """As "really fluffy pancakes" does, which may ask how, or for a recipe."""
    about = stretch.texts(Role.ABOUT)
    before, _, after = stretch.text.partition(about[0]) if len(about) == 1 else ("", "", "?")
    words = before.lower().split()
    return not after.strip(" .!") and len(words) <= _MAX_ADJECTIVES and _ASKING.isdisjoint(words)


def _items(stretch: Stretch, naming: Naming) -> list[str]:
    """A date that was marked by itself stays with the item before it."""
    items: list[str] = []
    for text in (text for text in stretch.texts(Role.ITEM) if not naming.points_back(text)):
        if items and slots.has_date(text) and not naming.foods_in(text):
            between = stretch.text.partition(items[-1])[2].partition(text)[0]
            items[-1] += between + text
        else:
            items.append(text)
    return items


def _wishes(stretch: Stretch, naming: Naming) -> dict[str, Any]:
    def last(role: Role) -> str | None:
        return next((naming.whole(text) for text in stretch.texts(role)[::-1]), None) or None

    roles = {mark.role for mark in stretch.marks}
    meals = {text: naming.meal(text) for text in stretch.texts(Role.MEAL)}
    times = stretch.texts(Role.TIME)
    minutes = slots.read_minutes(times)
    unread = [" ".join(times)] if times and minutes is None else []
    if Role.UNHURRIED in roles or (minutes or 0) > _LONGEST_MINUTES:
        minutes = NO_TIME_LIMIT
    diets = [str(mark.role) for mark in stretch.marked(*DIETS, Role.HALAL, Role.KOSHER)]
    diets += ["none"] * (Role.OMNIVORE in roles) + [
        *map(naming.whole, stretch.texts(Role.OTHER_DIET))
    ]
    moods = [
        *stretch.texts(Role.MOOD),
        *(text for text, meal in meals.items() if not (meal or slots.is_every_meal(text))),
    ]
    return {
        "cuisine": last(Role.CUISINE),
        "meal": next(filter(None, reversed(meals.values())), None),
        "moods": [*map(naming.whole, moods)],
        "diets": unique(diets),
        "minutes": minutes,
        "haste": next((str(role) for role in (Role.QUICKER, Role.QUICK) if role in roles), None),
        "limits": [text[:_MAX_WORDS] for text in (*stretch.texts(Role.LIMIT), *unread)],
        "keeps_search": Role.SAME in roles,
        "from_pantry": Role.STORED in roles,
        "everything": Role.ALL in roles,
    }


def _demands(
    stretch: Stretch, wishes: dict[str, Any], naming: Naming, foods: Foods
) -> dict[str, Any]:
    """Words that name a tag are a demand for it, wherever the reader put them."""
    appliances = [text[:_MAX_WORDS] for text in stretch.texts(Role.APPLIANCE)]
    # The reader may mark one limit in pieces: "I" and "can freeze".
    whole = " ".join(wishes["limits"])
    worded = {
        "limits": [whole] if demands_named(whole, foods) else wishes["limits"],
        "appliances": [*filter(None, map(naming.whole, appliances))][:_MAX_FOODS],
    }
    said = [*(text for texts in worded.values() for text in texts), *stretch.texts(Role.MEAL)]
    tagged = {text: demands_named(text, foods) for text in said}
    named = [demand for each in tagged.values() for demand in each]
    # A mood stays among the words, since it starts a new search. A cold one may be the weather.
    felt = [each for mood in wishes["moods"] for each in demands_named(mood, foods)]
    marked = [demand for role, demand in _DEMANDS.items() if stretch.marked(role)]
    return {
        **{name: [text for text in texts if not tagged[text]] for name, texts in worded.items()},
        "lacking": [text[:_MAX_WORDS] for text in stretch.texts(Role.LACKING)][:_MAX_FOODS],
        "demands": unique([*marked, *named, *(each for each in felt if each != "eaten cold")]),
    }


def _sizes(stretch: Stretch) -> dict[str, Any]:
    servings = sum(slots.read_count(text) or 0 for text in stretch.texts(Role.SERVINGS))
    scales = filter(None, map(slots.read_scale, stretch.texts(Role.SCALE)))
    unit = next(reversed(stretch.texts(Role.UNITS)), None)
    return {
        "servings": min(servings, MAX_SERVINGS) or None,
        "scale": next((scale for scale in scales if scale <= 100), None),
        "units": unit and slots.read_units(unit),
        "unit": unit,
        "amount": " ".join(stretch.texts(Role.AMOUNT, Role.ABOUT)) if unit else None,
    }


def _cards(stretch: Stretch, context: Context, naming: Naming) -> dict[str, Any]:
    said = [text for text in stretch.texts(Role.CARD) if not naming.points_back(text)]
    if stretch.act is Act.NUTRITION and not said:
        # A card's whole title means that card, and not the food that it names.
        said = [
            title for title in context.cards if " " in title and key(title) in key(stretch.text)
        ]
    places = {
        text: slots.read_place(text, context.cards)
        or slots.read_place(naming.whole(text), context.cards)
        for text in said
    }
    unshown = (naming.whole(text) for text, place in places.items() if not place)
    return {"cards": [*filter(None, places.values())], "other_recipe": next(unshown, None)}
