"""Illnesses and medicines that bear on food, by the names in conditions.yaml."""

from importlib.resources import files

import yaml
from pydantic import BaseModel, ConfigDict, Field, field_validator

from ladle.kitchen.words import key, says_any, spaced


class Condition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    signs: tuple[str, ...] = Field(exclude=True)
    ask: str
    says: str = ""
    bars: tuple[str, ...] = ()

    @field_validator("signs")
    @classmethod
    def _as_keys(cls, signs: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(key, signs))


_LISTED = yaml.load((files(__package__) / "conditions.yaml").read_bytes(), yaml.CSafeLoader)
CONDITIONS = tuple(map(Condition.model_validate, _LISTED.values()))


def conditions_in(text: str) -> list[Condition]:
    words = spaced(text)
    return [condition for condition in CONDITIONS if says_any(words, condition.signs)]
