"""The planner behind LangChain's chat model interface."""

import json
from collections.abc import Sequence
from typing import Any, Self

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import Field, InstanceOf

from ladle.kitchen.foods import Foods
from ladle_agent.reading.labels import Act
from ladle_agent.tools.arguments import DetectIngredients
from ladle_agent.turn.keyless.agenda import Agenda, tool_call
from ladle_agent.turn.keyless.planning import make_agenda
from ladle_agent.turn.keyless.replies import introduction
from ladle_agent.turn.situation import Situation


class PlannedMessage(AIMessage):
    """Carries the agenda past the tools, which change the situation that it was made for."""

    agenda: InstanceOf[Agenda] = Field(exclude=True)


class Planner(BaseChatModel):
    """Made for one step. It goes by the situation's reading, and not by the messages' words."""

    situation: InstanceOf[Situation]
    foods: InstanceOf[Foods]

    @property
    def _llm_type(self) -> str:
        return "ladle-planner"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        """The situation already names the tools that may be called."""
        return self

    def _generate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._next_step(messages))])

    async def _agenerate(
        self, messages: list[BaseMessage], *args: Any, **kwargs: Any
    ) -> ChatResult:
        """A step takes less time than handing it to a thread."""
        return self._generate(messages)

    def _next_step(self, steps: list[BaseMessage]) -> AIMessage:
        moves = [step for step in steps if isinstance(step, AIMessage)]
        if planned := next((move for move in moves if isinstance(move, PlannedMessage)), None):
            return self._last_words(planned.agenda, steps)
        # A provider that failed midway may have made some of the calls already.
        tools = self.situation.tools - {call["name"] for move in moves for call in move.tool_calls}
        if self.situation.photos and "detect_ingredients" in tools:
            return AIMessage("", tool_calls=[tool_call(DetectIngredients())])
        agenda = make_agenda(self.situation.reading, self.situation, self.foods)
        if calls := [call for call in map(tool_call, agenda.requests) if call["name"] in tools]:
            return PlannedMessage(content="", tool_calls=calls, agenda=agenda)
        return self._last_words(agenda, steps)

    def _last_words(self, agenda: Agenda, steps: list[BaseMessage]) -> AIMessage:
        found = [
            recipe
            for step in steps
            if isinstance(step, ToolMessage)
            and (step.name, step.status) == ("search_recipes", "success")
            for recipe in json.loads(step.text)["recipes"]
        ]
        # Having everything for a recipe is no good news if it was just condemned.
        have = () if self.situation.reading.of(Act.SAFETY) else self.situation.have
        sentences = [introduction(found, have, self.foods), *agenda.sentences]
        return PlannedMessage(content=" ".join(filter(None, sentences)), agenda=agenda)
