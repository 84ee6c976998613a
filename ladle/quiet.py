"""Ladle makes no call home, and lets no library make one."""

import os

_SWITCHES = {
    # It would add an exporter of its own, which sends spans and exceptions with their content.
    "FASTAPI_OTEL_AUTO_CONFIGURE": "false",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LANGCHAIN_TRACING_V2": "false",
    "LANGSMITH_TRACING": "false",
    "LANGSMITH_TRACING_V2": "false",
    "MEM0_TELEMETRY": "False",
    "ORT_DISABLE_TELEMETRY": "1",
    "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "false",
}


def stop_calls_home() -> None:
    """Call this first: the libraries read their switches as they are imported."""
    os.environ.update(_SWITCHES)
