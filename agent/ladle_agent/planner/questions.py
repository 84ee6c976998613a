"""Questions that code can answer: about a food, and about what is remembered."""

from ladle_agent.planner.message import Message
from ladle_agent.tools.arguments import CheckFood
from ladle_agent.understanding.cues import CONDITIONS, DIETS, MEALS, PEOPLE, PRONOUNS, Cue

_ABOUT_FITNESS = (Cue.SUITS, Cue.FREE, Cue.ALLERGY, Cue.ALLERGEN, *DIETS, *CONDITIONS)
_KEPT = (Cue.ALLERGY, Cue.CANNOT, Cue.LIKE, Cue.DISLIKE, Cue.REMEMBER)


def read_food_check(message: Message) -> CheckFood | None:
    """ "Is pesto OK for Mia?", "does soy sauce have gluten in it?", "can she eat hummus?"."""
    if message.has(Cue.RECIPE, Cue.WANT, Cue.COOK):
        return None
    for at, clause in enumerate(message.clauses):
        if not (clause.is_question and clause.starts_with(Cue.AUXILIARY)):
            continue
        question = [c for c in message.clauses[at : at + 2] if c.sentence == clause.sentence]
        named = [term for c in question for term in c.terms if term.food or term.has(Cue.DISH)]
        asks_fitness = any(part.has(*_ABOUT_FITNESS) for part in question)
        asks_leave = clause.has(*PEOPLE, *PRONOUNS) and any(
            term.text in {"eat", "have"} for term in clause.terms
        )
        asks_contents = len(named) == 2 and any(part.has(Cue.HAVE) for part in question)
        # "Is it safe to reheat rice?" and "can people be allergic to rice?" are other questions.
        is_general = clause.after(clause.core[0]).starts_with(Cue.IT, Cue.ANYONE, Cue.YOU)
        if named and not is_general and (asks_fitness or asks_leave or asks_contents):
            is_inside = (
                clause.after(named[0]).starts_with(Cue.IN) if named[0] in clause.terms else False
            )
            food = named[-1] if is_inside else named[0]
            return CheckFood(food=food.text)
    return None


def asks_what_is_kept(message: Message) -> bool:
    """ "What am I allergic to again?", "do you remember what we hate?"."""
    return any(
        clause.is_question
        and clause.has(*_KEPT)
        and clause.has(*PRONOUNS, Cue.FAMILY, Cue.RELATIVE, Cue.YOU)
        and not clause.has(Cue.COOK, Cue.WANT, Cue.FOR, Cue.WITH, Cue.DISH, *MEALS)
        and not clause.foods
        for clause in message.clauses
    )
