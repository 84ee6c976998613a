"""The allergies that a message and the one before it tell between them."""

from collections.abc import Sequence
from dataclasses import replace

from ladle.kitchen.foods import Foods
from ladle_agent.understanding.claims import Claim
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import REQUESTS, Cue
from ladle_agent.understanding.lists import ingredients, is_common_allergen
from ladle_agent.understanding.stances import Stance
from ladle_agent.understanding.terms import Term
from ladle_agent.understanding.unsaid import read_whole_claims


def carried_over(
    clauses: Sequence[Clause], claims: Sequence[Claim], earlier: Sequence[Clause], foods: Foods
) -> list[Claim]:
    if any(claim.terms for claim in claims):
        return []
    told = [claim for claim in read_whole_claims(earlier, foods) if claim.stance is Stance.TOLD]
    if named := [term for clause in clauses for term in clause.foods]:
        if not told or not all(_is_an_afterthought(clause) for clause in clauses if clause.foods):
            return []
        # "My son has an allergy." "Sesame."
        is_awaited = all(claim.lacks_its_food for claim in told)
        is_added = _adds_to(earlier, clauses[0]) and all(
            is_common_allergen(t, foods) for t in named
        )
        return [_naming(told[-1], named, foods)] if is_awaited or is_added else []
    if any(claim.terms for claim in told):
        return []
    candidates = [term for clause in earlier for term in ingredients(clause)]
    candidates = candidates or [term for clause in earlier for term in clause.foods]
    return [_naming(claim, candidates, foods) for claim in claims if _points_back(claim)]


def _is_an_afterthought(clause: Clause) -> bool:
    return all(
        (term.food and not term.has(Cue.DISH)) or term.has(Cue.LINK, Cue.SAME, Cue.IT, Cue.BE)
        for term in clause.core
    )


def _adds_to(earlier: Sequence[Clause], opening: Clause) -> bool:
    """True of "and sesame" after "I'm allergic to egg", unless it may add to the shopping."""
    is_more = opening.terms[0].has(Cue.AND) or opening.has(Cue.ALSO, Cue.SAME)
    return is_more and not any(c.foods and c.has(Cue.HAVE, *REQUESTS) for c in earlier)


def _points_back(claim: Claim) -> bool:
    """True of "he's allergic to them" and "it's an allergy"; not of "with my allergy"."""
    if not claim.lacks_its_food:
        return False
    return claim.clause.has(Cue.IT) or claim.clause.core[-1].text in {"allergic", "intolerant"}


def _naming(claim: Claim, terms: list[Term], foods: Foods) -> Claim:
    """Among several foods the common allergens are the likely ones. Failing those, any may be."""
    likely = [term for term in terms if is_common_allergen(term, foods)]
    is_settled = len(terms) == 1 or (bool(likely) and len(likely) in {1, len(terms)})
    stance = Stance.TOLD if is_settled else Stance.SUSPECTED
    return replace(claim, terms=likely or terms, stance=stance)
