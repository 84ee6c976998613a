"""The pantry: what comes in, and what cooking takes out."""

import asyncio
import time
import uuid
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from typing import Any

import sqlalchemy as sa

from ladle.api.errors import LadleError
from ladle.api.week import Cooked, CookRequest, NewItem, Pantry, PantryItem, Used
from ladle.kitchen.foods import Foods
from ladle.kitchen.groceries import Grocery
from ladle.kitchen.household import unique
from ladle.kitchen.pantry import Batch, by_expiry, draw, food_of, needs_of, portion
from ladle.kitchen.recipe import Recipe
from ladle_agent.week import storage
from ladle_agent.week.home import Home
from ladle_agent.week.tables import cookings

_UNDO_FOR = timedelta(days=30)
_COOKED_LATE = timedelta(days=7)
# Less than this share of what there was is a rounding of units, not leftovers.
_CRUMBS = Fraction(1, 100)


async def batches(home: Home) -> list[Batch]:
    return by_expiry(await home.read(storage.read_batches, home.foods))


async def on_hand(home: Home) -> list[str]:
    """The foods that are still good, soonest to expire first."""
    return unique(batch.food for batch in await batches(home) if batch.good_on(home.today))


async def show(home: Home) -> Pantry:
    held = await batches(home)
    return await asyncio.to_thread(lambda: Pantry(items=[_item(b, home.today) for b in held]))


async def add(home: Home, groceries: Sequence[Grocery]) -> None:
    await home.change(
        lambda connection: storage.save_batches(
            connection, home.user_id, new_batches(groceries, home.foods)
        )
    )


def new_batches(groceries: Iterable[Grocery], foods: Foods) -> list[Batch]:
    """Their ids sort in the order of arrival."""
    prefix = f"{time.time_ns() // 1000:x}{uuid.uuid4().hex[:8]}"
    return [
        Batch(f"{prefix}{index:04x}", new.name, food_of(new.name, foods), new.amount, new.expires)
        for index, new in enumerate(groceries)
    ]


async def edit(home: Home, item_id: str, item: NewItem) -> None:
    new = home.grocery(item)

    def work(connection: sa.Connection) -> None:
        held = storage.read_batches(connection, home.user_id, home.foods)
        if not (batch := next((batch for batch in held if batch.id == item_id), None)):
            raise _no_such_item()
        if new.amount != batch.amount_left():
            batch = replace(batch, amount=new.amount, left=Fraction(1))
        edited = replace(batch, name=new.name, expires=new.expires)
        storage.save_batches(connection, home.user_id, [edited])

    await home.change(work)


async def remove(home: Home, ids: Collection[str]) -> None:
    if not await home.change(lambda c: storage.delete_batches(c, home.user_id, ids)):
        raise _no_such_item()


async def cook(home: Home, request: CookRequest) -> Cooked:
    """Takes the recipe's amounts off the pantry, and marks its day of the plan as cooked."""
    recipe = await home.services.cookbook.get_one(request.recipe_id)
    return await home.change(lambda connection: _cook(connection, home, recipe, request.servings))


async def undo(home: Home, cooking_id: str | None = None) -> str:
    """Puts back what a meal took, or the latest meal. Returns its title."""

    def work(connection: sa.Connection) -> str:
        query = sa.select(cookings).filter_by(user_id=home.user_id)
        if cooking_id:
            query = query.filter_by(id=cooking_id)
        if not (cooking := connection.execute(query.order_by(cookings.c.cooked_at.desc())).first()):
            raise LadleError("not_found", "There is no cooked meal to undo.")
        connection.execute(sa.delete(cookings).filter_by(user_id=home.user_id, id=cooking.id))
        held = {b.id: b for b in storage.read_batches(connection, home.user_id, home.foods)}
        restored = (_put_back(row, held, home.foods) for row in cooking.taken)
        storage.save_batches(connection, home.user_id, restored)
        uncooked = [
            replace(meal, cooked=False)
            for meal in storage.read_meals(connection, home.user_id)
            if (meal.day, meal.recipe_id) == (cooking.planned_day, cooking.recipe_id)
        ]
        storage.save_meals(connection, home.user_id, uncooked)
        return str(cooking.title)

    return await home.change(work)


def _cook(connection: sa.Connection, home: Home, recipe: Recipe, servings: int | None) -> Cooked:
    waiting = [
        meal
        for meal in storage.read_meals(connection, home.user_id)
        if meal.recipe_id == recipe.id
        and not meal.cooked
        and meal.is_current(home.today - _COOKED_LATE)
    ]
    meal = min(waiting, key=lambda meal: abs(meal.day - home.today), default=None)
    if meal:
        storage.save_meals(connection, home.user_id, [replace(meal, cooked=True)])
    factor = portion(recipe, servings or (meal.servings if meal else None))
    needs = needs_of(recipe.ingredients, factor, home.today, recipe.title, home.foods)
    held = storage.read_batches(connection, home.user_id, home.foods)
    drawn = draw(needs, held, home.foods)
    taken = [
        (batch, share if batch.left - share > batch.left * _CRUMBS else batch.left)
        for batch in held
        if (share := drawn.taken.get(batch.id))
    ]
    after = (replace(batch, left=batch.left - share) for batch, share in taken)
    storage.save_batches(connection, home.user_id, after)

    now, cooking_id = datetime.now(UTC), uuid.uuid4().hex
    mine = sa.delete(cookings).filter_by(user_id=home.user_id)
    connection.execute(mine.where(cookings.c.cooked_at < now - _UNDO_FOR))
    connection.execute(
        sa.insert(cookings).values(
            user_id=home.user_id,
            id=cooking_id,
            recipe_id=recipe.id,
            title=recipe.title,
            planned_day=meal.day if meal else None,
            taken=[_receipt(batch, share) for batch, share in taken],
            cooked_at=now,
        )
    )
    return Cooked(
        id=cooking_id,
        title=recipe.title,
        used=[
            Used(name=batch.name, amount=batch.write_share(share) or "") for batch, share in taken
        ],
        untouched=unique(batch.name for batch in (*drawn.unmeasured, *drawn.unlike)),
    )


def _receipt(batch: Batch, share: Fraction) -> dict[str, str | None]:
    """Enough to bring the batch back, even if this meal finished it."""
    return {
        "id": batch.id,
        "name": batch.name,
        "amount": batch.amount,
        "expires": batch.expires.isoformat() if batch.expires else None,
        "share": str(share),
    }


def _put_back(receipt: dict[str, Any], held: dict[str, Batch], foods: Foods) -> Batch:
    name, share = receipt["name"], Fraction(receipt["share"])
    expires = receipt["expires"] and date.fromisoformat(receipt["expires"])
    empty = Batch(
        receipt["id"], name, food_of(name, foods), receipt["amount"], expires, Fraction(0)
    )
    batch = held.get(empty.id, empty)
    # If the cook has typed a new amount since, that is the truth.
    return (
        replace(batch, left=min(Fraction(1), batch.left + share))
        if batch.amount == empty.amount
        else batch
    )


def _item(batch: Batch, today: date) -> PantryItem:
    return PantryItem(
        id=batch.id,
        name=batch.name,
        food=batch.food,
        amount=batch.amount_left(),
        expires=batch.expires,
        days_left=(batch.expires - today).days if batch.expires else None,
        expired=not batch.good_on(today),
    )


def _no_such_item() -> LadleError:
    return LadleError("not_found", "That is not in the pantry.")
