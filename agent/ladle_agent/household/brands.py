"""The household's brands, as stored: one for each food, with its label's text and the date."""

from dataclasses import dataclass
from datetime import date

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.api.labels import MAX_BRANDS, LabelText
from ladle.kitchen.labels.brands import is_due
from ladle.kitchen.people import Brand
from ladle_agent.storage.tables import brands
from ladle_agent.storage.users import OWNER, digest

_BRANDS = sa.select(brands).filter_by(user_id=OWNER).order_by(brands.c.food)


@dataclass(frozen=True)
class StoredBrand:
    food: str
    name: str
    label: LabelText
    checked_on: date

    @property
    def id(self) -> str:
        return digest(self.food)[:16]

    def on(self, today: date) -> Brand:
        text, complete, due = self.label.text, self.label.complete, is_due(self.checked_on, today)
        return Brand(self.food, self.name, text, complete, self.checked_on, due)


def read_brands(connection: sa.Connection, user_id: str) -> tuple[StoredBrand, ...]:
    rows = connection.execute(_BRANDS, {"owner": user_id})
    return tuple(
        StoredBrand(row.food, row.name, LabelText.model_validate(row.label), row.checked_on)
        for row in rows
    )


def store_brand(connection: sa.Connection, user_id: str, brand: StoredBrand) -> None:
    delete_brand(connection, user_id, brand.food)
    others = sa.select(sa.func.count()).select_from(brands).filter_by(user_id=user_id)
    if (connection.scalar(others) or 0) >= MAX_BRANDS:
        raise LadleError("too_large", f"A household keeps up to {MAX_BRANDS} brands. Remove one.")
    row = {"food": brand.food, "name": brand.name, "checked_on": brand.checked_on}
    label = brand.label.model_dump(mode="json", include=set(LabelText.model_fields))
    connection.execute(sa.insert(brands), {"user_id": user_id, "label": label, **row})


def delete_brand(connection: sa.Connection, user_id: str, food: str) -> None:
    connection.execute(sa.delete(brands).filter_by(user_id=user_id, food=food))
