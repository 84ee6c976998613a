"""Finds the answer to a kitchen question, or says that there is none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ladle.api.kitchen import MAX_QUESTION_LENGTH, KitchenAnswer, KitchenAnswers
from ladle.embeddings import Embedder
from ladle.kitchen.equipment import equipment_named
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle.kitchen.people import Stage
from ladle.kitchen.words import key, says_any, spaced
from ladle_mcp.knowledge.audiences import audiences_in, load_words
from ladle_mcp.knowledge.entries import MENTIONS, QUESTIONS, Audience, Entry, load_entries
from ladle_mcp.knowledge.features import Text, Vectors, meanings
from ladle_mcp.knowledge.follow_ups import as_meant, points_back
from ladle_mcp.knowledge.matcher import Matcher
from ladle_mcp.knowledge.staleness import TOO_OLD, too_old
from ladle_mcp.knowledge.tables import table_answer
from ladle_mcp.knowledge.vulnerable import unsaid_hazards

# Shares of the probability. `ladle_training.measure_answers` shows what they give.
_KNOWN, _SURE, _BEYOND_DOUBT = 0.33, 0.55, 0.7
# With this share, a second answer on safety is given too. If it is urgent, it leads.
_AS_WELL, _URGENT = 0.17, 0.08
# Where safety was asked, and no answer is known, one with this share is given as the nearest.
_NEAREST = 0.17
# The logit of "none of these", which takes the probability when nothing fits.
_NOTHING = 7.0
# What an answer's logit loses for being about another food, or other people, than the question,
_OTHER_FOOD, _NO_FOOD, _OTHER_PEOPLE, _NOBODY, _ANYONE = 3.0, 0.6, 6.0, 1.0, 0.6
# for another appliance, for being technique where safety was asked, and for having just been given.
_OTHER_APPLIANCE, _OTHER_KIND, _ALREADY_TOLD = 1.0, 4.0, 3.0
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_MAX_SENTENCES = 6
_TEXTS_OF_A_TURN = 32


@dataclass(frozen=True)
class Question:
    text: str
    earlier: str = ""
    stages: tuple[Stage, ...] = ()
    today: date | None = None
    is_safety: bool = False
    # The ids of the answers on safety that `earlier` was given.
    told: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Bar:
    """What a mention must reach to be warned of."""

    best: float
    best_and_sum: float
    # The logit that the same answer must have if the message is taken as a question.
    as_a_question: float


_USUAL, _IF_SUSPECTED = _Bar(0.2, 0.75, 5.5), _Bar(0.2, 0.7, 2)
_BESIDE_AN_ANSWER = _Bar(0.3, 1.3, 5.5)


class _Choice(NamedTuple):
    places: list[int]
    shares: Vectors
    is_safety: bool


class Kitchen:
    """Building it and every method block. `questions` is for measuring other weights."""

    def __init__(self, foods: Foods, embedder: Embedder, questions: Matcher | None = None) -> None:
        self._foods, self._words = foods, load_words()
        # Both matchers score each text, and a turn may ask about it twice.
        self._meaning = lru_cache(_TEXTS_OF_A_TURN)(lambda text: meanings([text], embedder)[0])
        self._questions = questions or Matcher.load(QUESTIONS)
        self._mentions = Matcher.load(MENTIONS)
        by_id = {entry.id: entry.model_copy(update={"asks": ()}) for entry in load_entries()}
        self._entries = [by_id[label] for label in self._questions.labels]
        self._places = {entry.id: place for place, entry in enumerate(self._entries)}
        self._is_technique = np.array([entry.kind == "technique" for entry in self._entries])
        self._is_for_some = np.array([bool(entry.audience) for entry in self._entries])
        self._about = [set(map(foods.canonical, entry.about)) for entry in self._entries]

    def answer(self, question: Question) -> KitchenAnswers:
        asked, earlier = self._text(question.text), self._text(question.earlier)
        if alarm := self._alarm(asked):
            return alarm
        readings = as_meant(asked, earlier, self._words, self._foods)
        whole = readings[0]
        logits, audiences = self._for_whom(readings, question.stages)
        if whole is asked:
            choice = self._afresh(question, asked, logits, is_safety=question.is_safety)
        else:
            choice = self._following(question, asked, earlier, readings, logits)
        chosen, shares, is_safety = choice
        aged = earlier if TOO_OLD in question.told and whole is not asked else asked
        answers = [*too_old(aged, question.today, self._foods)][:1] if question.today else []
        answers += [
            self._worded(self._entries[place], whole, sure=shares[place] >= _SURE)
            for place in chosen[: 2 - len(answers)]
        ]
        if chosen:
            answers[-1].text += self._stricter(chosen, audiences)
        if is_safety or not self._is_technique[chosen].any():
            answers += unsaid_hazards(whole, answers, self._words, self._foods)
        is_safety |= any(answer.kind == "safety" for answer in answers)
        return KitchenAnswers(
            answers=answers,
            concerns_safety=is_safety or bool(shares[~self._is_technique].sum() >= _SURE),
            read_as=whole.said[:MAX_QUESTION_LENGTH],
        )

    def warnings(self, message: str, today: date, *, is_suspected: bool = False) -> KitchenAnswers:
        """For hazards that a message mentions and does not ask about."""
        whole = self._text(message)
        if alarm := self._alarm(whole):
            return alarm
        scores = self._mention_scores(whole)
        found = [*too_old(whole, today, self._foods)][:2] or [
            self._worded(self._entries[place], whole, sure=True).model_copy(update={"tips": []})
            for place in self._mentioned(whole, scores, _IF_SUSPECTED if is_suspected else _USUAL)
        ]
        found += unsaid_hazards(whole, found, self._words, self._foods)
        risk = float(np.clip(scores.sum(), 0, 1))
        return KitchenAnswers(answers=found, concerns_safety=bool(found), risk=risk)

    def _alarm(self, text: Text) -> KitchenAnswers | None:
        """A fire is too grave to leave to likeness, and no other advice may stand beside it."""
        words = spaced(text.said)
        for entry in (entry for entry in self._entries if entry.signs):
            if says_any(words, map(key, entry.signs)):
                answer = self._worded(entry, text, sure=True)
                said = text.said[:MAX_QUESTION_LENGTH]
                return KitchenAnswers(answers=[answer], concerns_safety=True, read_as=said, risk=1)
        return None

    def _afresh(
        self, question: Question, asked: Text, logits: Vectors, *, is_safety: bool
    ) -> _Choice:
        shares = self._shares(logits, is_safety=is_safety)
        chosen = self._chosen(shares)
        if not chosen:
            by_sentence = self._by_sentence(asked, question.stages, is_safety=is_safety)
            if by_sentence.max() >= _SURE:
                shares, chosen = by_sentence, self._chosen(by_sentence)
        if is_safety and shares.max() < _SURE:
            chosen = unique([*chosen, *self._nearest_on_safety(asked, shares)])
        if shares.max() < _BEYOND_DOUBT and (is_safety or not self._is_technique[chosen].all()):
            mentioned = self._mentioned(asked, self._mention_scores(asked), _BESIDE_AN_ANSWER)
            # Near twins share the probability, so it is enough that both matchers choose one.
            if mentioned and mentioned == chosen[:1]:
                shares[chosen[0]] = max(shares[chosen[0]], _SURE)
            # What went wrong outranks what was asked: "thawed overnight, can I refreeze it?"
            on_safety = [at for at in (*mentioned, *chosen) if not self._is_technique[at]]
            chosen = unique(on_safety) or chosen
        if (not asked.mentions and shares.max() < _BEYOND_DOUBT) or (is_safety and not chosen):
            # Words that fit nothing well may still be pleading.
            chosen = unique([*self._told(question)[:1], *chosen])
        return _Choice(chosen, shares, is_safety)

    def _following(
        self,
        question: Question,
        asked: Text,
        earlier: Text,
        readings: Sequence[Text],
        logits: Vectors,
    ) -> _Choice:
        """Pressed on safety, the advice stands, and leads, unless the food is another."""
        standing, is_safety = self._told(question), question.is_safety
        if not question.told:
            before = self._shares(self._for_whom([earlier], question.stages)[0])
            last = int(before.argmax())
            if self._is_technique[last]:
                # Its few words may sound like safety alone, and not beside the question before.
                is_safety &= bool(self._shares(logits)[self._is_technique].max() < _KNOWN)
                logits[last] -= _ALREADY_TOLD * (len(readings) > 1 and not points_back(asked))
            elif before[last] >= _KNOWN:
                standing = [last]
        if not standing:
            return self._afresh(question, asked, logits, is_safety=is_safety or bool(question.told))
        shares = self._shares(logits, is_safety=True)
        # What has been said already must not hide the answer to what is new.
        logits[standing] -= _ALREADY_TOLD
        further = self._shares(logits, is_safety=True)
        new = [at for at in self._chosen(further) if not self._is_technique[at]]
        is_another_food = not asked.food_names <= earlier.food_names
        chosen = self._chosen(shares) if is_another_food and shares.max() >= _SURE else []
        return _Choice(
            unique([*chosen, *new] if chosen else [standing[0], *new, *standing]), shares, True
        )

    def _told(self, question: Question) -> list[int]:
        return [self._places[label] for label in question.told if label in self._places]

    def _stricter(self, chosen: list[int], audiences: set[Audience]) -> str:
        """What to add to general advice that was asked for someone at more risk."""
        lines = [line for who, line in self._words.stricter_for.items() if who in audiences]
        is_general = not (self._is_for_some | self._is_technique)[chosen].any()
        return f" {lines[0]}" if lines and is_general else ""

    def _nearest_on_safety(self, whole: Text, shares: Vectors) -> list[int]:
        """A story is often better known as a mention than as a question, so both have a say."""
        best = int(shares.argmax())
        is_for_all = not (self._is_technique[best] or self._is_for_some[best])
        asked = [best] if shares[best] >= _NEAREST and is_for_all else []
        return unique([*asked, *self._mentioned(whole, self._mention_scores(whole), _IF_SUSPECTED)])

    def _mention_scores(self, whole: Text) -> Vectors:
        each = self._scores(self._mentions, [whole, *self._sentences(whole.said)])
        # The sum tells that there is some hazard, and the best score that it is a known one.
        return max(each, key=lambda row: row.sum() + row.max())

    def _mentioned(self, whole: Text, scores: Vectors, bar: _Bar) -> list[int]:
        if scores.max() < bar.best or scores.sum() + scores.max() < bar.best_and_sum:
            return []
        losses = self._losses(whole, audiences_in(whole, self._words))
        [as_a_question] = self._scores(self._questions, [whole])
        fits = (losses < _NOBODY) & (as_a_question >= bar.as_a_question)
        for label in self._mentions.labels[np.argsort(-scores)[:3]]:
            place = self._places.get(label)
            if place is not None and fits[place]:
                return [place]
        return []

    def _text(self, said: str) -> Text:
        return Text.of(said, self._foods)

    def _sentences(self, said: str) -> list[Text]:
        """None if there is only one."""
        sentences = _SENTENCE_END.split(said)[:_MAX_SENTENCES]
        return [*map(self._text, sentences)] if sentences[1:] else []

    def _by_sentence(self, asked: Text, stages: Sequence[Stage], *, is_safety: bool) -> Vectors:
        """A story can drown its question, so each sentence is tried alone, for the same people."""
        losses = self._losses(asked, self._for_whom([asked], stages)[1])
        each = self._scores(self._questions, self._sentences(asked.said) or [asked])
        return max((self._shares(row - losses, is_safety=is_safety) for row in each), key=np.max)

    def _shares(self, logits: Vectors, *, is_safety: bool = False) -> Vectors:
        odds = np.exp(logits - _OTHER_KIND * is_safety * self._is_technique - _NOTHING)
        return np.asarray(odds / (odds.sum() + 1), dtype=np.float32)

    def _scores(self, matcher: Matcher, texts: Sequence[Text]) -> list[Vectors]:
        return [matcher.scores(self._meaning(text), text.terms) for text in texts]

    def _for_whom(
        self, readings: Sequence[Text], stages: Sequence[Stage]
    ) -> tuple[Vectors, set[Audience]]:
        """Each answer's logit, and whom the question is about."""
        audiences = audiences_in(readings[0], self._words)
        logits = np.mean(self._scores(self._questions, readings), axis=0)
        if stages and not audiences:
            # That someone is two matters to grapes, and not to how long an egg boils.
            who = " ".join(self._words.stand_ins[stage] for stage in stages)
            theirs = [self._text(f"{each.said} {who}") for each in readings]
            audiences = audiences_in(theirs[0], self._words)
            for_them = np.mean(self._scores(self._questions, theirs), axis=0)
            logits = np.where(self._is_for_some, (logits + for_them) / 2, logits)
        return logits - self._losses(readings[0], audiences), audiences

    def _losses(self, asked: Text, audiences: set[Audience]) -> Vectors:
        named = asked.food_names
        off_food = _OTHER_FOOD if named else _NO_FOOD
        appliances = equipment_named(asked.said, self._foods)
        losses = [
            off_food * bool(about and about.isdisjoint(named))
            + _OTHER_APPLIANCE * (entry.appliance not in {None, *appliances})
            + _off_audience(entry, audiences)
            for entry, about in zip(self._entries, self._about, strict=True)
        ]
        return np.array(losses, dtype=np.float32)

    def _chosen(self, shares: Vectors) -> list[int]:
        first, second = map(int, np.argsort(-shares)[:2])
        other = self._entries[second]
        if other.urgent and shares[second] >= _URGENT and shares[first] >= _AS_WELL:
            return [second, first]
        if other.kind == "safety" and shares[second] >= _AS_WELL:
            return [first, second]
        # Near twins share the probability between them.
        return [first] if shares[first] + shares[second] / 2 >= _KNOWN else []

    def _worded(self, entry: Entry, asked: Text, *, sure: bool) -> KitchenAnswer:
        answer = KitchenAnswer(
            id=entry.id,
            kind=entry.kind,
            text=entry.says,
            tips=list(entry.tips),
            sources=list(entry.source),
            page=next(iter(entry.page), None),
            sure=bool(sure),
        )
        return table_answer(answer, entry.table, asked, self._foods) if entry.table else answer


def _off_audience(entry: Entry, audiences: set[Audience]) -> float:
    if not entry.audience:
        return _ANYONE * bool(audiences - {"child"})
    if not audiences:
        return _NOBODY
    if not entry.audience.isdisjoint(audiences):
        return 0
    young = {"baby", "child"}
    return _NOBODY if young & entry.audience and young & audiences else _OTHER_PEOPLE
