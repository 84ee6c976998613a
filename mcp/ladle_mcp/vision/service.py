"""Chooses who reads the photos: the provider if there is one, else the local models."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import httpx

from ladle.api.errors import LadleError
from ladle.api.health import PartState
from ladle.api.photos import Detection
from ladle.kitchen.foods import Foods
from ladle.providers import Gateway, Provider
from ladle.tls import tls
from ladle_mcp.ocr import Line, Ocr
from ladle_mcp.vision.local import LocalVision
from ladle_mcp.vision.packs import MAX_PRINTED_LINES, with_print
from ladle_mcp.vision.provider import ProviderError, TooSlowError, ask_provider
from ladle_mcp.vision.settings import VisionSettings
from ladle_mcp.vision.sightings import summarise

logger = logging.getLogger(__name__)


class Vision:
    """Use with `async with`, which returns at once and prepares the local models meanwhile."""

    def __init__(self, settings: VisionSettings, foods: Foods, ocr: Ocr | None = None) -> None:
        """With `ocr`, the print on packs adds to what the local models see."""
        self._foods = foods
        self._ocr = ocr
        self._min_confidence = settings.min_ingredient_confidence
        self._local = LocalVision(settings, foods)
        self._gateway = Gateway(settings)
        # `ask_provider` sets one deadline for the whole call.
        self._client = httpx.AsyncClient(
            headers=settings.service_headers, timeout=None, verify=tls(), trust_env=False
        )

    async def __aenter__(self) -> Self:
        self._loading = asyncio.create_task(self._local.keep_ready())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._loading.cancel()
        await asyncio.wait([self._loading])
        self._local.close()
        await self._client.aclose()

    @property
    def state(self) -> PartState | None:
        """Of the local models, unless they are left for later. A provider can answer meanwhile."""
        return self._local.state

    async def detect(
        self, photos: Sequence[bytes], printed: Sequence[Sequence[Line]] = ()
    ) -> Detection:
        """The foods in photos from `prepare_photos`. `printed` is their print, if already read."""
        provider = await self._provider()
        if provider:
            try:
                return await self._detect_with(provider, photos)
            except ProviderError as error:
                logger.warning(
                    "The provider read no photo (%s); the local models will.", str(error)
                )
                if isinstance(error, TooSlowError):
                    await self._gateway.report_too_slow()
        sightings = await self._local.read(photos)
        for place, sighting in enumerate(sightings):
            if self._ocr and sighting.seen:
                lines = (
                    printed[place]
                    if printed
                    else await self._ocr.read(photos[place], MAX_PRINTED_LINES)
                )
                sightings[place] = await asyncio.to_thread(with_print, sighting, lines, self._foods)
        detection = summarise(sightings, self._min_confidence)
        return detection.model_copy(update={"fell_back": provider is not None})

    async def _detect_with(self, provider: Provider, photos: Sequence[bytes]) -> Detection:
        url = self._gateway.base_url(provider)
        sighting = await ask_provider(self._client, url, provider, photos, self._foods)
        return summarise([sighting], self._min_confidence).model_copy(update={"model": "provider"})

    async def _provider(self) -> Provider | None:
        with suppress(LadleError):
            return await self._gateway.provider()
        return None
