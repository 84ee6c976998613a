"""Changing the list. Nothing here works it out or screens it."""

import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.api.shopping import ListChange, ListChanged
from ladle.api.week import ListItem, NewItems
from ladle.database import Database
from ladle.kitchen.basket import MAX_ADDITIONS, Bought, Mark, Row
from ladle.kitchen.food_entries import Aisle
from ladle.kitchen.goods import belongs_in_pantry
from ladle.kitchen.groceries import Grocery
from ladle.kitchen.household import unique
from ladle.kitchen.shopping import list_name
from ladle.kitchen.words import stems
from ladle_agent.household.households import change_settings, hold_household, hold_today
from ladle_agent.household.wording import listed
from ladle_agent.storage.users import digest
from ladle_agent.week import pantry, storage
from ladle_agent.week.groceries import read_items
from ladle_agent.week.home import Home
from ladle_agent.week.marks import read_mark, read_marks, require_room, save_marks
from ladle_agent.week.once import WriteKey, do_once

Action = Literal["tick", "untick", "remove"]


@dataclass(frozen=True)
class PutAway:
    moved: list[str]
    not_food: list[str]

    @property
    def notes(self) -> list[str]:
        names = listed(self.not_food)
        return [f"Taken off the list, but no food for the pantry: {names}."] if names else []


async def apply_to_row(database: Database, user_id: str, change: ListChange) -> ListChanged:
    """A tick, an untick or a removal: one transaction, with no household loaded."""

    def work(connection: sa.Connection) -> ListChanged:
        today = hold_today(connection, user_id)
        storage.lock_week(connection, user_id)
        return do_once(
            connection,
            user_id,
            _key_of(change),
            lambda _: ListChanged(notes=_mark(connection, user_id, today, change)),
        )

    return await database.write(work)


async def apply_to_list(home: Home, change: ListChange) -> ListChanged:
    home = replace(home, key=_key_of(change))
    if change.action == "add":
        return await add(home, await read_items(home, NewItems(text=change.text)), change.id)
    if change.action == "order_aisles":
        return await order_aisles(home, change.aisles)
    ticks = {*change.ticks}

    def is_meant(_food: str, bought: Bought) -> bool:
        return not ticks or not ticks.isdisjoint(bought.ticks)

    return await home.change(lambda c: ListChanged(notes=put_away(c, home, is_meant).notes))


async def mark(home: Home, items: Iterable[ListItem], action: Action) -> list[str]:
    """Returns what to tell the cook."""
    changes = [
        ListChange.to(item, action, uuid.uuid4().hex)
        for item in items
        if not (action == "tick" and item.checked)
    ]
    return await home.change(
        lambda connection: [
            note for each in changes for note in _mark(connection, home.user_id, home.today, each)
        ],
        only_marks=True,
    )


async def add(home: Home, groceries: Sequence[Grocery], change_id: str = "") -> ListChanged:
    prefix = change_id or uuid.uuid4().hex
    dated = listed(grocery.name for grocery in groceries if grocery.expires)
    notes = [f"The list keeps no dates, so it has none for {dated}."] if dated else []
    names = [list_name(grocery.name, grocery.amount, home.foods) for grocery in groceries]
    notes += [
        f"“{grocery.name}” is listed as {name}."
        for grocery, name in zip(groceries, names, strict=True)
        if {*stems(name)}.isdisjoint(stems(grocery.name))
    ]

    def work(connection: sa.Connection) -> ListChanged:
        marks, changed = read_marks(connection, home.user_id), {}
        for index, (grocery, food) in enumerate(zip(groceries, names, strict=True)):
            old = marks.get(food) or Mark(food=food)
            if len(old.added) >= MAX_ADDITIONS:
                raise LadleError("too_large", "That item has too many amounts. Remove it first.")
            marks[food] = changed[food] = old.adding(f"{prefix}.{index}", grocery.amount or "")
        require_room(marks.values())
        save_marks(connection, home.user_id, changed.values(), home.today)
        return ListChanged(notes=notes)

    return await home.change(work, only_marks=True)


async def order_aisles(home: Home, aisles: Sequence[Aisle]) -> ListChanged:
    def work(connection: sa.Connection) -> ListChanged:
        old = hold_household(connection, home.user_id).settings
        change_settings(connection, home.user_id, old.model_copy(update={"aisles": unique(aisles)}))
        return ListChanged()

    return await home.change(work, only_marks=True)


async def move_ticked(home: Home) -> PutAway:
    return await home.change(lambda connection: put_away(connection, home))


def put_away(
    connection: sa.Connection, home: Home, is_meant: Callable[[str, Bought], bool] = lambda *_: True
) -> PutAway:
    """As part of a write, moves ticked foods to the pantry, in the amounts ticked."""
    stored = storage.read_meals(connection, home.user_id)
    coming = {meal.id for meal in stored if not meal.cooked and meal.is_current(home.today)}
    result, groceries, changed = PutAway([], []), [], []
    for old in read_marks(connection, home.user_id).values():
        shown = [each for each in old.bought if each.is_shown(home.today, coming)]
        going = [each for each in shown if is_meant(old.food, each)]
        if going and _is_food(old.food, going, home):
            result.moved.append(old.food)
            amounts = (amount for each in going for amount in each.amounts or [None])
            groceries += [Grocery(old.food, amount) for amount in amounts]
        elif going:
            result.not_food.append(old.food)
        if (new := old.without([each.id for each in going], home.today).as_of(home.today)) != old:
            changed.append(new)
    storage.save_batches(connection, home.user_id, pantry.new_batches(groceries, home))
    save_marks(connection, home.user_id, changed, home.today)
    return result


def _is_food(name: str, bought: Sequence[Bought], home: Home) -> bool:
    return belongs_in_pantry(name, home.foods, in_a_recipe=any(each.until for each in bought))


def _key_of(change: ListChange) -> WriteKey:
    return WriteKey(digest("change", change.id), digest(change.model_dump_json()))


def _mark(connection: sa.Connection, user_id: str, today: date, change: ListChange) -> list[str]:
    notes, changed = [], []
    for old, seen in _rows_meant(connection, user_id, change):
        if change.action == "tick":
            if old.rivals_of(seen):
                notes.append(f"Someone else had ticked {old.food} too. It counts once.")
            changed.append(old.ticked(seen, change.id))
        elif change.action == "untick":
            ticks = {*seen.ticks, *change.ticks}
            if any(each.gone_on and ticks & {*each.ticks} for each in old.bought):
                notes.append(f"Too late to untick {old.food}: it has been put away.")
            changed.append(old.unticked(seen, change.ticks))
        else:
            changed.append(old.removed(seen, today))
    save_marks(connection, user_id, changed, today)
    return notes


def _rows_meant(
    connection: sa.Connection, user_id: str, change: ListChange
) -> list[tuple[Mark, Row]]:
    if change.row:
        return [(read_mark(connection, user_id, change.food), change.row)]
    meant = []
    for old in read_marks(connection, user_id).values():
        every = (*old.added, *(key for each in old.bought for key in each.added))
        if its := [key for key in every if key.rpartition(".")[0] == change.added_by]:
            meant.append((old, old.row_of(its)))
    return meant
