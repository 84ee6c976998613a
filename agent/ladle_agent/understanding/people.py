"""Who each clause is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from ladle.kitchen.people import COOK, Person
from ladle.kitchen.words import fold
from ladle_agent.understanding.clauses import Clause, is_name
from ladle_agent.understanding.cues import PEOPLE, Cue
from ladle_agent.understanding.terms import Term

_MAX_NAME = 40


@dataclass(frozen=True)
class Eater:
    name: str
    guest: bool = False


A_GUEST = Eater("guest", guest=True)
# Holds the foods that are kept out of a conversation only to be safe.
THE_TABLE = Eater("the table", guest=True)
_THE_COOK = Eater(COOK)
_SOMEONE = Eater("someone at home")


def read_eaters(
    clauses: Sequence[Clause], known: Sequence[Person], guests: Sequence[Person]
) -> dict[Clause, list[Eater]]:
    """A clause that names nobody is about whoever the one before it was about."""
    cast = _Cast(clauses, known, guests)
    eaters: dict[Clause, list[Eater]] = {}
    current = [_THE_COOK]
    for at, clause in enumerate(clauses):
        if at and any(eater.guest for eater in current) and _lets_go(clauses[:at], clause):
            current = [eater for eater in current if not eater.guest] or [_THE_COOK]
        current = eaters[clause] = cast.named_in(clause) or current
    return eaters


def _lets_go(earlier: Sequence[Clause], clause: Clause) -> bool:
    """Whether a visitor who was just named is no longer the one spoken of."""
    is_ours = any(term.text in {"here", "mine"} for term in clause.terms)
    previous = earlier[-1]
    # "People keep asking. It's a milk allergy." "A friend sent me. Nut allergy."
    is_to_be_fed = any(c.has(Cue.VISIT, Cue.FOR, Cue.ALLERGY, Cue.CANNOT) for c in earlier)
    is_general = previous.starts_with(Cue.ANYONE) and not previous.has(Cue.VISIT)
    was_nobody = is_general or not is_to_be_fed
    return is_ours or (was_nobody and previous.sentence != clause.sentence)


class _Cast:
    """The people of one message, so that "she" can be the last one named."""

    def __init__(
        self, clauses: Sequence[Clause], known: Sequence[Person], guests: Sequence[Person]
    ) -> None:
        self._met = {fold(person.name): Eater(person.name) for person in known}
        self._met |= {fold(person.name): Eater(person.name, guest=True) for person in guests}
        self._visits = [clause for clause in clauses if clause.has(Cue.VISIT)]
        self._has_lodger = any(clause.has(Cue.RESIDENT) for clause in clauses)
        self._last_clause: Clause | None = None
        others = [
            eater for eater in self._met.values() if eater.name != COOK and eater != THE_TABLE
        ]
        self._latest = others[0] if len(others) == 1 else _SOMEONE

    def named_in(self, clause: Clause) -> list[Eater]:
        """The last person named, with anyone joined to them by "and"."""
        group: list[Eater] = []
        owners: list[Eater] = []
        joined = False
        for term in clause.terms:
            eater = self._eater(term, clause)
            if eater is None:
                joined = joined or (term.has(Cue.AND) and bool(group))
            elif term.has(Cue.OWNER):
                owners = [eater]
            else:
                group = [*group, eater] if joined and not term.has(Cue.THIRD) else [eater]
                joined = False
                # In "the sitter eats with the kids and she...", "she" is the sitter.
                is_company = any(word.has(Cue.WITH) for word in clause.before(term).terms[-2:])
                if eater.name != COOK and not (is_company and self._latest.guest):
                    self._latest = eater
        self._last_clause = clause if clause.ending == "," else None
        return list(dict.fromkeys(group or owners))

    def _eater(self, term: Term, clause: Clause) -> Eater | None:
        if term.has(*PEOPLE):
            return self._relation(term, clause)
        if person := self._named(term, clause):
            return person
        # Some phrases hold their pronoun: "could kill him", "we like".
        words = set(term.text.split())
        if term.text == "one" and any(visit.sentence == clause.sentence for visit in self._visits):
            return A_GUEST if clause.after(term).starts_with(Cue.BE, Cue.HAVE, Cue.CANNOT) else None
        if term.has(Cue.SELF) or words & {"i", "me", "we"}:
            return _THE_COOK
        if not (term.has(Cue.THIRD) or words & {"he", "him", "she", "her"}):
            return None
        return A_GUEST if self._latest is _SOMEONE and clause.has(Cue.VISIT) else self._latest

    def _relation(self, term: Term, clause: Clause) -> Eater:
        if term.has(Cue.ANYONE):
            return _SOMEONE if clause.has(Cue.HOME, Cue.RESIDENT) else A_GUEST
        name = "child" if term.text == "yo" or term.text.endswith(" old") else term.text
        # A visitor's son is a visitor, and not the cook's son.
        if self._latest.guest and _is_owned(term, clause):
            return A_GUEST
        if term.has(Cue.VISITOR):
            name = A_GUEST.name if term.text.count(" ") > 1 and "law" not in name else name
            is_guest = not self._has_lodger
        else:
            is_guest = term.has(Cue.RELATIVE) and not self._has_lodger and self._is_visiting(term)
        return self._met.setdefault(name, Eater(name, is_guest))

    def _is_visiting(self, relative: Term) -> bool:
        """A visit is theirs unless it is told of somebody else."""
        return any(
            relative in visit.terms or not visit.has(Cue.VISITOR, Cue.FAMILY)
            for visit in self._visits
        )

    def _named(self, term: Term, clause: Clause) -> Eater | None:
        name = term.typed.partition("'")[0][:_MAX_NAME]
        key = fold(name)
        if key in self._met and key != COOK and (term.is_plain or name.istitle()):
            return self._met[key]
        # "My daughter Mia", "the little one (Ava)".
        lead_up = clause.before(term) if len(clause.terms) > 1 else self._last_clause
        is_apposed = term.is_plain and lead_up is not None and lead_up.ends_with(*PEOPLE)
        if not (is_name(term, clause.after(term).terms) or (is_apposed and name.istitle())):
            return None
        if is_apposed:
            is_guest = self._latest.guest
        else:
            is_guest = clause.has(Cue.VISIT) and not clause.has(*PEOPLE)
        return self._met.setdefault(key, Eater(name.title(), is_guest))


def _is_owned(term: Term, clause: Clause) -> bool:
    return clause.follows(term, Cue.THIRD, Cue.VISITOR, Cue.RELATIVE)
