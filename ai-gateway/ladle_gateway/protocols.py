"""The little that the gateway must know of each provider's protocol to pass it through."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from ladle.providers import ProviderName
from ladle_gateway.failures import Failure
from ladle_gateway.settings import GatewaySettings

Json = dict[str, Any]


@dataclass(frozen=True)
class Call:
    url: str
    body: bytes
    stream: bool


@dataclass(frozen=True)
class Usage:
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True, repr=False)
class Protocol(ABC):
    name: ProviderName
    base_url: str
    model: str
    key: str

    @property
    @abstractmethod
    def key_headers(self) -> dict[str, str]: ...

    @property
    def alive_url(self) -> str | None:
        """Answers at once while a slow model works, if the provider may be that slow."""
        return None

    @abstractmethod
    def call(self, path: str, body: bytes) -> Call:
        """What to send on. Only the configured model is served, since only its price is known."""

    @abstractmethod
    def usage(self, reply: Json) -> Usage | None:
        """The totals so far, if this reply or event has them."""


class _Gemini(Protocol):
    @property
    def key_headers(self) -> dict[str, str]:
        return {"x-goog-api-key": self.key}

    def call(self, path: str, body: bytes) -> Call:
        if path == f"v1beta/models/{self.model}:generateContent":
            return Call(f"{self.base_url}/{path}", body, stream=False)
        if path == f"v1beta/models/{self.model}:streamGenerateContent":
            return Call(f"{self.base_url}/{path}?alt=sse", body, stream=True)
        raise Failure("unknown_model", 404)

    def usage(self, reply: Json) -> Usage | None:
        counts = reply.get("usageMetadata")
        return _usage(counts, "promptTokenCount", "candidatesTokenCount", "thoughtsTokenCount")


class _OpenAI(Protocol):
    @property
    def key_headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    @property
    def alive_url(self) -> str:
        return f"{self.base_url}/models"

    def call(self, path: str, body: bytes) -> Call:
        request = json_object(body)
        if request is None:
            raise Failure("rejected", 400, detail="The body must be a JSON object.")
        if path != "v1/chat/completions" or request.get("model") != self.model:
            raise Failure("unknown_model", 404)
        stream = bool(request.get("stream"))
        if stream:  # A stream reports its usage only if asked.
            body = json.dumps(request | {"stream_options": {"include_usage": True}}).encode()
        return Call(f"{self.base_url}/chat/completions", body, stream)

    def usage(self, reply: Json) -> Usage | None:
        return _usage(reply.get("usage"), "prompt_tokens", "completion_tokens")


def configured_protocol(settings: GatewaySettings) -> Protocol | None:
    """One's own server wins, so that a Gemini key left in the shell sends nothing to Google."""
    if settings.llm_base_url and settings.llm_model:
        key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else ""
        return _OpenAI("openai", str(settings.llm_base_url).rstrip("/"), settings.llm_model, key)
    if settings.gemini_api_key:
        url = str(settings.gemini_base_url).rstrip("/").removesuffix("/v1beta")
        key = settings.gemini_api_key.get_secret_value()
        return _Gemini("gemini", url, settings.gemini_model, key)
    return None


def error_body(failure: Failure) -> Json:
    """Has the fields that either protocol's SDK reads."""
    kind = failure.code
    error = {
        "code": failure.status,
        "message": failure.message,
        "status": kind.upper(),
        "type": kind,
    }
    return {"error": error}


def json_object(text: bytes) -> Json | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _usage(counts: object, input_name: str, *output_names: str) -> Usage | None:
    if not isinstance(counts, dict):
        return None
    valid = {name: n for name, n in counts.items() if isinstance(n, int) and 0 < n < 2**31}
    usage = Usage(valid.get(input_name, 0), sum(valid.get(name, 0) for name in output_names))
    return usage if usage.input_tokens or usage.output_tokens else None
