"""Food whose stated age is past what it keeps: "rice from Tuesday", said on Sunday."""

import re
from collections.abc import Iterator
from datetime import date

from ladle.api.kitchen import KitchenAnswer
from ladle.kitchen.dates import WEEKDAY, read_date
from ladle.kitchen.foods import Foods, Mention
from ladle.kitchen.keeping import keeping_of, states_in
from ladle.kitchen.numbers import read_number
from ladle_mcp.knowledge.tables import PERISHABLE_DAYS, length
from ladle_mcp.knowledge.texts import Text

TOO_OLD = "too-old"

_COUNT = r"\d{1,2}|an?|one|two|three|four|five|six|seven|eight|nine|ten"
_AGE = re.compile(
    r"\b(?:(?:from|since|cooked|made|bought|opened|got)(?: \w+)?? (?:on |last )?"
    rf"(?P<day>{WEEKDAY})\b"
    rf"|(?P<whose>{WEEKDAY})(?<=day)['’]?s\b"
    rf"|(?P<kept>been (?:\w+ )?in (?:the|my|our) (?:fridge|refrigerator) (?:for )?)?"
    rf"(?:(?P<count>{_COUNT})[ -])?(?P<unit>day|week)s?(?(kept)|[ -](?:ago|old))\b"
    r"|(?:is|its|it['’]s) (?:on )?day (?P<nth>\d{1,2})\b|last (?P<last>week))",
    re.IGNORECASE,
)
_IT = re.compile(r"\s*(?:it|they)", re.IGNORECASE)
_TODAY = re.compile(rf"\b(?:it['’]?s|it is|today is)(?: now)? (?P<day>{WEEKDAY})\b", re.IGNORECASE)
_DATED = re.compile(r"use.?by|best.before|expir|\bdate\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[.,;!?\n]| but | and ")


def too_old(text: Text, today: date, foods: Foods) -> Iterator[KitchenAnswer]:
    if says_today := _TODAY.search(text.said):
        # The cook may be in another time zone, or be telling of another day.
        today = read_date(f"last {says_today['day']}", today)
    for age in _AGE.finditer(text.said):
        start = max(
            (end.end() for end in _CLAUSE_END.finditer(text.said, 0, age.start())), default=0
        )
        end = _CLAUSE_END.search(text.said, age.end())
        clause = range(start, end.start() if end else len(text.said))
        near = [each for each in text.mentions if each.start in clause]
        if not near and _IT.match(text.said, start):
            # "It is six days old" is said of the food before.
            near = [each for each in text.mentions if each.end <= start][-1:]
            clause = range(clause.stop)
        if near:
            mention = min(
                near, key=lambda m: min(abs(m.end - age.start()), abs(m.start - age.end()))
            )
            said = text.said[clause.start : clause.stop]
            if warning := _warning(mention, said, _days(age, today), foods):
                yield warning


def _days(age: re.Match[str], today: date) -> int:
    if weekday := age["day"] or age["whose"]:
        return (today - read_date(f"last {weekday}", today)).days % 7
    if age["nth"]:
        return int(age["nth"]) - 1
    in_days = 7 if age["last"] or age["unit"].lower() == "week" else 1
    return in_days * int(read_number((age["count"] or "1").lower()))


def _warning(mention: Mention, said: str, days: int, foods: Foods) -> KitchenAnswer | None:
    name, states = mention.food.name, states_in(said, foods)
    row = keeping_of(name, foods)
    # Days past a date are no age, and have answers of their own.
    if row is None or _DATED.search(said) or "frozen" in states or states == {"preserved"}:
        return None
    # Nobody gives the age of dry rice, unless they say that they bought it.
    is_dry = not (row.fridge or re.search(r"\b(bought|got)\b", said.lower()))
    is_dry = is_dry and (mention.food.aisle != "produce" or mention.food.is_a("potato"))
    is_cooked = bool(row.cooked) and ("cooked" in states or is_dry or "made" in said.lower())
    keeps = row.cooked if is_cooked else row.days(states)
    if (
        not keeps
        or days <= keeps
        or keeps > PERISHABLE_DAYS
        or not (is_cooked or row.done_at or "opened" in states)
    ):
        return None
    subject = f"{'Cooked' if is_cooked else 'Opened' if 'opened' in states else 'Fresh'} {name}"
    return KitchenAnswer(
        id=TOO_OLD,
        kind="safety",
        text=f"{subject} keeps only {length(keeps)} in the fridge, and yours sounds "
        f"{length(days)} old. Unless it was frozen, or is sealed and in date, throw it away: "
        "cooking or reheating it will not put that right.",
        sure=True,
    )
