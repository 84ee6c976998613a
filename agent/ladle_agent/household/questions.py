"""A thread's open question, and what each of its buttons does."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

import sqlalchemy as sa
from pydantic import BaseModel, Field

from ladle.api.chat import Option, Question
from ladle.api.errors import LadleError
from ladle.api.week import Slot
from ladle_agent.storage.tables import questions
from ladle_agent.storage.threads import in_thread

SPENT = "That button has been used, or is no longer on offer here."
_OPEN = sa.select(questions).where(in_thread(questions))


@dataclass(frozen=True)
class Call:
    """An ordinary tool call."""

    name: str
    args: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class SeatChange:
    """One person, at one meal of the plan."""

    person_id: str
    day: date
    slot: Slot
    eating: bool


@dataclass(frozen=True)
class ButtonChoice:
    label: str
    calls: Sequence[Call] = ()
    # People's ids. These loosen the table, so they are no tools, and no model can reach them.
    away: Sequence[str] = ()
    visiting: Sequence[str] = ()
    seats: Sequence[SeatChange] = ()


class OpenQuestion(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    text: str
    choices: list[ButtonChoice]

    @property
    def by_option(self) -> dict[str, ButtonChoice]:
        return {f"{self.id}.{place}": choice for place, choice in enumerate(self.choices)}

    @property
    def shown(self) -> Question:
        options = [Option(id=id, label=choice.label) for id, choice in self.by_option.items()]
        return Question(text=self.text, options=options)

    def is_like(self, other: "OpenQuestion") -> bool:
        mine, theirs = (each.model_dump(mode="json", exclude={"id"}) for each in (self, other))
        return mine == theirs


def read_question(connection: sa.Connection, user_id: str, thread_id: str) -> OpenQuestion | None:
    row = connection.execute(_OPEN, {"owner": user_id, "thread": thread_id}).mappings().first()
    return OpenQuestion.model_validate(dict(row)) if row else None


def thread_asking(connection: sa.Connection, user_id: str, question_id: str) -> str | None:
    query = sa.select(questions.c.thread_id).filter_by(user_id=user_id, id=question_id)
    thread_id: str | None = connection.scalar(query)
    return thread_id


def store_question(
    connection: sa.Connection, user_id: str, thread_id: str, question: OpenQuestion | None
) -> None:
    """In place of the one that was open."""
    connection.execute(sa.delete(questions).where(in_thread(questions, user_id, thread_id)))
    if question:
        row = {"user_id": user_id, "thread_id": thread_id, **question.model_dump(mode="json")}
        connection.execute(sa.insert(questions), row)


def spend(connection: sa.Connection, user_id: str, question_id: str) -> None:
    spent = connection.execute(sa.delete(questions).filter_by(user_id=user_id, id=question_id))
    if not spent.rowcount:
        raise LadleError("not_found", SPENT)
