"""Answers from the keeping table, which holds for any food."""

from collections.abc import Iterator, Set

from ladle.api.kitchen import KitchenAnswer
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle.kitchen.keeping import keeping_of, states_in
from ladle.kitchen.keeping_entries import Keeping, State
from ladle.kitchen.words import key
from ladle_mcp.knowledge.entries import Table
from ladle_mcp.knowledge.texts import Text

_DAYS_IN = {"year": 365, "month": 30, "week": 7, "day": 1}
_SHOWN, _MAX_FOODS = 2, 2
# Food that keeps no longer than this can make someone ill afterwards, and does not just go stale.
PERISHABLE_DAYS = 7


def table_answer(general: KitchenAnswer, table: Table, asked: Text, foods: Foods) -> KitchenAnswer:
    """For the foods of the question. `general` stands if the table has nothing on them."""
    states, dishes = states_in(asked.with_foods_as("food"), foods), foods.lexicon.vocabulary.dishes
    # In "chicken soup" the last food is the thing, and the first only its kind.
    starts = {each.start for each in asked.mentions}
    heads = [each for each in asked.mentions if each.end + 1 not in starts]
    texts, sources = [], []
    for mention in heads[:_MAX_FOODS]:
        name, rest = mention.food.name, f"{key(asked.said[mention.start :])} "
        after = f"{key(asked.said[mention.end :])} "
        is_dish = any(
            rest.startswith(f"{dish} ") or after.startswith(f"{dish} ") for dish in dishes
        )
        row = keeping_of(name, foods)
        if row and (
            text := _from_row(table, name, row, states | ({"cooked"} if is_dish else set()))
        ):
            texts.append(text)
            sources.append(row.source if table != "done_at" else None)
    if not texts:
        return general
    checked = unique(filter(None, sources)) if all(sources) else []
    return general.model_copy(update={"text": " ".join(unique(texts)), "sources": checked})


def _from_row(table: Table, food: str, row: Keeping, states: Set[State]) -> str | None:
    """None if the row has no figure of that kind."""
    if table == "done_at":
        return _done_at(food, row.done_at) if row.done_at else None
    if table == "freezes" or "frozen" in states:
        text = _freezing(food, row.freezer) if row.freezer is not None else None
    else:
        text = _keeping(food, row, states)
    return text and f"{text} {row.note}".strip()


def length(days: int) -> str:
    unit = next(u for u, size in _DAYS_IN.items() if days % size == 0 and (size != 7 or days > 7))
    count = days // _DAYS_IN[unit]
    return f"{count} {unit}{'s' * (count != 1)}"


def _done_at(food: str, celsius: int) -> str:
    return (
        f"Cook {food} to {celsius}°C ({round(celsius * 9 / 5 + 32)}°F) in the thickest part, away "
        "from any bone, and let it rest for 3 minutes. If any part or stuffing reads less, it is "
        "not done."
    )


def _freezing(food: str, days: int) -> str:
    if not days:
        return f"Freezing spoils the texture of {food}, so it is better used fresh."
    return (
        f"If it is fresh, in date and has been stored properly, you can freeze {food} for about "
        f"{length(days)} at -18°C (0°F). If not, throw it away: freezing kills no germs. Thaw it "
        "in the fridge."
    )


def _keeping(food: str, row: Keeping, states: Set[State]) -> str | None:
    figures = list(_figures(row, states))[:_SHOWN]
    if not figures:
        return None
    spans = ", or ".join(f"{length(days)} {how}" for days, how in figures)
    rest = (
        "After that, past a use-by date or if it has not stayed cold, throw it away even if it "
        "smells fine."
        if figures[0][0] <= PERISHABLE_DAYS
        else "A date or instruction on the pack comes first."
    )
    return f"Keep {food} for up to {spans}. {rest}"


def _figures(row: Keeping, states: Set[State]) -> Iterator[tuple[int, str]]:
    """The one that was asked for comes first."""
    as_bought = "raw" if row.done_at else "unopened" if row.opened or row.opened_cupboard else ""
    chilled_first = "chilled" in states or (row.home == "fridge" and "unchilled" not in states)
    places = [
        (row.fridge, f"in the fridge {as_bought}"),
        (row.cupboard, f"in the cupboard {as_bought}"),
    ]
    places = places if chilled_first else places[::-1]
    opened = [
        (row.opened, "in the fridge once opened or cut"),
        (row.opened_cupboard, "in the cupboard once opened"),
    ]
    cooked = [(row.cooked, "in the fridge once cooked")]
    if "cooked" in states and row.cooked:
        ordered = cooked
    elif "opened" in states and (row.opened or row.opened_cupboard):
        ordered = opened
    elif "chilled" in states and not row.fridge and (row.opened or row.cooked):
        ordered = [*cooked, opened[0]]
    else:
        first = next((place for place in places if place[0]), places[0])
        ordered = [first, *opened, *cooked, *(place for place in places if place != first)]
    return ((days, how.strip()) for days, how in ordered if days)
