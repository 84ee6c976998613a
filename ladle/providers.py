"""How the agent and the MCP server reach a model provider: through the gateway, with no key."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Literal, get_args

import httpx
from pydantic import BaseModel, Field, SecretStr, ValidationError

from ladle.api.errors import LadleError
from ladle.settings import Settings
from ladle.tls import tls

ProviderName = Literal["gemini", "openai"]
FailureCode = Literal[
    "bad_key",
    "quota_spent",
    "rate_limited",
    "over_budget",
    "unreachable",
    "loading",
    "unknown_model",
    "unsupported_country",
    "refused_parameter",
    "too_long",
    "rejected",
]

# In a failure's message, what follows this is the provider's own explanation.
REASON_MARK = " Reason: "
# Marks an operator's check, which holds nobody's words and may go to a provider that is not in use.
CHECK_HEADER = "x-ladle-check"
# Given this argument and a scratch folder, a gateway touches no data and makes no call of its own.
FOR_A_CHECK = "--for-a-check"
# All that a check or a probe says.
PROBE_TEXT = "Call the tool named ready."
PROBE_TOOL: Mapping[str, Any] = MappingProxyType(
    {
        "name": "ready",
        "description": "Report that you are ready.",
        "parameters": {"type": "object", "properties": {"ready": {"type": "boolean"}}},
    }
)

_SDK_PATHS: dict[ProviderName, str] = {"gemini": "/gemini", "openai": "/openai/v1"}
_ASK_AGAIN_SECONDS = 10
_GATEWAY_DOWN = "The model gateway cannot be reached."


class ProviderSettings(Settings):
    gateway_url: str | None = Field(
        None, description="The gateway's address. `ladle serve` starts one if unset."
    )


class Price(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / 1_000_000


class Outage(BaseModel, frozen=True):
    """Why a provider is down. The reason is its answer to a call that held nobody's words."""

    code: FailureCode
    reason: str


class Provider(BaseModel, frozen=True):
    name: ProviderName
    model: str
    price: Price
    budget_left_usd: float
    outage: Outage | None = None


class ProviderReply(BaseModel):
    """The gateway's answer to `GET /provider`."""

    provider: Provider | None
    # Configured too, but sent nothing except checks.
    unused: list[Provider] = []


class Gateway:
    """Only the gateway has the provider's settings, so its callers ask it what they are."""

    def __init__(self, settings: ProviderSettings) -> None:
        self._url = (settings.gateway_url or "").rstrip("/")
        self._headers = settings.service_headers
        self._reply = None if self._url else ProviderReply(provider=None)
        self._ask_at = 0.0
        # An SDK insists on a key even when the gateway wants no token.
        self.api_key = settings.ladle_service_token or SecretStr("none")

    def base_url(self, provider: Provider) -> str:
        """What to give the provider's SDK as its base URL, with `api_key` and no retries."""
        return self._url + _SDK_PATHS[provider.name]

    async def provider(self) -> Provider | None:
        """The configured provider, if any. Cheap enough to call on every turn.

        While the gateway is down its last answer stands. Raises if it has never answered.
        """
        if self._url and (self._reply is None or time.monotonic() >= self._ask_at):
            self._ask_at = time.monotonic() + _ASK_AGAIN_SECONDS
            self._reply = await self._ask() or self._reply
        if self._reply is None:
            raise LadleError("unavailable", _GATEWAY_DOWN)
        return self._reply.provider

    async def configured(self) -> list[Provider]:
        """Every provider as it is now, the one in use first. Raises if the gateway is down."""
        reply = await self._ask() if self._url else self._reply
        if reply is None:
            raise LadleError("unavailable", _GATEWAY_DOWN)
        return [reply.provider, *reply.unused] if reply.provider else []

    async def report_too_slow(self) -> None:
        """Spare later callers the wait that this one has had."""
        with suppress(httpx.HTTPError):
            await self._send("POST", "/provider/too-slow")

    async def _ask(self) -> ProviderReply | None:
        try:
            return ProviderReply.model_validate_json(await self._send("GET", "/provider"))
        except (httpx.HTTPError, ValidationError):
            return None

    async def _send(self, method: str, path: str) -> bytes:
        async with httpx.AsyncClient(verify=tls(), timeout=2, trust_env=False) as client:
            response = await client.request(method, self._url + path, headers=self._headers)
        return response.raise_for_status().content


def failure_code(text: str) -> FailureCode | None:
    """The gateway's code in the text of an SDK's exception. None if the gateway did not answer."""
    match = re.search(r"\bladle:([a-z_]+)", text)
    codes: tuple[FailureCode, ...] = get_args(FailureCode)
    return next((code for code in codes if match and code == match[1]), None)
