"""The planner behind LangChain's chat model interface."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, Self
from zlib import crc32

import yaml
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import InstanceOf

from ladle_agent.planner.reader import Reader, tool_call
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import DetectIngredients

_REPLIES: dict[str, list[str]] = yaml.safe_load(
    (files(__package__) / "data/replies.yaml").read_text("utf-8")
)


class Planner(BaseChatModel):
    """Made for one turn. LangChain runs `_generate` in a thread when it is awaited."""

    reader: InstanceOf[Reader]
    situation: InstanceOf[Situation]

    @property
    def _llm_type(self) -> str:
        return "ladle-planner"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        """The situation already names the tools that may be called."""
        return self

    def _generate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._next_step(messages))])

    def _next_step(self, messages: list[BaseMessage]) -> AIMessage:
        start = max(at for at, message in enumerate(messages) if isinstance(message, HumanMessage))
        text, steps = str(messages[start].text), messages[start + 1 :]
        # A provider that failed midway may have made some of the calls already.
        called = {
            call["id"]: call["name"]
            for step in steps
            if isinstance(step, AIMessage)
            for call in step.tool_calls
        }
        open_tools = self.situation.tools - set(called.values())
        if self.situation.photos and "detect_ingredients" in open_tools:
            return AIMessage("", tool_calls=[tool_call(DetectIngredients())])
        plan = self.reader.plan(text, self.situation)
        if calls := [call for call in plan.calls if call["name"] in open_tools]:
            return AIMessage("", tool_calls=calls)
        searches = [
            step
            for step in steps
            if isinstance(step, ToolMessage) and called.get(step.tool_call_id) == "search_recipes"
        ]
        found = _recipes(searches[-1]) if searches else []
        return AIMessage(_words(plan.reply, found, seed=f"{text}{len(messages)}"))


def _recipes(result: ToolMessage) -> list[dict[str, Any]]:
    return [] if result.status == "error" else list(json.loads(result.text)["recipes"])


def _words(reply: str | None, found: list[dict[str, Any]], seed: str) -> str:
    def say(key: str, **values: object) -> str:
        choices = _REPLIES[key]
        return choices[crc32(seed.encode()) % len(choices)].format(**values)

    if not found:
        return say(reply) if reply else ""
    if reply == "question":
        return say("question_with_recipes")
    best = found[0]
    opening = say("one_recipe" if len(found) == 1 else "recipes")
    if best["verdict"] != "clear" or not best["have"]:
        return opening
    if not best["missing"]:
        return f"{opening} {say('nothing_missing', title=best['title'])}"
    return f"{opening} {say('uses_most', title=best['title'], have=_listed(best['have'][:4]))}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
