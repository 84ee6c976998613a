"""What a cook adds to the pantry or the list, checked before any of it is stored."""

import asyncio
import re

from ladle.api.errors import LadleError
from ladle.api.week import NewItem, NewItems
from ladle.kitchen.dates import Unreadable
from ladle.kitchen.groceries import Grocery, read_groceries, split_amount
from ladle.kitchen.quantities import Quantity, read_quantity
from ladle_agent.week.home import Home

_MAX_NAME = 80
_VAGUE_AMOUNT = re.compile(r"some|plenty|enough|lots|a (?:few|bit|little|lot)", re.I)
_NEGATIVE_OR_EXPONENT = re.compile(r"^[-−]|\de[+-]?\d")


async def read_items(home: Home, new: NewItems) -> list[Grocery]:
    """All of them or none: one that cannot be read refuses the request."""

    def read_all() -> list[Grocery]:
        typed = _read_text(home, new.text)
        return [read_item(home, item) for item in new.items] + typed

    if not (groceries := await asyncio.to_thread(read_all)):
        raise LadleError("bad_request", "Name at least one item, such as “2 leeks and milk”.")
    return groceries


def read_item(home: Home, item: NewItem) -> Grocery:
    amount = item.amount and " ".join(item.amount.split())
    if amount and not _is_amount(amount):
        raise LadleError(
            "bad_request",
            f"I can't read the amount of {item.name}. Write one above zero, such as 2 or "
            "700 g, or leave it out.",
        )
    name = " ".join(item.name.split())
    if not amount and (split := split_amount(name)).amount and split.name:
        name, amount = split.name, split.amount
    return Grocery(name, amount, home.day(item.expires) if item.expires else None)


def quantity_of(amount: str) -> Quantity | None:
    """Reads an amount that stands alone, by making an ingredient line of it."""
    return read_quantity(f"{amount} of it")


def _read_text(home: Home, text: str) -> list[Grocery]:
    try:
        groceries = read_groceries(text, home.today, home.foods)
    except Unreadable as error:
        raise LadleError("bad_request", str(error)) from None
    if any(len(grocery.name) > _MAX_NAME for grocery in groceries):
        raise LadleError("bad_request", "That name is too long. Put commas between the items.")
    return groceries


def _is_amount(text: str) -> bool:
    if _VAGUE_AMOUNT.fullmatch(text):
        return True
    return not _NEGATIVE_OR_EXPONENT.search(text) and quantity_of(text) is not None
