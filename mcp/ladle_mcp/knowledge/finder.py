"""How well each written answer fits a text, given its foods and whom it is about."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ladle.kitchen.equipment import equipment_named
from ladle.kitchen.foods import Foods
from ladle.kitchen.people import Stage
from ladle_mcp.knowledge.audiences import Words, audiences_in
from ladle_mcp.knowledge.entries import Audience, Entry, load_entries
from ladle_mcp.knowledge.matcher import Matcher, Vectors
from ladle_mcp.knowledge.texts import Text

# What an answer's logit loses for being about another food, or other people, than the question,
_OTHER_FOOD, _OTHER_PEOPLE, _NOBODY, _ANYONE = 1.0, 4.0, 0.5, 0.3
# for another appliance, and for being technique where safety was asked.
_OTHER_APPLIANCE, _OTHER_KIND = 1.0, 2.5
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_MAX_SENTENCES = 6
_TEXTS_OF_A_TURN = 32


class Finder:
    """A place is an index into `entries`, and into every vector. Everything here blocks."""

    def __init__(self, foods: Foods, words: Words, matcher: Matcher) -> None:
        self._foods, self._words = foods, words
        # A turn may ask about one text twice.
        self._logits = lru_cache(_TEXTS_OF_A_TURN)(lambda text: matcher.logits([text])[0])
        by_id = {entry.id: entry.model_copy(update={"asks": ()}) for entry in load_entries()}
        self.entries = [by_id[label] for label in matcher.labels]
        self.places = {entry.id: place for place, entry in enumerate(self.entries)}
        self.is_technique = np.array([entry.kind == "technique" for entry in self.entries])
        self.is_for_some = np.array([bool(entry.audience) for entry in self.entries])
        is_mild = np.array([bool(entry.soothes or entry.table) for entry in self.entries])
        self.warns = ~(is_mild | self.is_technique)
        self._about = [set(map(foods.canonical, entry.about)) for entry in self.entries]

    def text(self, said: str) -> Text:
        return Text.of(said, self._foods)

    def by_sentence(self, asked: Text, stages: Sequence[Stage], *, is_safety: bool) -> Vectors:
        """A story can drown its question, so each sentence is tried alone, for the same people."""
        losses = self._losses(asked, self.for_whom([asked], stages)[1])
        sentences = map(self.text, _SENTENCE_END.split(asked.said)[:_MAX_SENTENCES])
        each = (self.shares(self._logits(one) - losses, is_safety=is_safety) for one in sentences)
        return max(each, key=np.max)

    def shares(self, logits: Vectors, *, is_safety: bool = False) -> Vectors:
        """What they leave of 1 is the chance that no answer fits."""
        odds = np.exp(logits - _OTHER_KIND * is_safety * self.is_technique)
        return np.asarray(odds / (odds.sum() + 1), dtype=np.float32)

    def for_whom(
        self, readings: Sequence[Text], stages: Sequence[Stage]
    ) -> tuple[Vectors, set[Audience]]:
        """Each answer's logit, and whom the question is about."""
        audiences = audiences_in(readings[0], self._words)
        logits = np.mean([*map(self._logits, readings)], axis=0)
        if stages and not audiences:
            # That someone is two matters to grapes, and not to how long an egg boils.
            who = " ".join(self._words.stand_ins[stage] for stage in stages)
            theirs = [self.text(f"{each.said} {who}") for each in readings]
            audiences = audiences_in(theirs[0], self._words)
            for_them = np.mean([*map(self._logits, theirs)], axis=0)
            logits = np.where(self.is_for_some, (logits + for_them) / 2, logits)
        return logits - self._losses(readings[0], audiences), audiences

    def is_beside(self, place: int, asked: Text, audiences: set[Audience]) -> bool:
        """Whether an answer is limited to other foods or people than the text speaks of."""
        about, audience = self._about[place], self.entries[place].audience
        return bool((about and about.isdisjoint(asked.food_names)) or (audience and not audiences))

    def _losses(self, asked: Text, audiences: set[Audience]) -> Vectors:
        named = asked.food_names
        appliances = equipment_named(asked.said, self._foods)
        losses = [
            _OTHER_FOOD * bool(named and about and about.isdisjoint(named))
            + _OTHER_APPLIANCE * (entry.appliance not in {None, *appliances})
            + _off_audience(entry, audiences)
            for entry, about in zip(self.entries, self._about, strict=True)
        ]
        return np.array(losses, dtype=np.float32)


def _off_audience(entry: Entry, audiences: set[Audience]) -> float:
    if not entry.audience:
        return _ANYONE * bool(audiences - {"child"})
    if not audiences:
        return _NOBODY
    if not entry.audience.isdisjoint(audiences):
        return 0
    young = {"baby", "child"}
    return _NOBODY if young & entry.audience and young & audiences else _OTHER_PEOPLE
