"""Asks a child process to fill the cache, and follows its progress."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel


class Job(BaseModel):
    cache_dir: Path
    model_dir: Path | None
    prompts: list[str]


class ConversionError(Exception):
    """The child failed. Its last report of progress says why."""


async def convert(job: Job, report: Callable[[str], None]) -> None:
    """The child reads the job from its input, and ends early if that input closes."""
    child = await asyncio.create_subprocess_exec(
        *[sys.executable, "-P", "-m", "ladle_mcp.vision.conversion"],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    assert child.stdin and child.stdout
    try:
        child.stdin.write(job.model_dump_json().encode() + b"\n")
        async for line in child.stdout:
            report(line.decode().strip())
    finally:
        child.stdin.close()
        await child.wait()
    if child.returncode:
        raise ConversionError
