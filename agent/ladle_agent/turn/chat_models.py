"""The chat models: a provider's, reached through the gateway, or Ladle's own planner."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable

from ladle.api.errors import LadleError
from ladle.providers import Gateway, Provider
from ladle_agent.planner import Planner, Reader
from ladle_agent.situation import Situation
from ladle_agent.tools.tool import Tool

Model = Runnable[LanguageModelInput, AIMessage]


class ChatModels:
    def __init__(self, gateway: Gateway, reader: Reader, max_output_tokens: int) -> None:
        self.gateway = gateway
        self._reader = reader
        self._max_output_tokens = max_output_tokens
        self._clients: dict[tuple[str, str], BaseChatModel] = {}
        self._bound: dict[tuple[str, ...], Model] = {}

    async def warm_up(self) -> None:
        """Do the slow work of a first request now, so that no cook waits for it."""
        await asyncio.to_thread(
            self._reader.plan, "hello there", Situation(datetime.now(UTC).date())
        )
        with suppress(LadleError):
            if provider := await self.gateway.provider():
                await self._client(provider)

    def planner(self, situation: Situation) -> Model:
        return Planner(reader=self._reader, situation=situation)

    async def of(self, provider: Provider, tools: Sequence[Tool[Any]]) -> Model:
        key = (provider.name, provider.model, *(tool.name for tool in tools))
        if key not in self._bound:
            client = await self._client(provider)
            self._bound[key] = client.bind_tools([tool.schema for tool in tools])
        return self._bound[key]

    async def _client(self, provider: Provider) -> BaseChatModel:
        key = (provider.name, provider.model)
        if key not in self._clients:
            self._clients[key] = await asyncio.to_thread(self._connect, provider)
        return self._clients[key]

    def _connect(self, provider: Provider) -> BaseChatModel:
        """Each SDK is slow to import and large, so only the one in use is loaded.

        Neither retries: that is the gateway's job alone.
        """
        base_url, api_key = self.gateway.base_url(provider), self.gateway.api_key
        if provider.name == "gemini":
            from langchain_google_genai import ChatGoogleGenerativeAI

            return ChatGoogleGenerativeAI(
                model=provider.model,
                base_url=base_url,
                api_key=api_key,
                api_version="v1beta",
                vertexai=False,
                max_retries=1,
                max_output_tokens=self._max_output_tokens,
                temperature=None,
            )
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(
            model=provider.model,
            base_url=base_url,
            api_key=api_key,
            max_retries=0,
            stream_usage=True,
            use_responses_api=False,
            # Ollama ignores the newer name, which is the one that LangChain would send.
            extra_body={"max_tokens": self._max_output_tokens},
        )
