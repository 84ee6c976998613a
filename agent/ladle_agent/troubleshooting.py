"""Failures, recorded by code alone so that they hold nobody's words, each with its remedy."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from types import MappingProxyType

import sqlalchemy as sa
from rapidfuzz import fuzz, utils

from ladle.api.admin import Failure
from ladle.database import insert
from ladle_agent.storage.tables import failures

_KNOWN: Mapping[str, tuple[str, str]] = MappingProxyType(
    {
        "provider_bad_key": (
            "The language model's provider refused the key.",
            "Check GEMINI_API_KEY or LLM_API_KEY, then restart Ladle.",
        ),
        "provider_quota_spent": (
            "The language model's quota or credit is spent.",
            "Wait for the daily reset, or add credit with the provider.",
        ),
        "provider_rate_limited": (
            "The language model's provider asked Ladle to slow down.",
            "Wait a minute. If it keeps happening, choose a plan with a higher rate limit.",
        ),
        "provider_over_budget": (
            "Today's budget for the language model is spent.",
            "Wait until tomorrow, or raise DAILY_BUDGET_USD.",
        ),
        "provider_unreachable": (
            "The language model did not answer.",
            "Check the network, the model's name, and GEMINI_BASE_URL or LLM_BASE_URL.",
        ),
        "provider_no_reply": (
            "The language model blocked a request or sent an empty reply.",
            "Ask in other words. If it keeps happening, choose a model that can call tools.",
        ),
        "spoonacular_bad_key": (
            "Spoonacular refused the key.",
            "Check SPOONACULAR_API_KEY, then restart Ladle.",
        ),
        "spoonacular_quota_spent": (
            "Spoonacular's daily quota of points is spent.",
            "It resets at midnight UTC. The cookbook answers meanwhile.",
        ),
        "spoonacular_rate_limited": (
            "Spoonacular asked Ladle to slow down.",
            "Wait a few seconds: its free plan has a rate limit of one request a second.",
        ),
        "spoonacular_unreachable": (
            "Spoonacular did not answer in time.",
            "Check the network and SPOONACULAR_BASE_URL.",
        ),
        "empty_search": (
            "A search found no recipes.",
            "Loosen the time limit, name fewer things, or import more recipes.",
        ),
        "mcp_down": (
            "The recipe and photo server could not be reached.",
            "`ladle serve` restarts it. If it stays down, read its log and check MCP_URL.",
        ),
        "memory_down": (
            "The memory of tastes could not be reached.",
            "Check MILVUS_URI, and that the embedding model could be downloaded.",
        ),
        "turn_limit": (
            "An answer was cut short by a limit on steps, time, tokens or cost.",
            "Ask for one thing at a time, or raise the MAX_TURN_ settings.",
        ),
    }
)


def record_failures(connection: sa.Connection, codes: Iterable[str]) -> None:
    now = datetime.now(UTC)
    # In one order, or two replicas could deadlock on these rows.
    for code in sorted(codes):
        connection.execute(
            insert(connection, failures)
            .values(code=code, times=1, last_at=now)
            .on_conflict_do_update(
                index_elements=["code"], set_={"times": failures.c.times + 1, "last_at": now}
            )
        )


def find_failures(connection: sa.Connection, query: str = "") -> list[Failure]:
    """Closest to the query first, then newest first."""
    rows = connection.execute(sa.select(failures).order_by(failures.c.last_at.desc())).mappings()
    found = [
        Failure(**row, problem=_KNOWN[row["code"]][0], remedy=_KNOWN[row["code"]][1])
        for row in rows
        if row["code"] in _KNOWN
    ]
    return sorted(
        found,
        key=lambda failure: (
            -fuzz.token_set_ratio(query, failure.problem, processor=utils.default_process)
        ),
    )
