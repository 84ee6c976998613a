"""Photos as phones make them, turned into small upright JPEGs with no metadata."""

import asyncio
import base64
import io
import re
from collections.abc import Sequence

import pillow_heif
from PIL import Image, ImageOps

from ladle.api.errors import LadleError
from ladle.fetching import fetch
from ladle.settings import Settings

MAX_PHOTOS = 8
# A "50 megapixel" camera gives up to 8192 × 6144.
_MAX_PIXELS = 50_500_000
_LONGEST_SIDE = 1440
# So that the most photos allowed, as base64, fit the 4 MB of one MCP message.
_MAX_PREPARED_BYTES = 360_000
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
# In a JPEG: a metadata segment, a comment, or anything after the end of the picture.
_MORE_THAN_PIXELS = re.compile(rb"\xff(?:[\xe1-\xef\xfe]|\xd9.)", re.DOTALL)
_UNREADABLE = "I could not read that photo. Send a whole JPEG, PNG, WebP or HEIC file."
_TOO_MANY_PIXELS = "That photo is over 50 megapixels. Send a smaller one."

pillow_heif.register_heif_opener()


async def prepare_photos(images: Sequence[str], settings: Settings) -> list[bytes]:
    """One JPEG for each base64 text, data URL or URL. A photo already prepared is unchanged."""
    if len(images) > MAX_PHOTOS:
        raise LadleError("too_large", f"Send at most {MAX_PHOTOS} photos at a time.")
    files = [await _read(image, settings) for image in images]
    return [await asyncio.to_thread(_prepare, file) for file in files]


async def _read(image: str, settings: Settings) -> bytes:
    max_bytes = int(settings.max_image_size_mb * 2**20)
    if re.match(r"\s*https?://", image, re.IGNORECASE):
        allow_private = settings.allow_private_urls
        fetched = await fetch(image.strip(), max_bytes=max_bytes, allow_private=allow_private)
        return fetched.content
    file = await asyncio.to_thread(_from_base64, image)
    if len(file) > max_bytes:
        limit = f"{settings.max_image_size_mb:g} MB"
        raise LadleError("too_large", f"That photo is over {limit}. Send a smaller one.")
    return file


def _from_base64(image: str) -> bytes:
    """Takes a data URL, either alphabet, line breaks and missing padding."""
    try:
        return base64.urlsafe_b64decode(image.rpartition(",")[2] + "==")
    except ValueError:
        raise LadleError("bad_request", "A photo must be base64, a data URL or a URL.") from None


def _prepare(file: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(file), formats=_FORMATS) as image:
            if image.width * image.height > _MAX_PIXELS:
                raise LadleError("too_large", _TOO_MANY_PIXELS)
            if _is_prepared(image, file):
                image.load()
                return file
            return _as_jpeg(ImageOps.exif_transpose(_shrink(image)))
    except Image.DecompressionBombError:
        raise LadleError("too_large", _TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        # The decoders and the EXIF reader each report damage in their own way.
        raise LadleError("bad_request", _UNREADABLE) from None


def _is_prepared(image: Image.Image, file: bytes) -> bool:
    return (
        (image.format, image.mode) == ("JPEG", "RGB")
        and max(image.size) <= _LONGEST_SIDE
        and len(file) <= _MAX_PREPARED_BYTES
        and not _MORE_THAN_PIXELS.search(file)
    )


def _shrink(image: Image.Image) -> Image.Image:
    # With no gap, a JPEG is decoded at a half or a quarter of its size, which is far quicker.
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1)
    return image


def _as_jpeg(image: Image.Image) -> bytes:
    """Pixels alone are copied to a new picture, so no metadata can follow them."""
    pixels = image.convert("RGBA")
    plain = Image.new("RGB", image.size, "white")
    plain.paste(pixels, mask=pixels)
    while True:
        jpeg = io.BytesIO()
        plain.save(jpeg, "JPEG", quality=88)
        if jpeg.tell() <= _MAX_PREPARED_BYTES:
            return jpeg.getvalue()
        plain = ImageOps.scale(plain, 0.85)
