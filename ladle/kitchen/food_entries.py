"""Foods as their files describe them, and as they are once inheritance is resolved."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from ladle.kitchen.makeup import MEAT, RENNET, HasMakeup, Makeup, allergen_tags, any_tag, food_tag
from ladle.kitchen.people import Allergen, Animal
from ladle.kitchen.words import key

# In the order of a walk round a shop.
Aisle = Literal[
    "produce",
    "meat",
    "fish",
    "dairy",
    "chilled",
    "bakery",
    "grains",
    "tins",
    "baking",
    "spices",
    "sauces",
    "snacks",
    "drinks",
    "frozen",
    "other",
]


class FoodEntry(BaseModel):
    """One food in a file. data/README.md explains each field."""

    # A misspelt field must not pass as "no allergens".
    model_config = ConfigDict(frozen=True, extra="forbid")

    also: tuple[str, ...] = ()
    family: str | None = Field(None, alias="is")
    has: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()
    replaces: str | None = None
    contains: tuple[Allergen, ...] = ()
    may: tuple[Allergen, ...] = ()
    animal: Animal = "none"
    animal_rennet: bool = False
    vague: bool = False
    aisle: Aisle = "other"
    staple: bool = False
    photo: bool = False
    grams_per_cup: float | None = Field(None, gt=0)


@dataclass(frozen=True, slots=True, eq=False)
class Food(HasMakeup):
    """A food, with all that it inherits from its family and takes from what it is made of."""

    name: str
    also: tuple[str, ...]
    families: tuple[str, ...]  # Nearest first.
    has: tuple[str, ...]
    may_have: tuple[str, ...]
    replaces: str | None
    makeup: Makeup
    vague: bool  # A word such as "sauce", which does not say what is in the thing.
    aisle: Aisle
    staple: bool
    photo: bool
    grams_per_cup: float | None

    @property
    def family(self) -> str | None:
        return self.families[0] if self.families else None

    def is_a(self, family: str) -> bool:
        return family == self.name or family in self.families


class FoodError(ValueError):
    """A food whose entry cannot be right."""

    def __init__(self, food: str, problem: str) -> None:
        super().__init__(f'"{food}" {problem}')
        self.food = food


def resolve_entries(entries: Mapping[str, FoodEntry], yielding: Set[str]) -> dict[str, Food]:
    """Every food under the key of each of its names. A `yielding` key goes to its last user."""
    resolver = _Resolver(entries, yielding)
    return {name_key: resolver.food(name) for name_key, name in resolver.owners.items()}


def _owners(entries: Mapping[str, FoodEntry], yielding: Set[str]) -> dict[str, str]:
    owners: dict[str, str] = {}
    for name, entry in entries.items():
        for spelling in (name, *entry.also):
            if not (name_key := key(spelling)):
                raise FoodError(name, "has a name with no word in it")
            if name_key in yielding:
                owners[name_key] = name
            elif (owner := owners.setdefault(name_key, name)) != name:
                raise FoodError(name, f'uses the name "{spelling}", which belongs to "{owner}"')
    return owners


def _own_makeup(name: str, entry: FoodEntry) -> Makeup:
    sure, maybe = {food_tag(name), *allergen_tags(entry.contains)}, allergen_tags(entry.may)
    if entry.animal == "unsure":
        maybe.add(MEAT)
    elif entry.animal != "none":
        sure.add(f"animal:{entry.animal}")
    if entry.animal_rennet:
        sure.add(RENNET)
    return Makeup(frozenset(sure), frozenset(maybe))


class _Resolver:
    def __init__(self, entries: Mapping[str, FoodEntry], yielding: Set[str]) -> None:
        self.owners = _owners(entries, yielding)
        self._entries = entries
        self._families = {
            family for name, entry in entries.items() for family in self._named(name, entry.family)
        }
        self._foods: dict[str, Food] = {}
        self._heritable: dict[str, Makeup] = {}

    def food(self, name: str, path: tuple[str, ...] = ()) -> Food:
        if name not in self._foods:
            self._foods[name] = self._build(name, path)
        return self._foods[name]

    def _build(self, name: str, path: tuple[str, ...]) -> Food:
        entry = self._entries[name]
        if name in path:
            raise self._circular("is made from itself", path[path.index(name) :])
        path = (*path, name)
        lineage = self._lineage(name)
        may_have = self._named(name, *entry.may_have)
        parts = [self._passed_on(member, path) for member in lineage]
        parts += [self.food(part, path).makeup.doubted() for part in may_have]
        if name in self._families:
            parts.append(Makeup(maybe=frozenset({any_tag(name)})))
        has = [part for kin in lineage for part in self._named(kin, *self._entries[kin].has)]
        replaces = [r for kin in lineage for r in self._named(kin, self._entries[kin].replaces)]
        return Food(
            name=name,
            also=entry.also,
            families=tuple(lineage[1:]),
            has=tuple(dict.fromkeys(has)),
            may_have=tuple(may_have),
            replaces=next(iter(replaces), None),
            makeup=Makeup.of(parts),
            vague=entry.vague,
            aisle=entry.aisle,
            staple=entry.staple,
            photo=entry.photo,
            grams_per_cup=entry.grams_per_cup,
        )

    def _lineage(self, name: str) -> list[str]:
        lineage = [name]
        while family := self._named(lineage[-1], self._entries[lineage[-1]].family):
            if family[0] in lineage:
                raise self._circular("is its own family", lineage[lineage.index(family[0]) :])
            lineage += family
        return lineage

    def _passed_on(self, name: str, path: tuple[str, ...]) -> Makeup:
        """What a food shares with its varieties: everything but its `may_have`."""
        if name not in self._heritable:
            entry = self._entries[name]
            parts = [self.food(part, path).makeup for part in self._named(name, *entry.has)]
            self._heritable[name] = Makeup.of([_own_makeup(name, entry), *parts])
        return self._heritable[name]

    def _circular(self, problem: str, cycle: Sequence[str]) -> FoodError:
        """Blames the food that was defined last, since a household's files are read last."""
        culprit = max(cycle, key=list(self._entries).index)
        return FoodError(culprit, f"{problem}: {' > '.join((*cycle, cycle[0]))}")

    def _named(self, referrer: str, *names: str | None) -> list[str]:
        found = []
        for name in filter(None, names):
            owner = name if name in self._entries else self.owners.get(key(name))
            if owner is None:
                raise FoodError(referrer, f'refers to "{name}", which is not a food')
            found.append(owner)
        return found
