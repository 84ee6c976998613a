"""Asks a child process to fill the cache, and follows its progress."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

DETECTOR = "google/owlvit-base-patch32"
NAMER = "google/siglip2-base-patch16-224"
WEIGHTS = "model.safetensors"


class Job(BaseModel):
    cache_dir: Path
    model_dir: Path | None
    prompts: list[str]


class ConversionError(Exception):
    """Says which file could not be fetched, read or written."""


def check_model_dir(model_dir: Path) -> None:
    for repository in (DETECTOR, NAMER):
        if not (model_dir / (file := Path(Path(repository).name, WEIGHTS))).is_file():
            raise ConversionError(f"VISION_MODEL_DIR has no {file}")


async def convert(job: Job, report: Callable[[str], None]) -> None:
    """The child reads the job from its input, and ends early if that input closes."""
    child = await asyncio.create_subprocess_exec(
        *[sys.executable, "-P", "-m", "ladle_mcp.vision.conversion"],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    assert child.stdin and child.stdout
    said = "the conversion ended early"
    try:
        child.stdin.write(job.model_dump_json().encode() + b"\n")
        async for line in child.stdout:
            report(said := line.decode().strip())
    finally:
        child.stdin.close()
        await child.wait()
    if child.returncode:
        raise ConversionError(said)
