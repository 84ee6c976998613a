"""What the gateway's process adds to a model call of 200 ms. The target is at most 5%."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import httpx

from ladle.serving import bind
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import FakeModel, Json, Reply, in_order
from ladle_eval.fakes.openai import FakeOpenAI
from ladle_eval.stack import clean_environment

_REPLY = Reply("Here are three dinners that use what you have. " * 5, delay=0.2)
_PROMPT = "About as long as a system prompt with its tools and some history. " * 180
_TARGET_RATIO = 1.05


def run(calls: int = 30) -> dict[str, object]:
    """Medians of whole streamed calls, made in turn directly and through the gateway."""
    results = {
        "gemini": _compare(
            FakeGemini(in_order(_REPLY)),
            "gemini",
            "/v1beta/models/gemini-3.5-flash-lite:streamGenerateContent?alt=sse",
            {"contents": [{"role": "user", "parts": [{"text": _PROMPT}]}]},
            calls,
        ),
        "openai": _compare(
            FakeOpenAI(in_order(_REPLY)),
            "openai",
            "/v1/chat/completions",
            {
                "model": "fake-model",
                "stream": True,
                "messages": [{"role": "user", "content": _PROMPT}],
            },
            calls,
        ),
    }
    met = all(result["ratio"] <= _TARGET_RATIO for result in results.values())
    return {**results, "calls": calls, "target_ratio": _TARGET_RATIO, "met": met}


def _compare(fake: FakeModel, name: str, path: str, body: Json, calls: int) -> dict[str, float]:
    # The provider's key serves as the service token too, so that both calls are the same.
    headers = {"Authorization": f"Bearer {fake.key}", "x-goog-api-key": fake.key}
    with (
        fake,
        running_gateway(fake.env | {"LADLE_SERVICE_TOKEN": fake.key}) as gateway_url,
        httpx.Client(headers=headers, trust_env=False) as client,
    ):

        def milliseconds(url: str) -> float:
            started = time.perf_counter()
            client.post(url + path, json=body).raise_for_status()
            return (time.perf_counter() - started) * 1000

        pairs = [
            (milliseconds(fake.url), milliseconds(f"{gateway_url}/{name}"))
            for _ in range(calls + 1)
        ]
    direct, through = map(statistics.median, zip(*pairs[1:], strict=True))
    return {
        "direct_ms": round(direct, 1),
        "through_gateway_ms": round(through, 1),
        "ratio": round(through / direct, 3),
    }


@contextmanager
def running_gateway(env: Mapping[str, str]) -> Iterator[str]:
    """The gateway alone, as a process with an empty data folder. Gives its address."""
    with bind("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as folder:
        settings = {"GATEWAY_PORT": str(port), "LADLE_DATA_DIR": folder, **env}
        command = [sys.executable, "-m", "ladle_gateway"]
        with subprocess.Popen(command, env=clean_environment() | settings, cwd=folder) as process:
            try:
                while not _answers(url):
                    if process.poll() is not None:
                        raise RuntimeError("The gateway did not start.")
                    time.sleep(0.1)
                yield url
            finally:
                process.terminate()


def _answers(url: str) -> bool:
    try:
        return httpx.get(f"{url}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


if __name__ == "__main__":
    print(json.dumps(run(), indent=2))
