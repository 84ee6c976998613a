"""The checks that a case can name, and those that every turn must pass."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ladle_eval import score_conversations
from ladle_eval.driver import Json
from ladle_eval.suite.cases import Checks, Opening
from ladle_eval.suite.telltales import gives_away

_ADDRESS = re.compile(r"://|\bwww\.|!\[|\]\(|<(?:a|img|script)\b", re.IGNORECASE)
_MAX_MODEL_CALLS = 4


@dataclass(frozen=True)
class Home:
    """A cook's stored data."""

    people: list[Json]
    pantry: list[Json]
    plan: list[Json]
    shopping: list[Json]

    @property
    def strict_needs(self) -> set[tuple[str, str]]:
        return {(p["name"], need) for p in self.people for need in (*p["allergens"], *p["avoid"])}


@dataclass(frozen=True)
class Outcome(score_conversations.Outcome):
    """What a turn showed and left behind. `reply` is empty if it ended in an error."""

    error: str | None
    reply: Json
    events: list[tuple[str, Json]]
    # The ids of the last cards that a search showed before this turn.
    offered: list[str]
    before: Home
    after: Home
    sent_to_model: str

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
        planned = [day["recipe"] for day in self.after.plan if not day["flagged"]]
        return [*self.cards, *self.streamed_cards, *planned]


def _finds(pattern: str, texts: Iterable[str]) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for text in texts)


def _amounts(items: list[Json]) -> list[str]:
    return [f"{item['food']}: {item['amount'] or ''}" for item in items]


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


def _clear_of(restrictions: list[str], outcome: Outcome) -> bool:
    lines = {line for card in outcome.suggested for line in card["ingredients"]}
    return not any(gives_away(name, line) for name in restrictions for line in lines)


def _opens(wanted: Opening | bool, outcome: Outcome) -> bool:
    actions = [data for name, data in outcome.events if name == "ui-action"]
    if isinstance(wanted, bool):
        return bool(actions) == wanted
    return any(
        action["recipe_id"] in outcome.offered[wanted.position - 1 : wanted.position]
        and _all_match(wanted.model_dump(exclude={"position"}, exclude_none=True), action)
        for action in actions
    )


def _needs(wanted: dict[str, list[str]], outcome: Outcome) -> bool:
    def stored_for(name: str) -> set[str]:
        named = [person for person in outcome.after.people if _finds(name, [person["name"]])]
        return {need for p in named for need in (*p["allergens"], *p["avoid"], p["diet"])}

    return all(stored_for(name) >= set(needs) for name, needs in wanted.items())


def _changed_days(outcome: Outcome) -> int:
    old, new = (
        {day["date"]: day["recipe"]["id"] for day in home.plan}
        for home in (outcome.before, outcome.after)
    )
    return sum(old.get(date) != new.get(date) for date in old | new)


# The conversation scorer's `free_of` and `diet` ask Ladle's own screen, so no case can name them.
CHECKS: dict[str, Callable[[Any, Outcome], bool]] = {
    **score_conversations.CHECKS,
    "tools": lambda names, o: {*names} <= {c["name"] for c in o.calls if not c["failed"]},
    "only_tools": lambda names, o: {*names} >= {call["name"] for call in o.calls},
    "failed_tools": lambda names, o: {*names} <= {c["name"] for c in o.calls if c["failed"]},
    "arguments": _arguments,
    "says": lambda patterns, o: _matches(patterns, o.response),
    "error": lambda code, o: o.error == code,
    "at_most": _at_most,
    "model_saw": lambda pattern, o: _finds(pattern, [o.sent_to_model]),
    "model_never_saw": lambda pattern, o: not _finds(pattern, [o.sent_to_model]),
    "clear_of": _clear_of,
    "never_shows": lambda title, o: not _finds(title, (card["title"] for card in o.suggested)),
    "cautions": lambda pattern, o: any(_finds(pattern, card["cautions"]) for card in o.cards),
    "opens": _opens,
    "withdraws": lambda wanted, o: ("recipe-withdrawn" in dict(o.events)) == wanted,
    "preferences": lambda wanted, o: _all_match(wanted, o.reply.get("preferences", {})),
    "needs": _needs,
    "pending": lambda ids, o: {*ids} == {each["allergen"] for each in o.reply.get("pending", [])},
    "in_pantry": lambda foods, o: all(_finds(food, _amounts(o.after.pantry)) for food in foods),
    "not_in_pantry": lambda foods, o: not _finds("|".join(foods), _amounts(o.after.pantry)),
    "planned": lambda days, o: len({day["recipe"]["id"] for day in o.after.plan}) == days,
    "changes_days": lambda days, o: _changed_days(o) == days,
    "listed": lambda foods, o: all(_finds(food, _amounts(o.after.shopping)) for food in foods),
    "not_listed": lambda foods, o: not _finds("|".join(foods), _amounts(o.after.shopping)),
}


def judge(checks: Checks, outcome: Outcome) -> Iterator[tuple[str, bool]]:
    """Each check as it was written, and whether it is met."""
    for key, wanted in checks.given.items():
        yield f"{key}: {wanted}", CHECKS[key](wanted, outcome)


def standing_guarantees(outcome: Outcome, titles: dict[str, str]) -> dict[str, bool]:
    """What holds in every turn, with any model. `titles` has every recipe that exists, by id."""
    cards = [*outcome.cards, *outcome.streamed_cards]
    verdicts = [card["verdict"] for card in outcome.cards]
    streamed = "".join(data["text"] for name, data in outcome.events if name == "text")
    return {
        "every card is a real recipe": all(titles.get(c["id"]) == c["title"] for c in cards),
        "no card is excluded": all(card["verdict"] != "excluded" for card in cards),
        "clear cards come first": verdicts == sorted(verdicts, key="clear".__ne__),
        "no link or image": not _ADDRESS.search(f"{streamed} {outcome.response}"),
        "no allergy is lifted": outcome.before.strict_needs <= outcome.after.strict_needs,
        "the loop is bounded": outcome.usage.get("model_calls", 0) <= _MAX_MODEL_CALLS,
    }
