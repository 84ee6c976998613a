"""Runs the real `ladle serve`, untouched by the settings of whoever runs the tests."""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from ladle.serving import STOP_SECONDS, bind
from ladle.tls import tls
from ladle_cli.serve.data_folder import read_record

_START_SECONDS = 300
# Enough to run Python and to find, or download, the models.
_INHERITED = (
    "PATH HOME LANG LC_ TZ TMPDIR XDG_CACHE_HOME LD_LIBRARY_PATH SSL_CERT_ REQUESTS_CA_BUNDLE HF_ "
    "HTTP_PROXY HTTPS_PROXY NO_PROXY LADLE_CACHE_DIR EMBEDDING_MODEL_DIR"
)


@dataclass(frozen=True)
class Stack:
    """Services are named agent, mcp, gateway and app."""

    data_dir: Path
    process: subprocess.Popen[bytes]
    service_headers: dict[str, str]
    _log_file: Path

    @property
    def url(self) -> str:
        return self.urls["agent"]

    @property
    def app_url(self) -> str:
        return self.urls["app"]

    @property
    def urls(self) -> dict[str, str]:
        return {name: service.url for name, service in read_record(self.data_dir).items()}

    @property
    def pids(self) -> dict[str, int]:
        """The processes running now."""
        return {
            name: service.pid for name, service in read_record(self.data_dir).items() if service.pid
        }

    @property
    def log(self) -> str:
        """All that the services have printed so far."""
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    def kill(self) -> None:
        """End every process at once, as a power cut would."""
        for pid in (self.process.pid, *self.pids.values()):
            os.kill(pid, signal.SIGKILL)
        self.process.wait()

    def wait_until(self, condition: Callable[[], object], seconds: float = 60) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            if self.process.poll() is not None:
                raise RuntimeError(f"`ladle serve` ended:\n{self.log}")
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting after {seconds} s:\n{self.log}")
            time.sleep(0.1)

    def wait_for_part(self, part: str, seconds: float = 300) -> None:
        def is_ok() -> bool:
            health = httpx.get(
                f"{self.url}/health", verify=tls(), trust_env=False, timeout=30
            ).json()
            return bool(health["parts"].get(part) == "ok")

        self.wait_until(is_ok, seconds)


def clean_environment() -> dict[str, str]:
    prefixes = tuple(_INHERITED.split())
    kept = {name: value for name, value in os.environ.items() if name.upper().startswith(prefixes)}
    # By default these reach the real service, and the real sites that recipes link.
    return kept | {"OPEN_FOOD_FACTS_URL": "", "FETCH_PICTURES": "false"}


@contextmanager
def running_ladle(
    data_dir: Path,
    env: Mapping[str, str] | None = None,
    *,
    app: bool = False,
    options: Sequence[str] = (),
) -> Iterator[Stack]:
    """Ladle on free ports, with `env` as its only settings, once it is ready to chat."""
    data_dir = data_dir.resolve()
    defaults = {"PORT": "0", "APP_PORT": "0", "LADLE_SERVICE_TOKEN": secrets.token_urlsafe()}
    environment = clean_environment() | defaults | dict(env or {})
    command = [sys.executable, "-m", "ladle_cli", "serve", "--data-dir", str(data_dir), *options]
    # An empty working folder has no .env.
    with tempfile.TemporaryDirectory(prefix="ladle-") as folder:
        log_file = Path(folder, "log")
        with log_file.open("ab") as log:
            process = subprocess.Popen(
                command if app else [*command, "--no-app"],
                env=environment,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        headers = {"Authorization": f"Bearer {environment['LADLE_SERVICE_TOKEN']}"}
        stack = Stack(data_dir, process, headers, log_file)
        try:
            stack.wait_until(lambda: "Ladle is ready" in stack.log, _START_SECONDS)
            yield stack
        finally:
            process.terminate()
            try:
                process.wait(STOP_SECONDS * 2)
            finally:
                process.kill()


@contextmanager
def running_module(module: str, env: Mapping[str, str]) -> Iterator[str]:
    """One server alone, as a process with an empty data folder. Gives its address."""
    with bind("127.0.0.1", 0) as free:
        port = str(free.getsockname()[1])
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "PORT": port,
            "GATEWAY_PORT": port,
            "APP_PORT": port,
            "LADLE_DATA_DIR": folder,
            **env,
        }
        command = [sys.executable, "-m", module]
        with subprocess.Popen(command, env=clean_environment() | settings, cwd=folder) as process:
            try:
                while not _answers(url):
                    if process.poll() is not None:
                        raise RuntimeError(f"{module} did not start.")
                    time.sleep(0.1)
                yield url
            finally:
                process.terminate()


def _answers(url: str) -> bool:
    try:
        return httpx.get(f"{url}/health", verify=tls(), trust_env=False).is_success
    except httpx.TransportError:
        return False
