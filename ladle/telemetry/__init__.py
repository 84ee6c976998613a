"""Logs and traces that show where time went and what failed, and never what a cook wrote."""

from ladle.settings import Settings
from ladle.telemetry.logs import setup_logs, take_over_library_logs
from ladle.telemetry.traces import (
    flush_traces,
    instrument_app,
    instrument_langchain,
    setup_traces,
    trace_id,
)

__all__ = [
    "flush_traces",
    "instrument_app",
    "instrument_langchain",
    "setup_telemetry",
    "take_over_library_logs",
    "trace_id",
]


def setup_telemetry(service_name: str, settings: Settings) -> None:
    """Call once in a process, before its app is built."""
    setup_logs(service_name, settings)
    if settings.otel_exporter_otlp_endpoint:
        setup_traces(service_name, settings.otel_exporter_otlp_endpoint)
