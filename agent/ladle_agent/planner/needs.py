"""What a message asks to be kept or dropped: diets, tastes, facts and outgrown allergies."""

from collections.abc import Iterator

from pydantic import BaseModel

from ladle.kitchen.foods import Foods
from ladle.kitchen.people import Person
from ladle.kitchen.restrictions import resolve
from ladle_agent.planner.diets import lasting_diets
from ladle_agent.planner.message import Message
from ladle_agent.planner.roles import Role, Roles
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import AskToLiftAllergy, ForgetMemory, SaveMemory
from ladle_agent.understanding.claims import Stance
from ladle_agent.understanding.cues import Cue

_MAX_FACT = 500


def read_needs(
    message: Message, roles: Roles, situation: Situation, foods: Foods
) -> list[BaseModel]:
    needs: list[BaseModel] = [
        *_lifts(message, situation, foods),
        *lasting_diets(message, situation),
    ]
    likes, dislikes = roles.names(Role.LIKED), roles.names(Role.DISLIKED)
    if likes or dislikes:
        needs.append(SaveMemory(likes=likes, dislikes=dislikes))
    elif forget := _forget(message, situation):
        needs.append(forget)
    elif not needs and not message.claims and _asks_to_remember(message):
        needs.append(SaveMemory(text=message.text.strip()[:_MAX_FACT]))
    return needs


def _lifts(message: Message, situation: Situation, foods: Foods) -> Iterator[AskToLiftAllergy]:
    for claim in message.claims:
        is_dropped = claim.clause.has(Cue.FORGET, Cue.LACK)
        if claim.stance not in {Stance.OUTGROWN, Stance.DENIED} and not is_dropped:
            continue
        named = [eater.name for eater in message.eaters[claim.clause]]
        for name in claim.names:
            table = situation.household + situation.guests
            holders = [person.name for person in table if _avoids(person, name, foods)]
            person = next((holder for holder in holders if holder in named), None)
            # "I'm not allergic to egg" says nothing about a child who is.
            if person or (holders and claim.stance is not Stance.DENIED):
                yield AskToLiftAllergy(food=name, person=person)


def _avoids(person: Person, name: str, foods: Foods) -> bool:
    allergens, avoid = resolve(name, foods)
    return not {*allergens, *avoid}.isdisjoint({*person.allergens, *person.avoid})


def _forget(message: Message, situation: Situation) -> ForgetMemory | None:
    """Only what is really kept: "forget the soup" is a change of mind."""
    if not message.has(Cue.FORGET, Cue.LACK) or not (
        message.has(Cue.FORGET) or message.has(Cue.DISLIKE, Cue.LIKE)
    ):
        return None
    things = [t for t in message.terms if t.food or t.has(Cue.CUISINE, Cue.DISH)]
    subjects = {memory.subject for memory in situation.tastes}
    notes = {w for m in situation.tastes if not m.subject for w in m.text.lower().split()}
    about = [name for term in things if (name := term.food or term.text) in subjects | notes]
    about += [t.text for t in message.terms if t.is_plain and len(t.text) > 4 and t.text in notes]
    if about:
        return ForgetMemory(about=list(dict.fromkeys(about))[:20])
    is_everything = any(
        clause.after(forget).starts_with(Cue.EVERYTHING) or clause.ends_with(Cue.EVERYTHING)
        for clause in message.clauses
        if (forget := clause.first(Cue.FORGET))
    )
    return ForgetMemory(everything=True) if is_everything and not things else None


def _asks_to_remember(message: Message) -> bool:
    """ "Remember we have no oven" does; "do you remember" and "I can't remember" do not."""
    return not message.has(Cue.ASKS) and any(
        not any(word.has(Cue.NOT, Cue.SELF) or word.text in {"do", "did"} for word in before.terms)
        for clause in message.clauses
        if (cue := clause.first(Cue.REMEMBER)) and (before := clause.before(cue))
    )
