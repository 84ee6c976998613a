"""One `ladle serve` at a time for a data folder, and a record of where it is running."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pydantic import BaseModel, TypeAdapter

from ladle.serving import STOP_SECONDS

_RECORD = "serve.json"


class RunningService(BaseModel):
    url: str
    pid: int | None


_Services = TypeAdapter(dict[str, RunningService])


@contextmanager
def claim(data_dir: Path) -> Iterator[int]:
    """Hold the folder, or end the command. Gives a descriptor for the services to inherit.

    After `ladle serve` is killed, its services take a moment to end. They hold the folder until
    they have, and the next `ladle serve` waits for them.
    """
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        supervisor = (data_dir / "serve.lock").open("w")
        services = (data_dir / "services.lock").open("w")
    except OSError as error:
        raise SystemExit(f"Cannot use {data_dir} as the data folder: {error.strerror}") from None
    with supervisor, services:
        if not _lock(supervisor, wait=0.5):
            raise SystemExit(f"Ladle is already serving {data_dir}. Stop it, or use --data-dir.")
        (data_dir / _RECORD).unlink(missing_ok=True)
        if not _lock(services, wait=STOP_SECONDS * 5):
            raise SystemExit(f"A service of an earlier `ladle serve` is still using {data_dir}.")
        try:
            yield services.fileno()
        finally:
            (data_dir / _RECORD).unlink(missing_ok=True)


def record(data_dir: Path, running: dict[str, RunningService]) -> None:
    draft = data_dir / f"{_RECORD}.new"
    draft.write_bytes(_Services.dump_json(running))
    draft.replace(data_dir / _RECORD)


def read_record(data_dir: Path) -> dict[str, RunningService]:
    """Where the folder's services are, by name. Empty if nothing is serving it."""
    try:
        with (data_dir / "serve.lock").open() as supervisor:
            if _lock(supervisor, wait=0, kind=fcntl.LOCK_SH):
                return {}
        return _Services.validate_json((data_dir / _RECORD).read_bytes())
    except FileNotFoundError:
        return {}


def _lock(file: IO[str], *, wait: float, kind: int = fcntl.LOCK_EX) -> bool:
    deadline = time.monotonic() + wait
    while True:
        try:
            fcntl.flock(file, kind | fcntl.LOCK_NB)
            return True
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.05)
