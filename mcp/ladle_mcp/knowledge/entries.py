"""The written answers, as answers/ holds them. README.md explains each field."""

from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ladle.yaml_files import yaml_files

Audience = Literal["baby", "child", "pregnancy", "frail", "pet"]
Table = Literal["keeps", "freezes", "done_at"]
Authority = Literal["FSA", "NHS", "USDA", "FDA", "FSANZ"]

FOLDER = Path(__file__).parent
# The weights that `make answers` trains, and what turns their cosines into logits.
ADAPTER, SHARPNESS = FOLDER / "adapter.safetensors", 22
# The labels of messages that ask nothing, and of questions that no entry answers.
NO_ANSWER = ("none", "unknown-safety", "unknown-technique")
_OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    kind: Literal["safety", "technique"]
    says: str
    tips: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    audience: Annotated[frozenset[Audience], _OneOrMore] = Field(frozenset(), alias="for")
    appliance: str | None = None
    urgent: bool = False
    soothes: bool = False
    signs: tuple[str, ...] = ()
    table: Table | None = None
    source: Annotated[tuple[Authority, ...], _OneOrMore] = ()
    page: Annotated[tuple[str, ...], _OneOrMore] = ()
    asks: tuple[str, ...]


def load_entries() -> list[Entry]:
    """Blocks."""
    paths = yaml_files(FOLDER / "answers")
    files = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in paths]
    return [
        Entry.model_validate({"id": name, "kind": file["kind"], **fields})
        for file in files
        for name, fields in file["answers"].items()
    ]
