"""Schemathesis on every route, and the limits under a cap on memory."""

import resource
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

pytestmark = [pytest.mark.full, pytest.mark.timeout(1500)]

# A generated string may be a web address. With this, none is ever looked up or reached.
STUBBED_RESOLVER = """
import socket

real = socket.getaddrinfo

def loopback_only(host, *rest, **options):
    if host not in ("127.0.0.1", b"127.0.0.1"):
        raise socket.gaierror(socket.EAI_NONAME, "stubbed")
    return real(host, *rest, **options)

socket.getaddrinfo = loopback_only
"""


@pytest.fixture(scope="module")
def target(start_ladle, tmp_path_factory):
    stubs = tmp_path_factory.mktemp("resolver")
    (stubs / "sitecustomize.py").write_text(STUBBED_RESOLVER)
    with start_ladle(MAX_TURNS_PER_MINUTE="100000", PYTHONPATH=str(stubs)) as driver:
        yield driver


def test_no_generated_request_is_a_server_error(target, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(
        # 503 is a documented answer: this stack has no vision model.
        '[checks.not_a_server_error]\nexpected-statuses = ["2xx", "3xx", "4xx", "503"]\n'
    )
    run = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            *("run", f"{target.stack.url}/openapi.json", "--checks", "not_a_server_error"),
            *("--phases", "coverage,fuzzing", "--max-examples", "20", "--seed", "1"),
            *("--suppress-health-check", "all"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout[-6000:]
    # A crash is answered as a 503 too, so the log must show that none happened.
    for crash in ("A request failed", "A tool failed", "The database failed", "The screen failed"):
        assert crash not in target.stack.log, target.stack.log[-6000:]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_oversized_requests_are_refused_under_a_cap_on_memory(target):
    agent = psutil.Process(target.stack.pids["agent"])
    cap = agent.memory_info().data + 400 * 2**20
    agent.rlimit(resource.RLIMIT_DATA, (cap, cap))

    def gigabytes():
        return (b"A" * 2**20 for _ in range(2000))

    for path in ("/chat", "/screen", "/ingredients/detect", "/users/ann/pantry"):
        # The server may hang up on the sender instead of reading to the end.
        with suppress(httpx.WriteError):
            assert target.api.post(path, content=gigabytes()).status_code == 413
    assert target.api.post("/chat", content=b"[" * 90_000_000).status_code == 413
    assert target.api.post("/chat", content=b"[" * 90_000).status_code == 400
    assert target.api.post("/chat", json={"images": ["A" * 60_000_000]}).status_code == 413
    assert target.api.post("/chat", json={"message": "a " * 20_000_000}).status_code == 413

    assert target.chat("ann", "leeks and potatoes")["recipes"]
    assert target.stack.pids["agent"] == agent.pid
