"""The cookbook's background work. Search answers without it, by words and foods alone."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from ladle.embeddings import Embedder
from ladle_mcp.cookbook.cookbook import Cookbook

# How soon a failure is tried again, and work left by another replica is picked up.
_LOOK_AGAIN_SECONDS = 60
# The other services are still starting, and embedding a new cookbook would take a core from them.
_HEAD_START_SECONDS = 4

logger = logging.getLogger(__name__)


async def keep_up(cookbook: Cookbook, embedder: Callable[[], Awaitable[Embedder]]) -> None:
    while True:
        cookbook.written.clear()
        try:
            await cookbook.purge_deleted()
            await cookbook.renew_entries()
            if not cookbook.embedder:
                cookbook.embedder = await embedder()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(cookbook.written.wait(), _HEAD_START_SECONDS)
            await cookbook.embed_new()
        except Exception as error:
            logger.warning("Search by meaning is behind (%s); will retry.", type(error).__name__)
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            continue
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(cookbook.written.wait(), _LOOK_AGAIN_SECONDS)
