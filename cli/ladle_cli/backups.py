"""`ladle backup` and `ladle restore`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from ladle_cli.connection import DataDir, Port, Url, connected
from ladle_cli.files import save


def backup(
    file: Annotated[Path | None, typer.Argument(help="Where to write. Dated if absent.")] = None,
    url: Url = None,
    port: Port = None,
    data_dir: DataDir = None,
) -> None:
    """Save everything that the running Ladle stores, as one zip."""
    file = file or Path(f"ladle-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.zip")
    with connected(url, port, data_dir) as ladle:
        save(ladle.backup(), file)
    print(f"Saved {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A zip from `ladle backup`.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    url: Url = None,
    port: Port = None,
    data_dir: DataDir = None,
) -> None:
    """Replace everything that the running Ladle stores with a backup."""
    with connected(url, port, data_dir) as ladle, file.open("rb") as archive:
        if sys.stdin.isatty() and not yes:
            typer.confirm("Replace every household and the whole cookbook?", abort=True)
        ladle.restore(archive)
    print("Restored. If the backup held your own food data or prices, restart Ladle to load them.")
