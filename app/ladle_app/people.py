"""The form for one person, and saving it without undoing what has been told since."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

import streamlit as st

from ladle.api.errors import LadleError
from ladle.api.household import Profile
from ladle.client import UserClient
from ladle.kitchen.household import named, unique
from ladle.kitchen.people import ALLERGENS, DIETS, Allergen, Diet, Person
from ladle_app.look.words import need_name

T = TypeVar("T")


class Answers(NamedTuple):
    name: str
    allergens: Sequence[Allergen]
    avoid: str
    diet: Diet | None

    @property
    def any_needs(self) -> bool:
        return bool(self.allergens or self.avoid.strip() or self.diet)

    def person(self) -> Person:
        if not self.name.strip():
            raise LadleError("bad_request", "Give this person a name.")
        avoid = tuple(food for food in re.split("[,;]", self.avoid) if food.strip())
        return Person(name=self.name, allergens=tuple(self.allergens), avoid=avoid, diet=self.diet)


def ask_about(person: Person | None, *, key: str) -> Answers:
    """The fields for one person, to be drawn inside a form."""
    name = st.text_input(
        "Name", person.name if person else "", placeholder="Such as Maya", key=f"name-{key}"
    )
    allergens = st.pills(
        "Allergies",
        ALLERGENS,
        selection_mode="multi",
        default=person.allergens if person else None,
        format_func=lambda allergen: need_name(allergen).capitalize(),
        key=f"allergens-{key}",
        wrap=True,
    )
    avoid = st.text_input(
        "Other foods they must never have",
        ", ".join(person.avoid) if person else "",
        placeholder="Such as kiwi, lentils",
        key=f"avoid-{key}",
    )
    diet = st.pills(
        "Diet",
        DIETS,
        default=person.diet if person else None,
        format_func=str.capitalize,
        key=f"diet-{key}",
        wrap=True,
    )
    return Answers(name, allergens, avoid, diet)


def save_person(user: UserClient, drawn: Person | None, edited: Person) -> None:
    """Apply only what the cook changed in the form to the household as it is now.

    `drawn` is the person as the form showed them, or None for someone new. Saving the form as it
    stands would lift any allergy that was told in chat while it was open.
    """
    user.change_profile(partial(_with_edit, drawn or Person(name=edited.name), edited))


def remove_person(user: UserClient, drawn: Person) -> None:
    user.change_profile(partial(_without, drawn))


def _with_edit(drawn: Person, edited: Person, profile: Profile) -> Profile:
    people = tuple(profile.people)
    now = named(people, drawn.name) or drawn
    if named(people, edited.name) not in (None, now):
        raise LadleError("bad_request", f"Someone here is already called {edited.name}.")
    saved = Person(
        name=edited.name,
        allergens=_merged(drawn.allergens, edited.allergens, now.allergens),
        avoid=_merged(drawn.avoid, edited.avoid, now.avoid),
        diet=now.diet if edited.diet == drawn.diet else edited.diet,
    )
    everyone = people if now in people else (*people, now)
    return Profile(people=[saved if other is now else other for other in everyone])


def _without(drawn: Person, profile: Profile) -> Profile:
    people = [*profile.people]
    if drawn not in people:
        raise LadleError(
            "bad_request", f"{drawn.name} has changed since you opened this. Cancel and look again."
        )
    people.remove(drawn)
    return Profile(people=people)


def _merged(drawn: Sequence[T], edited: Sequence[T], now: Sequence[T]) -> tuple[T, ...]:
    told_since = [need for need in now if need not in drawn]
    return tuple(unique([*edited, *told_since]))
