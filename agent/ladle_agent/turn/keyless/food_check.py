"""Which foods a food check covers. One that is left out could be taken as cleared."""

from itertools import dropwhile
from textwrap import wrap

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import kept_from, unique
from ladle.kitchen.restrictions import resolve_all
from ladle.kitchen.screen import judge_line
from ladle.kitchen.words import stems
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.reading.reading import Part
from ladle_agent.tools.arguments import CheckFood
from ladle_agent.turn.keyless.agenda import Agenda, doing
from ladle_agent.turn.keyless.replies import admitting
from ladle_agent.turn.situation import Situation

# More foods than this in one question are checked together.
_MAX_CHECKED = 3
_MAX_FOOD = 200
# Just before a food, these put it on the plate, unless a word of the other sets is beside it.
_SERVED_BY = frozenset(stems("with w in into on and plus if got"))
_SPOKEN_OF = frozenset(stems("allergy allergies allergic intolerance intolerant free"))
_LEFT_OUT_BY = frozenset(stems("no not without instead minus allergic intolerant"))
_CLAIMS = frozenset(stems("free vegan"))
_REACH = 4
_MAY_GO_ON = {Act.CHECK_FOOD, Act.FIND, Act.SAFETY, Act.TECHNIQUE, Act.CHATTER}


def check_food(part: Part, situation: Situation, foods: Foods) -> Agenda:
    named = [*part.about, *part.want, *filter(None, [part.other_recipe])]
    if len(named) > _MAX_CHECKED:
        return doing(*(CheckFood(food=line) for line in wrap(", ".join(named), _MAX_FOOD)))
    people = (*situation.household, *situation.guests)
    barred = kept_from(people)

    def is_what_is_feared(name: str) -> bool:
        """True of the egg in "is there egg in mayonnaise?"."""
        allergens, avoid = resolve_all([name], foods)
        return not avoid and (not part.people or barred.issuperset(allergens))

    def is_ruled_out(name: str) -> bool:
        return judge_line(name, people, foods).outcome == "excluded"

    checked = [name for name in named if not is_what_is_feared(name)] or named
    if not checked and situation.topic is Topic.CHECK:
        checked = [*situation.last_checked]
    # "Someone sent baklava. May she have a piece?"
    checked = checked or [name for each in situation.reading.of(Act.FIND) for name in each.want]
    if not checked:
        return admitting("which_food", part.text)
    # The reader may take "fried with prawns" for another request.
    later = dropwhile(lambda each: each is not part, situation.reading.parts)
    said = " ".join(each.text for each in later if each.act in _MAY_GO_ON)
    covered = {found.food.name for name in checked for found in foods.find(name)}
    sides = [name for name in _served(said, foods) if foods.canonical(name) not in covered]
    # What is ruled out leads, so that nobody stops reading at "I found nothing".
    checked = sorted(
        unique([*checked, *filter(is_ruled_out, sides)]), key=is_ruled_out, reverse=True
    )
    person = part.people[0] if len(part.people) == 1 else None
    return doing(*(CheckFood(food=name, person=person) for name in checked))


def _served(text: str, foods: Foods) -> list[str]:
    """The foods that come with the first, as butter does in "potatoes with butter"."""
    names = []
    for found in foods.find(text)[1:]:
        before, after = stems(text[: found.start])[-_REACH:], stems(text[found.end :])[:1]
        is_absent = not (_LEFT_OUT_BY.isdisjoint(before) and _SPOKEN_OF.isdisjoint(after))
        is_claimed = not _CLAIMS.isdisjoint(before[-2:])
        if not (is_absent or is_claimed or _SERVED_BY.isdisjoint(before)):
            names.append(text[found.start : found.end])
    return names
