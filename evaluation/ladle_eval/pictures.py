"""Drawn pictures of groceries, for tests and benchmarks that need a photo."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

_COLOURS = ["#1d4e9e", "#b3261e", "#1e7a3c", "#d97706", "#5b2a86", "#6b3e1d", "#0e7490"]


def packs(labels: Sequence[str], size: tuple[int, int] = (1200, 900)) -> Image.Image:
    """Boxes on a table, in rows, each printed with one label."""
    image = Image.new("RGB", size, "#d8d2c6")
    columns = math.ceil(len(labels) ** 0.5)
    width, height = size[0] // columns, size[1] // math.ceil(len(labels) / columns)
    for index, label in enumerate(labels):
        pack = _pack(label, _COLOURS[index % len(_COLOURS)], tall=index % 2 == 0)
        scale = 0.8 * min(width / pack.width, height / pack.height)
        pack = pack.resize((round(pack.width * scale), round(pack.height * scale)))
        row, column = divmod(index, columns)
        left = column * width + (width - pack.width) // 2
        image.paste(pack, (left, row * height + (height - pack.height) // 2), pack)
    return image


def jpeg(image: Image.Image, exif: bytes = b"") -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, exif=exif)
    return file.getvalue()


def _pack(label: str, colour: str, *, tall: bool) -> Image.Image:
    width, height, depth = (400, 600, 60) if tall else (520, 420, 80)
    pack = Image.new("RGBA", (width + depth, height + depth))
    draw = ImageDraw.Draw(pack)
    far, bottom = width + depth, height + depth
    draw.polygon([(0, depth), (depth, 0), (far, 0), (width, depth)], "#f2f2f2", "grey", 3)
    draw.polygon([(width, depth), (far, 0), (far, height), (width, bottom)], "#555555")
    draw.rectangle((0, depth, width, bottom), colour)
    middle = (width / 2, depth + height * 0.45)
    draw.rounded_rectangle((20, middle[1] - 110, width - 20, middle[1] + 110), 40, "white")
    words = label.upper().replace(" ", "\n")
    draw.text(middle, words, colour, anchor="mm", align="center", font_size=76, stroke_width=2)
    draw.text((width / 2, bottom - 50), "500 g", "white", anchor="mm", font_size=40)
    return pack
