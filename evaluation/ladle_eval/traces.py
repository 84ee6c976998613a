"""Spans as OTLP's JSON gives them, and what makes a turn's trace whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

AGENT = "agentic-app"
# Each service that the agent calls, and how the name of the agent's span above it begins.
_CALLED_UNDER = {"mcp-server": "tool ", "ai-gateway": "model request"}


@dataclass(frozen=True)
class Span:
    trace_id: str
    id: str
    parent_id: str
    service: str
    name: str
    start_nanoseconds: int
    end_nanoseconds: int
    attributes: dict[str, str]


def read_spans(otlp: dict[str, Any]) -> list[Span]:
    return [
        Span(
            trace_id=span["traceId"],
            id=span["spanId"],
            parent_id=span.get("parentSpanId", ""),
            service=_attributes(resource["resource"])["service.name"],
            name=span["name"],
            start_nanoseconds=int(span["startTimeUnixNano"]),
            end_nanoseconds=int(span["endTimeUnixNano"]),
            attributes=_attributes(span),
        )
        for resource in otlp.get("resourceSpans", [])
        for scope in resource["scopeSpans"]
        for span in scope["spans"]
    ]


def ancestors(span: Span, trace: Sequence[Span]) -> Iterator[Span]:
    by_id = {each.id: each for each in trace}
    while span.parent_id in by_id:
        span = by_id[span.parent_id]
        yield span


def trace_fault(trace: Sequence[Span], *, with_provider: bool) -> str | None:
    """What is wrong with the trace of a turn that searched for recipes, if anything is."""
    called = ["mcp-server", "ai-gateway"] if with_provider else ["mcp-server"]
    for service in (AGENT, *called):
        if not any(span.service == service for span in trace):
            return f"The trace has no span from {service}."
    ids = {span.id for span in trace}
    roots = [span.name for span in trace if span.parent_id not in ids]
    if len(roots) != 1:
        return f"The trace is not one tree: {', '.join(roots)} have no parent in it."
    for span in trace:
        caller = _CALLED_UNDER.get(span.service)
        if caller and not any(
            above.service == AGENT and above.name.startswith(caller)
            for above in ancestors(span, trace)
        ):
            return f"{span.service}'s span '{span.name}' is under no '{caller.strip()}' span."
    return None


def outline(trace: Sequence[Span]) -> str:
    """The trace as an indented tree, with each span's service and milliseconds."""

    def path(span: Span) -> list[tuple[int, str]]:
        return [(each.start_nanoseconds, each.id) for each in (span, *ancestors(span, trace))][::-1]

    return "\n".join(
        f"{(span.end_nanoseconds - span.start_nanoseconds) / 1e6:7.0f} ms  {span.service:14}"
        f"{'  ' * (len(path(span)) - 1)}{span.name}"
        for span in sorted(trace, key=path)
    )


def _attributes(holder: dict[str, Any]) -> dict[str, str]:
    return {
        attribute["key"]: str(value)
        for attribute in holder.get("attributes", [])
        for value in attribute["value"].values()
    }
