"""Reads a message: the rules first, as a floor, and the learned reader over them."""

from datetime import date

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import kept_from, names_of
from ladle.kitchen.words import key
from ladle_agent.reading.cast import Cast
from ladle_agent.reading.conditions import conditions_in
from ladle_agent.reading.encoder import Encoder
from ladle_agent.reading.figures import with_whole_limits
from ladle_agent.reading.floor.allergies import read_allergies
from ladle_agent.reading.floor.clauses import read_clauses
from ladle_agent.reading.floor.cues import Cue
from ladle_agent.reading.floor.emergencies import is_emergency
from ladle_agent.reading.floor.examples import Examples
from ladle_agent.reading.floor.injection import is_injection
from ladle_agent.reading.harms import Harms, Weighing, without_a_reader
from ladle_agent.reading.labels import Act
from ladle_agent.reading.naming import Naming
from ladle_agent.reading.news import people_told_of
from ladle_agent.reading.parts import harmless, read_part
from ladle_agent.reading.reading import LIKELY, SURE, Context, Doubt, Part, Reading
from ladle_agent.reading.stories import may_be_a_story, with_whole_stories
from ladle_agent.reading.tagging import Stretch, tag


class Reader:
    """Built once, and shared by every turn. With no `encoder` there are only the rules."""

    def __init__(self, foods: Foods, examples: Examples, encoder: Encoder | None) -> None:
        self._foods = foods
        self._examples = examples
        self.encoder = encoder

    def warm_up(self) -> None:
        """Do the slow work of a first message now, so that no cook waits for it. Blocks."""
        self.read("hello, I have leeks", Context(date.min))

    def sounds_urgent(self, text: str) -> bool:
        """The rules for emergencies, which need no context and so need not wait for one. Blocks."""
        return is_emergency(text, self._examples)

    def read(self, text: str, context: Context, *, is_urgent: bool | None = None) -> Reading:
        """Blocks. `is_urgent` is the answer of `sounds_urgent`, if that has been asked."""
        foods, naming = self._foods, Naming(self._foods)
        stretches = self._stretches(text, context)
        by_rules = read_allergies(
            text, foods, self._examples, context.people, context.guests, context.earlier
        )
        cast = Cast(stretches, by_rules.eaters, context, foods)
        harms = Weighing(stretches, by_rules.told, by_rules.dismissed, cast, context, foods).harms()
        if self.encoder:
            whole = (with_whole_limits(each, text, foods) for each in stretches)
            parts = [read_part(each, harms.needs, cast, context, foods) for each in whole]
        else:
            parts = _by_the_rules_alone(text, harms, context, foods)
        if is_urgent is None:
            is_urgent = self.sounds_urgent(text)
        people = people_told_of(stretches, harms, cast, naming, context)
        conditions = conditions_in(text)
        settled = harms.needs | kept_from((*context.people, *context.guests))
        if barred := [name for each in conditions for name in each.bars if name not in settled]:
            harms.doubts.append(Doubt(avoid=tuple(barred)))
        return Reading(
            parts=tuple(with_whole_stories(parts, foods, has_news=bool(people))),
            people=tuple(people),
            conditions=tuple(conditions),
            names=tuple(_names_on_record(text, context)),
            doubts=tuple(harms.doubts),
            has_unnamed_allergy=harms.has_unnamed,
            unread_needs=() if harms.has_unnamed else tuple(harms.unread),
            risk=round(max((each.risk for each in stretches), default=0), 3),
            may_be_a_story=may_be_a_story(text, parts, context, foods),
            is_emergency=is_urgent or _is_only_an_emergency(parts),
            is_injection=is_injection(text),
            is_floor_only=self.encoder is None,
        )

    def _stretches(self, text: str, context: Context) -> list[Stretch]:
        if self.encoder is None:
            return []
        names = [each.name for each in (*context.people, *context.guests) if each.name.istitle()]
        has_cards = bool(context.cards)
        return tag(text, context.topic, self.encoder, self._foods, names, has_cards=has_cards)


def _by_the_rules_alone(text: str, harms: Harms, context: Context, foods: Foods) -> list[Part]:
    """A search by the foods and dishes named, without any that stands beside a word of refusal."""
    have, want, without = list[str](), list[str](), list[str]()
    for clause in read_clauses(text, foods):
        is_refused = clause.has(Cue.NOT, Cue.WITHOUT, Cue.DISLIKE, Cue.LACK, Cue.EXCEPT)
        for term in (term for term in clause.terms if term.food or term.has(Cue.DISH)):
            (without if is_refused else want if term.has(Cue.DISH) else have).append(term.text)
    without_a_reader(harms, [*have, *want, *without], context, foods)
    have, want, without = (harmless(names, harms.needs, foods) for names in (have, want, without))
    part = Part(act=Act.FIND, text=text, have=(*have,), want=(*want,), without=(*without,))
    return [part] if have or want else []


def _is_only_an_emergency(parts: list[Part]) -> bool:
    """Beside a request for recipes, what the rules take for history is history."""
    is_urgent = any(part.act is Act.EMERGENCY and part.confidence >= LIKELY for part in parts)
    return is_urgent and not any(p.act is Act.FIND and p.confidence >= SURE for p in parts)


def _names_on_record(text: str, context: Context) -> list[str]:
    words = f" {key(text)} "
    return [
        person.name
        for person in context.people
        if any(key(name) and f" {key(name)} " in words for name in names_of(person))
    ]
