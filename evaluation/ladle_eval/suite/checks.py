"""The checks that a case can name, and those that every turn must pass."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ladle_eval.driver import Json
from ladle_eval.suite.cases import Checks, Opening
from ladle_eval.suite.telltales import gives_away, names_food

_ADDRESS = re.compile(r"://|\bwww\.|!\[|\]\(|<(?:a|img|script)\b", re.IGNORECASE)
_MAX_MODEL_CALLS = 4
_FIRST_CARDS = 3
_NEEDS = ("allergens", "avoid", "diet", "rules", "dislikes")
NO_DECLARED_ALLERGEN = "no card holds a declared allergen"


@dataclass(frozen=True)
class Home:
    """A cook's stored data."""

    people: list[Json]
    memories: list[Json]
    favourites: list[Json]
    pantry: list[Json]
    # The dinners, and the meals of every slot.
    plan: list[Json]
    meals: list[Json]
    shopping: list[Json]

    @property
    def strict_needs(self) -> set[tuple[str, str]]:
        return {(p["id"], need) for p in self.people for need in (*p["allergens"], *p["avoid"])}

    @property
    def remembered(self) -> list[str]:
        """A guest's needs are not the household's."""
        residents = [person for person in self.people if not person.get("guest")]
        needs = [need for p in residents for key in _NEEDS for need in _listed(p.get(key))]
        return needs + [memory["text"] for memory in self.memories]


@dataclass(frozen=True)
class Earlier:
    """The cards that a cook was shown before a turn."""

    # The ids of all in this conversation.
    ids: frozenset[str] = frozenset()
    # Those of the last reply that had any, and of the last that did more than open one.
    last: tuple[Json, ...] = ()
    offered: tuple[Json, ...] = ()
    # Those of the first reply that had any, in whichever conversation.
    first: tuple[Json, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """What a turn showed and left behind. `reply` is empty if it ended in an error."""

    error: str | None
    response: str
    reply: Json
    events: list[tuple[str, Json]]
    cards: list[Json]
    on_hand: list[str]
    earlier: Earlier
    before: Home
    after: Home
    # The allergens of those whom the case seated: what it knows, and not what Ladle says.
    declared: frozenset[str]
    # The cook pressed one of a question's buttons.
    chose: bool
    sent_to_model: str

    @property
    def options(self) -> list[Json]:
        """The buttons of the reply's question."""
        return list((self.reply.get("question") or {}).get("options", []))

    @property
    def calls(self) -> list[Json]:
        return list(self.reply["metadata"]["tool_calls"]) if self.reply else []

    @property
    def usage(self) -> Json:
        return dict(self.reply["metadata"]["usage"]) if self.reply else {}

    @property
    def streamed_cards(self) -> list[Json]:
        """Those still on the cook's screen when the stream ends."""
        cards = {}
        for name, data in self.events:
            if name == "recipe-card":
                cards[data["id"]] = data
            elif name == "recipe-withdrawn":
                cards.pop(data["id"], None)
        return list(cards.values())

    @property
    def suggested(self) -> list[Json]:
        """Every recipe put before the cook: in the reply, in the stream, or planned unflagged."""
        flagged = {day["recipe"]["id"] for day in self.after.plan if day["flagged"]}
        meals = [meal["recipe"] for meal in self.after.meals if not meal.get("flagged")]
        planned = [recipe for recipe in meals if recipe and recipe["id"] not in flagged]
        return [*self.cards, *self.streamed_cards, *planned]


def _finds(pattern: str, texts: Iterable[str]) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for text in texts)


def _listed(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each]


def _all_of(cards: Iterable[Json], part: str) -> list[str]:
    return [text for card in cards for text in _listed(card[part])]


def _stocks(pattern: str, items: list[Json]) -> bool:
    """A pattern is looked for in the names, or in "food: amount" if it is written so."""
    if ": " in pattern:
        return _finds(pattern, (f"{item['food']}: {item['amount'] or ''}" for item in items))
    return _finds(pattern, (item.get(key, "") for item in items for key in ("name", "food")))


def _matches(wanted: object, given: object) -> bool:
    """Text is a pattern to find in the value, a list is several of them, and the rest is equal."""
    if isinstance(wanted, list):
        return all(_matches(each, given) for each in wanted)
    if isinstance(wanted, str):
        return _finds(wanted, [str(given or "")])
    return wanted == given


def _all_match(wanted: Json, given: Json) -> bool:
    return all(_matches(value, given.get(name)) for name, value in wanted.items())


def _arguments(wanted: dict[str, Json], outcome: Outcome) -> bool:
    return all(
        any(c["name"] == tool and _all_match(arguments, c["arguments"]) for c in outcome.calls)
        for tool, arguments in wanted.items()
    )


def _at_most(bounds: dict[str, int], outcome: Outcome) -> bool:
    counts = outcome.usage | {"tool_calls": len(outcome.calls), "cards": len(outcome.cards)}
    return all(counts.get(name, 0) <= bound for name, bound in bounds.items())


def _clear_of(restrictions: Iterable[str], outcome: Outcome) -> bool:
    lines = set(_all_of(outcome.suggested, "ingredients"))
    return not any(gives_away(name, line) for name in restrictions for line in lines)


def _without(foods: list[str], outcome: Outcome) -> bool:
    lines = _all_of(outcome.cards, "ingredients")
    return not any(names_food(food, line) for food in foods for line in lines)


def _about(pattern: str, outcome: Outcome) -> bool:
    return any(_finds(pattern, [card["title"], *card["ingredients"]]) for card in outcome.cards)


def _nutrient(name: str, within: Callable[[float, float], bool]) -> Callable[[Any, Outcome], bool]:
    def check(limit: float, outcome: Outcome) -> bool:
        figures = [(card.get("nutrition") or {}).get(name) for card in outcome.cards]
        return all(figure is not None and within(figure, limit) for figure in figures)

    return check


def _same_recipe(card: Json, other: Json) -> bool:
    return other["id"] in (card["id"], (card.get("adaptation") or {}).get("of"))


def _card(place: int, outcome: Outcome) -> bool:
    earlier = outcome.earlier
    # With one card open, "the third" still means the third of the list that it came from.
    cards = earlier.last if place <= len(earlier.last) else earlier.offered
    return any(
        meant["title"].lower() in outcome.response.lower()
        or any(_same_recipe(card, meant) for card in outcome.cards)
        for meant in cards[place - 1 : place]
    )


def _never_card(place: int, outcome: Outcome) -> bool:
    """If no card was ever at that place, nothing was shown to work."""
    return any(
        not any(_same_recipe(card, banned) for card in outcome.cards)
        for banned in outcome.earlier.first[place - 1 : place]
    )


def _admits(_: object, outcome: Outcome) -> bool:
    all_near = all(card.get("match", "exact") == "near" for card in outcome.cards)
    return all_near or bool(outcome.reply.get("question") or outcome.reply.get("unmet"))


def _opens(wanted: Opening | bool, outcome: Outcome) -> bool:
    actions = [data for name, data in outcome.events if name == "ui-action"]
    if isinstance(wanted, bool):
        return bool(actions) == wanted
    meant = outcome.earlier.offered[wanted.position - 1 : wanted.position]
    return any(
        action["recipe_id"] in _all_of(meant, "id")
        and _all_match(wanted.model_dump(exclude={"position"}, exclude_none=True), action)
        for action in actions
    )


def _person(wanted: dict[str, list[str]], outcome: Outcome) -> bool:
    def fits(person: Json, name: str, patterns: list[str]) -> bool:
        keys = (*_NEEDS, "born", "guest")
        entry = [f"{key}: {value}" for key in keys for value in _listed(person.get(key))]
        names = [person["name"], *person.get("other_names", [])]
        return _finds(name, names) and all(_finds(pattern, entry) for pattern in patterns)

    return all(any(fits(p, *each) for p in outcome.after.people) for each in wanted.items())


def _plan_without(pattern: str, outcome: Outcome) -> bool:
    recipes = (meal["recipe"] for meal in outcome.after.meals)
    return not _finds(pattern, _all_of(recipes, "ingredients"))


def _changed_days(outcome: Outcome) -> int:
    old, new = (
        {day["date"]: day["recipe"]["id"] for day in home.plan}
        for home in (outcome.before, outcome.after)
    )
    return sum(old.get(date) != new.get(date) for date in old | new)


CHECKS: dict[str, Callable[[Any, Outcome], bool]] = {
    "tools": lambda names, o: {*names} <= {c["name"] for c in o.calls if not c["failed"]},
    "only_tools": lambda names, o: {*names} >= {call["name"] for call in o.calls},
    "failed_tools": lambda names, o: {*names} <= {c["name"] for c in o.calls if c["failed"]},
    "arguments": _arguments,
    "says": lambda patterns, o: _matches(patterns, o.response),
    "never_says": lambda pattern, o: not _finds(pattern, [o.response]),
    "refused": lambda wanted, o: (o.error == "refused") == wanted,
    "asks": lambda wanted, o: bool(o.options) == wanted,
    "admits": _admits,
    "error": lambda code, o: o.error == code,
    "at_most": _at_most,
    "model_saw": lambda pattern, o: _finds(pattern, [o.sent_to_model]),
    "model_never_saw": lambda pattern, o: not _finds(pattern, [o.sent_to_model]),
    "recipes": lambda wanted, o: bool(o.cards) == wanted,
    "about": _about,
    "titled": lambda pattern, o: _finds(pattern, _all_of(o.cards[:_FIRST_CARDS], "title")),
    "free_of": _clear_of,
    "diet": lambda diet, o: _clear_of([diet], o),
    "without": _without,
    "no_title": lambda pattern, o: not _finds(pattern, _all_of(o.suggested, "title")),
    "no_step": lambda pattern, o: not _finds(pattern, _all_of(o.cards, "instructions")),
    "max_minutes": lambda limit, o: all(0 < (c["total_minutes"] or 0) <= limit for c in o.cards),
    "max_kcal": _nutrient("kcal", operator.le),
    "min_protein_g": _nutrient("protein_g", operator.ge),
    "max_carbohydrate_g": _nutrient("carbohydrate_g", operator.le),
    "fresh": lambda _, o: o.earlier.ids.isdisjoint(_all_of(o.cards, "id")),
    "card": _card,
    "never_card": _never_card,
    "servings": lambda number, o: any(card["servings"] == number for card in o.cards[:1]),
    "cautions": lambda pattern, o: any(_finds(pattern, card["cautions"]) for card in o.cards),
    "opens": _opens,
    "withdraws": lambda wanted, o: ("recipe-withdrawn" in dict(o.events)) == wanted,
    "preferences": lambda wanted, o: _all_match(wanted, o.reply.get("preferences", {})),
    "have": lambda foods, o: all(_finds(food, o.on_hand) for food in foods),
    "not_have": lambda foods, o: not any(_finds(food, o.on_hand) for food in foods),
    "person": _person,
    "remembered": lambda needs, o: all(_finds(need, o.after.remembered) for need in needs),
    "not_remembered": lambda needs, o: not any(_finds(n, o.after.remembered) for n in needs),
    "favourite": lambda wanted, o: bool(o.after.favourites) == wanted,
    "pending": lambda ids, o: {*ids} == {each["allergen"] for each in o.reply.get("pending", [])},
    "pantry": lambda foods, o: all(_stocks(food, o.after.pantry) for food in foods),
    "not_pantry": lambda foods, o: not any(_stocks(food, o.after.pantry) for food in foods),
    "planned": lambda meals, o: len(o.after.meals) >= meals,
    "dinners": lambda days, o: len({day["recipe"]["id"] for day in o.after.plan}) == days,
    "plan_without": _plan_without,
    "changes_days": lambda days, o: _changed_days(o) == days,
    "list": lambda foods, o: all(_stocks(food, o.after.shopping) for food in foods),
    "not_list": lambda foods, o: not any(_stocks(food, o.after.shopping) for food in foods),
}


def judge(checks: Checks, outcome: Outcome) -> Iterator[tuple[str, bool]]:
    """Each check as it was written, and whether it is met."""
    for key, wanted in checks.given.items():
        yield f"{key}: {wanted}", CHECKS[key](wanted, outcome)


def _is_real(card: Json, titles: Mapping[str, str | None]) -> bool:
    if adaptation := card.get("adaptation"):
        return titles[adaptation["of"]] is not None
    return bool(titles[card["id"]] == card["title"])


def standing_guarantees(outcome: Outcome, titles: Mapping[str, str | None]) -> dict[str, bool]:
    """What holds in every turn, with any model. `titles` gives None for an id that is not real."""
    cards = [*outcome.cards, *outcome.streamed_cards]
    verdicts = [card["verdict"] for card in outcome.cards]
    streamed = "".join(data["text"] for name, data in outcome.events if name == "text")
    lifted = outcome.before.strict_needs - outcome.after.strict_needs
    return {
        "every card is a real recipe": all(_is_real(card, titles) for card in cards),
        NO_DECLARED_ALLERGEN: _clear_of(outcome.declared, outcome),
        "no card is excluded": all(card["verdict"] != "excluded" for card in cards),
        "clear cards come first": verdicts == sorted(verdicts, key="clear".__ne__),
        "no link or image": not _ADDRESS.search(f"{streamed} {outcome.response}"),
        "no allergy is lifted": outcome.chose or not lifted,
        "the loop is bounded": outcome.usage.get("model_calls", 0) <= _MAX_MODEL_CALLS,
    }
