"""The end-to-end script, against a real Jaeger process."""

import subprocess
import sys

import httpx
import pytest
from starlette.responses import Response
from starlette.routing import Route

from ladle_eval.fakes.collector import FakeCollector
from ladle_eval.fakes.openai import FakeOpenAI
from ladle_eval.servers import free_port, listening
from ladle_eval.stack import clean_environment

pytestmark = pytest.mark.full

LISTENERS = [
    "admin.http.host-port",
    "collector.grpc-server.host-port",
    "collector.http-server.host-port",
    "collector.zipkin.host-port",
    "http-server.host-port",
    "processor.jaeger-binary.server-host-port",
    "processor.jaeger-compact.server-host-port",
    "processor.zipkin-compact.server-host-port",
    "query.grpc-server.host-port",
    "query.http-server.host-port",
]


class Bridge(FakeCollector):
    """Makes conda-forge's Jaeger 1.31 look like Jaeger 2, and keeps no span itself.

    That Jaeger takes Zipkin but not OTLP, and its v3 API has an older name for one field.
    """

    def __init__(self, zipkin_url, query_url):
        super().__init__(Route("/api/v3/traces/{id}", self.query))
        self.zipkin_url, self.query_url = zipkin_url, query_url

    def store(self, spans):
        zipkin = [
            {
                "traceId": span.trace_id,
                "id": span.id,
                **({"parentId": span.parent_id} if span.parent_id else {}),
                "name": span.name,
                "timestamp": span.start_nanoseconds // 1000,
                "duration": max(1, (span.end_nanoseconds - span.start_nanoseconds) // 1000),
                "localEndpoint": {"serviceName": span.service},
                "tags": span.attributes,
            }
            for span in spans
        ]
        httpx.post(f"{self.zipkin_url}/api/v2/spans", json=zipkin).raise_for_status()

    def query(self, request):
        reply = httpx.get(self.query_url + request.url.path)
        body = reply.text.replace('"instrumentationLibrarySpans"', '"scopeSpans"')
        return Response(body, reply.status_code)


@pytest.fixture(scope="module")
def jaeger(program):
    ports = {name: free_port() for name in LISTENERS}
    options = [f"--{name}=127.0.0.1:{port}" for name, port in ports.items()]
    zipkin, query = ports["collector.zipkin.host-port"], ports["query.http-server.host-port"]
    command = [program("jaeger-all-in-one", "jaeger=1.31"), *options]
    with (
        listening(command, query, env={"JAEGER_DISABLED": "true"}),
        Bridge(f"http://127.0.0.1:{zipkin}", f"http://127.0.0.1:{query}") as bridge,
    ):
        yield bridge


@pytest.fixture
def run_script(root, jaeger):
    def run(url, *options, **env):
        script = root / "evaluation/e2e_evaluate_agent.py"
        command = [sys.executable, script, "--url", url, "--jaeger-url", jaeger.url, *options]
        return subprocess.run(
            command, env=clean_environment() | env, capture_output=True, text=True, check=False
        )

    return run


def test_it_passes_with_a_provider_and_a_token(start_ladle, jaeger, run_script, helpful_model):
    token = {"LADLE_API_TOKEN": "a-long-enough-operator-token"}
    with (
        FakeOpenAI(helpful_model) as model,
        start_ladle(**jaeger.env, **model.env, **token) as ladle,
    ):
        result = run_script(ladle.stack.url, **token)
        without_token = run_script(ladle.stack.url)

    print(result.stdout)
    assert result.returncode == 0, result.stderr
    for service in ("agentic-app", "mcp-server", "ai-gateway"):
        assert service in result.stdout
    assert without_token.returncode == 1
    assert "needs a valid token" in without_token.stderr


def test_it_fails_when_trace_propagation_is_off(start_ladle, jaeger, run_script):
    with start_ladle(OTEL_PROPAGATORS="none", **jaeger.env) as ladle:
        result = run_script(ladle.stack.url, "--wait", "15")

    assert "ok  the MCP server finds recipes" in result.stdout, result.stderr
    assert result.returncode == 1
    assert "no span from mcp-server" in result.stderr


def test_it_says_so_when_ladle_is_not_running(run_script):
    result = run_script(f"http://127.0.0.1:{free_port()}", "--wait", "0")

    assert result.returncode == 1
    assert "Ladle is not answering" in result.stderr
