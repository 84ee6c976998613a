"""`ladle doctor`: the settings, the parts, and the failures on record."""

import os
import subprocess
import sys
from collections.abc import Iterator
from typing import Literal, NamedTuple

import typer
from dotenv import dotenv_values

from ladle.api.errors import LadleError
from ladle.client import LadleClient
from ladle.serving import CHECK_SETTINGS
from ladle_cli.connection import DataDir, Port, Url, connected

_SERVICES = ("ladle_agent", "ladle_mcp", "ladle_gateway", "ladle_app")
_REMEDIES = {
    "database": "Check DATABASE_URL, or that the data folder can be written.",
    "memory": "Check MILVUS_URI, and that the embedding model could be downloaded.",
    "mcp": "Read the log of `ladle serve`, and check MCP_URL.",
    "gateway": "Read the log of `ladle serve`, and check GATEWAY_URL.",
    "cookbook": "Read the MCP server's log.",
    "vision": "Check the network or VISION_MODEL_DIR. Text chat works meanwhile.",
}


class _Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]
    text: str


def doctor(url: Url = None, port: Port = None, data_dir: DataDir = None) -> None:
    """Check every setting and part, and show what has gone wrong with its remedy."""
    failed = _report("Settings, as this folder and shell give them", _settings())
    with connected(url, port, data_dir) as ladle:
        failed |= _report("Parts", _parts(ladle))
        _report("Failures on record", _failures(ladle))
    raise typer.Exit(int(failed))


def _report(heading: str, findings: Iterator[_Finding]) -> bool:
    """Print the findings, and return whether any failed."""
    print(heading)
    failed = False
    for finding in findings:
        print(f"  {finding.level:<4}  {finding.text}")
        failed |= finding.level == "FAIL"
    return failed


def _settings() -> Iterator[_Finding]:
    """Each service checks its own. Names are shown and values never, since some are secret."""
    known: set[str] = set()
    problems: set[str] = set()
    for service in _SERVICES:
        command = [sys.executable, "-m", service, CHECK_SETTINGS]
        check = subprocess.run(command, capture_output=True, text=True, check=False)
        known.update(check.stdout.split())
        if check.returncode:
            lines = check.stderr.strip().splitlines() or [f"{service} cannot start"]
            problems.update([line for line in lines if line.startswith("Bad ")] or lines[-1:])
    yield from (_Finding("FAIL", problem) for problem in sorted(problems))
    if problems:
        return
    in_file = {name.upper() for name, value in dotenv_values(".env").items() if value}
    given = sorted(
        name for name in in_file | set(os.environ) if name.removesuffix("_FILE") in known
    )
    yield _Finding("ok", f"All are valid. Set here: {', '.join(given) or 'none'}.")
    for name in sorted(in_file - set(given)):
        yield _Finding("note", f"{name} is in .env, but Ladle has no such setting.")


def _parts(ladle: LadleClient) -> Iterator[_Finding]:
    try:
        parts = ladle.health().parts
    except LadleError as error:
        yield _Finding("FAIL", f"{error.message} `make run` or `ladle serve` starts it.")
        return
    for part, state in parts.items():
        if state == "ok":
            yield _Finding("ok", part)
        elif state == "loading":
            yield _Finding("note", f"{part} is still loading.")
        else:
            yield _Finding("FAIL", f"{part} is down. {_REMEDIES.get(part, '')}")


def _failures(ladle: LadleClient) -> Iterator[_Finding]:
    try:
        failures = ladle.failures().failures
    except LadleError as error:
        yield _Finding("note", f"They cannot be read. {error.message}")
        return
    for failure in failures:
        when = f"{failure.times} in all, last on {failure.last_at:%Y-%m-%d at %H:%M} UTC"
        yield _Finding("note", f"{failure.problem} ({when}) {failure.remedy}")
    if not failures:
        yield _Finding("ok", "None.")
