"""The supervisor, with the real gateway and tiny stand-ins for the slower services."""

import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from ladle.serving import bind
from ladle_cli.serve.data_folder import read_record
from ladle_eval.stack import clean_environment, running_ladle

STAND_IN = """
import os
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
from ladle.serving import read_settings, serve
from ladle.settings import Settings

app = Starlette(routes=[Route("/health", JSONResponse(dict(os.environ)))])
serve(app, read_settings(Settings), int(os.environ["{port}"]))
"""


@pytest.fixture
def code(tmp_path):
    for service, port in {"agent": "PORT", "mcp": "MCP_PORT", "app": "APP_PORT"}.items():
        package = tmp_path / "code" / f"ladle_{service}"
        package.mkdir(parents=True)
        (package / "__init__.py").touch()
        (package / "__main__.py").write_text(STAND_IN.format(port=port))
    return tmp_path / "code"


@pytest.fixture
def env(code):
    return {"PYTHONPATH": str(code), "PORT": "0", "APP_PORT": "0"}


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def refusal(data, env, *options):
    command = [sys.executable, "-m", "ladle_cli", "serve", "--data-dir", data, "--no-app", *options]
    result = subprocess.run(
        command, env=clean_environment() | env, cwd=data.parent, capture_output=True, text=True
    )
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def answers(url):
    try:
        return httpx.get(f"{url}/health").is_success
    except httpx.TransportError:
        return False


def test_services_are_wired_restarted_and_stopped(data, env):
    secrets = {"GEMINI_API_KEY": "g", "SPOONACULAR_API_KEY": "s", "LADLE_SERVICE_TOKEN": ""}
    with running_ladle(data, env | secrets, app=True) as ladle:
        agent, mcp, app = (
            httpx.get(f"{ladle.urls[s]}/health").json() for s in ("agent", "mcp", "app")
        )
        assert f"App: {ladle.app_url}\n  API: {ladle.url}" in ladle.log
        assert (agent["APP_URL"], app["LADLE_URL"]) == (ladle.app_url, ladle.url)
        assert agent["MCP_URL"] == f"{ladle.urls['mcp']}/sse"
        assert not any("GEMINI_API_KEY" in each for each in (agent, mcp, app))
        assert ["SPOONACULAR_API_KEY" in each for each in (agent, mcp, app)] == [False, True, False]
        assert "LADLE_SERVICE_TOKEN" not in app

        provider = f"{agent['GATEWAY_URL']}/provider"
        token = {"Authorization": f"Bearer {agent['LADLE_SERVICE_TOKEN']}"}
        assert httpx.get(provider).status_code == 401
        assert httpx.get(provider, headers=token).json()["provider"]["name"] == "gemini"

        assert "already serving" in refusal(data, env)

        url, killed = ladle.url, ladle.pids["agent"]
        os.kill(killed, signal.SIGKILL)
        ladle.wait_until(lambda: ladle.pids.get("agent", killed) != killed and answers(url))
        pids = ladle.pids.values()
    assert ladle.process.returncode == 0
    assert not any(map(is_alive, pids))
    assert read_record(data) == {}


def test_services_end_with_a_killed_supervisor_before_the_next_one_starts(data, env):
    with running_ladle(data, env) as first:
        pids, port = first.pids.values(), urlsplit(first.url).port
        first.process.kill()
    assert len(pids) == 3
    with running_ladle(data, env | {"PORT": str(port)}) as second:
        assert not any(map(is_alive, pids))
        assert answers(second.url)


def test_a_service_elsewhere_is_not_started_and_a_broken_one_does_not_block(data, env, code):
    (code / "ladle_mcp" / "__main__.py").unlink()
    with running_ladle(data, env | {"GATEWAY_URL": "http://gateway.invalid"}) as ladle:
        assert set(ladle.urls) == {"agent", "mcp"}
        assert httpx.get(f"{ladle.url}/health").json()["GATEWAY_URL"] == "http://gateway.invalid"
        ladle.wait_until(lambda: "mcp ended with status 1. Restarting in 0.5 s" in ladle.log)


def test_reloading_restarts_a_service_whose_code_changed(data, env, code):
    env["GATEWAY_URL"] = "http://gateway.invalid"
    with running_ladle(data, env, options=["--reload"]) as ladle:
        before = ladle.pids
        (code / "ladle_mcp" / "new.py").touch()
        ladle.wait_until(lambda: ladle.pids.get("mcp", before["mcp"]) != before["mcp"])
        assert not is_alive(before["mcp"])
        assert "The code of mcp changed" in ladle.log


def test_a_taken_port_is_named(data, env):
    with bind("127.0.0.1", 0) as taken:
        taken.listen()
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in refusal(data, env, "--port", str(port))


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"LADLE_HOST": "0.0.0.0"}, "set LADLE_API_TOKEN"),
        ({"PORT": "lots"}, "Bad setting PORT"),
        ({"DAILY_BUDGET_USD": "-1"}, "Bad setting DAILY_BUDGET_USD"),
    ],
)
def test_a_bad_setting_is_named(data, env, setting, words):
    assert words in refusal(data, env | setting)


def test_an_agent_that_cannot_start_ends_the_command(data, env, code):
    (code / "ladle_agent" / "__main__.py").write_text("raise SystemExit(1)")
    assert "the agent keeps failing" in refusal(data, env)
