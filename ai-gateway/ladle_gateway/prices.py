"""What a model costs on a given day."""

from datetime import date
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from ladle.providers import Price


class _DatedPrice(Price, frozen=True):
    since: date = Field(date.min, alias="from")


_History = Annotated[
    list[_DatedPrice], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
_TABLE = TypeAdapter(dict[str, _History])


class Prices:
    def __init__(self, data_dir: Path) -> None:
        """Raises ValueError, naming the fault, if the operator's table cannot be read."""
        self._table = _read(Path(__file__).with_name("prices.yaml"))
        if (own := data_dir / "prices.yaml").exists():
            self._table |= _read(own)

    def of(self, model: str, day: date, *, has_key: bool) -> Price:
        """A model that is not listed is free if it needs no key.

        Otherwise it counts as the dearest listed, so that the budget still holds.
        """
        if listed := self._listed(model, day):
            return listed
        if not has_key:
            return Price(input=0, output=0)
        known = [price for name in self._table if (price := self._listed(name, day))]
        return max(known, key=lambda price: price.input + price.output)

    def _listed(self, model: str, day: date) -> Price | None:
        begun = [each for each in self._table.get(model.lower(), []) if each.since <= day]
        latest = max(begun, key=lambda each: each.since, default=None)
        return Price(input=latest.input, output=latest.output) if latest else None


def _read(path: Path) -> dict[str, list[_DatedPrice]]:
    try:
        table = _TABLE.validate_python(yaml.safe_load(path.read_bytes()) or {})
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(part for part in fault["loc"] if isinstance(part, str)) or "the top"
        raise ValueError(f"{path}, at {place}: {fault['msg']}") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise ValueError(f"{path} cannot be read: {error}") from None
    return {model.lower(): history for model, history in table.items()}
