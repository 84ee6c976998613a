"""How well each written answer fits a text, as a question and as a hazard in passing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ladle.embeddings import Embedder
from ladle.kitchen.equipment import equipment_named
from ladle.kitchen.foods import Foods
from ladle.kitchen.people import Stage
from ladle_mcp.knowledge.audiences import Words, audiences_in
from ladle_mcp.knowledge.entries import MENTIONS, QUESTIONS, Audience, Entry, load_entries
from ladle_mcp.knowledge.features import Text, Vectors, meanings
from ladle_mcp.knowledge.matcher import Matcher

# The logit of "none of these", which takes the probability when nothing fits.
_NOTHING = 7.0
# What an answer's logit loses for being about another food, or other people, than the question,
_OTHER_FOOD, _NO_FOOD, _OTHER_PEOPLE, _NOBODY, _ANYONE = 3.0, 0.6, 6.0, 1.0, 0.6
# for another appliance, and for being technique where safety was asked.
_OTHER_APPLIANCE, _OTHER_KIND = 1.0, 4.0
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_MAX_SENTENCES = 6
_TEXTS_OF_A_TURN = 32


@dataclass(frozen=True)
class Bar:
    """What a mention must reach to be warned of."""

    best: float
    best_and_sum: float
    # The logit that the same answer must have if the message is taken as a question.
    as_a_question: float


USUAL, IF_SUSPECTED = Bar(0.2, 0.75, 5.5), Bar(0.2, 0.7, 2)
BESIDE_AN_ANSWER = Bar(0.3, 1.3, 5.5)


class Finder:
    """A place is an index into `entries`, and into every vector. Everything here blocks."""

    def __init__(
        self, foods: Foods, words: Words, embedder: Embedder, questions: Matcher | None
    ) -> None:
        self._foods, self._words = foods, words
        # Both matchers score each text, and a turn may ask about it twice.
        self._meaning = lru_cache(_TEXTS_OF_A_TURN)(lambda text: meanings([text], embedder)[0])
        self.mention_scores = lru_cache(_TEXTS_OF_A_TURN)(self._mention_scores)
        self._questions = questions or Matcher.load(QUESTIONS)
        self._mentions = Matcher.load(MENTIONS)
        by_id = {entry.id: entry.model_copy(update={"asks": ()}) for entry in load_entries()}
        self.entries = [by_id[label] for label in self._questions.labels]
        self.places = {entry.id: place for place, entry in enumerate(self.entries)}
        self.is_technique = np.array([entry.kind == "technique" for entry in self.entries])
        self.is_for_some = np.array([bool(entry.audience) for entry in self.entries])
        self._about = [set(map(foods.canonical, entry.about)) for entry in self.entries]

    def _mention_scores(self, whole: Text) -> Vectors:
        each = self._scores(self._mentions, [whole, *self._sentences(whole.said)])
        # The sum tells that there is some hazard, and the best score that it is a known one.
        return max(each, key=lambda row: row.sum() + row.max())

    def mentioned(self, whole: Text, bar: Bar) -> list[int]:
        scores = self.mention_scores(whole)
        if scores.max() < bar.best or scores.sum() + scores.max() < bar.best_and_sum:
            return []
        losses = self._losses(whole, audiences_in(whole, self._words))
        [as_a_question] = self._scores(self._questions, [whole])
        fits = (losses < _NOBODY) & (as_a_question >= bar.as_a_question)
        for label in self._mentions.labels[np.argsort(-scores)[:3]]:
            place = self.places.get(label)
            if place is not None and fits[place]:
                return [place]
        return []

    def text(self, said: str) -> Text:
        return Text.of(said, self._foods)

    def _sentences(self, said: str) -> list[Text]:
        """None if there is only one."""
        sentences = _SENTENCE_END.split(said)[:_MAX_SENTENCES]
        return [*map(self.text, sentences)] if sentences[1:] else []

    def by_sentence(self, asked: Text, stages: Sequence[Stage], *, is_safety: bool) -> Vectors:
        """A story can drown its question, so each sentence is tried alone, for the same people."""
        losses = self._losses(asked, self.for_whom([asked], stages)[1])
        each = self._scores(self._questions, self._sentences(asked.said) or [asked])
        return max((self.shares(row - losses, is_safety=is_safety) for row in each), key=np.max)

    def shares(self, logits: Vectors, *, is_safety: bool = False) -> Vectors:
        odds = np.exp(logits - _OTHER_KIND * is_safety * self.is_technique - _NOTHING)
        return np.asarray(odds / (odds.sum() + 1), dtype=np.float32)

    def _scores(self, matcher: Matcher, texts: Sequence[Text]) -> list[Vectors]:
        return [matcher.scores(self._meaning(text), text.terms) for text in texts]

    def for_whom(
        self, readings: Sequence[Text], stages: Sequence[Stage]
    ) -> tuple[Vectors, set[Audience]]:
        """Each answer's logit, and whom the question is about."""
        audiences = audiences_in(readings[0], self._words)
        logits = np.mean(self._scores(self._questions, readings), axis=0)
        if stages and not audiences:
            # That someone is two matters to grapes, and not to how long an egg boils.
            who = " ".join(self._words.stand_ins[stage] for stage in stages)
            theirs = [self.text(f"{each.said} {who}") for each in readings]
            audiences = audiences_in(theirs[0], self._words)
            for_them = np.mean(self._scores(self._questions, theirs), axis=0)
            logits = np.where(self.is_for_some, (logits + for_them) / 2, logits)
        return logits - self._losses(readings[0], audiences), audiences

    def _losses(self, asked: Text, audiences: set[Audience]) -> Vectors:
        named = asked.food_names
        off_food = _OTHER_FOOD if named else _NO_FOOD
        appliances = equipment_named(asked.said, self._foods)
        losses = [
            off_food * bool(about and about.isdisjoint(named))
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
