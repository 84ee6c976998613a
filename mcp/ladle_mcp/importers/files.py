"""Tell a file's format from what it holds, and read its recipes one at a time."""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO, TextIO

from bs4 import UnicodeDammit

from ladle.api.cookbook import Skipped
from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import limits
from ladle_mcp.importers.archives import Unpacker
from ladle_mcp.importers.cooklang_files import read_cooklang
from ladle_mcp.importers.documents import recipe_nodes
from ladle_mcp.importers.json_stream import json_values
from ladle_mcp.importers.pages import read_page
from ladle_mcp.importers.schema_org import from_schema_org
from ladle_mcp.importers.values import text

_FORMATS = (
    "Ladle reads schema.org JSON and JSON Lines, saved web pages, Cooklang, and exports from "
    "Mealie, Paprika, Tandoor and Nextcloud Cookbook."
)
_SAMPLE_BYTES = 4 * limits.MB
_FIRST_ACCENT = re.compile(rb"[\x80-\xff]+[\0-\x7f]{0,2}")
_SNIFFED_CHARACTERS = 2**16
_STARTS_AS_JSON = re.compile(r'[\[\s]*\{\s*["}]|\[\s*[\["\]]')
_LOOKS_LIKE_HTML = re.compile(r"\A<|^<(?:!doctype|html)", re.IGNORECASE | re.MULTILINE)
_HAS_JSON_LINE = re.compile(r'^[ \t]*\[?\{\s*"', re.MULTILINE)
_HAS_COOKLANG_INGREDIENT = re.compile(r"(?<!\S)@[^\W\d][^@{}\n]{0,80}\{[^{}\n]{0,40}\}")


@dataclass(frozen=True)
class _Item:
    """Something that ought to be a recipe, found but not yet read."""

    name: str
    read: Callable[[], Recipe] | LadleError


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


def _skipped(item: _Item, error: LadleError) -> Skipped:
    return Skipped(item=text(item.name)[:300], reason=error.message)


def _items(file: IO[bytes], filename: str) -> Iterator[_Item]:
    # Failures are held back until a recipe turns up: with none, the whole file is refused.
    failures: list[_Item] = []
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


def _all_items(file: IO[bytes], filename: str) -> Iterator[_Item]:
    size = file.seek(0, io.SEEK_END)
    if size > limits.MAX_UPLOAD_BYTES:
        raise limits.too_large(f"The file is over {limits.MAX_UPLOAD_BYTES // limits.MB:,} MB")
    for name, content in Unpacker(size).files(file, filename):
        if isinstance(content, LadleError):
            yield _Item(name, content)
            continue
        stream = _as_text(content)
        try:
            yield from _text_items(stream, name)
        finally:
            if not stream.closed:
                stream.detach()  # Or it would close the caller's file.


def _as_text(file: IO[bytes]) -> io.TextIOWrapper:
    # The first accent or byte order mark decides, so one bad byte later spoils only its own line.
    found = _FIRST_ACCENT.search(file.read(_SAMPLE_BYTES))
    sample = found[0] if found else b"plain ASCII"
    file.seek(0)
    encoding = UnicodeDammit(sample, user_encodings=["utf-8", "windows-1252"]).original_encoding
    return io.TextIOWrapper(file, encoding or "utf-8", errors="replace")


def _text_items(stream: TextIO, name: str) -> Iterator[_Item]:
    start = stream.read(_SNIFFED_CHARACTERS).lstrip("\ufeff \t\n")
    stream.seek(0)
    path = PurePosixPath(name.replace("\\", "/"))
    suffix = path.suffix.lower()
    if _STARTS_AS_JSON.match(start):
        yield from _json_items(stream, name)
    elif _LOOKS_LIKE_HTML.search(start):
        # A page declares its own encoding, so it is handed over as bytes.
        page = stream.buffer.read(limits.MAX_PAGE_BYTES + 1)
        yield _read_now(name, partial(read_page, page, ""))
    elif suffix == ".cook" or _HAS_COOKLANG_INGREDIENT.search(start):
        written = stream.read(limits.MAX_RECIPE_CHARACTERS + 1)
        yield _read_now(name, partial(read_cooklang, written, path.stem))
    elif suffix in {".json", ".jsonl", ".ndjson"} or _HAS_JSON_LINE.search(start):
        yield from _json_items(stream, name)
    else:
        yield _Item(name, LadleError("bad_request", "It is not in a format that Ladle reads."))


def _read_now(name: str, read: Callable[[], Recipe]) -> _Item:
    """Only reading a page or a Cooklang file tells whether it is a recipe at all."""
    try:
        recipe = read()
    except LadleError as error:
        return _Item(name, error)
    return _Item(name, lambda: recipe)


def _json_items(stream: TextIO, name: str) -> Iterator[_Item]:
    for line, value in json_values(stream):
        place = f"{name}, line {line}"
        if isinstance(value, LadleError):
            yield _Item(place, value)
            continue
        found = False
        for node in recipe_nodes(value):
            found = True
            title = text(node.get("name"))[:100]
            yield _Item(f"{title} ({place})" if title else place, partial(from_schema_org, node))
        if not found:
            yield _Item(place, LadleError("bad_request", "It is JSON, but not a recipe."))
