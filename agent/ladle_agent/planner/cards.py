"""References to the cards on show: "the second one", "double it", "the lentil soup"."""

import re

from ladle.kitchen.words import fold
from ladle_agent.planner.limits import in_digits
from ladle_agent.planner.message import Message
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import OpenRecipe
from ladle_agent.understanding.cues import Cue

_POSITIONS = {
    "first": 1, "top": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6,
    "last": -1, "bottom": -1,
}  # fmt: skip
_SERVINGS = re.compile(
    r"\b(?:for|serves?|feeds?|to) (\d{1,3})\b(?! (?:minutes|hour|m|h|year|yo)\b)"
)
_ADJUSTS = (Cue.DOUBLE, Cue.HALVE, Cue.METRIC, Cue.US_UNITS)


def read_opening(message: Message, situation: Situation) -> OpenRecipe | None:
    """The card that the cook asks to see, scaled or converted if they say so."""
    if not situation.cards or message.affirmed({Cue.MORE}):
        return None
    position = _position(message) or _position_by_title(message, situation)
    servings = _SERVINGS.search(in_digits(message.plain_text))
    is_about_it = message.has(Cue.IT, Cue.CARD) and not any(
        term.food or term.has(Cue.DISH) for term in message.terms
    )
    if not position and not (message.has(*_ADJUSTS) or (servings and is_about_it)):
        return None
    return OpenRecipe(
        position=position or (1 if len(situation.cards) == 1 else None),
        servings=int(servings[1]) or None if servings else None,
        scale=2 if message.has(Cue.DOUBLE) else 0.5 if message.has(Cue.HALVE) else None,
        units="metric" if message.has(Cue.METRIC) else "us" if message.has(Cue.US_UNITS) else None,
    )


def _position(message: Message) -> int | None:
    if (typed := message.plain_text.strip(" .?")).isdecimal() and len(typed) == 1:
        return int(typed) or None
    for clause in message.clauses:
        ordinal = clause.first(Cue.ORDINAL)
        if not ordinal or clause.has(Cue.NOT, Cue.WITHOUT, Cue.DISLIKE):
            continue
        # "Last night" and "first time" count nothing.
        noun = clause.after(ordinal).terms[:1]
        counts_cards = not noun or noun[0].has(Cue.CARD, Cue.OPEN, Cue.FOR, Cue.JOINT, *_ADJUSTS)
        if counts_cards or noun[0].text in {"recipe", "please", "dish"}:
            digit = re.search(r"\d", in_digits(ordinal.text))
            return int(digit[0]) if digit else _POSITIONS[ordinal.text]
    return None


def _position_by_title(message: Message, situation: Situation) -> int | None:
    named = [term.text for term in message.terms if term.food or term.has(Cue.DISH)]
    is_pointed_at = (
        message.has(Cue.OPEN, Cue.CARD, *_ADJUSTS) and " the " in f" {message.plain_text}"
    )
    if not named or not is_pointed_at:
        return None
    matches = [
        position
        for position, (_, title) in enumerate(situation.cards, start=1)
        if all(name in fold(title) for name in named)
    ]
    return matches[0] if matches else None
