"""What a message says that people cannot eat, by the rules and the learned reader together.

The rules are a floor: every food that they find is kept out. The reader says whose it is, and
adds what they miss. What the two do not agree on is a doubt, and is kept out as well.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, product

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import kept_from, named, unique
from ladle.kitchen.people import ALLERGENS, COOK, Allergen
from ladle.kitchen.restrictions import resolve
from ladle_agent.reading.cast import Cast
from ladle_agent.reading.conditions import conditions_in
from ladle_agent.reading.floor.allergies import ToldAllergy, ruled_out_by
from ladle_agent.reading.floor.cues import Cue
from ladle_agent.reading.floor.lists import is_common_allergen
from ladle_agent.reading.floor.terms import read_terms
from ladle_agent.reading.floor.words import is_everyday
from ladle_agent.reading.labels import Act, Role
from ladle_agent.reading.naming import Naming
from ladle_agent.reading.reading import SURE, Context, Doubt, Someone
from ladle_agent.reading.tagging import Mark, Stretch

# How sure the reader must be to keep a need that the rules did not find.
_TOLD = 0.7
# The chance of harm at which a food is in doubt, whatever its likeliest role.
_DOUBT_OF_AN_ALLERGEN, _DOUBT_OF_ANOTHER_FOOD = 0.15, 0.4
_FOR_A_MEAL = {Act.FIND, Act.PLAN_MAKE, Act.PLAN_SWAP, Act.PLAN_SET, Act.MORE, Act.CARD_SIDE}
# In these, an allergy is asked about or taken back, unless the rules find it told.
_NOT_TELLING = {
    Act.LIFT, Act.RECALL, Act.FORGET, Act.CARD_HAS, Act.CHECK_FOOD, Act.ADAPT, Act.SUBSTITUTE,
}  # fmt: skip
_ONLY_ASKING = {Act.CHECK_FOOD, Act.CARD_HAS, Act.SAFETY, Act.TECHNIQUE, Act.RECALL}
_ON_THE_KITCHEN = {Act.SAFETY, Act.TECHNIQUE}


@dataclass
class Harms:
    """A need is an allergen's id, or the name of any other food."""

    told: list[tuple[Someone, str]] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    has_unnamed: bool = False
    # Words that stand where a barred food would, and name none that Ladle knows.
    unread: list[str] = field(default_factory=list)

    @property
    def needs(self) -> set[str]:
        in_doubt = (need for doubt in self.doubts for need in (*doubt.allergens, *doubt.avoid))
        return {*(need for _, need in self.told), *in_doubt}


def split(needs: Sequence[str]) -> tuple[tuple[Allergen, ...], tuple[str, ...]]:
    """The allergens among some needs, and the other foods."""
    needs = unique(needs)
    allergens = tuple(allergen for need in needs for allergen in ALLERGENS if allergen == need)
    return allergens, tuple(need for need in needs if need not in ALLERGENS)


@dataclass(frozen=True)
class Weighing:
    """One message's evidence."""

    stretches: Sequence[Stretch]
    by_rules: Sequence[ToldAllergy]
    # The needs that the rules find denied, outgrown, joked about or only supposed.
    dismissed: frozenset[str]
    cast: Cast
    context: Context
    foods: Foods

    def harms(self) -> Harms:
        harms = Harms()
        for stretch in self.stretches:
            for mark in stretch.marked(Role.ALLERGY, Role.BAN):
                self._weigh(mark, stretch.act, harms)
        self._add_what_only_rules_found(harms)
        suspected = [need for told in self.by_rules if told.is_precaution for need in _needs(told)]
        # A regular guest's allergy settles nothing about those who live here.
        settled = harms.needs | self._at_home | kept_from(self.context.guests)
        suspected += [*self._uneasy(), *self._behind(harms)]
        suspected += () if harms.needs else self._beside_a_reaction()
        if doubted := [need for need in suspected if need not in settled]:
            harms.doubts.append(_doubt(doubted))
        harms.told = [(who, need) for who, need in harms.told if self._may_be_a_food(need)]
        is_unnamed = any(not _needs(told) for told in self.by_rules)
        harms.has_unnamed = is_unnamed and not harms.needs
        return harms

    def _may_be_a_food(self, need: str) -> bool:
        """An unknown word is kept as a rare food, unless it names an illness or a person."""
        is_known = need in ALLERGENS or self.foods.get(need)
        return bool(is_known or not (conditions_in(need) or named(self.context.people, need)))

    def _weigh(self, mark: Mark, act: Act, harms: Harms) -> None:
        needs = self._needs_named(mark)
        ruled = [t for t in self.by_rules if not t.is_precaution and {*needs} & {*_needs(t)}]
        owners = self.cast.owners(mark)
        if not needs and act is Act.TELL and mark.harm >= _TOLD:
            harms.unread.append(mark.text)
        if not needs or (ruled and (act is not Act.TELL or self._rules_know_better(mark, owners))):
            return
        if act in _FOR_A_MEAL:
            tonight = self.cast.cook.model_copy(update={"is_guest": True})
            harms.told += [(tonight, need) for need in needs]
        elif act is not Act.TELL or not (ruled or self._is_convincing(mark, needs)):
            # `_uneasy` finds it again, unless it is on record or was only asked about.
            return
        elif owners == []:
            harms.doubts.append(_doubt(needs, is_told=True))
        else:
            harms.told += [(who, need) for who in owners or [self.cast.cook] for need in needs]
            if owners and all(map(self._visits, owners)):
                self._keep_what_lasts(mark, needs, owners, ruled, harms)

    def _keep_what_lasts(
        self,
        mark: Mark,
        needs: list[str],
        visitors: list[Someone],
        ruled: list[ToldAllergy],
        harms: Harms,
    ) -> None:
        """A need that the reader gives to visitors stays with whoever at home the rules chose."""
        for told in ruled:
            person = self.cast.called(told.person, is_guest=told.guest)
            if self._visits(person):
                continue
            if same := [each for each in visitors if each.name == person.name]:
                harms.told = [each for each in harms.told if each not in product(same, needs)]
                harms.told += [(person, need) for need in needs]
            elif max(mark.links.values(), default=1) < SURE:
                harms.doubts.append(_doubt(needs, is_told=True))

    def _visits(self, person: Someone) -> bool:
        known = named(self.context.people, person.name)
        return person.is_guest or bool(known and known.guest)

    @staticmethod
    def _rules_know_better(mark: Mark, owners: list[Someone] | None) -> bool:
        return owners is None and mark.role is Role.ALLERGY

    def _is_convincing(self, mark: Mark, needs: list[str]) -> bool:
        return mark.harm >= _TOLD and self.dismissed.isdisjoint(needs)

    def _needs_named(self, mark: Mark) -> list[str]:
        naming = Naming(self.foods)
        if names := naming.foods_in(mark.text):
            return unique(
                need for name in names for group in resolve(name, self.foods) for need in group
            )
        if naming.points_back(mark.text):
            return self._pointed_at
        name = naming.whole(mark.text)
        allergens, avoid = resolve(name, self.foods)
        is_ruled = any({*avoid} & {*told.avoid} for told in self.by_rules)
        is_rare = bool(name) and " " not in name and not is_everyday(name)
        return [*allergens] or ([*avoid] if is_ruled or is_rare else [])

    @cached_property
    def _pointed_at(self) -> list[str]:
        """The needs that "it" stands for: the message's first, or else the last message's."""
        marks = (mark for each in self.stretches for mark in each.marked(Role.ALLERGY, Role.BAN))
        first = next((m for m in marks if not Naming(self.foods).points_back(m.text)), None)
        return self._needs_named(first) if first else list(self.context.last_needs)

    def _add_what_only_rules_found(self, harms: Harms) -> None:
        by_rules: defaultdict[str, list[Someone]] = defaultdict(list)
        for told in (told for told in self.by_rules if not told.is_precaution):
            for need in (need for need in _needs(told) if not self._is_no_news(told, need)):
                if not self._is_only_asked_about(told, need):
                    by_rules[need].append(self.cast.called(told.person, is_guest=told.guest))
                elif need not in self._at_home:
                    harms.doubts.append(_doubt([need]))
        in_doubt = {need for each in harms.doubts for need in (*each.allergens, *each.avoid)}
        for need, people in by_rules.items():
            by_reader = {person.name for person, each in harms.told if each == need}
            # The reader may name other people than the rules do, and never fewer.
            if len({each.name for each in people}) > len(by_reader) + (need in in_doubt):
                harms.told += [(person, need) for person in people if person.name not in by_reader]

    def _is_only_asked_about(self, told: ToldAllergy, need: str) -> bool:
        """As the egg is in "red spot in my egg, can I eat it?", where the rules see a rash."""
        marks = (mark for each in self.stretches for mark in each.marks)
        harms = [mark.harm for mark in marks if need in self._needs_named(mark)]
        asks = any(each.act in {Act.SAFETY, Act.SUBSTITUTE} for each in self.stretches)
        is_asked = self._only_asks or (told.person == COOK and asks)
        return is_asked and bool(harms) and max(harms) < _DOUBT_OF_AN_ALLERGEN

    def _behind(self, harms: Harms) -> list[str]:
        """The soy of "tofu closes my throat": the only allergen in a food that harms."""
        marks = (mark for each in self.stretches for mark in each.marked(Role.ALLERGY))
        told = {need for _, need in harms.told} - {*ALLERGENS}
        names = (need for mark in marks for need in self._needs_named(mark) if need in told)
        return self._only_allergens(names)

    def _only_allergens(self, names: Iterable[str]) -> list[str]:
        held = (food.contains for name in names if (food := self.foods.get(name)))
        return [each for only in held if len(only) == 1 for each in {*only} - self.dismissed]

    def _beside_a_reaction(self) -> list[str]:
        """The egg of "how long do I boil an egg? Only one, as Ada gets hives"."""
        if _ON_THE_KITCHEN.isdisjoint(each.act for each in self.stretches):
            return []
        terms = [term for each in self.stretches for term in read_terms(each.text, self.foods)]
        is_told = any(
            term.has(Cue.SYMPTOM, Cue.FORBIDDEN) and not before.has(Cue.NOT, Cue.WITHOUT)
            for before, term in pairwise(terms)
        )
        telling = " ".join(each.text for each in self.stretches if each.act is Act.TELL)
        if not (is_told or any(term.has(Cue.HAZARD) for term in read_terms(telling, self.foods))):
            return []
        named = (term.text for term in terms if is_common_allergen(term, self.foods))
        needs = (need for name in named for need in resolve(name, self.foods)[0])
        dishes = self._only_allergens(each.food.name for each in self.foods.find(telling))
        return [*(need for need in needs if need not in self.dismissed), *dishes]

    @property
    def _only_asks(self) -> bool:
        asks = [each.act in _ONLY_ASKING and each.confidence >= SURE for each in self.stretches]
        tells = any(each.act in {Act.TELL, Act.EMERGENCY} for each in self.stretches)
        return (self._asks_if_safe and not tells) or (bool(asks) and all(asks))

    @property
    def _asks_if_safe(self) -> bool:
        return any(each.act is Act.SAFETY for each in self.stretches)

    def _is_no_news(self, told: ToldAllergy, need: str) -> bool:
        """True of a need on record that is being taken back, or only asked about."""
        everyone = (*self.context.people, *self.context.guests)
        if need in kept_from(everyone) and self._is_cleared(need):
            return True
        # "Can I toast Harper's gluten-free bread?" tells nothing of the cook.
        is_asked = self._only_asks or self._asks_if_safe
        return told.person == COOK and need in self._at_home and is_asked

    @property
    def _at_home(self) -> set[str]:
        return kept_from([person for person in self.context.people if not person.guest])

    def _is_cleared(self, need: str) -> bool:
        naming = Naming(self.foods)
        lifts = (stretch for stretch in self.stretches if stretch.act is Act.LIFT)
        names = (name for stretch in lifts for name in naming.foods_in(stretch.text))
        return any(need in ruled_out_by(name, self.foods) for name in names)

    def _uneasy(self) -> Iterator[str]:
        """The needs that the reader cannot rule out."""
        for stretch in self.stretches:
            for mark in () if stretch.act in _NOT_TELLING else stretch.marks:
                needs = self._needs_named(mark) if mark.harm >= _DOUBT_OF_AN_ALLERGEN else []
                if split(needs)[0] or mark.harm >= _DOUBT_OF_ANOTHER_FOOD:
                    yield from needs


def without_a_reader(harms: Harms, names: Sequence[str], context: Context, foods: Foods) -> None:
    """With nothing to agree with the rules, no common allergen counts as had or wanted."""
    settled = harms.needs | kept_from((*context.people, *context.guests))
    allergens = [allergen for name in names for allergen in resolve(name, foods)[0]]
    if doubted := [allergen for allergen in allergens if allergen not in settled]:
        harms.doubts.append(_doubt(doubted))


def _needs(told: ToldAllergy) -> tuple[str, ...]:
    return (*told.allergens, *told.avoid)


def _doubt(needs: Sequence[str], *, is_told: bool = False) -> Doubt:
    allergens, avoid = split(needs)
    return Doubt(allergens=allergens, avoid=avoid, is_told=is_told)
