"""The ReAct loop: a model step and a tool step, in turns, until an answer or a bound."""

import asyncio
import logging
import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolCall
from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from ladle.api.chat import PLANNER
from ladle.api.errors import LadleError
from ladle.providers import Provider, failure_code
from ladle_agent.tool_server import ServerDownError
from ladle_agent.tools.catalogue import offered
from ladle_agent.tools.tool import Tool
from ladle_agent.turn.chat_models import ChatModels
from ladle_agent.turn.prompt import provider_messages, read_template, situation_of
from ladle_agent.turn.steps import ask_model, run_tools
from ladle_agent.turn.turn import Turn

_log = logging.getLogger(__name__)

_WHY_NO_PROVIDER = {
    "bad_key": "The language model's key was refused",
    "quota_spent": "The language model's quota is spent",
    "rate_limited": "The language model is busy",
    "over_budget": "Today's budget for the language model is spent",
    "no_reply": "The language model gave no answer",
    "unreachable": "The language model is unavailable",
}


class _State(TypedDict):
    # This turn's model replies and tool results.
    steps: Annotated[list[AnyMessage], operator.add]


@dataclass
class _Run:
    turn: Turn
    tools: Mapping[str, Tool[Any]]
    # None once the planner is answering.
    provider: Provider | None = None
    tool_calls: int = 0


class Loop:
    def __init__(self, models: ChatModels) -> None:
        self._models = models
        self._template = read_template()
        graph = StateGraph(_State)
        graph.add_node("model", self._model_step)
        graph.add_node("tools", self._tool_step)
        graph.add_edge(START, "model")
        graph.add_edge("tools", "model")
        self._graph = graph.compile(name="react loop")

    async def run(self, turn: Turn) -> None:
        services = turn.services
        on_server = await services.tool_server.tool_names()
        if not on_server:
            turn.failures.add("mcp_down")
            turn.say(ServerDownError().message)
        run = _Run(turn, offered(turn, on_server))
        try:
            run.provider = await self._models.gateway.provider()
        except LadleError:
            _fall_back(run, "unreachable")
        config = RunnableConfig(
            configurable={"run": run, "memory": services.tastes},
            recursion_limit=2 * services.settings.max_turn_requests + 2,
        )
        try:
            async with asyncio.timeout(services.settings.max_turn_seconds):
                await self._graph.ainvoke({"steps": []}, config)
        except TimeoutError:
            _cut_short(turn, "time")

    async def _model_step(
        self, state: _State, config: RunnableConfig
    ) -> Command[Literal["tools", "__end__"]]:
        run: _Run = config["configurable"]["run"]
        if limit := _limit_reached(run):
            _cut_short(run.turn, limit)
            return Command(goto="__end__")
        answer = run.provider and await self._ask_provider(run, run.provider, state["steps"])
        answer = answer or await self._ask_planner(run, state["steps"])
        return Command(update={"steps": [answer]}, goto="tools" if _calls(answer) else "__end__")

    async def _tool_step(self, state: _State, config: RunnableConfig) -> _State:
        run: _Run = config["configurable"]["run"]
        calls = _calls(state["steps"][-1])
        allowed = run.turn.services.settings.max_turn_tool_calls - run.tool_calls
        run.tool_calls += len(calls)
        return {"steps": list(await run_tools(run.turn, run.tools, calls, allowed))}

    async def _ask_provider(
        self, run: _Run, provider: Provider, steps: list[AnyMessage]
    ) -> AIMessage | None:
        """None if the provider failed, in which case the planner finishes the turn."""
        turn = run.turn
        turn.model_name = provider.model
        messages = provider_messages(self._template, turn, situation_of(turn, run.tools))
        try:
            model = await self._models.of(provider, list(run.tools.values()))
            answer = await ask_model(turn, model, [*messages, *steps], provider.price)
        except Exception as error:
            _log.warning("The provider failed: %s", error)
            _fall_back(run, failure_code(str(error)) or "unreachable")
            return None
        # After tools, saying nothing can be right: code may have given the whole answer.
        if not (answer.text.strip() or _calls(answer) or steps):
            _fall_back(run, "no_reply")
            return None
        return answer

    async def _ask_planner(self, run: _Run, steps: list[AnyMessage]) -> AIMessage:
        turn = run.turn
        turn.model_name = PLANNER
        planner = self._models.planner(situation_of(turn, run.tools))
        before = [HumanMessage(past.message) for past in turn.history[-1:]]
        return await ask_model(turn, planner, [*before, HumanMessage(turn.message), *steps])


def _calls(answer: AnyMessage) -> list[ToolCall]:
    """The answer's tool calls. One whose arguments were not JSON is told so like any other."""
    if not isinstance(answer, AIMessage):
        return []
    broken = [
        ToolCall(name=f"{call['name']} (its arguments were not JSON)", args={}, id=call["id"])
        for call in answer.invalid_tool_calls
    ]
    return [*answer.tool_calls, *broken]


def _limit_reached(run: _Run) -> str | None:
    settings, usage = run.turn.services.settings, run.turn.usage
    reached = {
        "steps": usage.model_calls >= settings.max_turn_requests,
        "tool calls": run.tool_calls > settings.max_turn_tool_calls,
        "tokens": usage.total_tokens >= settings.max_turn_tokens,
        "cost": usage.cost_usd > settings.max_turn_cost_usd,
    }
    return next((limit for limit, is_reached in reached.items() if is_reached), None)


def _cut_short(turn: Turn, limit: str) -> None:
    turn.failures.add("turn_limit")
    turn.say(f"I stopped at my limit on {limit} for one answer, so this may be incomplete.")


def _fall_back(run: _Run, code: str) -> None:
    code = code if code in _WHY_NO_PROVIDER else "unreachable"
    run.provider = None
    run.turn.failures.add(f"provider_{code}")
    run.turn.say(f"{_WHY_NO_PROVIDER[code]}, so Ladle's simpler built-in planner is answering.")
