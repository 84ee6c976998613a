"""The swaps, as the files in data/swaps describe them. data/README.md explains each field."""

import re
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from ladle.kitchen.food_entries import Food
from ladle.kitchen.vocabulary import Phrases
from ladle.kitchen.words import fold

# The signs that code works out.
BUILT_IN_SIGNS = frozenset({"named", "unlisted", "suggested", "divided"})


def _any_phrase(listed: str) -> re.Pattern[str]:
    """Matches folded text. A word may be plural, and one that ends in * may go on."""
    phrases = [
        " ".join(fold(word) + (r"\w*" if word.endswith("*") else "") for word in phrase.split())
        for phrase in listed.split(",")
    ]
    return re.compile(rf"\b(?:{'|'.join(phrases)})(?:e?s)?\b")


AnyPhrase = Annotated[re.Pattern[str], BeforeValidator(_any_phrase)]
_Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.I))]
Rewords = tuple[tuple[_Pattern, str], ...]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Sign(_Entry):
    title: AnyPhrase | None = None
    line: AnyPhrase | None = None
    method: AnyPhrase | None = None
    beside: AnyPhrase | None = None
    always_beside: AnyPhrase | None = None
    has: tuple[str, ...] = ()
    least_share: float = 0


class Conditions(_Entry):
    """Each of `when` must hold, where "a|b" is either, and none of `unless`."""

    only: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    least_g: float | None = None
    most_g: float | None = None
    most_share: float | None = None
    most_of_flour: float | None = None

    @property
    def signs(self) -> set[str]:
        return {sign for either in (*self.when, *self.unless) for sign in either.split("|")}


class Option(Conditions):
    """A `food` takes the old one's place in its line, and `lines` replace the line."""

    leave_out: bool = False
    food: str | None = None
    times: float = 1
    plus: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    per: str | None = None
    called: str | None = None
    titled: str | None = None
    first: str | None = None
    rewords: Rewords = ()
    bought: bool = False
    why: str | None = None
    differs: str | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.leave_out, bool(self.food), bool(self.lines and self.called)].count(True) != 1:
            raise ValueError(
                "An option has leave_out, or a food, or lines and what they are called"
            )
        return self


class Job(Conditions):
    refuse: str | None = None
    use: tuple[Option, ...] = ()
    why: str = ""
    differs: str = ""
    # How far it takes the recipe from one that somebody has cooked.
    strain: int = 0
    # One sentence can have the food do this job, though its line has another.
    by_step: bool = False


class Rule(_Entry):
    foods: tuple[str, ...]
    but: tuple[str, ...] = ()
    jobs: tuple[Job, ...]

    def covers(self, food: Food) -> bool:
        return any(map(food.is_a, self.foods)) and not any(map(food.is_a, self.but))


class Swaps(_Entry):
    signs: dict[str, Sign]
    flours: tuple[str, ...]
    rules: tuple[Rule, ...]
    otherwise: tuple[Job, ...]
    claims: dict[str, str]
    implies: dict[str, tuple[str, ...]]
    plain: tuple[str, ...]
    never_sold_without: tuple[str, ...]
    loosely: dict[str, tuple[str, ...]]
    kinds: Phrases
    prepared: AnyPhrase
    utensils: AnyPhrase
    made_of: AnyPhrase
    adding: AnyPhrase
    carrying_on: AnyPhrase
    preparing: AnyPhrase
    likenesses: dict[str, str]
    rewords: dict[str, Rewords]

    @model_validator(mode="after")
    def _knows_its_signs(self) -> Self:
        """A misspelt sign would never hold, and so never refuse."""
        used = {sign for each in self.conditions() for sign in each.signs}
        if unknown := used - self.signs.keys() - BUILT_IN_SIGNS:
            raise ValueError(f"No such signs: {sorted(unknown)}")
        return self

    def conditions(self) -> list[Conditions]:
        jobs = [*(job for rule in self.rules for job in rule.jobs), *self.otherwise]
        return [*jobs, *(option for job in jobs for option in job.use)]

    def rule_for(self, food: Food) -> Rule | None:
        return next((rule for rule in self.rules if rule.covers(food)), None)
