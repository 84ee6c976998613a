"""Who each clause is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ladle.kitchen.people import COOK, Person
from ladle.kitchen.words import fold, singular
from ladle_agent.understanding.clauses import Clause, is_name
from ladle_agent.understanding.cues import PEOPLE, Cue
from ladle_agent.understanding.terms import Term
from ladle_agent.understanding.words import is_everyday

_MAX_NAME = 40


@dataclass(frozen=True)
class Eater:
    name: str
    guest: bool = False


THE_COOK = Eater(COOK)
A_GUEST = Eater("guest", guest=True)


def read_eaters(clauses: Sequence[Clause], known: Sequence[Person]) -> dict[Clause, list[Eater]]:
    """A clause that names nobody is about whoever the one before it was about."""
    cast = _Cast(clauses, known)
    eaters: dict[Clause, list[Eater]] = {}
    current = [THE_COOK]
    for clause in clauses:
        current = eaters[clause] = cast.named_in(clause) or current
    return eaters


class _Cast:
    """The people of one message, so that "she" can be the last one named."""

    def __init__(self, clauses: Sequence[Clause], known: Sequence[Person]) -> None:
        self._known = {fold(person.name): person.name for person in known}
        self._resident = any(clause.has(Cue.RESIDENT) for clause in clauses)
        self._visit = any(clause.has(Cue.VISIT) for clause in clauses)
        others = [person.name for person in known if person.name != COOK]
        self._latest = Eater(others[0] if len(others) == 1 else "someone at home")
        if self._visit:
            self._latest = A_GUEST

    def named_in(self, clause: Clause) -> list[Eater]:
        """The last person named, with anyone joined to them by "and"."""
        group: list[Eater] = []
        joined = False
        for term, eater in self._mentions(clause):
            if eater is None:
                joined = joined or term.has(Cue.AND)
                continue
            # In "my son" and "her friend", the first word is only the owner.
            if term.text in {"my", "our", "her", "his", "their"} and group:
                continue
            if term.text in {"my", "our", "her", "his", "their"}:
                group, joined = [eater], False
                continue
            group, joined = [*group, eater] if joined else [eater], False
        return list(dict.fromkeys(group))

    def _mentions(self, clause: Clause) -> Iterator[tuple[Term, Eater | None]]:
        previous = None
        for at, term in enumerate(clause.terms):
            eater = self._eater(term, previous, clause.terms[at + 1 : at + 5])
            if eater and eater != THE_COOK:
                self._latest = eater
            yield term, eater
            previous = term

    def _eater(self, term: Term, previous: Term | None, following: Sequence[Term]) -> Eater | None:
        owned = previous is not None and previous.has(*PEOPLE)
        if term.has(*PEOPLE):
            # A visitor's son is a visitor.
            return self._relation(term, visiting=owned and self._latest.guest)
        if name := self._given_name(term, following, owned):
            if not owned:
                return Eater(name, self._visit and fold(name) not in self._known)
            is_listed = fold(self._latest.name) in self._known and fold(name) not in self._known
            return self._latest if is_listed else Eater(name, self._latest.guest)
        words = set(term.text.split())
        if term.has(Cue.SELF) or words & {"me", "i"}:
            return THE_COOK
        return self._latest if term.has(Cue.THIRD) or words & {"him", "her", "he", "she"} else None

    def _relation(self, term: Term, *, visiting: bool) -> Eater:
        if term.has(Cue.ANYONE):
            return Eater("someone at home") if self._resident and not self._visit else A_GUEST
        name = singular(term.text) if "'" in term.typed else term.text
        if name == "yo" or name.endswith(" old"):
            name = "child"
        if term.has(Cue.VISITOR):
            visiting = self._visit or not self._resident
            name = name if len(name.split()) <= 3 and not name.startswith("one ") else "guest"
        elif term.has(Cue.RELATIVE):
            visiting = visiting or self._visit
        return Eater(self._known.get(name, name), visiting)

    def _given_name(self, term: Term, following: Sequence[Term], owned: bool) -> str | None:
        name = term.typed.partition("'")[0][:_MAX_NAME]
        if not name.isalpha():
            return None
        if fold(name) in self._known and name != COOK and (name.istitle() or not term.food):
            return self._known[fold(name)] if not term.has(Cue.SELF) else None
        unusual = name.istitle() or owned or not is_everyday(name.lower()) or len(name) <= 4
        if (is_name(term, following) and unusual) or (owned and term.is_plain and name.istitle()):
            return name.title()
        return None
