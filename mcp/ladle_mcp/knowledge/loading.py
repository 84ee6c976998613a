"""Loads the embedder and the kitchen's knowledge once each, for whoever first needs them."""

import asyncio
import logging

from ladle.api.errors import LadleError
from ladle.embeddings import Embedder
from ladle.kitchen.foods import Foods
from ladle.settings import Settings
from ladle_mcp.knowledge.kitchen import Kitchen
from ladle_mcp.knowledge.matcher import Matcher

_log = logging.getLogger(__name__)

_UNAVAILABLE = "I can't look up kitchen answers just now."


class Knowledge:
    def __init__(self, foods: Foods, settings: Settings) -> None:
        self._foods = foods
        self._folders = settings.embedding_model_dir, settings.ladle_cache_dir
        self._embedder: Embedder | None = None
        self._kitchen: Kitchen | None = None
        self._lock = asyncio.Lock()

    async def embedder(self) -> Embedder:
        async with self._lock:
            self._embedder = self._embedder or await asyncio.to_thread(Embedder, *self._folders)
            return self._embedder

    async def kitchen(self) -> Kitchen:
        async with self._lock:
            try:
                self._kitchen = self._kitchen or await asyncio.to_thread(self._load_kitchen)
            except Exception as error:
                _log.warning("Kitchen answers could not be loaded (%s).", type(error).__name__)
                raise LadleError("unavailable", _UNAVAILABLE) from error
            return self._kitchen

    def _load_kitchen(self) -> Kitchen:
        return Kitchen(self._foods, Matcher(*self._folders))
