"""What the finder of kitchen answers is shown in an epoch: its examples, varied afresh."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from ladle.kitchen.foods import Foods
from ladle.kitchen.keeping import keeping_of
from ladle_agent.reading.labels import Act
from ladle_mcp.knowledge.audiences import audiences_in, load_words
from ladle_mcp.knowledge.entries import NO_ANSWER, Entry
from ladle_mcp.knowledge.texts import Text
from ladle_training.examples import read_examples
from ladle_training.messages import THEN, Labelled, asks, is_held_out, messages
from ladle_training.variation import mistyped

_NONE = NO_ANSWER[0]
# The reader's examples of these acts ask nothing about the kitchen.
_ORDINARY = {
    Act.FIND, Act.TELL, Act.PANTRY_ADD, Act.CHATTER, Act.PLAN_MAKE, Act.LIST_ADD, Act.OFF_TOPIC,
    Act.BEYOND, Act.THANKS, Act.BATCH_STORE, Act.PLAN_LEFTOVERS, Act.HELP, Act.CARD_SIDE,
}  # fmt: skip
_ORDINARY_AN_EPOCH, _SWAPS = 3000, 3
_JOINED, _UNPUNCTUATED, _WORD_DROPPED = 0.08, 0.2, 0.02
_SHORT = 12


class Lesson(NamedTuple):
    said: str
    hints: str
    label: str


class Lessons:
    def __init__(self, entries: Sequence[Entry], foods: Foods, chance: random.Random) -> None:
        self._foods, self._chance = foods, chance
        own = [(text, e.id) for e in entries for text in (e.id.replace("-", " "), e.says)]
        told = [
            (_as_read(text, label), label) for text, label in messages() if not is_held_out(text)
        ]
        self._fixed = self._lessons([*asks(), *own, *told, *self._of_other_foods(entries)])
        known = {text for text, _ in messages()}
        ordinary = [
            each.text
            for each in read_examples()
            if {piece.act for piece in each.pieces} <= _ORDINARY and each.text not in known
        ]
        self._ordinary = self._lessons([(text, _NONE) for text in ordinary])
        # A baby or a pregnancy beside a question would change its answer.
        words = load_words()
        self._asides = [
            each
            for each in self._ordinary
            if len(each.said.split()) < _SHORT and not audiences_in(Text(each.said, ()), words)
        ]
        self._on_safety = {entry.id for entry in entries if entry.kind == "safety"}

    def varied(self) -> list[Lesson]:
        ordinary = self._chance.sample(self._ordinary, _ORDINARY_AN_EPOCH)
        return [self._retyped(self._joined(each)) for each in (*self._fixed, *ordinary)]

    def _lessons(self, labelled: Labelled) -> list[Lesson]:
        return [Lesson(text, Text.of(text, self._foods).hints, label) for text, label in labelled]

    def _of_other_foods(self, entries: Sequence[Entry]) -> Labelled:
        """A table answers for any food, so its asks are put of others."""
        foods, subjects = self._foods, {name for entry in entries for name in entry.about}
        everyday = [food.name for food in foods if food.photo or food.name in subjects]
        meats = [name for name in everyday if (row := keeping_of(name, foods)) and row.done_at]
        return [
            (text.with_foods_as(name), entry.id)
            for entry in entries
            for ask in (entry.asks if entry.table else ())
            if len((text := Text.of(ask, foods)).mentions) == 1
            for name in self._chance.sample(meats if entry.table == "done_at" else everyday, _SWAPS)
        ]

    def _joined(self, lesson: Lesson) -> Lesson:
        """A hazard is one still, with a request beside it."""
        if lesson.label not in self._on_safety or self._chance.random() > _JOINED:
            return lesson
        first, second = self._chance.sample([lesson, self._chance.choice(self._asides)], 2)
        return Lesson(f"{first.said}. {second.said}", f"{first.hints} {second.hints}", lesson.label)

    def _retyped(self, lesson: Lesson) -> Lesson:
        chance, words = self._chance, lesson.said.split()
        if len(words) > _SHORT:
            words = [word for word in words if chance.random() > _WORD_DROPPED]
        said = mistyped(" ".join(words), chance)
        if chance.random() < _UNPUNCTUATED:
            said = said.translate(str.maketrans("", "", ",?!'")).replace(". ", " ")
        return lesson._replace(said=said)


def _as_read(text: str, label: str) -> str:
    """A follow-up is put before what it follows, as `follow_ups.as_meant` does."""
    earlier, _, asked = text.rpartition(THEN)
    return asked if label == _NONE else f"{asked} {earlier}".strip()
