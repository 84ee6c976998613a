"""Looks a barcode up in Open Food Facts. Nothing but its number is sent."""

import asyncio
import math
import time
from collections import OrderedDict, deque
from importlib.metadata import version
from typing import Annotated, Any

import httpx
from opentelemetry.instrumentation.utils import suppress_http_instrumentation
from pydantic import BaseModel, BeforeValidator, ValidationError

from ladle.api.errors import LadleError
from ladle.api.labels import MAX_LABEL_LENGTH, LabelText, Product
from ladle.kitchen.words import without_markup
from ladle.loopback import is_loopback_url
from ladle.tls import tls
from ladle_mcp.settings import McpSettings

NOT_THE_PACK = (
    "Volunteers type what Open Food Facts lists, and recipes change, so it can rule a product out "
    "but never clear one. Check the pack."
)
NO_LIST = "Open Food Facts knows this product, but has no list of its ingredients."
_INSTEAD = "Photograph the list of ingredients, or type it."

_SECONDS = 8
_MINUTE = 60
_MAX_REPLY_BYTES = 1_000_000
_MAX_CACHED = 2000
_KEPT_SECONDS = 24 * 3600
# Someone may be adding it at this moment.
_UNKNOWN_KEPT_SECONDS = 600


def _text(value: Any) -> str:
    return without_markup(value).replace("\0", " ").strip() if isinstance(value, str) else ""


def _tags(value: Any) -> list[str]:
    """A tag is a language and a name: "en:sesame-seeds"."""
    tags = map(_text, value[:40] if isinstance(value, list) else ())
    return [name for tag in tags if (name := tag.rpartition(":")[2].replace("-", " ")[:40])]


_Text = Annotated[str, BeforeValidator(_text)]
_Tags = Annotated[list[str], BeforeValidator(_tags)]


class _Entry(BaseModel):
    """Any field can be missing, or of the wrong type."""

    product_name: _Text = ""
    brands: _Text = ""
    ingredients_text: _Text = ""
    ingredients_text_en: _Text = ""
    allergens_tags: _Tags = []
    traces_tags: _Tags = []


class _Reply(BaseModel):
    status: int
    product: _Entry | None = None


class OpenFoodFacts:
    def __init__(self, settings: McpSettings) -> None:
        self._url = settings.open_food_facts_url.rstrip("/")
        contact = settings.open_food_facts_contact
        self._http = httpx.AsyncClient(
            headers={"User-Agent": f"Ladle/{version('ladle')} ({contact})"},
            timeout=_SECONDS,
            verify=tls(),
            trust_env=not is_loopback_url(self._url),
        )
        self._reads: deque[float] = deque(maxlen=settings.open_food_facts_reads_per_minute)
        self._paused_until = 0.0
        self._cache: OrderedDict[str, tuple[float, _Entry | None]] = OrderedDict()
        self._asking: dict[str, asyncio.Task[_Entry | None]] = {}

    async def look_up(self, barcode: str) -> LabelText:
        """Takes a barcode from `read_barcode`."""
        # An American code is the same product with a zero in front.
        code = barcode if len(barcode) == 8 else barcode.lstrip("0").zfill(13)
        expires, entry = self._cache.get(code, (0, None))
        if expires <= time.monotonic():
            if code not in self._asking:
                self._take_turn()
                self._asking[code] = asyncio.create_task(self._ask(code))
                self._asking[code].add_done_callback(lambda _: self._asking.pop(code))
            entry = await asyncio.shield(self._asking[code])
        if entry is None:
            message = f"Open Food Facts has no product with that barcode. {_INSTEAD}"
            raise LadleError("not_found", message)
        return self._as_label(code, entry)

    async def aclose(self) -> None:
        await self._http.aclose()

    def _take_turn(self) -> None:
        now = time.monotonic()
        is_full = len(self._reads) == self._reads.maxlen
        wait = max(self._reads[0] + _MINUTE if is_full else 0, self._paused_until) - now
        if wait > 0:
            raise _too_many(wait)
        self._reads.append(now)

    async def _ask(self, code: str) -> _Entry | None:
        try:
            async with asyncio.timeout(_SECONDS):
                status, content = await self._get(code)
            if status == httpx.codes.TOO_MANY_REQUESTS:
                self._paused_until = time.monotonic() + _MINUTE
                raise _too_many(_MINUTE)
            reply = _Reply.model_validate_json(content)
        except (httpx.HTTPError, TimeoutError, ValidationError):
            raise _down() from None
        if status not in {httpx.codes.OK, httpx.codes.NOT_FOUND}:
            raise _down()
        entry = reply.product if reply.status else None
        seconds = _KEPT_SECONDS if entry else _UNKNOWN_KEPT_SECONDS
        self._cache[code] = time.monotonic() + seconds, entry
        if len(self._cache) > _MAX_CACHED:
            self._cache.popitem(last=False)
        return entry

    async def _get(self, code: str) -> tuple[int, bytes]:
        url, fields = f"{self._url}/api/v2/product/{code}", ",".join(_Entry.model_fields)
        content = b""
        # A span would hold the number, and a trace's header would leave the machine.
        with suppress_http_instrumentation():
            async with self._http.stream("GET", url, params={"fields": fields}) as response:
                async for chunk in response.aiter_bytes():
                    if len(content := content + chunk) > _MAX_REPLY_BYTES:
                        raise _down()
        return response.status_code, content

    def _as_label(self, code: str, entry: _Entry) -> LabelText:
        # A translation may be out of date, so both are read.
        lists = dict.fromkeys(filter(None, [entry.ingredients_text_en, entry.ingredients_text]))
        parts = [each.replace("_", "")[: MAX_LABEL_LENGTH // 3] for each in lists]
        for words, tags in (("Contains", entry.allergens_tags), ("May contain", entry.traces_tags)):
            # There, "nuts" are tree nuts alone.
            names = ["tree nuts" if tag == "nuts" else tag for tag in tags if tag != "none"]
            parts += [f"{words}: {', '.join(names)}."] if names else []
        product = Product(
            barcode=code,
            name=" ".join(entry.product_name.split())[:120],
            brand=" ".join(entry.brands.partition(",")[0].split())[:60],
            url=f"{self._url}/product/{code}"[:200],
        )
        problems = [NOT_THE_PACK] if lists else [NO_LIST, NOT_THE_PACK]
        text = "\n\n".join(parts)[:MAX_LABEL_LENGTH]
        return LabelText(
            text=text, source="barcode", complete=False, problems=problems, product=product
        )


def _too_many(wait: float) -> LadleError:
    seconds = math.ceil(wait)
    message = f"Open Food Facts allows only a few look-ups a minute. Try again in {seconds} s."
    return LadleError("busy", f"{message} Or photograph the list.", retry_after=seconds)


def _down() -> LadleError:
    message = f"Open Food Facts is not answering, so I can't look that barcode up. {_INSTEAD}"
    return LadleError("unavailable", message, retry_after=30)
