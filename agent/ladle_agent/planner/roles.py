"""The part that each food plays in a message: on hand, used up, wanted, disliked."""

from collections import defaultdict
from enum import Enum, auto

from ladle_agent.planner.message import Message
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import MEALS, PEOPLE, Cue
from ladle_agent.understanding.terms import Term

_ASKING = (Cue.WANT, Cue.COOK, Cue.RECIPE, Cue.DISH, Cue.MOOD, Cue.CUISINE, *MEALS)


class Role(Enum):
    ON_HAND = auto()
    LACKING = auto()
    WANTED = auto()
    # For this conversation; a dislike lasts.
    UNWANTED = auto()
    LIKED = auto()
    DISLIKED = auto()
    MENTIONED = auto()


Roles = defaultdict[Role, list[Term]]


def read_roles(message: Message) -> Roles:
    """Foods, dishes and cuisines by role. Those that an allergy claims are left out."""
    claimed = {term for claim in message.claims for term in claim.terms}
    roles: dict[Term, Role] = {}
    previous: list[Term] = []
    carried: Role | None = None
    for clause in message.clauses:
        things = [
            term
            for term in clause.terms
            if (term.food or term.has(Cue.DISH, Cue.CUISINE)) and term not in claimed
        ]
        said = _role_said(clause, message)
        if things:
            role = said or (carried if clause.is_list else None) or _role_implied(clause, message)
            roles |= {term: _refined(term, role, clause) for term in things}
            previous = things
        elif said and _refers_back(clause, said):
            roles |= dict.fromkeys(previous[-1:] if said is Role.LACKING else previous, said)
        carried = _carried(clause, said or (carried if clause.is_list else None))
    by_role: Roles = defaultdict(list)
    for term, role in roles.items():
        by_role[role].append(term)
    return by_role


def _role_said(clause: Clause, message: Message) -> Role | None:
    if taste := clause.first(Cue.LIKE, Cue.DISLIKE):
        return _taste(taste, clause, message)
    if clause.has(Cue.FORGET) and not clause.has(Cue.REMEMBER):
        return Role.UNWANTED
    if clause.has(Cue.WITHOUT):
        return Role.DISLIKED if _is_lasting(clause) else Role.UNWANTED
    if clause.has(Cue.REPLACES):
        return Role.LACKING
    if lack := clause.first(Cue.LACK):
        # "What can I make out of these" lacks nothing.
        return Role.ON_HAND if clause.before(lack).has(Cue.COOK, Cue.NOT, *MEALS) else Role.LACKING
    if (denial := clause.first(Cue.NOT)) and not clause.has(Cue.ALLERGY, Cue.UNBOUGHT):
        if clause.after(denial).foods or clause.has(Cue.DISH, Cue.CUISINE, Cue.STOCKED):
            return Role.DISLIKED if _is_lasting(clause) else Role.LACKING
        return None
    if clause.has(Cue.EXCEPT):
        return Role.UNWANTED
    is_owned = clause.has(Cue.HAVE, Cue.STOCKED) and not clause.has(Cue.ALLERGY)
    return Role.ON_HAND if is_owned else None


def _taste(taste: Term, clause: Clause, message: Message) -> Role:
    before = clause.before(taste)
    reversed_ = before.has(Cue.NOT) or (clause.has(Cue.OUTGROWN) and taste.has(Cue.DISLIKE))
    likes = taste.has(Cue.LIKE) != reversed_
    passing = clause.has(Cue.TONIGHT) and not clause.has(Cue.LASTING)
    if passing or any(eater.guest for eater in message.eaters[clause]):
        return Role.WANTED if likes else Role.UNWANTED
    if clause.is_question and not before.has(Cue.REMEMBER, *_ASKING):
        return Role.MENTIONED
    return Role.LIKED if likes else Role.DISLIKED


def _is_lasting(clause: Clause) -> bool:
    return clause.has(Cue.LASTING) and not clause.has(Cue.TONIGHT)


def _role_implied(clause: Clause, message: Message) -> Role:
    if clause.has(*_ASKING) or message.has(Cue.UNBOUGHT):
        return Role.WANTED
    if clause.has(Cue.FINE, Cue.ALLERGY, Cue.EATS, Cue.UPSET) or clause.is_question:
        return Role.MENTIONED
    return Role.ON_HAND


def _refined(term: Term, role: Role, clause: Clause) -> Role:
    """A clause can hold two roles: "soup using my leeks", "swap the lamb for pork"."""
    before, after = clause.before(term), clause.after(term)
    if before.has(Cue.REPLACES) and before.foods and before.has(Cue.FOR, Cue.WITH, Cue.LINK):
        return Role.ON_HAND
    if role is Role.ON_HAND:
        is_dish = term.has(Cue.CUISINE) or (term.has(Cue.DISH) and not before.has(Cue.HAVE))
        return Role.WANTED if is_dish or not term.food else role
    if role is Role.WANTED and not term.has(Cue.DISH, Cue.CUISINE):
        link = before.first(Cue.WITH)
        cooked_with = link and (before.has(Cue.COOK, Cue.ASKS) or len(clause.after(link).foods) > 1)
        is_mine = any(word.text in {"my", "these", "this", "our"} for word in before.terms[-2:])
        listed = len(clause.foods) > 2 and not before.has(*_ASKING) and not after.has(Cue.DISH)
        return Role.ON_HAND if cooked_with or is_mine or listed else role
    if role in {Role.LACKING, Role.UNWANTED, Role.DISLIKED} and term.has(Cue.DISH):
        # In "can't face a curry" the dish is turned down; in "no onion soup"... it is too.
        return Role.WANTED if before.foods and before.has(*_ASKING) else role
    return role


def _refers_back(clause: Clause, said: Role) -> bool:
    """Whether a clause with no food is about the last one: "olives, can't stand them"."""
    if said is Role.ON_HAND or clause.has(Cue.MORE, *MEALS, Cue.COOK, Cue.MOOD):
        return False
    about_another_thing = any(term.is_plain for term in clause.terms[-1:])
    return clause.has(Cue.IT) or not (about_another_thing or clause.has(*PEOPLE, Cue.LINK))


def _carried(clause: Clause, role: Role | None) -> Role | None:
    """The role that runs on into a bare list: "we're out of eggs, milk and butter"."""
    if clause.ending in {".", "?"} or (clause.ending == "\n" and clause.foods):
        return None
    # "No rice, pasta though" and "not lamb, pork" turn round at the comma.
    is_denial = clause.has(Cue.NOT, Cue.REPLACES) and not clause.has(Cue.LIKE, Cue.DISLIKE)
    ends_in_list = not clause.foods or bool(clause.terms[-1].food)
    return role if ends_in_list and not is_denial else None
