"""The gateway's Prometheus metrics."""

from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from ladle.providers import FailureCode


class Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        self.requests = Counter(
            "ladle_gateway_requests", "Model requests, by outcome.", ["outcome"], registry=registry
        )
        self.retries = Counter(
            "ladle_gateway_retries", "Attempts after a request's first.", registry=registry
        )
        self.in_flight = Gauge(
            "ladle_gateway_requests_in_flight", "Model requests open now.", registry=registry
        )
        self.first_byte = Histogram(
            "ladle_gateway_first_byte_seconds",
            "Time to the start of the model's reply, retries included.",
            buckets=(0.1, 0.25, 0.5, 1, 2, 4, 6, 12, 25),
            registry=registry,
        )
        self.tokens = Counter(
            "ladle_gateway_tokens", "Tokens in and out.", ["direction"], registry=registry
        )
        self.cost = Counter("ladle_gateway_cost_usd", "Estimated spending.", registry=registry)
        self.budget = Gauge("ladle_gateway_budget_usd", "The daily budget.", registry=registry)
        self.budget_left = Gauge(
            "ladle_gateway_budget_left_usd", "What is left of today's budget.", registry=registry
        )
        # A series that starts at zero lets an alert see its first increase.
        for outcome in ("ok", "cancelled", *get_args(FailureCode)):
            self.requests.labels(outcome)
        for direction in ("input", "output"):
            self.tokens.labels(direction)
