"""Kitchen questions: safety, technique and how long foods keep."""

from typing import Literal

from pydantic import BaseModel, Field

from ladle.kitchen.people import Stage

MAX_QUESTION_LENGTH = 2000


class KitchenAnswer(BaseModel):
    """One of Ladle's written answers. No expert has reviewed them."""

    id: str
    kind: Literal["safety", "technique"]
    text: str
    tips: list[str] = Field([], description="Suggestions, best first.")
    sources: list[str] = Field([], description="Authorities that it was checked against.")
    page: str | None = Field(None, description="The address of the page that was checked.")
    sure: bool = Field(False, description="The question was very like one that it is kept for.")


class KitchenAnswers(BaseModel):
    answers: list[KitchenAnswer] = Field(description="Empty if Ladle does not know.")
    concerns_safety: bool = Field(description="Known or not, it seems a question of safety.")
    risk: float = Field(0, description="From `spot_hazards`: how like a hazard it is, 0 to 1.")
    stages: list[Stage] = Field([], description="From `spot_hazards`: whom the words speak of.")
    read_as: str = Field("", description="What to send as `earlier` with the next question.")


class KitchenQuestion(BaseModel):
    question: str = Field(min_length=1, max_length=MAX_QUESTION_LENGTH)
    earlier: str = Field(
        "", max_length=MAX_QUESTION_LENGTH, description="The question that this one follows."
    )


class KitchenReply(KitchenAnswers):
    """Its tips have been screened for who is eating."""

    response: str = Field(description="What chat would say, known or not.")
