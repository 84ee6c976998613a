"""Text, lines and links from fields that every app fills in its own way."""

import html
import math
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

Node = dict[str, Any]

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_WORD = re.compile(r"[^\W\d]{3,}")
_WORDS_OF_MEASURE = {"tsp", "tbsp", "teaspoon", "tablespoon", "gram", "ounce", "pound", "and"}
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_BREAK_TAG = re.compile(r"</?(?:br|p|li|div|tr|h[1-6])(?:[\s/][^<>]*)?>", re.IGNORECASE)
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|small|su[bp]|img|[ou]l)(?:[\s/][^<>]*)?>", re.IGNORECASE
)


def each(value: Any) -> Iterator[Any]:
    """The values of a field that may hold nothing, one value, or lists within lists."""
    if isinstance(value, list | tuple):
        for part in value:
            yield from each(part)
    elif value is not None:
        yield value


def nodes(value: Any) -> list[Node]:
    return [part for part in each(value) if isinstance(part, dict)]


def text(value: Any) -> str:
    """A field as text that any database can store. An object gives its name, a list its first."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("", value).strip()
    if isinstance(value, dict):
        return text(value.get("name") or value.get("@value") or value.get("text"))
    if isinstance(value, list):
        return next(filter(None, map(text, value)), "")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    return ""


def without_entities(written: str) -> str:
    return text(_ENTITY.sub(lambda entity: html.unescape(entity[0]), written))


def without_markup(written: str) -> str:
    """Formatting tags go. Anything else in angle brackets may be the cook's words, and stays."""
    # Sites often escape twice.
    unescaped = without_entities(without_entities(written))
    return _INLINE_TAG.sub("", _BREAK_TAG.sub("\n", unescaped)).strip()


def lines(written: str) -> list[str]:
    return [line.strip() for line in written.splitlines() if line.strip()]


def heading(value: Any) -> list[str]:
    """The line that titles a group of ingredients, if there is a title."""
    title = text(value)
    return [f"{title.removesuffix(':')}:"] if title else []


def ingredient_line(amount: Any, unit: Any, food: Any, note: Any) -> str:
    """One line from its parts. The note always stays: allergens hide there."""
    if isinstance(amount, float):
        amount = _kitchen_number(amount)
    measure = " ".join(filter(None, [text(amount or None), text(unit)]))
    return f"{measure} {', '.join(filter(None, [text(food), text(note)]))}".strip()


def with_original(line: str, original: str) -> str:
    """An app's parser can drop words, such as "or peanut oil". The text it parsed then follows."""
    kept = _WORD.findall(line.casefold())
    if not kept:
        return original or line
    stems = {word.removesuffix("s") for word in kept}
    dropped = {word.removesuffix("s") for word in _WORD.findall(original.casefold())} - stems
    return f"{line} ({original})" if dropped - _WORDS_OF_MEASURE else line


def _kitchen_number(amount: float) -> str | None:
    if not 0 < amount < math.inf:
        return None
    whole, thirds = divmod(round(amount * 3), 3) if amount < 1000 else (0, 0)
    if thirds and math.isclose(amount, whole + thirds / 3, abs_tol=0.004):
        return f"{whole} {thirds}/3".removeprefix("0 ")
    return f"{amount:.4f}".rstrip("0").removesuffix(".")


def link(value: Any) -> str | None:
    """The first http(s) address in a field. Any other scheme could run as script in a page."""
    for part in each(value):
        if isinstance(part, dict):
            found = link([part.get("url"), part.get("contentUrl"), part.get("@id")])
        else:
            found = text(part).replace(" ", "%20")
        if found and found.lower().startswith(("http://", "https://")) and host(found):
            return found
    return None


def host(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removeprefix("www.") if url.isprintable() else ""
    except ValueError:
        return ""
