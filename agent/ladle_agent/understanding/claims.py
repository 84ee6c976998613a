"""What a message says about allergies, and whether it means it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ladle.kitchen.foods import Foods
from ladle.kitchen.restrictions import resolve
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import CONDITIONS, DIETS, PEOPLE, PRONOUNS, REQUESTS, Cue
from ladle_agent.understanding.lists import (
    SIGNALS,
    Place,
    common_allergens,
    foods_of,
    suspects_of_hazard,
    trailing,
)
from ladle_agent.understanding.terms import Term

_SOMEONE_REAL = (Cue.FAMILY, Cue.RELATIVE, Cue.VISITOR, *PRONOUNS)
_HAS_ITS_OWN_VERB = (
    *REQUESTS, *DIETS, Cue.NOT, Cue.FINE, Cue.LIKE, Cue.DISLIKE, Cue.EATS, Cue.LACK, Cue.STOCKED,
    Cue.HAVE, Cue.WITHOUT, Cue.VISIT, Cue.OUTGROWN,
)  # fmt: skip
# How many clauses away a list may run, which keeps the work linear.
_REACH = 30


class Stance(Enum):
    TOLD = auto()
    # A need of this meal only: "a nut-free cake for school".
    REQUESTED = auto()
    # Perhaps told, in words that the grammar does not know.
    SUSPECTED = auto()
    OUTGROWN = auto()
    DENIED = auto()
    # A question, a joke, a hypothesis or someone else's words.
    IDLE = auto()


@dataclass(frozen=True)
class Claim:
    clause: Clause
    stance: Stance
    terms: Sequence[Term]
    # The word that tells of it, where it has one of its own.
    signal: Term | None = None

    @property
    def lacks_its_food(self) -> bool:
        """True of "I'm allergic" and "she can't have those"; not of "allergic to mornings"."""
        if self.stance is not Stance.TOLD or self.terms or self.signal is None:
            return False
        rest = self.clause.after(self.signal)
        if self.signal.has(Cue.CANNOT):
            return rest.starts_with(Cue.IT) and self.signal.text.split()[-1] not in {"do", "take"}
        has_an_object = (
            rest.starts_with(Cue.LINK) and len(rest.core) > 1 and not rest.has(Cue.IT, Cue.ANYTHING)
        )
        return not has_an_object

    @property
    def names(self) -> list[str]:
        """What to pass to `resolve`."""
        return [
            CONDITIONS[cue] if (cue := term.among(CONDITIONS)) else term.text for term in self.terms
        ]


def read_claims(clauses: Sequence[Clause], foods: Foods) -> list[Claim]:
    claims: list[Claim] = []
    for at, clause in enumerate(clauses):
        earlier = clauses[max(0, at - _REACH) : at][::-1]
        place = Place(clause, earlier, clauses[at + 1 : at + _REACH])
        signals = [term for term in clause.terms if _is_signal(term, place)]
        if not signals and (hazard := clause.first(Cue.HAZARD)):
            signals = [hazard] if suspects_of_hazard(place, foods) else []
        stated = [_claim(signal, place, foods) for signal in signals]
        claims += stated or _borrowed(place, claims[-1] if claims else None, foods)
    return _without_the_denied(claims + _labelled(clauses, claims, foods))


def _without_the_denied(claims: list[Claim]) -> list[Claim]:
    """A food that its own clause clears is not the culprit of a neighbouring one."""
    cleared = {
        term
        for claim in claims
        if claim.stance is Stance.DENIED
        for term in claim.terms
        if term in claim.clause.terms
    }
    return [
        replace(claim, terms=[term for term in claim.terms if term not in cleared])
        if claim.signal and claim.signal.has(Cue.HAZARD) and claim.stance is Stance.TOLD
        else claim
        for claim in claims
    ]


def _labelled(clauses: Sequence[Clause], claims: list[Claim], foods: Foods) -> list[Claim]:
    """Where an allergy is told at all, "eldest: nuts" tells one too, wherever it stands."""
    if not any(claim.stance is Stance.TOLD for claim in claims):
        return []
    spoken_for = {claim.clause for claim in claims}
    return [
        Claim(clause, Stance.TOLD, allergens)
        for at, clause in enumerate(clauses)
        if clause not in spoken_for
        and all(term.food or term.has(*PEOPLE, Cue.OWNER, Cue.BE) for term in clause.core)
        and (clause.has(*PEOPLE) or _is_labelled(clauses, at))
        and (allergens := common_allergens(clause, foods))
    ]


def _claim(signal: Term, place: Place, foods: Foods) -> Claim:
    stance = _stance(signal, place)
    named = foods_of(signal, place, foods, is_told=stance is Stance.TOLD)
    claim = Claim(place.clause, stance, named, signal)
    is_doubted = place.clause.before(signal).has(Cue.DOUBT)
    if is_doubted and not any(resolve(name, foods)[0] for name in claim.names):
        return replace(claim, stance=Stance.IDLE)
    return claim


def _is_signal(term: Term, place: Place) -> bool:
    if not term.has(Cue.UPSET):
        return term.has(*SIGNALS)
    # Being ill tells of an allergy only where a food is blamed.
    clause, before = place.clause, place.clause.before(term)
    if cause := before.first(Cue.CAUSES):
        blamed = before.before(cause)
        return bool(blamed.foods or blamed.has(Cue.IT)) and not blamed.has(Cue.ASKS, Cue.WANT)
    is_conditional = any(
        part.has(Cue.IF, Cue.WHEN) and part.has(Cue.EATS, Cue.HAVE) and not part.has(*REQUESTS)
        for part in (clause, *place.sentence_so_far[:1])
    )
    is_from = clause.after(term).starts_with(Cue.LINK) and not clause.has(*REQUESTS, Cue.WITH)
    return before.has(*_SOMEONE_REAL) and (is_conditional or is_from)


def _stance(signal: Term, place: Place) -> Stance:
    if _is_idle(signal, place):
        return Stance.IDLE
    if not signal.has(Cue.CANNOT, Cue.FORBIDDEN) and _is_outgrown(place):
        return Stance.OUTGROWN
    if _is_denied(signal, place.clause):
        return Stance.DENIED
    if signal.has(Cue.FREE) and not _is_way_of_life(signal, place):
        return Stance.REQUESTED
    return Stance.REQUESTED if _is_for_tonight(signal, place.clause) else Stance.TOLD


def _is_for_tonight(signal: Term, clause: Clause) -> bool:
    """As in "can't do fish today" and "can't have pasta again", but not "ever again"."""
    after = clause.after(signal)
    is_repeat = any(term.text == "again" for term in after.terms) and not (
        after.has(Cue.LASTING) or "ever" in signal.text
    )
    return signal.has(Cue.CANNOT) and (is_repeat or after.ends_with(Cue.TONIGHT))


def _is_idle(signal: Term, place: Place) -> bool:
    clause, before = place.clause, place.clause.before(signal)
    lead_up = [before, *place.sentence_so_far]
    is_personal = before.has(*_SOMEONE_REAL)
    if any(part.has(Cue.JOKE) for part in (clause, *place.later[:1])):
        return True
    if before.has(Cue.PRETEND, Cue.INEDIBLE) and not before.has(Cue.AND):
        return True
    reported = before.after(source) if (source := before.first(Cue.HEARSAY)) else before
    if any(part.has(Cue.HEARSAY) for part in lead_up) and not reported.has(*_SOMEONE_REAL):
        return True
    # "A guy at work was allergic to garlic" is a story.
    if before.has(Cue.VISITOR) and any(word.text == "was" for word in before.core[-1:]):
        return not any(part.has(Cue.VISIT) for part in (*place.earlier, clause, *place.later))
    if signal.has(Cue.SYMPTOM, Cue.UPSET):
        return clause.is_question and not is_personal
    # "What can I make with my nut allergy?" asks something else, and takes the allergy as given.
    is_given = any(part.has(*REQUESTS) for part in lead_up) or before.has(Cue.FOR, Cue.REMEMBER)
    if supposing := before.first(Cue.IF):
        # "If it helps, I'm allergic" and "not sure if I'm allergic" suppose nothing.
        supposed = before.after(supposing)
        is_hedge = any(word.has(Cue.FILLER) for word in before.before(supposing).terms[-1:])
        is_aside = sum(word.has(Cue.SUBJECT, Cue.IT, *PEOPLE) for word in supposed.core) > 1
        return not (is_given or is_hedge or is_aside)
    return clause.is_question and not (is_given or _tells_while_asking(before))


def _tells_while_asking(before: Clause) -> bool:
    """As in "is pesto OK with my nut allergy?", "did I say my son is allergic to fish?"."""
    has_own_verb = any(word.has(Cue.BE) and word.has(Cue.AUXILIARY) for word in before.core[2:])
    is_owned = any(word.has(Cue.OWNER) for word in before.core[2:][-2:])
    is_personal = before.has(*_SOMEONE_REAL)
    # "Which I'm allergic to" and "why must I be allergic" ask nothing.
    is_rhetorical = any(word.text in {"which", "why"} for word in before.core[:1])
    is_stated = has_own_verb or is_rhetorical or before.has(Cue.YOU)
    return is_owned or before.has(Cue.WITH) or (is_personal and is_stated)


def _is_outgrown(place: Place) -> bool:
    """Said in the clause, or just after it of the same foods: "was allergic but grew out of it"."""
    own = {term.food for term in place.clause.foods}
    for clause in (place.clause, *place.later[:2]):
        is_another = clause.has(*SIGNALS) or {term.food for term in clause.foods} - own
        if clause is not place.clause and is_another:
            break
        if ended := clause.first(Cue.OUTGROWN, Cue.ANY_MORE):
            is_denied = clause.before(ended).has(Cue.NOT)
            is_hoped = clause.is_question or clause.has(Cue.IF, Cue.PRETEND)
            # "Not allergic any more" needs its "not"; "has not grown out of it" is undone by it.
            return is_denied == ended.has(Cue.ANY_MORE) and not is_hoped
    return False


def _is_denied(signal: Term, clause: Clause) -> bool:
    before = clause.before(signal)
    denial = before.first(Cue.NOT)
    if denial is None or signal.has(Cue.CANNOT, Cue.FORBIDDEN):
        return False
    between = before.after(denial)
    # The denial is over by the end of "no nuts and allergic" and of "nothing bad just an allergy".
    is_closed = between.foods and between.terms[-1].has(Cue.AND)
    if is_closed or any(term.text in {"just", "only"} for term in between.terms):
        return False
    # A new subject begins a new statement: "didn't I say I'm allergic".
    if between.has(Cue.SUBJECT) or (between.has(*SIGNALS) and not between.has(Cue.AND)):
        return False
    # "No nuts, allergy" without its comma denies nothing, nor does "not suitable for coeliacs".
    turns_down_a_food = any(term.text.endswith("s") for term in between.foods)
    is_about_more = len(between.core) - len(between.foods) > 4 or between.has(
        Cue.OUTGROWN, Cue.FOR, Cue.OWNER, Cue.EXCEPT, Cue.WITHOUT, *REQUESTS
    )
    return not turns_down_a_food and not is_about_more


def _is_way_of_life(free: Term, place: Place) -> bool:
    """True of "we're nut free" and "a nut-free house", and not of "a nut-free cake"."""
    clause = place.clause
    if clause.has(Cue.TONIGHT) and not clause.has(Cue.LASTING):
        return False
    if clause.has(Cue.HOME, Cue.LASTING, Cue.HAZARD) or clause.after(free).starts_with(*PEOPLE):
        return True
    if clause.ends_with(Cue.STOCKED) and not clause.has(Cue.HAVE):
        return True
    if clause.before(free).has(Cue.MUST) and clause.has(*PEOPLE, Cue.SELF):
        return True
    # In "I'm dairy, egg and nut free" the subject is clauses back.
    opening = next((c for c in place.sentence_so_far if not c.is_list), None)
    if opening and clause.terms[0].food and opening.terms[-1].food:
        return opening.describes_a_person(opening.terms[-1])
    return clause.describes_a_person(free)


def _borrowed(place: Place, last: Claim | None, foods: Foods) -> Iterator[Claim]:
    """Claims with no allergy word of their own, most of which lean on the claim before them."""
    clause = place.clause
    if clause.has(Cue.OUTGROWN) and clause.foods and _is_outgrown(place):
        yield Claim(clause, Stance.OUTGROWN, clause.foods)
    if last is None or last.clause not in place.earlier[:8] or clause.is_question:
        return
    # "Not allergic to much, only nuts", where "no allergies, only eggs" is the shopping.
    is_narrowed = (
        last.clause.has(Cue.LINK)
        and not last.terms
        and clause.is_list
        and any(term.text in {"only", "just", "until"} for term in clause.terms[:2])
    )
    is_exception = (clause.starts_with(Cue.EXCEPT) or is_narrowed) and last.clause is place.earlier[
        0
    ]
    if last.stance is Stance.DENIED and is_exception:
        yield Claim(clause, Stance.TOLD, trailing(clause, place, foods))
    if last.stance is Stance.DENIED and _is_a_reversal(clause):
        yield Claim(clause, Stance.TOLD, clause.foods or last.terms)
    is_person = clause.starts_with(*PEOPLE, Cue.OWNER, Cue.SUBJECT, Cue.MORE) or any(
        term.is_plain and term.typed.istitle() and clause.after(term).starts_with(Cue.BE, Cue.LINK)
        for term in clause.core[:1]
    )
    if last.stance is not Stance.TOLD or clause.has(*_HAS_ITS_OWN_VERB):
        return
    if clause.is_list and _is_a_label(place.earlier[0]):
        yield Claim(clause, Stance.TOLD, trailing(clause, place, foods))
    elif is_person and clause.foods and not _is_one_more_item(clause):
        yield Claim(clause, Stance.TOLD, trailing(clause.after(clause.core[0]), place, foods))
    elif clause.has(Cue.SAME) and clause.has(*_SOMEONE_REAL) and len(clause.core) <= 3:
        yield Claim(clause, Stance.TOLD, last.terms)


def _is_a_reversal(clause: Clause) -> bool:
    """The end of "I thought I wasn't allergic, but I am" and "not to egg, but he is to soy"."""
    if not clause.starts_with(Cue.SUBJECT) or not (verb := clause.first(Cue.BE)):
        return False
    return verb in clause.core[1:2] and all(term.text == "to" for term in clause.core[2:3])


def _is_one_more_item(clause: Clause) -> bool:
    """The end of "allergic to mornings, my boss and eggs"."""
    return clause.has(Cue.VISITOR) and clause.before(clause.foods[0]).terms[-1].has(Cue.AND)


def _is_labelled(clauses: Sequence[Clause], at: int) -> bool:
    """True of the peanuts in "son: peanuts" and in "peanuts - me"."""
    return any(map(_is_a_label, clauses[max(0, at - 1) : at])) or any(
        clauses[at].ending == ","
        and len(after.core) <= 2
        and after.ends_with(*_SOMEONE_REAL)
        and all(term.has(Cue.OWNER, *_SOMEONE_REAL) for term in after.core)
        for after in clauses[at + 1 : at + 2]
    )


def _is_a_label(clause: Clause) -> bool:
    """The "Son:" of "Son: peanuts"."""
    return len(clause.core) <= 2 and clause.ends_with(*_SOMEONE_REAL) and clause.ending == ","
