"""The local models' life: made ready in the background, then used by one photo at a time."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ladle.api.errors import LadleError
from ladle.api.health import PartState
from ladle.kitchen.foods import Foods
from ladle_mcp.vision.cache import ModelCache
from ladle_mcp.vision.conversion.job import ConversionError, Job, check_model_dir, convert
from ladle_mcp.vision.models import Models
from ladle_mcp.vision.naming import Namer
from ladle_mcp.vision.reader import MAX_CROPS, PhotoReader
from ladle_mcp.vision.settings import VisionSettings
from ladle_mcp.vision.sightings import Sighting
from ladle_mcp.vision.vocabulary import load_vocabulary

_WAIT_SECONDS = 20
_FIRST_RETRY_SECONDS = 15
_LONGEST_RETRY_SECONDS = 900
_MAX_REQUESTS = 6
_CROPS_A_REQUEST = 36

logger = logging.getLogger(__name__)


class LocalVision:
    def __init__(self, settings: VisionSettings, foods: Foods) -> None:
        self._settings = settings
        self._foods = foods
        self._reader: PhotoReader | None = None
        self._tried = asyncio.Event()
        self._progress = "starting"
        self._worker = ThreadPoolExecutor(1, "vision")
        self._places = asyncio.Semaphore(_MAX_REQUESTS)

    @property
    def state(self) -> PartState:
        if self._reader:
            return "ok"
        return "down" if self._tried.is_set() else "loading"

    async def load(self) -> None:
        """Keeps trying until it succeeds or is cancelled."""
        pause = _FIRST_RETRY_SECONDS
        while True:
            try:
                self._reader = await self._prepare()
                return
            except ConversionError as error:
                logger.error("No photo models (%s). Trying again in %d s.", str(error), pause)
            except Exception:
                logger.exception("The photo models failed to load. Trying again in %d s.", pause)
            finally:
                self._tried.set()
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
            self._tried.clear()

    async def read(self, photos: Sequence[bytes]) -> list[Sighting]:
        if self._places.locked():
            raise LadleError("busy", "I am reading other photos. Try again soon.", retry_after=10)
        async with self._places:
            reader = await self._ready_reader()
            run = asyncio.get_running_loop().run_in_executor
            crops = min(MAX_CROPS, _CROPS_A_REQUEST // len(photos))
            return [await run(self._worker, reader.read, photo, crops) for photo in photos]

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    async def _prepare(self) -> PhotoReader:
        cache_dir, model_dir = self._settings.ladle_cache_dir, self._settings.vision_model_dir
        if model_dir:
            check_model_dir(model_dir)
        cache = ModelCache(cache_dir)
        vocabulary = await asyncio.to_thread(load_vocabulary, self._foods)
        if not await asyncio.to_thread(cache.is_ready, vocabulary.prompts):
            job = Job(cache_dir=cache_dir, model_dir=model_dir, prompts=vocabulary.prompts)
            await convert(job, self._report)

        def open_reader() -> PhotoReader:
            return PhotoReader(Models(cache), Namer(vocabulary, cache.embeddings()))

        # On the thread that will read photos, which can then reuse the memory that loading frees.
        return await asyncio.get_running_loop().run_in_executor(self._worker, open_reader)

    def _report(self, progress: str) -> None:
        self._progress = progress
        logger.info("Photo models: %s", progress)

    async def _ready_reader(self) -> PhotoReader:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), _WAIT_SECONDS)
        if self._reader:
            return self._reader
        if self.state == "loading":
            trouble = f"I am still getting ready to read photos ({self._progress}). Try again soon"
        else:
            trouble = "I cannot read photos, as my photo models failed to load. Try again later"
        raise LadleError("unavailable", f"{trouble}, or type what you have.", retry_after=30)
