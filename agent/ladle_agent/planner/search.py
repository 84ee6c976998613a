"""The search that a message asks for."""

from ladle_agent.planner.limits import read_minutes
from ladle_agent.planner.message import Message
from ladle_agent.planner.needs import passing_diet
from ladle_agent.planner.roles import Role, Roles
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import SearchRecipes
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import MEALS, Cue
from ladle_agent.understanding.terms import Term
from ladle_agent.understanding.words import is_everyday

_QUICK_MINUTES = 30
_MAX_FOODS = 300
_MAX_QUERY_TERMS = 12


def read_search(message: Message, roles: Roles, situation: Situation) -> SearchRecipes:
    """Only what this message adds is set: the thread keeps the rest."""
    refused = names(roles[Role.LACKING] + roles[Role.UNWANTED] + roles[Role.DISLIKED])
    have = [name for name in names(roles[Role.ON_HAND]) if name not in refused]
    query = _query(message, roles)
    meal = next((term.among(MEALS) for term in message.affirmed(MEALS)), None)
    cuisine = next((term.text for term in roles[Role.WANTED] if term.has(Cue.CUISINE)), None)
    is_new = bool(have or cuisine or meal or (query and query != situation.last_query))
    return SearchRecipes(
        query=query,
        have=have,
        not_have=names(roles[Role.LACKING]),
        without=names(roles[Role.LACKING] + roles[Role.UNWANTED]),
        diet=passing_diet(message),
        cuisine=cuisine,
        meal_type=meal and str(meal),
        max_minutes=_minutes(message, situation, names_a_dish=bool(roles[Role.WANTED])),
        more=bool(situation.cards) and message.has(Cue.MORE) and not is_new,
    )


def names(terms: list[Term]) -> list[str]:
    return list(dict.fromkeys(term.food or term.text for term in terms))[:_MAX_FOODS]


def _minutes(message: Message, situation: Situation, *, names_a_dish: bool) -> int | None:
    stated = read_minutes(message, situation.max_minutes)
    # "Quick" is a wish, and must not hide a dish that was asked for by name.
    if stated is not None or names_a_dish or not message.has(Cue.QUICK):
        return stated
    if situation.max_minutes is None:
        return _QUICK_MINUTES
    return max(10, situation.max_minutes * 2 // 3) if "er" in _quick_endings(message) else None


def _quick_endings(message: Message) -> set[str]:
    return {term.text[-2:] for term in message.terms if term.has(Cue.QUICK)}


def _query(message: Message, roles: Roles) -> str:
    wanted = {term for term in roles[Role.WANTED] if not term.has(Cue.CUISINE)}
    if not wanted and message.has(Cue.WANT, Cue.RECIPE, Cue.COOK):
        wanted = set(roles[Role.LIKED])
    moods = set(message.affirmed({Cue.MOOD}))
    chosen = []
    for clause in message.clauses:
        asks = clause.has(Cue.WANT, Cue.COOK, Cue.RECIPE, Cue.DISH, Cue.MORE, *MEALS)
        describes = asks or not clause.has(Cue.HAVE, Cue.STOCKED, Cue.BE) and not clause.foods
        unknown = _unknown_dishes(clause, alone=len(message.clauses) == 1)
        chosen += [
            term.text
            for term in clause.terms
            if term in wanted or term in unknown or (term in moods and describes)
        ]
    return " ".join(list(dict.fromkeys(chosen))[:_MAX_QUERY_TERMS])[:500]


def _unknown_dishes(clause: Clause, *, alone: bool) -> set[Term]:
    """Words that stand where a dish would: "recipe for bubble and squeak", "bibimbap?"."""
    if clause.has(Cue.NOT, Cue.WITHOUT, Cue.ALLERGY, Cue.HAVE):
        return set()
    text = [term.text for term in clause.terms]
    is_how_to = text[0] == "how" and clause.has(Cue.COOK)
    found = set()
    for at, term in enumerate(clause.terms):
        if not term.is_plain or len(term.text) < 3:
            continue
        is_named = (
            (
                is_how_to
                and clause.before(term).has(Cue.COOK)
                and not clause.before(term).has(Cue.FOR)
            )
            or "recipe for" in " ".join(text[max(0, at - 4) : at])
            or any(t.text == "recipe" or t.has(Cue.DISH) for t in clause.terms[at + 1 : at + 2])
            and (not is_everyday(term.text) or alone and len(text) <= 4)
        )
        asks = clause.has(Cue.WANT, Cue.COOK, Cue.RECIPE) or (alone and len(text) <= 3)
        if is_named or (asks and not is_everyday(term.text) and "'" not in term.typed):
            found.add(term)
    return found
