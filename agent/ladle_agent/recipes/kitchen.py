"""Kitchen knowledge, as the MCP server offers it, with its tips screened for a table."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from ladle.api.kitchen import MAX_QUESTION_LENGTH, KitchenAnswer, KitchenAnswers
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People
from ladle.kitchen.people import Stage
from ladle.kitchen.screen import judge_line
from ladle_agent.recipes.tool_server import ToolServer

_MAX_TIPS = 2
_MAX_STANDING = 2


@dataclass(frozen=True)
class Kitchen:
    _server: ToolServer
    _foods: Foods

    async def ask(
        self,
        question: str,
        table: People,
        today: date,
        *,
        earlier: str = "",
        told: Sequence[str] = (),
        stages: Iterable[Stage] = (),
        is_safety: bool = False,
    ) -> KitchenAnswers:
        """`told` has the ids of the last advice, and `stages` those of the people named."""
        arguments = {
            "question": question[:MAX_QUESTION_LENGTH],
            "earlier": earlier[-MAX_QUESTION_LENGTH:],
            "told": told[:_MAX_STANDING] if earlier else [],
            "stages": sorted(set(stages)),
            "today": today.isoformat(),
            "is_safety": is_safety,
        }
        found = KitchenAnswers.model_validate_json(
            await self._server.call("ask_kitchen", arguments)
        )
        answers = await asyncio.to_thread(lambda: [self._screened(a, table) for a in found.answers])
        return found.model_copy(update={"answers": answers})

    async def hazards_in(self, text: str, today: date, *, is_suspected: bool) -> KitchenAnswers:
        """Warnings for what is only mentioned. They come with no tips."""
        arguments = {
            "text": text[:MAX_QUESTION_LENGTH],
            "today": today.isoformat(),
            "is_suspected": is_suspected,
        }
        reply = await self._server.call("spot_hazards", arguments)
        return KitchenAnswers.model_validate_json(reply)

    def _screened(self, answer: KitchenAnswer, table: People) -> KitchenAnswer:
        """A tip goes if any food in it is barred, or even in doubt, for anyone."""
        tips = [
            tip
            for tip in answer.tips
            if not any(
                reason.restriction
                for found in self._foods.find(tip)
                for reason in judge_line(found.food.name, table, self._foods).reasons
            )
        ]
        return answer.model_copy(update={"tips": tips[:_MAX_TIPS]})
