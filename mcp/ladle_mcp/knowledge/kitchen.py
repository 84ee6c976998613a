"""Finds the answer to a kitchen question, or says that there is none."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np

from ladle.api.kitchen import MAX_QUESTION_LENGTH, KitchenAnswer, KitchenAnswers
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle.kitchen.people import Stage
from ladle.kitchen.words import key, says_any, spaced
from ladle_mcp.knowledge.audiences import load_words
from ladle_mcp.knowledge.entries import Audience, Entry
from ladle_mcp.knowledge.finder import Finder
from ladle_mcp.knowledge.follow_ups import as_meant, points_back
from ladle_mcp.knowledge.matcher import Matcher, Vectors
from ladle_mcp.knowledge.staleness import TOO_OLD, too_old
from ladle_mcp.knowledge.tables import table_answer
from ladle_mcp.knowledge.texts import Text
from ladle_mcp.knowledge.vulnerable import stages_in, unsaid_hazards

# Shares of the probability. `ladle_training.measure_answers` shows what they give.
_KNOWN, _SURE, _BEYOND_DOUBT = 0.33, 0.55, 0.7
# With this share, a second answer on safety is given too. If it is urgent, it leads.
_AS_WELL, _URGENT = 0.17, 0.08
# Under this share, an answer for foods or people that the question does not name is not given.
_DESPITE_ITS_LIMITS = 0.45
# With this share, a second warning for the same people is given if it covers another food.
_ANOTHER_FOOD = 0.05
# Where safety was asked, and no answer is known, one with this share is given as the nearest.
_NEAREST = 0.22
# The share of all warnings from which a message is warned, and the same if it is suspected anyway.
_HAZARD, _SUSPECTED_HAZARD = 0.6, 0.4
# What an answer's logit loses for having just been given.
_ALREADY_TOLD = 3.0


@dataclass(frozen=True)
class Question:
    text: str
    earlier: str = ""
    stages: tuple[Stage, ...] = ()
    today: date | None = None
    is_safety: bool = False
    # The ids of the answers on safety that `earlier` was given.
    told: tuple[str, ...] = ()


class _Choice(NamedTuple):
    places: list[int]
    shares: Vectors
    is_safety: bool


class Kitchen:
    """Building it and every method block."""

    def __init__(self, foods: Foods, matcher: Matcher) -> None:
        self._foods, self._words = foods, load_words()
        self._find = Finder(foods, self._words, matcher)
        self._entries, self._is_technique = self._find.entries, self._find.is_technique

    def answer(self, question: Question) -> KitchenAnswers:
        asked, earlier = self._find.text(question.text), self._find.text(question.earlier)
        if alarm := self._alarm(asked):
            return alarm
        readings = self._readings(question, asked, earlier)
        whole = readings[0]
        logits, audiences = self._find.for_whom(readings, question.stages)
        if whole is asked:
            choice = self._afresh(question, asked, logits, is_safety=question.is_safety)
        else:
            choice = self._following(question, asked, earlier, readings, logits)
        places, shares, is_safety = choice
        chosen = [
            at
            for at in places
            if self._may_be_given(at, places, shares)
            and (
                shares[at] >= _DESPITE_ITS_LIMITS
                or at in self._told(question)
                or not self._find.is_beside(at, whole, audiences)
            )
        ]
        chosen += self._for_another_food(whole, chosen, shares)
        aged = earlier if TOO_OLD in question.told and whole is not asked else asked
        answers = [*too_old(aged, question.today, self._foods)][:1] if question.today else []
        # Two warnings that share the probability are sure together.
        is_sure = (shares * self._find.warns)[chosen[: 2 - len(answers)]].sum() >= _BEYOND_DOUBT
        answers += [
            self._worded(self._entries[place], whole, sure=is_sure or shares[place] >= _SURE)
            for place in chosen[: 2 - len(answers)]
        ]
        if chosen:
            answers[-1].text += self._stricter(chosen, audiences)
        if is_safety or not self._is_technique[chosen].any():
            # "Can the baby have a dab?" is asked of the last question's food.
            is_new_eater = earlier.said and not stages_in(earlier, self._words)
            about = self._find.text(f"{whole.said}. {earlier.said}") if is_new_eater else whole
            sure = [answer for answer in answers if answer.sure]
            hazards = unsaid_hazards(about, sure, self._words, self._foods)
            answers = [*answers, *hazards] if sure else [*hazards, *answers]
        is_safety |= chosen != places or any(answer.kind == "safety" for answer in answers)
        return KitchenAnswers(
            answers=answers,
            concerns_safety=is_safety or bool(shares[~self._is_technique].sum() >= _SURE),
            read_as=whole.said[:MAX_QUESTION_LENGTH],
        )

    def warnings(self, message: str, today: date, *, is_suspected: bool = False) -> KitchenAnswers:
        """For hazards that a message mentions and does not ask about."""
        whole = self._find.text(message)
        if alarm := self._alarm(whole):
            return alarm
        shares = self._find.shares(self._find.for_whom([whole], ())[0])
        hazards = shares * self._find.warns
        is_known = hazards.sum() >= (_SUSPECTED_HAZARD if is_suspected else _HAZARD)
        found = [*too_old(whole, today, self._foods)][:2] or [
            self._worded(self._entries[place], whole, sure=True).model_copy(update={"tips": []})
            for place in (self._chosen(hazards) or self._nearest(shares) if is_known else ())
        ]
        found += unsaid_hazards(whole, found, self._words, self._foods)
        stages, risk = (
            stages_in(whole, self._words),
            min(float(shares[~self._is_technique].sum()), 1),
        )
        return KitchenAnswers(answers=found, concerns_safety=bool(found), risk=risk, stages=stages)

    def _readings(self, question: Question, asked: Text, earlier: Text) -> list[Text]:
        """After advice, words that fit nothing alone go on from it."""
        readings = as_meant(asked, earlier, self._words, self._foods)
        if readings[0] is asked and question.told:
            logits, audiences = self._find.for_whom(readings, question.stages)
            alone = self._find.shares(logits)
            is_new = not asked.food_names <= earlier.food_names
            may_stand = is_new and not self._find.is_beside(int(alone.argmax()), asked, audiences)
            if alone.max() < (_KNOWN if may_stand else _SURE):
                return [self._find.text(f"{asked.said} {earlier.said}"), asked]
        return readings

    def _may_be_given(self, place: int, chosen: list[int], shares: Vectors) -> bool:
        """A warning that is beside the point wastes a meal, and comfort that is may do harm."""
        return not self._entries[place].soothes or (place == chosen[0] and shares[place] >= _SURE)

    def _for_another_food(self, asked: Text, chosen: list[int], shares: Vectors) -> list[int]:
        """Steak tartare is two hazards in pregnancy, and the answer on eggs covers one."""
        if len(chosen) != 1 or not self._find.is_for_some[chosen[0]]:
            return []

        def covered(place: int) -> set[str]:
            said = {each.food.name for each in self._foods.find(self._entries[place].says)}
            named = (each.food for each in asked.mentions)
            return {food.name for food in named if said & {food.name, *food.families}}

        first = self._entries[chosen[0]]
        return [
            place
            for place in map(int, np.flatnonzero(shares * self._find.warns >= _ANOTHER_FOOD))
            if self._entries[place].audience & first.audience
            and covered(place) - covered(chosen[0])
        ][:1]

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
        shares = self._find.shares(logits, is_safety=is_safety)
        chosen = self._chosen(shares)
        if not chosen:
            by_sentence = self._find.by_sentence(asked, question.stages, is_safety=is_safety)
            if by_sentence.max() >= _SURE:
                shares, chosen = by_sentence, self._chosen(by_sentence)
        if is_safety and shares.max() < _SURE:
            on_safety = [at for at in chosen if not self._is_technique[at]]
            chosen = unique([*on_safety, *self._nearest(shares)])
        # Words that fit nothing well may still be pleading.
        standing = self._told(question)[:1]
        if (not asked.mentions and shares.max() < _BEYOND_DOUBT) or (is_safety and not chosen):
            chosen = unique([*standing, *chosen])
        elif is_safety and standing:
            is_same_food = asked.food_names <= self._find.text(question.earlier).food_names
            is_unsure = shares.max() < _SURE
            if is_same_food and is_unsure:
                chosen = unique([*standing, *chosen])
            elif is_same_food or is_unsure:
                chosen = unique([chosen[0], *standing])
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
        before = self._find.shares(self._find.for_whom([earlier], question.stages)[0])
        if not question.told:
            last = int(before.argmax())
            if self._is_technique[last]:
                # Its few words may sound like safety alone, and not beside the question before.
                is_safety &= bool(self._find.shares(logits)[self._is_technique].max() < _KNOWN)
                logits[last] -= _ALREADY_TOLD * (len(readings) > 1 and not points_back(asked))
            elif before[last] >= _KNOWN:
                standing = [last]
        if not standing:
            return self._afresh(question, asked, logits, is_safety=is_safety or bool(question.told))
        shares = self._find.shares(logits, is_safety=True)
        # What has been said already must not hide the answer to what is new.
        logits[standing] -= _ALREADY_TOLD
        further = self._find.shares(logits, is_safety=True)
        new = [at for at in self._chosen(further) if not self._is_technique[at]]
        is_another_food = not asked.food_names <= earlier.food_names
        chosen = self._chosen(shares) if is_another_food and shares.max() >= _SURE else []
        # A plea is no reason to doubt a warning that was sure.
        warnings = [at for at in standing if not self._entries[at].soothes]
        shares[warnings] = np.maximum(shares, before)[warnings]
        return _Choice(
            unique([*chosen, *new] if chosen else [standing[0], *new, *standing]), shares, True
        )

    def _told(self, question: Question) -> list[int]:
        return [self._find.places[label] for label in question.told if label in self._find.places]

    def _stricter(self, chosen: list[int], audiences: set[Audience]) -> str:
        """What to add to general advice that was asked for someone at more risk."""
        lines = [line for who, line in self._words.stricter_for.items() if who in audiences]
        is_general = not (self._find.is_for_some | self._is_technique)[chosen].any()
        return f" {lines[0]}" if lines and is_general else ""

    def _nearest(self, shares: Vectors) -> list[int]:
        """The likeliest warning, unless even that is far off."""
        best = int((shares * self._find.warns).argmax())
        return [best] if shares[best] >= _NEAREST else []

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
