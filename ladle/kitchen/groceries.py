"""Reads groceries as they are typed: "2 leeks and milk, good until Friday"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from ladle.kitchen.amounts import find_amounts, unit_after
from ladle.kitchen.dates import DATE, read_date
from ladle.kitchen.foods import Foods

_USE_BY = re.compile(
    r"\(?\b(?:(?:which|that|it|they|both|all)(?:'s|'re| is| are)? ){0,2}"
    r"(?:(?:good|fine|ok|keeps?|lasts?) (?:until|till?|for|to|through)|until|till?"
    r"|use(?: it| them)?[ -](?:by|before|within)|best[ -](?:before|by)|bbe?"
    r"|exp(?:ir(?:es?|ed|ing|y))?"
    rf"|(?:goes|go|going) (?:off|bad))[.:]?(?: date)?(?: on| by)? (?P<date>{DATE})\)?",
    re.I,
)
_SEPARATOR = re.compile(r"(?<!\d),|,(?!\d)|[;\n]|\.(?= [A-Z])| (?:and|&|\+|plus) ", re.I)
_FILLER = re.compile(
    r"(?:[-*•.:)]|(?:(?:i|we)(?:'ve| have)? )?(?:just |also )?(?:bought|got|picked up)\b"
    r"|(?:and|also|some|more|the|of|about|x|a few|a bit|a little)\b(?!-)|\s)*",
    re.I,
)


@dataclass(frozen=True)
class Grocery:
    name: str
    amount: str | None = None
    expires: date | None = None


def read_groceries(text: str, today: date, foods: Foods) -> list[Grocery]:
    """A date beside a food is that food's. One set apart covers the undated foods before it.

    Raises `Unreadable` for a date that is wrong or ambiguous.
    """
    groceries: list[Grocery] = []
    for line in text.replace("’", "'").splitlines():
        undated_from = len(groceries)
        for piece in _pieces(" ".join(line.split()), foods):
            use_by = _USE_BY.search(piece)
            expires = read_date(use_by["date"], today) if use_by else None
            grocery = split_amount(piece.replace(use_by[0], " ") if use_by else piece)
            if grocery.name:
                groceries.append(replace(grocery, expires=expires))
            elif expires:
                first = min(undated_from, len(groceries) - 1)
                groceries[first:] = [replace(g, expires=expires) for g in groceries[first:]]
            elif grocery.amount and groceries and not groceries[-1].amount:
                groceries[-1] = replace(groceries[-1], amount=grocery.amount)
            if expires:
                undated_from = len(groceries)
    return groceries


def split_amount(text: str) -> Grocery:
    """ "2 x 400g tins of tomatoes" is tomatoes, and the rest is its amount."""
    text = _trimmed(text)
    amounts = find_amounts(text)
    if not amounts:
        return Grocery(text)
    start, end = amounts[0].start, amounts[0].end
    for amount in amounts[1:]:
        if not re.fullmatch(r"\W*(?:x|of|or)?\W*", text[end : amount.start], re.I):
            break
        end = amount.end
    if amounts[-1].role == "size" and (pack := unit_after(text, end)):
        end = pack.end()
    end += text.startswith(")", end) and "(" in text[start:end]
    before, after = text[:start].rstrip("(-:×").removesuffix(" x"), text[end:]
    name = _trimmed(f"{before} {_trimmed(after)}")
    return Grocery(name, re.sub(r"^an?\b", "1", text[start:end], flags=re.I))


def _trimmed(text: str) -> str:
    text = " ".join(text.split())
    filler = _FILLER.match(text)
    start = filler.end() if filler and not re.match(r"\.\d", text) else 0
    return text[start:].rstrip(" .!-:")


def _pieces(line: str, foods: Foods) -> Iterator[str]:
    """Splits at separators, but not inside "half and half", "one and a half" or a date."""
    mentions = foods.find(line)
    whole = {
        index
        for start, end in [
            *((item.start, item.end) for item in mentions),
            *(match.span() for match in re.finditer(r"\w+ and a (?:half|quarter)", line)),
            *(match.span() for match in _USE_BY.finditer(line)),
        ]
        for index in range(start, end)
    }
    cuts = [match.span() for match in _SEPARATOR.finditer(line) if match.start() not in whole]
    if not cuts and len(mentions) > 1 and line[0].isdigit():
        # With no punctuation, each amount that follows a food starts the next one.
        ends = {mention.end + 1 for mention in mentions[:-1]}
        cuts = [(end, end) for end in sorted(ends) if line[end].isdigit()]
    position = 0
    for start, end in cuts:
        yield line[position:start]
        position = end
    yield line[position:]
