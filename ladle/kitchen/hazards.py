"""What can harm a baby, a small child or someone pregnant. The list is data/words/hazards.yaml.

A hazard that cautions is a `maybe` tag of the recipe's makeup, so an index ranks it as a doubt.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ladle.kitchen.foods import Foods
from ladle.kitchen.hazard_entries import Hazard
from ladle.kitchen.makeup import Makeup, food_tag
from ladle.kitchen.method import Finding
from ladle.kitchen.people import COOK, Child, Diner, Person, Stage
from ladle.kitchen.words import listed, says_any, spaced

# For someone whom a message speaks of, and who is not on record.
STAND_INS: dict[Stage, Diner] = {
    "baby": Child(name="a baby", age="baby"),
    "child": Child(name="a small child", age="child"),
    "pregnant": Diner(name="the mother", rules=("pregnant",)),
}


@dataclass(frozen=True, slots=True)
class HazardFound:
    name: str
    hazard: Hazard
    food: str
    text: str
    # The list's other foods with the same hazard.
    others: tuple[str, ...] = ()

    def advice_for(self, people: Sequence[Person]) -> str:
        names = dict.fromkeys("your" if p.name == COOK else f"{p.name}'s" for p in people)
        return self.hazard.says.format(
            food=listed((self.food, *self.others)), whose=" and ".join(names)
        )


def find_hazards(
    findings: Sequence[Finding], title: str, steps: Sequence[str], foods: Foods
) -> tuple[HazardFound, ...]:
    """The first sign of each hazard, whoever is eating. With no steps, only the title says raw."""
    vocabulary = foods.lexicon.vocabulary
    words = {text: spaced(text) for text in {title, *(each.text for each in findings)}}
    is_raw = says_any(words[title].split(" with ")[0] + " ", vocabulary.raw_dishes) or (
        bool(steps) and not says_any(spaced(" . ".join(steps)), vocabulary.cooking.any_heat)
    )
    eaten = [
        (food, finding)
        for finding in findings
        if finding.food and (food := foods.get(finding.food)) and finding.makeup.sure
    ]

    everything = "|".join(words.values())

    def signs(name: str, hazard: Hazard) -> Iterator[HazardFound]:
        tags = [food_tag(source) for source in hazard.made_from]
        for food, finding in eaten:
            is_one = food.name in hazard.foods or not hazard.foods.isdisjoint(food.families)
            # The method's "add the almonds" means the list's ground ones.
            is_listed = finding.place in {"line", "suggestion"}
            if (is_one and is_listed) or not finding.makeup.sure.isdisjoint(tags):
                yield HazardFound(name, hazard, food.name, finding.text)
        named = sorted(filter(everything.__contains__, hazard.named))
        for text, said in words.items() if named else ():
            for phrase in (phrase for phrase in named if f" {phrase} " in said):
                yield HazardFound(name, hazard, phrase, text)

    found = []
    for name, hazard in vocabulary.hazards.items():
        if is_raw or not hazard.when_raw:
            real = [s for s in signs(name, hazard) if not says_any(words[s.text], hazard.unless)]
            if first := min(real, key=lambda sign: sign.text == title, default=None):
                in_list = {food.name for food, each in eaten if each.place == "line"}
                others = ({sign.food for sign in real} & in_list) - {first.food}
                found.append(replace(first, others=tuple(sorted(others))))
    return tuple(found)


def as_doubts(found: Iterable[HazardFound]) -> Makeup:
    return Makeup(maybe=frozenset(_tag(each.name) for each in found if each.hazard.cautions))


def cautioning_tags(table: Sequence[Person], foods: Foods) -> set[str]:
    return {
        _tag(name)
        for name, hazard in foods.lexicon.vocabulary.hazards.items()
        if hazard.cautions and any(map(hazard.concerns, table))
    }


def needing_care(found: Iterable[HazardFound], table: Sequence[Person]) -> list[str]:
    """A note for each hazard that cautions nobody, and concerns someone at the table."""
    concerned = ((each, [*filter(each.hazard.concerns, table)]) for each in found)
    return [each.advice_for(who) for each, who in concerned if who and not each.hazard.cautions]


def _tag(name: str) -> str:
    return f"hazard:{name}"
