"""What a message says about allergies: which foods, and whether it is meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from ladle.kitchen.foods import Foods
from ladle.kitchen.restrictions import resolve
from ladle_agent.understanding.clauses import Clause
from ladle_agent.understanding.cues import CONDITIONS, DIETS, MEALS, PEOPLE, PRONOUNS, Cue
from ladle_agent.understanding.terms import Term
from ladle_agent.understanding.words import is_everyday

_SIGNALS = (Cue.ALLERGY, Cue.CANNOT, Cue.FORBIDDEN, Cue.SYMPTOM, Cue.UPSET, Cue.FREE, *CONDITIONS)
_REQUESTS = (Cue.DISH, Cue.RECIPE, Cue.COOK, Cue.WANT, *MEALS)
_ENDS_A_LIST = (*_REQUESTS, *_SIGNALS, *PEOPLE, Cue.FOR, Cue.WITH, Cue.BE, Cue.HAVE)
_SAYS_OTHERWISE = (
    Cue.BE, Cue.HAVE, Cue.STOCKED, Cue.FINE, Cue.NOT, Cue.LACK, Cue.TONIGHT, Cue.JOINT, Cue.EXCEPT,
    Cue.LIKE, Cue.DISLIKE, Cue.SUBJECT, Cue.FOR,
)  # fmt: skip
# No one sentence of a person's lists more; the cap keeps the work linear.
_REACH = 40


class Stance(Enum):
    TOLD = auto()
    # A need of this meal only: "a nut-free cake for school".
    REQUESTED = auto()
    OUTGROWN = auto()
    DENIED = auto()
    # A question, a joke, a hypothesis or someone else's words.
    IDLE = auto()


@dataclass(frozen=True)
class Claim:
    clause: Clause
    stance: Stance
    terms: tuple[Term, ...]

    @property
    def names(self) -> list[str]:
        """What to pass to `resolve`."""
        return [
            CONDITIONS[cue] if (cue := term.among(CONDITIONS)) else term.text for term in self.terms
        ]


@dataclass(frozen=True)
class _Place:
    """A clause with its neighbours, nearest first on both sides."""

    clause: Clause
    earlier: Sequence[Clause]
    later: Sequence[Clause]

    @property
    def sentence_so_far(self) -> list[Clause]:
        return [other for other in self.earlier if other.sentence == self.clause.sentence]


def read_claims(clauses: Sequence[Clause], foods: Foods) -> list[Claim]:
    claims: list[Claim] = []
    for at, clause in enumerate(clauses):
        place = _Place(
            clause, clauses[max(0, at - _REACH) : at][::-1], clauses[at + 1 : at + _REACH]
        )
        stated = [
            Claim(clause, _stance(signal, place), tuple(_objects(signal, place, foods)))
            for signal in clause.terms[: _REACH * 5]
            if _is_signal(signal, place)
        ]
        claims += stated or _elliptical(place, claims[-1] if claims else None)
    return claims


def _is_signal(term: Term, place: _Place) -> bool:
    if not term.has(Cue.UPSET):
        return term.has(*_SIGNALS)
    before = place.clause.before(term)
    cause = before.first(Cue.CAUSES)
    caused = cause is not None and before.after(cause).has(*PRONOUNS, *PEOPLE)
    if caused and cause and (before.before(cause).foods or before.before(cause).has(Cue.IT)):
        return True
    trigger = place.clause.after(term).first(Cue.IF)
    return (
        trigger is not None
        and place.clause.has(*PRONOUNS, *PEOPLE)
        and place.clause.has(Cue.EATS, Cue.HAVE)
    )


def _stance(signal: Term, place: _Place) -> Stance:
    clause, before = place.clause, place.clause.before(signal)
    if signal.has(Cue.FREE):
        return _stance_of_free(signal, place)
    if _is_idle(signal, place):
        return Stance.IDLE
    if _is_outgrown(signal, place):
        return Stance.OUTGROWN
    denial = before.first(Cue.NOT)
    # "No nuts, allergy" without its comma, and "has not outgrown her allergy", deny nothing.
    if denial and not before.has(Cue.OUTGROWN) and not clause.has(Cue.EXCEPT):
        between = before.after(denial)
        if not any(term.text.endswith("s") for term in between.foods) and not between.has(Cue.FOR):
            return Stance.DENIED
    return Stance.TOLD


def _stance_of_free(signal: Term, place: _Place) -> Stance:
    before, after = place.clause.before(signal), place.clause.after(signal)
    asked_about = place.clause.is_question and not place.clause.has(*_REQUESTS, Cue.YOU)
    if asked_about or (asked_about is False and place.clause.terms[0].text in {"is", "are"}):
        return Stance.IDLE
    if _is_outgrown(signal, place):
        return Stance.OUTGROWN
    if before.has(Cue.NOT):
        return Stance.DENIED
    of_a_home = (
        place.clause.has(Cue.RESIDENT, Cue.LASTING)
        or after.has(Cue.FAMILY)
        and not after.has(Cue.FOR)
    )
    subject = next(
        (c for c in (before, *place.sentence_so_far) if not c.is_list and c.terms), before
    )
    of_a_person = subject.has(Cue.BE, Cue.EATS) and not subject.has(Cue.IT, *_REQUESTS)
    of_a_person = of_a_person and (subject.has(*PRONOUNS, *PEOPLE) or not after.foods)
    lasting = (of_a_home or of_a_person) and not place.clause.has(Cue.TONIGHT)
    return Stance.TOLD if lasting else Stance.REQUESTED


def _is_idle(signal: Term, place: _Place) -> bool:
    clause, before = place.clause, place.clause.before(signal)
    lead_up = [before, *place.sentence_so_far]
    if any(part.has(Cue.JOKE) for part in (clause, *lead_up, *place.later[:1])):
        return True
    if (
        any(part.has(Cue.PRETEND) for part in lead_up)
        or before.has(Cue.INEDIBLE)
        and not before.has(*PEOPLE)
    ):
        return True
    is_personal = before.has(Cue.FAMILY, Cue.RELATIVE, Cue.VISITOR, Cue.SELF, Cue.THIRD)
    if any(part.has(Cue.HEARSAY) for part in lead_up) and not is_personal:
        return True
    if signal.has(Cue.SYMPTOM, Cue.UPSET):
        return clause.is_question and not is_personal
    if (supposed := before.first(Cue.IF)) and supposed.text in {"if", "whether", "unless"}:
        return not any(part.has(*_REQUESTS) for part in lead_up)
    # "What can I make with my nut allergy?" asks something else, and tells of the allergy.
    taken_as_given = before.has(*_REQUESTS, Cue.FOR, Cue.WITH, Cue.REMEMBER, Cue.YOU) and (
        is_personal or before.has(*_REQUESTS, Cue.FOR)
    )
    asks_recall = (
        before.terms
        and before.terms[0].has(Cue.ASKS)
        and not before.has(*_REQUESTS, Cue.FOR, Cue.WITH)
    )
    return clause.is_question and (not taken_as_given or bool(asks_recall))


def _is_outgrown(signal: Term, place: _Place) -> bool:
    if signal.has(Cue.CANNOT, Cue.FORBIDDEN):
        return False
    own = {term.food for term in place.clause.foods}
    for clause in (place.clause, *place.later[:2]):
        if clause is not place.clause and (
            clause.has(*_SIGNALS) or {t.food for t in clause.foods} - own
        ):
            break
        if ended := clause.first(Cue.OUTGROWN):
            denied = clause.before(ended).has(Cue.NOT)
            # "Not allergic any more" needs its "not"; "has not grown out of it" is undone by it.
            needs_denial = ended.text in {"any more", "anymore", "any longer", "after all"}
            return (
                denied == needs_denial
                and not clause.is_question
                and not clause.has(Cue.IF, Cue.PRETEND)
            )
    return False


def _objects(signal: Term, place: _Place, foods: Foods) -> list[Term]:
    if signal.has(*CONDITIONS):
        return [signal]
    before, after = place.clause.before(signal), place.clause.after(signal)
    if signal.has(Cue.SYMPTOM, Cue.UPSET):
        culprits = _leading(before, place, reach=4) + (
            after.foods if not after.has(*_REQUESTS) else []
        )
        return culprits or _eaten_nearby(place)
    leading = (
        []
        if signal.has(Cue.CANNOT)
        else _leading(before, place, reach=1 if signal.has(Cue.FORBIDDEN) else 0)
    )
    if signal.has(Cue.FREE):
        takes_object = bool(after.terms) and after.terms[0].text in {"from", "of"}
        return leading or (_trailing(after, place, foods) if takes_object else [])
    linked = not leading or (bool(after.terms) and after.terms[0].has(Cue.AND) and after.is_list)
    trailing = _trailing(after, place, foods) if linked and not signal.has(Cue.FORBIDDEN) else []
    if leading or trailing:
        return leading + trailing
    about_something_else = after.has(Cue.LINK) and any(
        term.is_plain or term.has(Cue.INEDIBLE, Cue.COOK) for term in after.terms
    )
    return (
        []
        if about_something_else and not after.has(*PEOPLE, Cue.RESIDENT)
        else _from_neighbours(place, foods)
    )


def _leading(before: Clause, place: _Place, reach: int) -> list[Term]:
    """The list that ends at a signal, or up to `reach` words short of it: "egg and nut allergy"."""
    terms = list(reversed(before.terms))
    gap = next((at for at, term in enumerate(terms) if term.food), None)
    if gap is None or sum(not term.has(Cue.FILLER, Cue.ARTICLE) for term in terms[:gap]) > reach:
        return []
    run = list(takewhile(lambda t: t.food or t.has(Cue.AND, Cue.FILLER), terms[gap:]))
    found = [term for term in run if term.food and not term.has(Cue.DISH)]
    joined = any(term.has(Cue.AND) for term in run)
    if not joined:
        found = (
            found[:1]
            if len(found) < 2 or place.clause.has(Cue.HAVE)
            else [
                t for t in found if t is found[0] or t.has(Cue.ALLERGEN) or not t.text.endswith("s")
            ]
        )
    if len(run) + gap == len(terms) and (
        joined or any(t.text in {"allergies", "free"} for t in place.clause.terms)
    ):
        for earlier in place.sentence_so_far:
            if (
                earlier.ending != ","
                or not earlier.terms[-1].food
                or earlier.has(Cue.DISH, Cue.STOCKED, Cue.WANT)
            ):
                break
            found += earlier.foods if earlier.is_list else earlier.terms[-1:]
            if not earlier.is_list:
                break
    return found[::-1]


def _trailing(after: Clause, place: _Place, foods: Foods) -> list[Term]:
    """The list that follows a signal, and runs on over commas: "allergic to egg, milk and soy"."""
    found = _list_at_start(after)
    if not found:
        return []
    previous = place.clause
    for clause in place.later:
        if not _continues(previous, clause, foods):
            break
        found += _list_at_start(clause)
        previous = clause
    return found


def _list_at_start(clause: Clause) -> list[Term]:
    found: list[Term] = []
    expects_item = True
    for at, term in enumerate(clause.terms):
        following = clause.terms[at + 1 : at + 2]
        if (
            found
            and (term.has(*_ENDS_A_LIST) or term.text == "in")
            and not (expects_item and term.food)
        ):
            break
        if (
            term.has(*_REQUESTS)
            and not term.food
            and term.text not in {"anything", "something", "food"}
        ):
            break
        names_a_dish = (
            bool(found and following)
            and not expects_item
            and following[0].has(Cue.DISH, Cue.RECIPE, Cue.STOCKED)
        )
        if (term.food and not names_a_dish) or (expects_item and _is_unlisted_food(term)):
            found.append(term)
        expects_item = term.has(Cue.AND, Cue.LINK) or (expects_item and term.has(Cue.FILLER))
    return found


def _is_unlisted_food(term: Term) -> bool:
    """A rare word in a food's place is taken for a food that the data lacks."""
    word = term.text
    ordinary = (
        is_everyday(word) or is_everyday(word.removesuffix("s")) or word.endswith(("ing", "ly"))
    )
    return term.is_plain and 3 < len(word) < 30 and not ordinary


def _continues(previous: Clause, clause: Clause, foods: Foods) -> bool:
    items = _list_at_start(clause)
    same_sentence = clause.sentence == previous.sentence
    if not items:
        # An aside, such as "all of it" or "badly", does not end the list.
        return same_sentence and all(
            t.is_plain or t.has(Cue.FILLER, Cue.IT, Cue.LINK, Cue.EVERYTHING) for t in clause.terms
        )
    if (
        clause.has(*_SAYS_OTHERWISE, *_SIGNALS, *PEOPLE)
        or items[0].has(Cue.DISH)
        and not resolve(items[0].text, foods)[0]
    ):
        return False
    is_list = clause.is_list or not clause.foods
    if not same_sentence:
        is_added = clause.has(Cue.ALSO) or clause.terms[0].has(Cue.AND)
        return is_list and (is_added or (previous.ending == "\n" and len(items) == 1))
    rest = clause.after(items[0])
    if items[0].has(Cue.DISH) or (clause.ending == "?" and len(items) == 1):
        return False
    opens_with_item = not clause.before(items[0]).has(*_REQUESTS, Cue.ASKS, Cue.WITHOUT)
    return is_list or (
        opens_with_item
        and bool(rest.terms)
        and rest.terms[0].has(Cue.AND)
        and bool(resolve(items[0].text, foods)[0])
    )


def _from_neighbours(place: _Place, foods: Foods) -> list[Term]:
    """The foods of a signal that names none: "no nuts, he's allergic", "allergies: egg, milk"."""
    earlier = next((clause for clause in place.earlier[:3] if clause.foods), None)
    if earlier and (
        earlier.has(Cue.NOT, Cue.WITHOUT, Cue.EATS, Cue.CANNOT) or place.clause.has(Cue.IT)
    ):
        return earlier.foods if not earlier.has(Cue.FINE) else []
    for at, clause in enumerate(place.later[:2]):
        is_answer = clause.is_list or (
            clause.foods
            and clause.has(Cue.NOT, Cue.WITHOUT, Cue.EXCEPT, Cue.IT)
            and not clause.has(Cue.FINE, Cue.LACK, *_SIGNALS)
        )
        if is_answer and not place.clause.has(Cue.NOT) or clause.has(Cue.EXCEPT):
            return _trailing(clause, _Place(clause, (), place.later[at + 1 :]), foods)
        if clause.foods:
            break
    is_topic = (
        earlier is not None
        and earlier.sentence == place.clause.sentence
        and (earlier.is_list or earlier.has(Cue.LIKE))
    )
    return earlier.foods if earlier and is_topic else []


def _eaten_nearby(place: _Place) -> list[Term]:
    for clause in (*place.later[:1], *place.earlier[:2]):
        if clause.foods and clause.has(Cue.EATS, Cue.IF, Cue.NOT, Cue.WITHOUT):
            return [term for term in clause.foods if not term.has(Cue.DISH)]
    return []


def _elliptical(place: _Place, last: Claim | None) -> Iterator[Claim]:
    """A clause that borrows its verb from the claim before it."""
    clause = place.clause
    if (ended := clause.first(Cue.OUTGROWN)) and clause.foods and _is_outgrown(ended, place):
        yield Claim(clause, Stance.OUTGROWN, tuple(clause.foods))
    if last is None or last.clause not in place.earlier or clause.is_question:
        return
    if (
        last.stance is Stance.DENIED
        and clause.foods
        and clause.terms[0].text
        in {"except", "apart from", "other than", "except for", "besides", "aside from", "bar"}
    ):
        yield Claim(clause, Stance.TOLD, tuple(clause.foods))
    if last.stance is not Stance.TOLD or clause.has(
        *_REQUESTS,
        *DIETS,
        Cue.NOT,
        Cue.FINE,
        Cue.LIKE,
        Cue.DISLIKE,
        Cue.EATS,
        Cue.LACK,
        Cue.STOCKED,
    ):
        return
    is_person = (
        clause.has(*PEOPLE, Cue.SUBJECT, Cue.SELF)
        or clause.terms[0].is_plain
        and clause.terms[0].typed.istitle()
    )
    if is_person and clause.foods and not clause.has(Cue.HAVE) and not clause.terms[0].food:
        yield Claim(clause, Stance.TOLD, tuple(clause.foods))
    elif is_person and clause.has(Cue.SAME) and not clause.foods and not clause.has(Cue.VISIT):
        yield Claim(clause, Stance.TOLD, last.terms)
