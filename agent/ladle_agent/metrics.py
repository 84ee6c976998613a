"""What the agent counts. Every label comes from a fixed set, never from a request."""

from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from ladle.api.errors import Code

_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "ladle_requests", "HTTP requests.", ["route", "status"], registry=registry
        )
        self.turns = Counter("ladle_turns", "Turns, by outcome.", ["outcome"], registry=registry)
        self.turn_seconds = Histogram(
            "ladle_turn_seconds", "Time for a turn.", buckets=_SECONDS, registry=registry
        )
        self.first_card_seconds = Histogram(
            "ladle_first_card_seconds",
            "Time to a turn's first card.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.tool_calls = Counter(
            "ladle_tool_calls", "Tool calls.", ["tool", "outcome"], registry=registry
        )
        self.cards = Counter(
            "ladle_cards", "Cards shown, withheld or withdrawn.", ["outcome"], registry=registry
        )
        self.sentences_dropped = Counter(
            "ladle_sentences_dropped", "Model sentences that code held back.", registry=registry
        )
        self.failures = Counter(
            "ladle_failures", "Failures that a turn met.", ["code"], registry=registry
        )
        self.disconnects = Counter(
            "ladle_disconnects", "Turns cancelled because the client left.", registry=registry
        )
        self.in_flight = Gauge("ladle_turns_in_flight", "Turns running now.", registry=registry)
        self.capacity = Gauge("ladle_turns_capacity", "Turns allowed at once.", registry=registry)
        self.part_up = Gauge(
            "ladle_part_up", "Whether a part is working.", ["part"], registry=registry
        )
        # A series that starts at zero lets an alert see its first increase.
        for outcome in ("ok", "degraded", *get_args(Code)):
            self.turns.labels(outcome)
        for outcome in ("shown", "withheld", "withdrawn"):
            self.cards.labels(outcome)
