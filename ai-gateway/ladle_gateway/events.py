"""Splits a stream into server-sent events, keeping their bytes as they came."""

from collections.abc import AsyncIterable, AsyncIterator


async def split_events(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    """Each event with its closing blank line, and then whatever is left unclosed."""
    event = bytearray()
    async for chunk in chunks:
        for piece in chunk.splitlines(keepends=True):
            event += piece
            if event.endswith((b"\n\n", b"\n\r\n")):
                yield bytes(event)
                event.clear()
    if event:
        yield bytes(event)


def data_of(event: bytes) -> bytes:
    """Empty for a comment. Gemini sends an error in mid-stream as bare JSON, which counts."""
    if event.lstrip().startswith(b"{"):
        return event
    lines = [line for line in event.splitlines() if line.startswith(b"data:")]
    return b"\n".join(line.removeprefix(b"data:") for line in lines).strip()
