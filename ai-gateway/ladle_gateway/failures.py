"""Why a call failed, in terms that are the same for every provider."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from ladle.providers import FailureCode

_MESSAGES: dict[FailureCode, str] = {
    "bad_key": "The provider refused the key. Check GEMINI_API_KEY or LLM_API_KEY.",
    "quota_spent": "The provider's credit or daily quota is spent.",
    "rate_limited": "The provider is getting too many requests.",
    "over_budget": "Today's budget is spent. Raise DAILY_BUDGET_USD, or wait for midnight UTC.",
    "unreachable": "The provider is down or too slow. For a slow model, raise "
    "PROVIDER_TIMEOUT_SECONDS.",
    "unknown_model": "There is no such model. Check the model's name and the base URL.",
    "rejected": "The request was rejected.",
}
_PASSING: set[FailureCode] = {"rate_limited", "unreachable"}


class Failure(Exception):
    def __init__(
        self, code: FailureCode, status: int, *, detail: str = "", retry_after: float | None = None
    ) -> None:
        # SDKs put the message in their exceptions, where `failure_code` finds the code.
        self.message = f"ladle:{code} {_MESSAGES[code]} {detail}".strip()
        super().__init__(self.message)
        self.code: FailureCode = code
        self.status = status
        self.retry_after = retry_after

    @property
    def may_pass(self) -> bool:
        return self.code in _PASSING


def read_failure(status: int, body: str, headers: Mapping[str, str]) -> Failure:
    """Read a provider's error. Its shape varies, or is unconfirmed, so this looks for its marks."""
    if status in {401, 403} or "API_KEY_INVALID" in body:
        return Failure("bad_key", status)
    if status == 402 or "insufficient_quota" in body or (status == 429 and "PerDay" in body):
        return Failure("quota_spent", status)
    if status == 404:
        return Failure("unknown_model", status)
    if status == 429:
        return Failure("rate_limited", status, retry_after=_delay(body, headers))
    if 400 <= status < 500 and status != 408:
        # Only here do the provider's own words help: a context too short, a model without tools.
        return Failure("rejected", status, detail=body[:500])
    return Failure("unreachable", 503, retry_after=_delay(body, headers))


def _delay(body: str, headers: Mapping[str, str]) -> float | None:
    """The seconds that the provider asks for: Gemini's RetryInfo, or a Retry-After header."""
    if match := re.search(r'"retryDelay"\s*:\s*"(\d{1,9}(?:\.\d+)?)s"', body):
        return float(match[1])
    header = headers.get("retry-after", "")
    if re.fullmatch(r"\d{1,9}(\.\d+)?", header):
        return float(header)
    try:
        return max((parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds(), 0)
    except (TypeError, ValueError):
        return None
