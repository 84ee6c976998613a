import asyncio
from contextlib import asynccontextmanager

import pytest

from ladle.food_files import load_foods
from ladle_mcp.vision import Vision
from ladle_mcp.vision.settings import VisionSettings


@pytest.fixture(scope="session")
def foods():
    return load_foods()


@pytest.fixture(scope="session")
def settled_vision(foods):
    """Vision, once the real models have loaded or failed to. The first run ever converts them."""

    @asynccontextmanager
    async def start(foods=foods, **settings):
        async with Vision(VisionSettings(_env_file=None, **settings), foods) as vision:
            while vision.state == "loading":  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            yield vision

    return start
