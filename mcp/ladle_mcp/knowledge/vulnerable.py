"""The hazards among a message's foods, for the baby, small child or pregnancy that it speaks of."""

from collections.abc import Sequence

from ladle.api.kitchen import KitchenAnswer
from ladle.kitchen.foods import Foods
from ladle.kitchen.hazards import STAND_INS, find_hazards
from ladle.kitchen.household import unique
from ladle.kitchen.method import Finding
from ladle.kitchen.people import Stage
from ladle_mcp.knowledge.audiences import Words, audiences_in
from ladle_mcp.knowledge.entries import Audience
from ladle_mcp.knowledge.texts import Text

_STAGES: dict[Audience, Stage] = {"baby": "baby", "child": "child", "pregnancy": "pregnant"}


def stages_in(text: Text, words: Words) -> list[Stage]:
    audiences = audiences_in(text, words, surely=True)
    return [stage for who, stage in _STAGES.items() if who in audiences]


def unsaid_hazards(
    text: Text, told: Sequence[KitchenAnswer], words: Words, foods: Foods
) -> list[KitchenAnswer]:
    """One answer, for the foods of which `told` says nothing, or none if they are harmless."""
    people = [STAND_INS[stage] for stage in stages_in(text, words)]
    covered = {found.food.name for answer in told for found in foods.find(answer.text)}
    named = (each.food for each in text.mentions)
    unsaid = [food for food in named if covered.isdisjoint((food.name, *food.families))]
    findings = [Finding(food.name, "line", food.name, food.makeup) for food in unsaid]
    advice = unique(
        found.advice_for([person])
        for found in (find_hazards(findings, "", (), foods) if people else ())
        for person in people
        if found.hazard.concerns(person)
    )
    answer = KitchenAnswer(id="hazards", kind="safety", text=" ".join(advice), sure=True)
    return [answer] if advice else []
