"""The MCP tools for kitchen knowledge. Each docstring is its tool's description."""

import asyncio
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field

from ladle.api.kitchen import MAX_QUESTION_LENGTH
from ladle.kitchen.people import Stage
from ladle_mcp.knowledge.kitchen import Question
from ladle_mcp.knowledge.loading import Knowledge

_Message = Annotated[str, Field(max_length=MAX_QUESTION_LENGTH)]


@dataclass(frozen=True)
class KitchenTools:
    knowledge: Knowledge

    async def ask_kitchen(
        self,
        question: _Message,
        earlier: _Message = "",
        stages: Annotated[tuple[Stage, ...], Field(max_length=3)] = (),
        today: date | None = None,
        is_safety: bool = False,
        told: Annotated[tuple[_Message, ...], Field(max_length=4)] = (),
    ) -> str:
        """Answer a question on food safety, keeping or technique. Its tips are not yet screened.

        Args:
            question: In the cook's own words.
            earlier: For a follow-up, the last reply's `read_as`.
            stages: If it is asked for a baby, a child under five or someone pregnant.
            today: To tell how old "rice from Tuesday" is.
            is_safety: It is known to be about safety, so technique is no answer.
            told: The ids of the last reply's answers on safety, which a follow-up cannot undo.
        """
        kitchen = await self.knowledge.kitchen()
        asked = Question(question, earlier, stages, today, is_safety, told)
        return (await asyncio.to_thread(kitchen.answer, asked)).model_dump_json()

    async def spot_hazards(self, text: _Message, today: date, is_suspected: bool = False) -> str:
        """Warn of food in a message that is too old, was left out or is otherwise a hazard.

        Args:
            text: In the cook's own words.
            today: To tell how old "rice from Tuesday" is.
            is_suspected: There is other reason to think that it holds one, so less will do.
        """
        kitchen = await self.knowledge.kitchen()
        found = await asyncio.to_thread(kitchen.warnings, text, today, is_suspected=is_suspected)
        return found.model_dump_json()
