"""Import sample files and compare their titles and counts with a key.

    python -m ladle_eval.score_formats DATA_PATH

DATA_PATH is a folder with `expected.json`, or one with such a folder named `formats` in it.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from ladle.api.cookbook import Skipped
from ladle.api.errors import LadleError
from ladle_mcp.importers import read_recipes


def differences(path: Path, expected: list[dict[str, Any]]) -> list[str]:
    """How a file's import differs from the key, whatever the order of its recipes."""
    try:
        with path.open("rb") as file:
            results = list(read_recipes(file, path.name))
    except LadleError as error:
        return [f"refused: {error.message}"]
    wanted = Counter((one["title"], one["ingredients"], one["steps"]) for one in expected)
    found = Counter(
        (one.title, len(one.ingredients), len(one.instructions))
        for one in results
        if not isinstance(one, Skipped)
    )
    return [
        *(f"skipped {one.item}: {one.reason}" for one in results if isinstance(one, Skipped)),
        *(f"expected (title, ingredients, steps) {one}" for one in wanted - found),
        *(f"imported (title, ingredients, steps) {one}" for one in found - wanted),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_path", type=Path)
    folder = parser.parse_args().data_path
    if (folder / "formats").is_dir():
        folder /= "formats"
    key = folder / "expected.json"
    if not key.is_file() or not (cases := json.loads(key.read_bytes())):
        parser.error(f"{key} is missing or empty")
    right = 0
    for case in cases:
        problems = differences(folder / case["file"], case["recipes"])
        right += not problems
        print("FAIL" if problems else "ok  ", case["file"], *(f"\n     {p}" for p in problems))
    print(f"{right} of {len(cases)} files import with the expected titles and counts.")
    return 0 if right == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
