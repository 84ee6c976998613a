"""`ladle import` and `ladle export`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, TextColumn

from ladle.api.cookbook import ImportProgress, ImportReport
from ladle.api.errors import LadleError
from ladle.client import LadleClient
from ladle_cli.connection import DataDir, Port, Url, connected
from ladle_cli.files import save
from ladle_cli.terminal import printable


def import_recipes(
    sources: Annotated[list[str], typer.Argument(metavar="FILE|URL...", help="What to import.")],
    url: Url = None,
    port: Port = None,
    data_dir: DataDir = None,
) -> None:
    """Add recipes to the cookbook: schema.org, web pages, other apps' exports or Cooklang."""
    failed = False
    with connected(url, port, data_dir) as ladle:
        for source in sources:
            try:
                report = _with_bar(source, _import(ladle, source))
            except (LadleError, OSError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                print(printable(f"{source}: {reason}"), file=sys.stderr)
                failed = True
                continue
            print(
                f"{source}: {report.imported} imported, {report.updated} updated, "
                f"{len(report.skipped)} skipped"
            )
            for skipped in report.skipped:
                print(printable(f"  {skipped.item}: {skipped.reason}"))
    raise typer.Exit(int(failed))


def export_recipes(
    file: Annotated[Path | None, typer.Argument(help="Where to write. Printed if absent.")] = None,
    url: Url = None,
    port: Port = None,
    data_dir: DataDir = None,
) -> None:
    """Write the whole cookbook as schema.org JSON Lines, which imports again unchanged."""
    with connected(url, port, data_dir) as ladle:
        if file:
            save(ladle.export_cookbook(), file)
        else:
            sys.stdout.buffer.writelines(ladle.export_cookbook())


def _import(ladle: LadleClient, source: str) -> Iterator[ImportProgress]:
    if source.lower().startswith(("http://", "https://")):
        yield from ladle.import_url(source)
    else:
        with Path(source).open("rb") as file:
            yield from ladle.import_file(file, Path(source).name)


def _with_bar(source: str, steps: Iterator[ImportProgress]) -> ImportReport:
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}", markup=False), *Progress.get_default_columns()[1:])
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(source, total=None)
        for step in steps:
            bar.update(task, completed=step.done, total=step.total)
    return step.report or ImportReport()
