"""What a message asks to be kept or dropped: diets, tastes, facts and outgrown allergies."""

from collections.abc import Iterator

from pydantic import BaseModel

from ladle.kitchen.foods import Foods
from ladle.kitchen.people import COOK, Person
from ladle.kitchen.restrictions import resolve
from ladle_agent.planner.message import Message
from ladle_agent.planner.roles import Role, Roles
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import AskToLiftAllergy, ForgetMemory, SaveMemory, SetDiet
from ladle_agent.understanding.claims import Stance
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import DIETS, MEALS, PEOPLE, PRONOUNS, Cue
from ladle_agent.understanding.terms import Term

_ASKING = (Cue.WANT, Cue.COOK, Cue.RECIPE, Cue.DISH, *MEALS)


def read_needs(
    message: Message, roles: Roles, situation: Situation, foods: Foods
) -> list[BaseModel]:
    lifts = list(_lifts(message, situation, foods))
    diets = list(_lasting_diets(message, situation))
    if not lifts and not diets and (forget := _forget(message, situation)):
        return [forget]
    return [*lifts, *diets, *_memories(message, roles, has_other_needs=bool(diets))]


def passing_diet(message: Message) -> str | None:
    """A diet asked of this meal rather than told of a person."""
    for clause, term in _diet_terms(message):
        if not _is_ended(clause, term) and not _is_about_a_person(clause, term, message):
            return str(term.among(DIETS))
    return next((term.text for term in message.affirmed({Cue.OTHER_DIET})), None)


def _diet_terms(message: Message) -> Iterator[tuple[Clause, Term]]:
    for clause in message.clauses:
        for term in clause.terms:
            is_idle = clause.before(term).has(Cue.PRETEND) or (
                clause.is_question and not clause.has(*_ASKING, Cue.MORE, Cue.FOR)
            )
            # "Veggie" is as often the vegetable: "got some veggie scraps".
            is_vegetable = term.text == "veggie" and clause.has(Cue.HAVE, Cue.STOCKED)
            if term.has(*DIETS) and not is_idle and not is_vegetable:
                yield clause, term


def _is_ended(clause: Clause, term: Term) -> bool:
    return clause.before(term).has(Cue.NOT, Cue.FORGET) or clause.has(Cue.OUTGROWN)


def _is_about_a_person(clause: Clause, term: Term, message: Message) -> bool:
    before, after = clause.before(term), clause.after(term)
    trial = clause.has(Cue.TONIGHT) and not clause.has(Cue.LASTING, Cue.VISIT)
    if trial or before.has(Cue.IT) and not before.has(Cue.REMEMBER):
        return False
    if (
        clause.has(Cue.LASTING, Cue.RESIDENT, Cue.REMEMBER)
        or after.terms[:1]
        and after.terms[0].has(*PEOPLE)
    ):
        return True
    is_habit = "eat" in term.text or "up" in term.text
    is_described = (
        before.has(Cue.BE, Cue.EATS) or before.terms[-2:] and before.terms[-1].text == "as a"
    )
    introduces = any(word.text in {"here", "btw", "fyi"} for word in after.terms[:1])
    recent = Clause(before.terms[-4:], clause.sentence, "")
    return is_habit or introduces or bool(is_described) and not recent.has(*_ASKING)


def _lasting_diets(message: Message, situation: Situation) -> Iterator[SetDiet]:
    dieters = {person.name for person in situation.household + situation.guests if person.diet}
    diets = {}
    for clause, term in _diet_terms(message):
        for eater in message.eaters[clause]:
            if not _is_ended(clause, term):
                if _is_about_a_person(clause, term, message):
                    diets[eater] = str(term.among(DIETS))
            elif eater.name in dieters and not clause.has(Cue.TONIGHT):
                diets.setdefault(eater, "none")
    for eater, diet in diets.items():
        yield SetDiet.model_validate({"diet": diet, "person": eater.name, "guest": eater.guest})


def _lifts(message: Message, situation: Situation, foods: Foods) -> Iterator[AskToLiftAllergy]:
    for claim in message.claims:
        asks_to_drop = claim.clause.has(Cue.FORGET, Cue.LACK) and claim.stance is not Stance.IDLE
        if claim.stance not in {Stance.OUTGROWN, Stance.DENIED} and not asks_to_drop:
            continue
        named = {eater.name for eater in message.eaters[claim.clause]}
        for name in claim.names:
            holders = [p.name for p in situation.household if _holds(p, name, foods)]
            # "I'm not allergic to egg" says nothing about a child who is.
            if named & set(holders) or (holders and claim.stance is not Stance.DENIED):
                person = next((holder for holder in holders if holder in named), None)
                yield AskToLiftAllergy(food=name, person=person)


def _holds(person: Person, name: str, foods: Foods) -> bool:
    allergens, avoid = resolve(name, foods)
    return bool(set(allergens) & set(person.allergens) or set(avoid) & set(person.avoid))


def _forget(message: Message, situation: Situation) -> ForgetMemory | None:
    clauses = message.clauses
    at = next((at for at, clause in enumerate(clauses) if clause.has(Cue.FORGET)), None)
    if at is None:
        return None
    named = [
        t.food or t.text
        for c in clauses[at:]
        for t in c.terms
        if t.food or t.is_plain or t.has(Cue.CUISINE, Cue.DISH)
    ]
    kept = " ".join(memory.text.lower() for memory in situation.tastes)
    about = [name for name in dict.fromkeys(named) if len(name) > 3 and name in kept]
    if about:
        return ForgetMemory(about=about[:20])
    return (
        ForgetMemory(everything=True)
        if clauses[at].has(Cue.EVERYTHING) and not any(c.foods or c.has(Cue.DISH) for c in clauses)
        else None
    )


def _memories(message: Message, roles: Roles, *, has_other_needs: bool) -> Iterator[SaveMemory]:
    likes, dislikes = (
        list(dict.fromkeys(term.food or term.text for term in roles[role]))[:50]
        for role in (Role.LIKED, Role.DISLIKED)
    )
    likes = [name for name in likes if name not in dislikes or _comes_later(name, roles)]
    dislikes = [name for name in dislikes if name not in likes]
    if likes or dislikes:
        yield SaveMemory(likes=likes, dislikes=dislikes)
    elif not has_other_needs and not message.claims and _asks_to_remember(message):
        yield SaveMemory(text=message.text.strip()[:500])


def _comes_later(name: str, roles: Roles) -> bool:
    return True


def _asks_to_remember(message: Message) -> bool:
    return any(
        clause.has(Cue.REMEMBER)
        and (not clause.is_question or clause.terms[0].text in {"can", "could"})
        and not clause.before(clause.first(Cue.REMEMBER)).has(Cue.NOT)
        for clause in message.clauses
    ) and not message.has(Cue.ASKS)
