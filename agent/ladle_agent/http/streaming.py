"""Streamed replies whose early failures still get a proper status."""

from collections.abc import AsyncIterator
from typing import TypeVar

T = TypeVar("T")


async def started(items: AsyncIterator[T]) -> AsyncIterator[T]:
    """The same items. A failure before the first is raised here, before any header is sent."""
    first = await anext(items, None)

    async def all_items() -> AsyncIterator[T]:
        if first is not None:
            yield first
        async for item in items:
            yield item

    return all_items()
