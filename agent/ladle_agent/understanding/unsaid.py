"""What an allergy leaves unsaid: its food ("he's allergic to them") or its verb ("my son is")."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ladle.kitchen.foods import Foods
from ladle_agent.understanding.claims import Claim, Stance, read_claims
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import CONDITIONS, MEALS, PEOPLE, PRONOUNS, REQUESTS, Cue
from ladle_agent.understanding.lists import common_allergens, ingredients, is_common_allergen
from ladle_agent.understanding.terms import Term

_VERBS = (Cue.BE, Cue.AUXILIARY, Cue.HAVE)
_BARE = (*_VERBS, *PEOPLE, *PRONOUNS, Cue.IT, Cue.OPINES, Cue.ASIDE)
# How many clauses after a claim can still answer it.
_REACH = 3


def read_whole_claims(clauses: Sequence[Clause], foods: Foods) -> list[Claim]:
    """The claims of a message, completed from the rest of it."""
    claims = read_claims(clauses, foods)
    for claim in list(claims):
        start = clauses.index(claim.clause) + 1
        claims += _answers(claim, clauses[start : start + _REACH + 1], foods)
        claims += _last_item(claim, clauses[start : start + _REACH], foods)
    return _with_foods_found(claims, clauses, foods)


def carried_over(
    clauses: Sequence[Clause], claims: Sequence[Claim], earlier: Sequence[Clause], foods: Foods
) -> Iterator[Claim]:
    """The allergies that this message and the one before it tell between them."""
    if any(claim.terms for claim in claims):
        return
    before = read_whole_claims(earlier, foods)
    told_before = [claim for claim in before if claim.stance is Stance.TOLD]
    named = [term for clause in clauses for term in clause.foods]
    if named and told_before and all(_is_an_afterthought(c) for c in clauses if c.foods):
        # "My son has an allergy." "Sesame." Or "I'm allergic to egg." "And sesame."
        is_awaited = all(claim.lacks_its_food for claim in told_before)
        is_added = (
            (clauses[0].terms[0].has(Cue.AND, Cue.ALSO) or clauses[0].has(Cue.ALSO, Cue.SAME))
            and all(is_common_allergen(term, foods) for term in named)
            and not any(clause.has(Cue.HAVE, *REQUESTS) and clause.foods for clause in earlier)
        )
        if is_awaited or is_added:
            yield _naming(told_before[-1], named, foods)
    elif not named and not any(claim.terms for claim in told_before):
        candidates = [term for clause in earlier for term in ingredients(clause)]
        candidates = candidates or [term for clause in earlier for term in clause.foods]
        for claim in claims:
            if claim.lacks_its_food and _points_back(claim):
                yield _naming(claim, candidates, foods, sure=len(candidates) == 1)


def _answers(claim: Claim, later: Sequence[Clause], foods: Foods) -> Iterator[Claim]:
    """The ends of "I'm not allergic to egg, my son is" and "he outgrew milk but not egg"."""
    for clause, following in zip(later[:_REACH], [*later[1:], None], strict=False):
        if claim.stance is Stance.OUTGROWN and clause.starts_with(Cue.NOT, Cue.EXCEPT):
            yield Claim(clause, Stance.TOLD, common_allergens(clause, foods))
        if clause.foods:
            return
        # "We hoped she had grown out of it, but no."
        if claim.stance is Stance.OUTGROWN and [t.text for t in clause.terms] == ["but", "no"]:
            yield Claim(clause, Stance.TOLD, claim.terms)
        # "We have: eggs, ham" is only cut short by its colon.
        leads_a_list = following and following.is_list and following.sentence == clause.sentence
        is_an_allergy = claim.signal and claim.signal.has(Cue.ALLERGY, *CONDITIONS)
        if is_an_allergy and claim.terms and _owns_up(clause) and not leads_a_list:
            yield Claim(clause, Stance.TOLD, claim.terms)


def _last_item(claim: Claim, later: Sequence[Clause], foods: Foods) -> Iterator[Claim]:
    """The one real allergy of "allergic to mornings, my boss and eggs"."""
    if claim.stance is not Stance.TOLD or claim.terms:
        return
    terms = [
        t for clause in later if clause.sentence == claim.clause.sentence for t in clause.terms
    ]
    sentence = Clause(tuple(t for t in terms if not t.has(Cue.FILLER)), claim.clause.sentence, "")
    for first in common_allergens(sentence, foods)[:1]:
        if first is sentence.foods[0] and any(
            t.has(Cue.AND) for t in sentence.before(first).terms[-1:]
        ):
            yield replace(claim, terms=[first])


def _owns_up(clause: Clause) -> bool:
    """True of "my wife does", "I think I am", "that's me" and "mine, not hers"."""
    if any(term.text == "mine" for term in clause.terms[:2]):
        return not (clause.has(Cue.NOT) and clause.has(*_VERBS, Cue.LACK))
    is_bare = all(term.has(*_BARE) for term in clause.core) and not clause.has(Cue.NOT)
    is_ours = clause.has(Cue.SELF, Cue.FAMILY) and clause.has(*_VERBS)
    is_able = any(term.text in {"can", "could"} for term in clause.terms)
    return is_bare and is_ours and not (is_able or clause.is_question)


def _with_foods_found(claims: list[Claim], clauses: Sequence[Clause], foods: Foods) -> list[Claim]:
    """An allergy that is told must be to something: "dairy free please, I'm allergic"."""
    told = [claim for claim in claims if claim.stance is Stance.TOLD]
    lacking = next((claim for claim in told if claim.lacks_its_food), None)
    if lacking is None or any(claim.terms for claim in told):
        return claims
    shy = [
        claim
        for claim in claims
        if claim.stance is Stance.REQUESTED
        or (
            claim.stance is Stance.OUTGROWN
            and clauses.index(claim.clause) < clauses.index(lacking.clause)
        )
    ]
    if named := [term for claim in shy for term in claim.terms]:
        return [claim for claim in claims if claim not in shy] + [replace(lacking, terms=named)]
    claimed = {term for claim in claims for term in claim.terms}
    loose = [
        term
        for clause in clauses
        if not clause.has(
            Cue.STOCKED, Cue.LACK, Cue.FINE, Cue.EATS, *MEALS, Cue.DISH, Cue.RECIPE, Cue.COOK
        )
        and (clause.is_question or not clause.has(Cue.HAVE, Cue.WANT))
        and len(common_allergens(clause, foods)) == len(clause.foods)
        for term in common_allergens(clause, foods)
        if term not in claimed
    ]
    return [*claims, replace(lacking, terms=loose)] if loose else claims


def _is_an_afterthought(clause: Clause) -> bool:
    return all(
        (term.food and not term.has(Cue.DISH)) or term.has(Cue.LINK, Cue.SAME, Cue.IT, Cue.BE)
        for term in clause.core
    )


def _points_back(claim: Claim) -> bool:
    """True of "he's allergic to them" and "it's an allergy"; not of "with my allergy"."""
    return claim.clause.has(Cue.IT) or claim.clause.core[-1].text in {"allergic", "intolerant"}


def _naming(claim: Claim, terms: list[Term], foods: Foods, *, sure: bool = True) -> Claim:
    """Among several foods the common allergens are the likely ones. Failing those, any may be."""
    if sure:
        return replace(claim, terms=terms)
    if allergens := [term for term in terms if is_common_allergen(term, foods)]:
        is_settled = len(allergens) in {1, len(terms)}
        stance = Stance.TOLD if is_settled else Stance.SUSPECTED
        return replace(claim, terms=allergens, stance=stance)
    return replace(claim, terms=terms, stance=Stance.SUSPECTED)
