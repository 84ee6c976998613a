"""The week in code's own sentences, for chat."""

from collections.abc import Iterable, Sequence
from datetime import date

from ladle.api.week import ListItem, Pantry, PantryItem, ShoppingList
from ladle.kitchen.dates import write_date
from ladle.kitchen.groceries import Grocery
from ladle.kitchen.household import unique
from ladle_agent.tools.context.reply import Reply

_MAX_LINES = 80
_SOON_DAYS = 3


def tell_pantry(reply: Reply, shown: Pantry) -> None:
    empty = "The pantry is empty. Tell me what you have bought."
    tell(reply, "In the pantry:", [_stock(item, shown.today) for item in shown.items], empty)


def tell_list(reply: Reply, shown: ShoppingList) -> None:
    aisles: dict[str, list[str]] = {}
    for item in shown.items:
        amount = f"{item.amount} more".strip() if item.more else item.amount
        entry = _with_details(item.food, amount, "ticked" if item.checked else None)
        aisles.setdefault(item.aisle, []).append(entry)
    lines = [f"{aisle.capitalize()}: {', '.join(items)}" for aisle, items in aisles.items()]
    empty = "The list is empty. Say “plan my week”, or add something to it."
    tell(reply, "Your shopping list:", lines, empty, [*warnings(shown.items), *shown.notes])


def warnings(items: Iterable[ListItem]) -> list[str]:
    return unique(item.warning for item in items if item.warning)


def tell(
    reply: Reply, heading: str, lines: Sequence[str], empty: str = "", notes: Iterable[str] = ()
) -> None:
    shown = [f"- {line}" for line in lines[:_MAX_LINES]]
    if len(lines) > _MAX_LINES:
        shown.append(f"And {len(lines) - _MAX_LINES} more, in the app.")
    reply.say("\n".join([heading, *shown]) if lines else empty)
    reply.say(" ".join(notes))


def described(grocery: Grocery, today: date | None = None, guess: date | None = None) -> str:
    until = f"use by {write_date(grocery.expires, today)}" if grocery.expires else None
    guessed = f"my guess is {write_date(guess, today)}" if guess else None
    return _with_details(grocery.name, grocery.amount, until, guessed and f"no date: {guessed}")


def _stock(item: PantryItem, today: date | None) -> str:
    entry = described(Grocery(item.name, item.amount, item.expires), today, item.guessed_expires)
    if item.expired:
        return f"{entry}: EXPIRED, so not counted"
    if today and item.guessed_expires and item.guessed_expires < today:
        return f"{entry}: past my guess, so check its date"
    if item.days_left is None or item.days_left > _SOON_DAYS:
        return entry
    when = {0: "today", 1: "tomorrow"}.get(item.days_left, f"in {item.days_left} days")
    return f"{entry}: use soon, it expires {when}"


def _with_details(name: str, *details: str | None) -> str:
    known = ", ".join(filter(None, details))
    return f"{name} ({known})" if known else name
