"""Changes to a group of people. Adding needs never takes one away."""

from collections.abc import Iterable
from typing import TypeVar

from ladle.kitchen.people import Allergen, Diet, Person

People = tuple[Person, ...]
T = TypeVar("T")

_STRICTEST_FIRST: tuple[Diet, ...] = ("vegan", "vegetarian", "pescatarian")


def unique(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))


def named(people: People, name: str) -> Person | None:
    return next((person for person in people if person.name.casefold() == name.casefold()), None)


def strictest(diets: Iterable[str | None]) -> Diet | None:
    kept = set(diets)
    return next((diet for diet in _STRICTEST_FIRST if diet in kept), None)


def allergens_of(people: People) -> list[Allergen]:
    return unique(allergen for person in people for allergen in person.allergens)


def avoided_by(people: People) -> list[str]:
    return unique(food for person in people for food in person.avoid)


def kept_from(people: People) -> set[str]:
    """Every allergen and avoided food among them."""
    return {*allergens_of(people), *avoided_by(people)}


def with_needs(people: People, needs: Person) -> People:
    """Add allergens and avoided foods to the person of that name, who may be new."""
    both = (named(people, needs.name) or needs, needs)
    return _updated(
        people, needs.name, allergens=tuple(allergens_of(both)), avoid=tuple(avoided_by(both))
    )


def with_diet(people: People, name: str, diet: Diet | None) -> People:
    return _updated(people, name, diet=diet)


def merged(people: People) -> People:
    """One person for each name, with all the needs of those who bear it."""
    result: People = ()
    for person in people:
        diet = strictest([person.diet, (named(result, person.name) or person).diet])
        result = with_diet(with_needs(result, person), person.name, diet)
    return result


def lift(people: People, name: str, restriction: str) -> People:
    person = named(people, name)
    if person is None:
        return people
    return _updated(
        people,
        name,
        allergens=tuple(kept for kept in person.allergens if kept != restriction),
        avoid=tuple(kept for kept in person.avoid if kept != restriction),
    )


def _updated(people: People, name: str, **fields: object) -> People:
    old = named(people, name)
    new = Person.model_validate((old or Person(name=name)).model_dump() | fields)
    return tuple(new if person is old else person for person in people) if old else (*people, new)
