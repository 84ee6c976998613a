"""Which foods a food check covers. One that is left out could be taken as cleared."""

import re
from textwrap import wrap

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People, kept_from, unique
from ladle.kitchen.restrictions import resolve_all
from ladle.kitchen.screen import judge_line
from ladle.kitchen.words import stems
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.reading.reading import Part
from ladle_agent.tools.arguments import CheckFood
from ladle_agent.turn.keyless.agenda import Agenda, doing
from ladle_agent.turn.keyless.replies import admitting
from ladle_agent.turn.situation import Situation

# With more foods than this in one question, all but the first are checked together.
_MAX_CHECKED = 3
_MAX_FOOD = 200
# Just before a food, these put it on the plate, unless a word of the other sets is nearer.
_SERVED_BY = frozenset(stems("with w in into on and plus if got"))
_SPOKEN_OF = frozenset(stems("allergy allergies allergic intolerance intolerant free"))
_LEFT_OUT_BY = frozenset(stems("no not without instead minus skip hold allergic intolerant avoids"))
_LISTING = frozenset(stems(", or nor a some"))
_CLAIM = re.compile(r"\b(\w+[- ]free|vegan) ", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,.;?]| but ")
_LOOKS_FOR = re.compile(
    r"\b(?:is|are|was) there\b|\b(?:does|do|will|would|might)\b.*\bcontain"
    r"|^\W*(?:does|do|has|any)\b",
    re.IGNORECASE,
)
_REACH = 4
_MAY_GO_ON = {Act.CHECK_FOOD, Act.FIND, Act.SAFETY, Act.TECHNIQUE, Act.CHATTER}


def check_food(part: Part, situation: Situation, foods: Foods) -> Agenda:
    # The reader may take "fried with prawns" for another request.
    reading = situation.reading
    acts = _MAY_GO_ON if reading.people else {*_MAY_GO_ON, Act.TELL}
    text = " ".join(each.text for each in reading.parts if each.act in acts)
    sides = _sides(text, foods, is_for_someone=bool(part.people))
    named = [*part.about, *part.want, *filter(None, [part.other_recipe])]
    claimed = [name for name in sides if _CLAIM.match(name)]
    spoken_for = {*(name for name in sides if sides[name] is False), *stems(" ".join(claimed))}
    named = named[:1] + [name for name in named[1:] if name not in spoken_for]
    people = (*situation.household, *situation.guests)
    barred = kept_from(people)

    def is_what_is_feared(name: str) -> bool:
        """True of the egg in "is there egg in mayonnaise?"."""
        allergens, avoid = resolve_all([name], foods)
        return not avoid and (not part.people or barred.issuperset(allergens))

    def is_ruled_out(name: str, table: People = people) -> bool:
        return judge_line(name, table, foods).outcome == "excluded"

    checked = [name for name in named if not is_what_is_feared(name)] or named
    if not checked and situation.topic is Topic.CHECK:
        checked = [*situation.last_checked]
    # "Someone sent baklava. May she have a piece?"
    checked = checked or [name for each in reading.of(Act.FIND) for name in each.want]
    if not checked:
        return admitting("which_food", part.text)
    covered = {found.food.name for name in checked for found in foods.find(name)}
    served = [
        name
        for name, is_served in sides.items()
        if foods.canonical(name) not in covered
        and (is_served or (is_served is None and not is_what_is_feared(name)))
    ]
    # What is ruled out leads, so that nobody stops reading at "I found nothing".
    checked += [name for name in served if is_ruled_out(name) or name in claimed]
    asked_of = tuple(person for person in people if person.name in part.people)
    checked = sorted(
        unique(checked), key=lambda name: (not is_ruled_out(name, asked_of), not is_ruled_out(name))
    )
    if len(checked) > _MAX_CHECKED:
        checked = [checked[0], *wrap(", ".join(checked[1:]), _MAX_FOOD)]
    person = part.people[0] if len(part.people) == 1 else None
    return doing(*(CheckFood(food=name, person=person) for name in checked))


def _sides(text: str, foods: Foods, *, is_for_someone: bool) -> dict[str, bool | None]:
    """Each food, with any claim on it, and whether it is on the plate. None if it is looked for."""
    sides: dict[str, bool | None] = {}
    start, is_served = 0, True if is_for_someone else None
    for found in foods.find(text):
        if not _SPOKEN_OF.isdisjoint(stems(text[found.end :])[:1]):
            continue
        between, start = text[start : found.start], found.end
        lead = stems(_CLAUSE_END.split(between)[-1])[-_REACH:]
        if cues := [word for word in lead if word in _SERVED_BY | _LEFT_OUT_BY]:
            is_served = cues[-1] in _SERVED_BY
        elif not _LISTING.issuperset(stems(between)):
            is_looked_for = _LOOKS_FOR.search(_CLAUSE_END.split(text[: found.start])[-1])
            is_served = None if is_looked_for or not (sides or is_for_someone) else True
        claim = next((m for m in _CLAIM.finditer(between) if m.end() == len(between)), None)
        sides[f"{claim[0] if claim else ''}{text[found.start : found.end]}"] = is_served
    return sides
