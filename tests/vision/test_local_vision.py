"""The real models, on drawn pictures."""

import asyncio
import shutil

import psutil
import pytest
from filelock import FileLock
from PIL import Image, ImageDraw

from ladle.api.errors import LadleError
from ladle.food_files import load_foods
from ladle_eval.pictures import jpeg, packs
from ladle_mcp.vision import Vision, local
from ladle_mcp.vision.cache import ModelCache
from ladle_mcp.vision.settings import VisionSettings

pytestmark = pytest.mark.full

RICE = jpeg(packs(["basmati rice"]))
BLANK = jpeg(Image.new("RGB", (400, 300), "grey"))


def names(seen):
    return [each.name for each in seen]


def converters():
    children = psutil.Process().children()
    commands = (child.as_dict(["cmdline"])["cmdline"] or () for child in children)
    return [command for command in commands if "ladle_mcp.vision.conversion" in command]


def landscape():
    image = Image.new("RGB", (800, 600), "skyblue")
    draw = ImageDraw.Draw(image)
    draw.polygon([(0, 450), (250, 150), (450, 400), (600, 220), (800, 450)], "slategrey")
    draw.rectangle((0, 450, 800, 600), "forestgreen")
    return image


@pytest.fixture
async def own_cache(settled_vision, tmp_path):
    """A cache with the converted models and prompts, which a test may change."""
    async with settled_vision():
        shared = ModelCache(VisionSettings(_env_file=None).ladle_cache_dir)
    shutil.copytree(shared.folder, ModelCache(tmp_path).folder)
    yield tmp_path
    shutil.rmtree(ModelCache(tmp_path).folder)


async def test_one_food_gives_one_name_while_the_loop_stays_free(settled_vision):
    async with settled_vision() as vision:
        reading = asyncio.create_task(vision.detect([RICE]))
        turns = 0
        while not reading.done():
            turns += 1
            await asyncio.wait([reading], timeout=0.001)
    detection = reading.result()

    assert names(detection.ingredients) == ["rice"]
    assert (detection.model, detection.fell_back, detection.crowded) == ("local", False, False)
    assert turns > 20


async def test_several_foods_in_several_photos_make_one_list_best_first(settled_vision):
    async with settled_vision() as vision:
        detection = await vision.detect([jpeg(packs(["flour", "sugar", "rice"])), RICE, BLANK])

    assert sorted(names(detection.ingredients)) == ["flour", "rice", "sugar"]
    confidences = [seen.confidence for seen in detection.ingredients + detection.maybe]
    assert confidences == sorted(confidences, reverse=True)


async def test_a_photo_without_food_gives_nothing(settled_vision):
    async with settled_vision() as vision:
        detection = await vision.detect(
            [BLANK, jpeg(landscape()), jpeg(Image.new("RGB", (1, 900)))]
        )
    assert detection.ingredients == detection.maybe == []


async def test_too_many_requests_at_once_are_told_to_come_back(settled_vision):
    async with settled_vision() as vision:
        requests = [vision.detect([BLANK]) for _ in range(8)]
        outcomes = await asyncio.gather(*requests, return_exceptions=True)
        refused = [
            (each.code, each.retry_after) for each in outcomes if isinstance(each, Exception)
        ]

        assert refused == [("busy", 10)] * 2
        assert (await vision.detect([BLANK])).ingredients == []


async def test_a_model_folder_without_models_is_named_in_the_log(settled_vision, tmp_path, caplog):
    async with settled_vision(vision_model_dir=tmp_path) as vision:
        assert vision.state == "down"
        with pytest.raises(LadleError, match="type what you have") as caught:
            await vision.detect([RICE])
    assert caught.value.code == "unavailable"
    assert "VISION_MODEL_DIR has no owlvit-base-patch32" in caplog.text


async def test_while_another_process_converts_a_photo_is_asked_to_wait(
    foods, tmp_path, monkeypatch
):
    monkeypatch.setattr(local, "_WAIT_SECONDS", 0.5)
    cache = ModelCache(tmp_path)
    cache.folder.mkdir()
    with FileLock(cache.lock_file):
        async with Vision(
            VisionSettings(_env_file=None, ladle_cache_dir=tmp_path), foods
        ) as vision:
            with pytest.raises(LadleError, match="still getting ready"):
                await vision.detect([RICE])
            assert vision.state == "loading"
    assert not cache.detector.exists()


async def test_models_that_fail_to_load_are_tried_again(settled_vision, own_cache, monkeypatch):
    monkeypatch.setattr(local, "_FIRST_RETRY_SECONDS", 0.5)
    tower = ModelCache(own_cache).image_tower
    whole = tower.rename(tower.with_suffix(".aside"))
    tower.write_bytes(b"damaged")
    async with settled_vision(ladle_cache_dir=own_cache) as vision:
        with pytest.raises(LadleError, match="failed to load"):
            await vision.detect([RICE])
        assert vision.state == "down"
        await asyncio.sleep(0.2)
        assert vision.state != "ok"
        whole.replace(tower)
        async with asyncio.timeout(120):
            while vision.state != "ok":  # noqa: ASYNC110
                await asyncio.sleep(0.1)


async def test_models_left_for_later_are_fetched_when_a_photo_comes(foods, tmp_path):
    cache = ModelCache(tmp_path)
    cache.folder.mkdir()
    settings = VisionSettings(_env_file=None, ladle_cache_dir=tmp_path, photo_models="later")
    # The lock holds the download back.
    with FileLock(cache.lock_file):
        async with Vision(settings, foods) as vision:
            await asyncio.sleep(0.2)
            assert vision.state is None
            assert not converters()

            with pytest.raises(LadleError, match=r"could not read this photo.*2\.1 GB") as caught:
                await vision.detect([RICE])

            assert (caught.value.code, vision.state) == ("unavailable", "loading")
            async with asyncio.timeout(60):
                while not converters():  # noqa: ASYNC110
                    await asyncio.sleep(0.05)


async def test_models_that_are_already_there_are_not_left_for_later(settled_vision):
    async with settled_vision(), settled_vision(photo_models="later") as vision:
        assert vision.state == "ok"
        assert names((await vision.detect([RICE])).ingredients) == ["rice"]


async def test_a_cut_short_conversion_is_finished_and_a_household_food_learnt(
    settled_vision, own_cache
):
    cache = ModelCache(own_cache)
    for model in (cache.detector, cache.image_tower):
        model.unlink()
        model.with_suffix(".draft").write_bytes(b"half a model")
    (own_cache / "foods").mkdir()
    (own_cache / "foods" / "ours.yaml").write_text("foods:\n  fonio: {photo: true}\n")
    foods = load_foods(own_cache)

    async def read():
        async with settled_vision(foods, ladle_cache_dir=own_cache) as vision:
            return await vision.detect([jpeg(packs(["fonio"]))])

    for detection in await asyncio.gather(read(), read()):
        assert names(detection.ingredients) == ["fonio"]
