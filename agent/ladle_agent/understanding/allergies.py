"""The allergies that a message tells of, ready to be stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ladle.kitchen.foods import Foods
from ladle.kitchen.people import Allergen, Person
from ladle.kitchen.restrictions import resolve
from ladle_agent.understanding.claims import Stance, read_claims
from ladle_agent.understanding.clauses import read_clauses
from ladle_agent.understanding.people import A_GUEST, Eater, read_eaters


@dataclass(frozen=True)
class ToldAllergy:
    person: str
    allergens: tuple[Allergen, ...]
    avoid: tuple[str, ...]
    # Holds for this thread only.
    guest: bool


def read_allergies(
    text: str, foods: Foods, known: Sequence[Person] = (), guests: Sequence[Person] = ()
) -> list[ToldAllergy]:
    """One entry for each person. Those in `known` and `guests` keep their names and standing."""
    clauses = read_clauses(text, foods)
    eaters = read_eaters(clauses, known, guests)
    named: defaultdict[Eater, list[str]] = defaultdict(list)
    for claim in read_claims(clauses, foods):
        if claim.stance is Stance.TOLD:
            for eater in eaters[claim.clause]:
                named[eater] += claim.names
        elif claim.stance is Stance.REQUESTED:
            named[A_GUEST] += claim.names
    return [_resolved(eater, names, foods) for eater, names in named.items() if names]


def _resolved(eater: Eater, names: list[str], foods: Foods) -> ToldAllergy:
    resolved = [resolve(name, foods) for name in dict.fromkeys(names)]
    return ToldAllergy(
        person=eater.name,
        allergens=tuple(dict.fromkeys(each for allergens, _ in resolved for each in allergens)),
        avoid=tuple(dict.fromkeys(each for _, avoid in resolved for each in avoid)),
        guest=eater.guest,
    )
