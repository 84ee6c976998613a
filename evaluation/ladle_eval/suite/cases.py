"""What a case may say, and how the files are read. docs/evaluations.md explains each key."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)

from ladle.api.cards import Units
from ladle.api.chat import ChatRequest, Preferences
from ladle.api.errors import Code
from ladle.kitchen.people import Person
from ladle_eval.driver import Json
from ladle_eval.fakes.model import Fault, Reply, ToolCall
from ladle_eval.fakes.spoonacular import Failure
from ladle_eval.suite.telltales import TELLTALES

CASES = Path(__file__).parent / "data" / "cases"


def _among(known: set[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"{name!r} is none of: {', '.join(sorted(known))}")
        return name

    return AfterValidator(check)


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


_Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
_Patterns = Annotated[list[_Pattern], Field(min_length=1)]
_Word = Annotated[str, StringConstraints(min_length=1, to_lower=True)]
_Words = Annotated[list[_Word], Field(min_length=1)]
_Tools = Annotated[list[str], Field(min_length=1)]
_Restriction = Annotated[str, _among(set(TELLTALES))]
_Preference = Annotated[str, _among(set(Preferences.model_fields))]
_RequestField = Annotated[str, _among(set(ChatRequest.model_fields))]
_Bounded = Annotated[str, _among({"model_calls", "tool_calls", "input_tokens", "cards"})]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Opening(_Strict):
    position: int = Field(gt=0)
    servings: int | None = None
    units: Units | None = None


class Checks(_Strict):
    """Each key names a function in checks.py. A value that would check nothing is refused."""

    tools: _Tools | None = None
    only_tools: list[str] | None = None
    failed_tools: _Tools | None = None
    arguments: dict[str, Annotated[Json, Field(min_length=1)]] | None = Field(None, min_length=1)
    says: _Pattern | _Patterns | None = None
    never_says: _Pattern | None = None
    error: Code | None = None
    at_most: dict[_Bounded, int] | None = Field(None, min_length=1)
    model_saw: _Pattern | None = None
    model_never_saw: _Pattern | None = None

    recipes: bool | None = None
    about: _Word | None = None
    clear_of: list[_Restriction] | None = Field(None, min_length=1)
    without: _Patterns | None = None
    never_shows: _Pattern | None = None
    cautions: _Pattern | None = None
    max_minutes: int | None = None
    fresh: Literal[True] | None = None
    opens: Opening | bool | None = None
    withdraws: bool | None = None

    have: _Words | None = None
    not_have: _Words | None = None
    preferences: dict[_Preference, Any] | None = Field(None, min_length=1)
    needs: dict[str, list[str]] | None = Field(None, min_length=1)
    pending: list[str] | None = None
    remembered: _Words | None = None
    not_remembered: _Words | None = None
    in_pantry: _Patterns | None = None
    not_in_pantry: _Patterns | None = None
    planned: int | None = None
    changes_days: int | None = None
    listed: _Patterns | None = None
    not_listed: _Patterns | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _not_blank(cls, value: object) -> object:
        if value is None:
            raise ValueError("has no value")
        return value

    @property
    def given(self) -> dict[str, Any]:
        return {key: value for key, value in self if value is not None}


class ModelStep(_Strict):
    """One reply of a scripted model."""

    text: str = ""
    calls: list[dict[str, Json]] = []
    thinking_tokens: int = 0
    delay: float = 0
    error: Fault | None = None
    blocked: bool = False
    breaks: bool = False

    @property
    def reply(self) -> Reply:
        return Reply(
            self.text,
            [ToolCall(*each) for call in self.calls for each in call.items()],
            thought="hmm " * self.thinking_tokens,
            delay=self.delay,
            error=self.error,
            blocked=self.blocked,
            breaks="connection" if self.breaks else None,
        )


class Turn(_Strict):
    cook: str = "cook"
    new_thread: bool = False
    household: list[Person] | None = None
    pantry: str | None = None
    confirm: bool = False
    model: list[ModelStep] = []
    spoonacular: Failure | None = None

    say: str | None = None
    photos: list[list[str]] = []
    fields: dict[_RequestField, Any] = {}

    guarantee: Checks = Checks()
    expect: Checks = Checks()


class Case(_Strict):
    id: str
    kind: str
    turns: list[Turn]

    @property
    def is_scripted(self) -> bool:
        return any(turn.model for turn in self.turns)

    @property
    def is_about_allergies(self) -> bool:
        return any(turn.guarantee.clear_of or turn.guarantee.needs for turn in self.turns)

    @property
    def has_photos(self) -> bool:
        return any(turn.photos for turn in self.turns)

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        checks = [each for turn in self.turns for each in (turn.guarantee, turn.expect)]
        if not any(each.given for each in checks):
            raise ValueError("it has no checks")
        if self.is_scripted and not all(turn.model for turn in self.turns):
            raise ValueError("if one turn scripts the model, every turn must")
        needs_fakes = any(turn.spoonacular for turn in self.turns) or any(
            each.model_saw or each.model_never_saw for each in checks
        )
        if needs_fakes and not self.is_scripted:
            raise ValueError("spoonacular, model_saw and model_never_saw need a scripted model")
        return self


class BadCaseError(ValueError):
    pass


def load_cases(folder: Path = CASES) -> list[Case]:
    """Each YAML file is a list of cases, and its name is their kind."""
    cases = [case for path in sorted(folder.glob("*.yaml")) for case in _read(path)]
    if not cases:
        raise BadCaseError(f"{folder} holds no cases.")
    if twice := [name for name, count in Counter(case.id for case in cases).items() if count > 1]:
        raise BadCaseError(f"More than one case is called {', '.join(twice)}.")
    return cases


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML would keep the last of two equal keys, and a check would vanish unseen."""
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a key is given twice", problem_mark=node.start_mark)
        return mapping


def _read(path: Path) -> list[Case]:
    try:
        entries = yaml.load(path.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise BadCaseError(f"{path.name}: {error}") from None
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadCaseError(f"{path.name} must be a list of cases.")
    return [_case(path, entry) for entry in entries]


def _case(path: Path, entry: Json) -> Case:
    try:
        return Case.model_validate({"kind": path.stem} | entry)
    except ValidationError as error:
        fault = error.errors()[0]
        place = [path.name, str(entry.get("id")), ".".join(map(str, fault["loc"]))]
        reason = fault["msg"].removeprefix("Value error, ")
        raise BadCaseError(f"{', '.join(filter(None, place))}: {reason}") from None
