import base64
import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, PngImagePlugin
from starlette.responses import Response

from ladle.api.errors import LadleError
from ladle.photos import MAX_PHOTOS, prepare_photos
from ladle.settings import Settings
from ladle_eval.fakes.server import LocalServer

SETTINGS = Settings(_env_file=None)
# How a camera stores an upright scene under each EXIF orientation.
AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def scene(size=(90, 120)):
    """Blue, with a red top left corner."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def phone_exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "our-street"
    return exif.tobytes()


def encoded(file):
    return base64.b64encode(file).decode()


async def prepared(file, settings=SETTINGS):
    [jpeg] = await prepare_photos([encoded(file)], settings)
    return jpeg


async def refusal(images, settings=SETTINGS):
    with pytest.raises(LadleError) as caught:
        await prepare_photos(images, settings)
    return caught.value


def assert_upright(jpeg):
    image = Image.open(io.BytesIO(jpeg))
    assert image.format == "JPEG"
    assert image.height > image.width
    assert ExifTags.Base.Orientation not in image.getexif()
    red, _, blue = image.getpixel((image.width // 4, image.height // 4))
    assert red > 200 > blue


def png_claiming(width, height):
    """A header with no pixels behind it, so decoding it would be a different error."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize("orientation", AS_STORED)
async def test_a_photo_is_turned_upright_and_loses_its_location(kind, orientation):
    file = saved(scene().transpose(AS_STORED[orientation]), kind, exif=phone_exif(orientation))
    assert b"our-street" in file

    jpeg = await prepared(file)

    assert_upright(jpeg)
    assert b"our-street" not in jpeg


async def test_a_photo_from_a_50_megapixel_phone_is_shrunk_and_still_upright():
    stored = Image.new("RGB", (8160, 6144), "blue")
    stored.paste("red", (4080, 0, 8160, 3072))

    jpeg = await prepared(saved(stored, exif=phone_exif(8)))

    assert_upright(jpeg)
    assert Image.open(io.BytesIO(jpeg)).height == 1440


async def test_no_other_hiding_place_keeps_a_location():
    text = PngImagePlugin.PngInfo()
    text.add_text("comment", "our-street")
    for file in [
        saved(scene(), comment="our-street"),
        saved(scene(), xmp=b"our-street"),
        saved(scene()) + b"a motion photo's video from our-street",
        saved(scene(), "PNG", pnginfo=text),
    ]:
        assert b"our-street" in file
        assert b"our-street" not in await prepared(file)


@pytest.mark.parametrize("mode", ["L", "P", "CMYK", "RGBA", "LA", "1"])
async def test_any_colour_mode_comes_out_as_rgb(mode):
    jpeg = await prepared(saved(scene().convert(mode), "JPEG" if mode == "CMYK" else "PNG"))
    assert Image.open(io.BytesIO(jpeg)).mode == "RGB"


async def test_transparency_becomes_white():
    jpeg = await prepared(saved(Image.new("RGBA", (20, 20)), "PNG"))
    assert Image.open(io.BytesIO(jpeg)).getpixel((5, 5)) == (255, 255, 255)


async def test_the_busiest_photos_fit_one_mcp_message_and_are_not_encoded_twice():
    noise = np.random.default_rng(0).integers(0, 256, (1400, 1400, 3), np.uint8)

    jpeg = await prepared(saved(Image.fromarray(noise), quality=95))

    assert len(encoded(jpeg)) * MAX_PHOTOS < 3_900_000
    assert await prepared(jpeg) == jpeg


async def test_every_way_of_writing_a_photo_gives_the_same_result():
    file = saved(scene(), "PNG")
    with LocalServer(Response(file)) as server:
        spellings = [
            encoded(file),
            f"data:image/png;base64,{encoded(file)}",
            base64.encodebytes(file).decode(),
            base64.urlsafe_b64encode(file).decode().rstrip("="),
            f" {server.url}/photo.png\n",
        ]
        jpegs = await prepare_photos(spellings, Settings(_env_file=None, allow_private_urls=True))

        assert (await refusal([server.url])).status < 500
    assert jpegs == [await prepared(file)] * len(spellings)


@pytest.mark.parametrize(
    "image",
    [
        "",
        "not a photo",
        "café",
        "data:image/png;base64,",
        "file:///photo.jpg",
        encoded(b"%PDF-1.7"),
        encoded(saved(scene(), "TIFF")),
        *(encoded(saved(scene(), kind)[:-60]) for kind in ["JPEG", "PNG", "WEBP", "HEIF"]),
    ],
    ids=lambda image: image[:12],
)
async def test_what_cannot_be_read_gets_a_plain_message(image):
    error = await refusal([image])
    assert error.status == 400
    assert "photo" in error.message


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(7200, 7200), (12_000, 9000), (60_000, 60_000)])
async def test_too_many_pixels_are_refused_before_decoding(size):
    error = await refusal([encoded(png_claiming(*size))])
    assert (error.status, "50 megapixels" in error.message) == (413, True)


async def test_too_many_bytes_are_refused_before_decoding():
    error = await refusal(
        [encoded(bytes(2**20 + 1))], Settings(_env_file=None, max_image_size_mb=1)
    )
    assert (error.status, "1 MB" in error.message) == (413, True)


async def test_too_many_photos_are_refused():
    photo = encoded(saved(scene()))
    assert len(await prepare_photos([photo] * MAX_PHOTOS, SETTINGS)) == MAX_PHOTOS
    assert (await refusal([photo] * (MAX_PHOTOS + 1))).status == 413


FILES = [saved(scene(), kind, exif=phone_exif(6)) for kind in ["JPEG", "PNG", "WEBP", "HEIF"]]


@pytest.mark.filterwarnings("ignore::UserWarning")
@hypothesis_settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(FILES), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255))))
async def test_a_damaged_file_is_read_or_refused_and_never_crashes(file, damage):
    damaged = bytearray(file)
    for place, byte in damage:
        damaged[int(place * len(file))] = byte
    try:
        Image.open(io.BytesIO(await prepared(damaged))).load()
    except LadleError as error:
        assert error.status in {400, 413}
