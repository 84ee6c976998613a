"""How long the whole stack takes to start, and its memory once it has read a photo."""

import base64
import io
import json
import tempfile
import time
from pathlib import Path

import psutil
from PIL import Image

from ladle_eval.driver import Driver
from ladle_eval.stack import running_ladle


def run() -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        # The first start fills the caches and the data folder. A cook usually meets the second.
        with running_ladle(Path(folder)) as stack:
            stack.wait_for_part("vision", seconds=1800)
        started = time.perf_counter()
        with running_ladle(Path(folder), app=True) as stack, Driver(stack) as ladle:
            seconds = time.perf_counter() - started
            stack.wait_for_part("vision")
            ladle.chat("cook", "I love leeks. I have these and eggs", images=[_photo()])
            pids = {"supervisor": stack.process.pid, **stack.pids}
            resident = {name: psutil.Process(pid).memory_info().rss for name, pid in pids.items()}
    megabytes = {name: round(size / 2**20) for name, size in resident.items()}
    return {
        "seconds_to_start": round(seconds, 1),
        "resident_mb": megabytes | {"total": sum(megabytes.values())},
    }


def _photo() -> str:
    file = io.BytesIO()
    Image.effect_noise((400, 300), 64).resize((4000, 3000)).convert("RGB").save(file, "JPEG")
    return base64.b64encode(file.getvalue()).decode()


if __name__ == "__main__":
    print(json.dumps(run(), indent=2))
