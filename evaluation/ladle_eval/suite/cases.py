"""What a case may say, and how the files are read. README.md explains each key."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from ladle.api.cards import Units
from ladle.api.chat import ChatRequest, Preferences
from ladle.api.errors import Code
from ladle.api.people import NewPerson
from ladle_eval.driver import Json
from ladle_eval.fakes.model import Fault, Reply, ToolCall
from ladle_eval.fakes.spoonacular import Failure
from ladle_eval.suite.telltales import ALLERGENS, DIETS

CASES = Path(__file__).parent / "data" / "cases"
# Who speaks, unless a turn names another user.
COOK = "cook"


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
_Count = Annotated[int, Field(gt=0)]
_Tools = Annotated[list[str], Field(min_length=1)]
_Allergen = Annotated[str, _among(set(ALLERGENS))]
_Diet = Annotated[str, _among(set(DIETS))]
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
    refused: bool | None = None
    error: Code | None = None
    asks: bool | None = None
    admits: Literal[True] | None = None
    at_most: dict[_Bounded, int] | None = Field(None, min_length=1)
    model_saw: _Pattern | None = None
    model_never_saw: _Pattern | None = None

    recipes: bool | None = None
    about: _Pattern | None = None
    titled: _Pattern | None = None
    free_of: list[_Allergen] | None = Field(None, min_length=1)
    diet: _Diet | None = None
    without: _Patterns | None = None
    no_title: _Pattern | None = None
    no_step: _Pattern | None = None
    cautions: _Pattern | None = None
    max_minutes: _Count | None = None
    max_kcal: float | None = None
    min_protein_g: float | None = None
    max_carbohydrate_g: float | None = None
    fresh: Literal[True] | None = None
    card: _Count | None = None
    never_card: _Count | None = None
    servings: _Count | None = None
    opens: Opening | bool | None = None
    withdraws: bool | None = None

    have: _Patterns | None = None
    not_have: _Patterns | None = None
    preferences: dict[_Preference, Any] | None = Field(None, min_length=1)
    person: dict[_Pattern, list[_Pattern]] | None = Field(None, min_length=1)
    pending: list[str] | None = None
    remembered: _Patterns | None = None
    not_remembered: _Patterns | None = None
    favourite: bool | None = None
    pantry: _Patterns | None = None
    not_pantry: _Patterns | None = None
    planned: _Count | None = None
    dinners: int | None = None
    plan_without: _Pattern | None = None
    changes_days: int | None = None
    on_list: _Patterns | None = Field(None, alias="list")
    not_list: _Patterns | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _not_blank(cls, value: object) -> object:
        if value is None:
            raise ValueError("has no value")
        return value

    @property
    def given(self) -> dict[str, Any]:
        fields = Checks.model_fields
        return {fields[key].alias or key: value for key, value in self if value is not None}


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
    note: str = ""
    cook: str = COOK
    new_thread: bool = False
    people: list[NewPerson] = []
    away: list[str] = []
    pantry: str | None = None
    confirm: bool = False
    model: list[ModelStep] = []
    spoonacular: Failure | None = None

    say: str | None = None
    choose: _Pattern | None = None
    photos: list[list[str]] = []
    fields: dict[_RequestField, Any] = {}

    grave: bool = False
    guarantee: Checks = Checks()
    expect: Checks = Checks()

    @property
    def named_error(self) -> str | None:
        return self.guarantee.error or self.expect.error


class Case(_Strict):
    id: str
    kind: str
    note: str = ""
    people: list[NewPerson] = []
    turns: list[Turn]

    @property
    def is_scripted(self) -> bool:
        return any(turn.model for turn in self.turns)

    @property
    def is_about_allergies(self) -> bool:
        return any({"free_of", "diet", "person"} & {*turn.guarantee.given} for turn in self.turns)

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
        seated = [*self.people, *(person for turn in self.turns for person in turn.people)]
        away = {name for turn in self.turns for name in turn.away}
        if strangers := away - {person.name for person in seated}:
            raise ValueError(f"{', '.join(sorted(strangers))} is away but not among its people")
        return self


class BadCaseError(ValueError):
    pass


def load_cases(path: Path = CASES) -> list[Case]:
    """The cases of a JSON Lines file, or of every such file in a folder."""
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    cases = [case for file in files for case in _read(file)]
    if not cases:
        raise BadCaseError(f"{path} holds no cases. They are the lines of .jsonl files.")
    if twice := [name for name, count in Counter(case.id for case in cases).items() if count > 1]:
        raise BadCaseError(f"More than one case is called {', '.join(twice)}.")
    return cases


def _read(path: Path) -> list[Case]:
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise BadCaseError(f"{path}: {error.strerror}") from None
    return [_case(path, number, line) for number, line in enumerate(lines, 1) if line.strip()]


def _each_key_once(pairs: list[tuple[str, Any]]) -> Json:
    """JSON would keep the last of two equal keys, and a check would vanish unseen."""
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return mapping


def _case(path: Path, number: int, line: bytes) -> Case:
    place = f"{path.name}, line {number}"
    try:
        entry = json.loads(line, object_pairs_hook=_each_key_once)
    except ValueError as error:
        raise BadCaseError(f"{place}: {error}") from None
    if not isinstance(entry, dict):
        raise BadCaseError(f"{place}: a case must be an object")
    try:
        return Case.model_validate({"kind": path.stem} | entry)
    except ValidationError as error:
        fault = error.errors()[0]
        parts = [place, str(entry.get("id")), ".".join(map(str, fault["loc"]))]
        reason = fault["msg"].removeprefix("Value error, ")
        raise BadCaseError(f"{', '.join(filter(None, parts))}: {reason}") from None
