"""Conversations: what each carries from turn to turn, and its turns.

These are Ladle's own tables because a graph checkpointer would store photos and Spoonacular's
recipes, which may not be kept.
"""

from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from ladle.api.chat import CardLink, ThreadSummary
from ladle.api.errors import LadleError
from ladle.database import insert_if_new
from ladle.kitchen.nutrition.limits import NutritionLimits
from ladle.kitchen.tag_entries import OF_ONE_DISH, AnyDemand, Demand, Equipment
from ladle_agent.storage.tables import threads, turns
from ladle_agent.storage.users import OWNER, THREAD, ensure_user

_TITLE_LENGTH = 60


class ThreadState(BaseModel):
    """Carried as state, so that none of it depends on how much history a model sees."""

    have: list[str] = []
    # Foods that the last photo may show.
    maybe: list[str] = []
    without: list[str] = []
    diet: str | None = None
    max_minutes: int | None = None
    servings: int | None = None
    demands: list[AnyDemand] = []
    lacking: list[Equipment] = []
    nutrition: NutritionLimits = NutritionLimits()
    # Guests who are coming on a given day, and so count for no other day of the plan.
    booked: list[str] = []
    # The cook has told of an allergy, and not yet of its food.
    allergy_is_unnamed: bool = False
    # What is being looked for. A new dish replaces all five, and ends the demands of one dish.
    query: str = ""
    cuisine: str | None = None
    meal_type: str | None = None
    appliance: str | None = None
    use_pantry: bool = False
    # Set by a request's own fields, and applied whenever the above are unset.
    usual_cuisine: str | None = None
    usual_meal_type: str | None = None
    shown_ids: list[str] = []
    latest_cards: list[CardLink] = []
    opened_id: str | None = None
    # Only if the cook resized it.
    opened_servings: int | None = None
    # What the last reply showed, for a reload.
    shown_doubt: str | None = None
    shows_undo: bool = False
    unmet: list[str] = []
    # What need not be said again in this chat.
    asked_doubts: list[str] = []
    said_screened: str = ""
    said_away: str = ""
    said_left_out: list[tuple[str, str]] = []
    # What the last turn was about, whom it spoke of and the needs that it told.
    topic: str = "start"
    last_people: list[str] = []
    last_needs: list[str] = []
    # What "and from frozen?" follows.
    last_question: str = ""
    last_checked: list[str] = []
    # The foods for which the last turn gave substitutes.
    last_replaced: list[str] = []
    was_about_safety: bool = False
    # The ids of the last reply's answers on safety, which stand if the cook pleads.
    last_advice: list[str] = []

    @property
    def lasting_demands(self) -> list[Demand]:
        """Those that hold for any dish, and so for a plan or a side too."""
        return [demand for demand in self.demands if demand not in OF_ONE_DISH]


class StoredCard(CardLink):
    match: Literal["exact", "near"] = "exact"


class StoredTurn(BaseModel):
    run_id: str
    created_at: datetime
    message: str
    response: str
    cards: list[StoredCard]
    tools_called: list[str]
    model: str


def in_thread(
    table: sa.Table,
    user_id: str | sa.BindParameter[str] = OWNER,
    thread_id: str | sa.BindParameter[str] = THREAD,
) -> sa.ColumnElement[bool]:
    thread_column = table.c.id if table is threads else table.c.thread_id
    return sa.and_(table.c.user_id == user_id, thread_column == thread_id)


_STATE = sa.select(threads.c.state).where(in_thread(threads))
_TURNS = sa.select(turns).where(in_thread(turns)).order_by(turns.c.number.desc())
_LAST_TURNS = _TURNS.limit(sa.bindparam("last"))
_UPDATE = (
    sa.update(threads)
    .where(in_thread(threads))
    .values(title=sa.func.coalesce(threads.c.title, sa.bindparam("first_title", type_=sa.String)))
)
_LAST_NUMBER = sa.select(sa.func.coalesce(sa.func.max(turns.c.number), 0)).where(in_thread(turns))
_ADD_TURN = sa.insert(turns).values(number=_LAST_NUMBER.scalar_subquery() + 1)


def ensure_thread(connection: sa.Connection, user_id: str, thread_id: str) -> None:
    if ensure_user(connection, user_id):
        _require_addressable(user_id)
    row = {"user_id": user_id, "id": thread_id, "state": {}, "guests": []}
    if insert_if_new(connection, threads, row | {"updated_at": datetime.now(UTC)}):
        _require_addressable(thread_id)


def has_thread(connection: sa.Connection, user_id: str, thread_id: str) -> bool:
    query = sa.select(threads.c.id).where(in_thread(threads, user_id, thread_id))
    return connection.scalar(query) is not None


def read_state(connection: sa.Connection, user_id: str, thread_id: str) -> ThreadState:
    state = connection.scalar(_STATE, {"owner": user_id, "thread": thread_id})
    return ThreadState.model_validate(state or {})


def open_thread(connection: sa.Connection, user_id: str, thread_id: str) -> ThreadState:
    ensure_thread(connection, user_id, thread_id)
    return read_state(connection, user_id, thread_id)


def read_turns(
    connection: sa.Connection, user_id: str, thread_id: str, last: int | None = None
) -> list[StoredTurn]:
    """Oldest first."""
    which = {"owner": user_id, "thread": thread_id, "last": last}
    rows = connection.execute(_TURNS if last is None else _LAST_TURNS, which).mappings().all()
    return [StoredTurn.model_validate(dict(row)) for row in reversed(rows)]


def store_turn(
    connection: sa.Connection, user_id: str, thread_id: str, state: ThreadState, turn: StoredTurn
) -> None:
    title = turn.message or ", ".join(state.have) or "A photo"
    which = {"owner": user_id, "thread": thread_id}
    changes = {
        "state": state.model_dump(),
        "updated_at": turn.created_at,
        "first_title": " ".join(title.split())[:_TITLE_LENGTH],
    }
    if not connection.execute(_UPDATE, which | changes).rowcount:
        raise LadleError("not_found", "This conversation was deleted while I was answering.")
    row = {"user_id": user_id, "thread_id": thread_id, **turn.model_dump()}
    connection.execute(_ADD_TURN, which | row)


def reword(connection: sa.Connection, user_id: str, thread_id: str, old: str, new: str) -> None:
    """Replace a sentence of Ladle's that is no longer true."""
    reworded = sa.update(turns).values(response=sa.func.replace(turns.c.response, old, new))
    connection.execute(reworded.where(in_thread(turns, user_id, thread_id)))


def list_threads(connection: sa.Connection, user_id: str) -> list[ThreadSummary]:
    rows = connection.execute(_summaries(user_id).order_by(threads.c.updated_at.desc()))
    return [ThreadSummary.model_validate(dict(row)) for row in rows.mappings()]


def read_summary(connection: sa.Connection, user_id: str, thread_id: str) -> ThreadSummary:
    query = _summaries(user_id).where(threads.c.id == thread_id)
    row = connection.execute(query).mappings().first()
    if row is None:
        raise _no_such_thread()
    return ThreadSummary.model_validate(dict(row))


def delete_thread(connection: sa.Connection, user_id: str, thread_id: str) -> None:
    deleted = connection.execute(sa.delete(threads).where(in_thread(threads, user_id, thread_id)))
    if not deleted.rowcount:
        raise _no_such_thread()


def _require_addressable(new_id: str) -> None:
    """Browsers and curl read `.` and `..` as steps along a path. Those already stored go on."""
    if new_id in {".", ".."}:
        raise LadleError("bad_request", f"“{new_id}” cannot be an id: no web address can hold it.")


def _summaries(user_id: str) -> sa.Select[str, str, datetime]:
    return sa.select(threads.c.id, threads.c.title, threads.c.updated_at).where(
        threads.c.user_id == user_id, threads.c.title.is_not(None)
    )


def _no_such_thread() -> LadleError:
    return LadleError("not_found", "There is no such conversation.")
