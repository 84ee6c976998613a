"""Read an upload's recipes one at a time, or refuse it whole."""

import io
from collections.abc import Iterator
from typing import IO

from ladle.api.cookbook import Skipped
from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import limits
from ladle_mcp.importers.archives import Unpacker
from ladle_mcp.importers.formats import Item, items_in
from ladle_mcp.importers.values import text

_FORMATS = (
    "Ladle reads schema.org JSON and JSON Lines, saved web pages, Cooklang, and exports from "
    "Mealie, Paprika, Tandoor and Nextcloud Cookbook."
)


def read_recipes(file: IO[bytes], filename: str) -> Iterator[Recipe | Skipped]:
    """Every recipe in a seekable file, or why it was skipped.

    Raises a LadleError if the file holds no recipes or passes a limit.
    """
    for item in _items(file, filename):
        if isinstance(item.read, LadleError):
            yield _skipped(item, item.read)
            continue
        try:
            yield item.read()
        except LadleError as error:
            yield _skipped(item, error)


def count_recipes(file: IO[bytes], filename: str) -> int:
    """How many results `read_recipes` will give. It raises the same errors, before any is used."""
    count = sum(1 for _ in _items(file, filename))
    file.seek(0)
    return count


def _skipped(item: Item, error: LadleError) -> Skipped:
    return Skipped(item=text(item.name)[:300], reason=error.message)


def _items(file: IO[bytes], filename: str) -> Iterator[Item]:
    # Failures are held back until a recipe turns up: with none, the whole file is refused.
    failures: list[Item] = []
    any_recipe = False
    for count, item in enumerate(_all_items(file, filename), 1):
        if count > limits.MAX_RECIPES:
            raise limits.too_large(f"The file holds over {limits.MAX_RECIPES:,} items")
        if any_recipe:
            yield item
        elif isinstance(item.read, LadleError):
            failures.append(item)
        else:
            any_recipe = True
            yield from (*failures, item)
    if not any_recipe and not _is_empty_export(file):
        raise _refusal([item.read for item in failures if isinstance(item.read, LadleError)])


def _refusal(causes: list[LadleError]) -> LadleError:
    if causes and causes[0].code == "too_large":
        return causes[0]
    reasons = [cause.message for cause in causes[:1]]
    return LadleError("bad_request", " ".join(["Nothing could be imported.", *reasons, _FORMATS]))


def _is_empty_export(file: IO[bytes]) -> bool:
    file.seek(0)
    return b"".join(file.read(64).split()) == b"[]"


def _all_items(file: IO[bytes], filename: str) -> Iterator[Item]:
    size = file.seek(0, io.SEEK_END)
    if size > limits.MAX_UPLOAD_BYTES:
        raise limits.too_large(f"The file is over {limits.MAX_UPLOAD_BYTES // limits.MB:,} MB")
    for name, content in Unpacker(size).files(file, filename):
        if isinstance(content, LadleError):
            yield Item(name, content)
        else:
            yield from items_in(content, name)
