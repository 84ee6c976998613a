"""How the agent and the MCP server reach a model provider: through the gateway, with no key."""

import re
import time
from typing import Literal, get_args

import httpx
from pydantic import BaseModel, Field, SecretStr, ValidationError

from ladle.api.errors import LadleError
from ladle.settings import Settings

ProviderName = Literal["gemini", "openai"]
FailureCode = Literal[
    "bad_key",
    "quota_spent",
    "rate_limited",
    "over_budget",
    "unreachable",
    "unknown_model",
    "rejected",
]

_SDK_PATHS: dict[ProviderName, str] = {"gemini": "/gemini", "openai": "/openai/v1"}
_ASK_AGAIN_SECONDS = 10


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


class Provider(BaseModel, frozen=True):
    name: ProviderName
    model: str
    price: Price
    budget_left_usd: float


class ProviderReply(BaseModel):
    """The gateway's answer to `GET /provider`."""

    provider: Provider | None


class Gateway:
    """Only the gateway has the provider's settings, so its callers ask it what they are."""

    def __init__(self, settings: ProviderSettings) -> None:
        self._url = (settings.gateway_url or "").rstrip("/")
        self._headers = settings.service_headers
        self._tls = httpx.create_ssl_context()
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
            raise LadleError("unavailable", "The model gateway cannot be reached.")
        return self._reply.provider

    async def _ask(self) -> ProviderReply | None:
        try:
            async with httpx.AsyncClient(verify=self._tls, timeout=2, trust_env=False) as client:
                response = await client.get(f"{self._url}/provider", headers=self._headers)
            return ProviderReply.model_validate_json(response.raise_for_status().content)
        except (httpx.HTTPError, ValidationError):
            return None


def failure_code(text: str) -> FailureCode | None:
    """The gateway's code in the text of an SDK's exception. None if the gateway did not answer."""
    match = re.search(r"\bladle:([a-z_]+)", text)
    codes: tuple[FailureCode, ...] = get_args(FailureCode)
    return next((code for code in codes if match and code == match[1]), None)
