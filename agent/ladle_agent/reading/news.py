"""All that a message tells of each person, gathered into one value for each."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ladle.kitchen.household import name_key, strictest, unique
from ladle_agent.reading.cast import Cast
from ladle_agent.reading.harms import Harms, split
from ladle_agent.reading.labels import DIETS, RULES, Act, Role
from ladle_agent.reading.naming import Naming
from ladle_agent.reading.reading import LIKELY, Context, Someone
from ladle_agent.reading.slots import read_born
from ladle_agent.reading.tagging import Mark, Stretch

_YOUNGEST_COOK = 7
_SURE_OF_A_PREGNANCY = 0.7
_TASTES = {Role.LIKE: "likes", Role.DISLIKE: "dislikes"}
_TAKEN_BACK = {Role.CLEARED, Role.ALLERGY, Role.BAN, Role.ABOUT}
# "Six months along" is nobody's age.
_OF_A_PREGNANCY = re.compile(r" (along\b|gone\b|pr[ea]?g|expectin)", re.IGNORECASE)
# "Fourteen" without its "months" would make a baby a teenager.
_UNIT_OF_AGE = re.compile(r"[ -]?(months?|mths?|mo|weeks?|wks?)\b", re.IGNORECASE)
_DENIED = re.compile(r"(\bnot|n['’]t|\b(?:is|are|ai)nt|\bno longer) $", re.IGNORECASE)
_AROUND_A_QUESTION = {Act.SAFETY, Act.TECHNIQUE, Act.TELL, Act.CHATTER, Act.GREET}
# A fact is a field of Someone, and a value for it.
_Fact = tuple[str, str]
_PREGNANT = ("rules", "pregnant")


def people_told_of(
    stretches: Sequence[Stretch], harms: Harms, cast: Cast, naming: Naming, context: Context
) -> list[Someone]:
    facts: dict[tuple[str, bool], tuple[Someone, list[_Fact]]] = {}

    def of(person: Someone) -> list[_Fact]:
        return facts.setdefault((name_key(person.name), person.is_guest), (person, []))[1]

    acts, said = {each.act for each in stretches}, " ".join(each.text for each in stretches)
    # Whoever only figures in a question of safety has not come to the table.
    only_asks = Act.SAFETY in acts and acts <= _AROUND_A_QUESTION
    for stretch in stretches:
        for person in cast.named_in(stretch) if stretch.act is Act.TELL and not only_asks else ():
            of(person)
        for mark in stretch.marks:
            # A taste or a diet that could be several people's is the household's.
            for fact in _facts(mark, stretch, said, naming, context):
                for person in cast.owners(mark) or _if_unsaid(stretches, fact, cast):
                    is_a_strangers = person.is_guest and stretch.act is Act.SAFETY
                    is_misread = person == cast.cook and _is_a_small_childs(fact, context)
                    if not (is_misread or (is_a_strangers and fact == _PREGNANT)):
                        of(person).append(fact)
    for person, need in harms.told:
        of(person).append(("needs", need))
    return [_with_facts(person, told) for person, told in facts.values()]


def _is_a_small_childs(fact: _Fact, context: Context) -> bool:
    """Whoever is typing is not three, though the age may be linked to nobody else."""
    return fact[0] == "born" and context.today.year - int(fact[1][:4]) < _YOUNGEST_COOK


def _if_unsaid(stretches: Sequence[Stretch], fact: _Fact, cast: Cast) -> list[Someone]:
    """Whose a fact is that is linked to nobody. A question's pregnancy may be anyone's in it."""
    is_asked = any(each.act in {Act.SAFETY, Act.TECHNIQUE} for each in stretches)
    has_others = is_asked and fact == _PREGNANT and cast.speaks_of_others(stretches)
    return [] if has_others else [cast.cook]


def _facts(
    mark: Mark, stretch: Stretch, said: str, naming: Naming, context: Context
) -> Iterator[_Fact]:
    role, act = mark.role, stretch.act
    if role is Role.CLEARED or (act is Act.LIFT and role in _TAKEN_BACK):
        names = naming.foods_in(mark.text)
        if not names:
            names = [*context.last_needs] if naming.points_back(mark.text) else [mark.text[:80]]
        yield from (("cleared", name) for name in names)
    elif act is Act.LIFT and role in RULES:
        yield "cleared", role
    elif role is Role.OMNIVORE or (act in {Act.LIFT, Act.FORGET} and role in DIETS):
        yield "diet", "none"
    elif role in RULES and act not in {Act.CHECK_FOOD, Act.CARD_HAS, Act.RECALL, Act.FIND}:
        if not (_DENIED.search(stretch.text.partition(mark.text)[0]) or _is_a_lookalike(mark)):
            yield "rules", role
    elif act is not Act.TELL or stretch.confidence < LIKELY:
        return
    elif role in DIETS:
        yield "diet", role
    elif role in _TASTES:
        yield from ((_TASTES[role], name) for name in naming.tastes([mark.text]))
    elif role is Role.AGE:
        yield from _told_by_an_age(mark, stretch, said, context)


def _is_a_lookalike(mark: Mark) -> bool:
    """To the reader, "preservatives" begins like "pregnant"."""
    is_a_guess = mark.role is Role.PREGNANT and mark.confidence < _SURE_OF_A_PREGNANCY
    return is_a_guess and not _OF_A_PREGNANCY.search(f" {mark.text}")


def _told_by_an_age(mark: Mark, stretch: Stretch, said: str, context: Context) -> Iterator[_Fact]:
    before, _, after = stretch.text.rpartition(mark.text)
    after += said.partition(stretch.text)[2]
    unit = found[0] if (found := _UNIT_OF_AGE.match(after)) else ""
    if _OF_A_PREGNANCY.search(mark.text) or _OF_A_PREGNANCY.match(after.removeprefix(unit)):
        yield _PREGNANT
    # The 6 of "G6PD" is no age either.
    elif not before[-1:].isalpha() and (born := read_born(mark.text + unit, context.today)):
        yield "born", born


def _with_facts(person: Someone, facts: list[_Fact]) -> Someone:
    def all_of(kind: str) -> tuple[str, ...]:
        return tuple(unique(str(value) for each, value in facts if each == kind))

    allergens, avoid = split(all_of("needs"))
    told: dict[str, Any] = {
        kind: all_of(kind) for kind in ("rules", "likes", "dislikes", "cleared")
    }
    # The months of someone pregnant are not her age.
    told["born"] = None if _PREGNANT in facts else next(iter(all_of("born")), None)
    told["diet"] = strictest(all_of("diet")[-1:]) or strictest(all_of("diet"))
    if all_of("diet")[-1:] == ("none",):
        told["diet"] = "none"
    return person.model_copy(update=told | {"allergens": allergens, "avoid": avoid})
