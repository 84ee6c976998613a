"""The values in JSON text, one at a time: JSON Lines, an array's items, or a single object."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from ladle.api.errors import LadleError
from ladle_mcp.importers import limits

_WINDOW = 2**13
_READ_AHEAD = 2**18
# An outer array's commas and end count as space, so that its items stream like lines.
# So do a Markdown code fence and a line of comment, which come with JSON that was copied.
_SEPARATORS = re.compile(r"[\s,\]\ufeff\x1a\x1e]+|```\w*|//.*\n")
_MORE_WORDS = re.compile(r"[ \t]*[^\s,\]]")
_RECIPE_START = r'\{\s*"@(?:context"|type"\s*:\s*"Recipe")'
_LONGEST_TOKEN = len(r"\ud83c\udf72")


class _Cursor:
    """A place in a text stream, from which one can look ahead."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._buffer = ""
        self._position = 0
        self.line = 1
        self.column = 0

    def peek(self, size: int) -> str:
        missing = self._position + size - len(self._buffer)
        if missing > 0 and (more := self._stream.read(missing + _READ_AHEAD)):
            self._buffer = self._buffer[self._position :] + more
            self._position = 0
        return self._buffer[self._position : self._position + size]

    def advance(self, size: int) -> None:
        passed = self.peek(size)
        self._position += size
        self.line += passed.count("\n")
        last_break = passed.rfind("\n")
        self.column = size - last_break - 1 if last_break >= 0 else self.column + size


def json_values(stream: TextIO) -> Iterator[tuple[int, Any]]:
    """Each value with its line number. A broken one is a LadleError, and reading goes on."""
    cursor = _Cursor(stream)
    decoder = json.JSONDecoder(strict=False)
    broken = 0
    if _find_value(cursor) and cursor.peek(1) == "[":
        cursor.advance(1)
    while _find_value(cursor):
        line = cursor.line
        try:
            value = _read_value(cursor, decoder)
        except ValueError as error:
            value = LadleError("bad_request", _describe(error, line))
            _skip_value(cursor)
            broken += 1
        if broken > limits.MAX_SKIPPED_LINES:
            raise limits.too_large(f"Over {limits.MAX_SKIPPED_LINES:,} lines are not JSON")
        yield line, value


def _find_value(cursor: _Cursor) -> bool:
    """Move past separators. False at the end of the text."""
    while gap := _SEPARATORS.match(cursor.peek(_WINDOW)):
        cursor.advance(gap.end())
    return bool(cursor.peek(1))


def _read_value(cursor: _Cursor, decoder: json.JSONDecoder) -> Any:
    """Decode from a window of the text, widened until the value fits."""
    size = _WINDOW
    while True:
        window = cursor.peek(size)
        if size > limits.MAX_JSON_CONTAINERS and _containers(window) > limits.MAX_JSON_CONTAINERS:
            raise limits.too_large(f"A JSON object has over {limits.MAX_JSON_CONTAINERS:,} parts")
        try:
            value, end = decoder.raw_decode(window)
        except RecursionError:
            raise _too_deep() from None
        except json.JSONDecodeError as error:
            ran_out = error.pos > size - _LONGEST_TOKEN or error.msg.startswith("Unterminated")
            if len(window) < size or not ran_out:
                raise
        else:
            if not isinstance(value, dict | list) and _MORE_WORDS.match(window, end):
                raise json.JSONDecodeError("Extra data", window, end)
            if _containers(window[:end]) > limits.MAX_JSON_DEPTH:
                check_depth(value)
            cursor.advance(end)
            return value
        if size >= limits.MAX_JSON_CHARACTERS:
            raise limits.too_large(f"A JSON object is over {size // limits.MB} MB")
        size *= 4


def _skip_value(cursor: _Cursor) -> None:
    """Move to the next line that is indented no deeper, or to where a recipe plainly starts."""
    next_line = rf"\n(?=[ \t]{{0,{min(cursor.column, 80)}}}[^\s}}\]])"
    next_value = re.compile(f"{next_line}|(?={_RECIPE_START})")
    cursor.advance(1)
    while ahead := cursor.peek(2 * _WINDOW):
        if found := next_value.search(ahead):
            cursor.advance(found.end())
            return
        cursor.advance(min(len(ahead), _WINDOW))


def _describe(error: ValueError, line: int) -> str:
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" starting at").removesuffix(" at")
        return f"It is not valid JSON. {cause} near line {line + error.lineno - 1}."
    return "It holds a number too long to read."


def _containers(written: str) -> int:
    return written.count("{") + written.count("[")


def check_depth(value: Any) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limits.MAX_JSON_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise _too_deep()


def _too_deep() -> LadleError:
    return limits.too_large(f"The JSON is nested over {limits.MAX_JSON_DEPTH} deep")
