"""Scores `POST /ingredients/detect` against a folder of photos and its labels.jsonl."""

import argparse
import base64
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import httpx

from ladle.api.photos import Detection
from ladle.food_files import load_foods
from ladle_eval.stack import running_ladle

# Whether a name that Ladle gave is right for one name in a label.
Accepts = Callable[[str, str], bool]

_LOAD_SECONDS = 1800
_AT_LEAST = {
    "one food: first name right": 0.9,
    "counters: precision": 0.85,
    "counters: recall": 0.75,
    "fridges: precision": 0.75,
    "fridges: recall": 0.3,
    "no food: nothing found": 0.9,
}
_AT_MOST = {"one food: names in the list": 1.5}


@dataclass(frozen=True)
class Result:
    file: str
    kind: str
    labels: list[str]  # "a|b" accepts either name.
    names: list[str]

    @property
    def group(self) -> str:
        if self.kind == "multi":
            return "fridges" if self.file.startswith("fridge") else "counters"
        return {"single": "one food", "none": "no food"}[self.kind]

    @property
    def held_out(self) -> bool:
        """Every third photo of each series, by the number in its name, was not used in tuning."""
        number = Path(self.file).stem.rpartition("-")[2]
        return number.isdigit() and int(number) % 3 == 0


def score(results: Sequence[Result], accepts: Accepts) -> dict[str, tuple[int, int]]:
    """Each measure as a count, and what it is out of."""

    def fits(name: str, label: str) -> bool:
        return any(accepts(name, choice) for choice in label.split("|"))

    def group(name: str) -> list[Result]:
        return [result for result in results if result.group == name]

    measures: dict[str, list[int]] = {
        "one food: first name right": [
            bool(r.names) and fits(r.names[0], r.labels[0]) for r in group("one food")
        ],
        "one food: names in the list": [len(r.names) for r in group("one food")],
    }
    for place in ("counters", "fridges"):
        measures[f"{place}: precision"] = [
            any(fits(name, label) for label in r.labels) for r in group(place) for name in r.names
        ]
        measures[f"{place}: recall"] = [
            any(fits(name, label) for name in r.names) for r in group(place) for label in r.labels
        ]
    measures["no food: nothing found"] = [not r.names for r in group("no food")]
    return {name: (sum(values), len(values)) for name, values in measures.items()}


def missed_targets(scores: dict[str, tuple[int, int]]) -> list[str]:
    """A measure with nothing to count is missed, not met."""
    return [
        name
        for name, (count, total) in scores.items()
        if not total or not _AT_LEAST.get(name, 0) <= count / total <= _AT_MOST.get(name, 1)
    ]


def _detect_all(folder: Path, url: str) -> Iterator[Result]:
    token = os.environ.get("LADLE_API_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as client:
        for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            photo = base64.b64encode((folder / case["file"]).read_bytes()).decode()
            reply = client.post("/ingredients/detect", json={"images": [photo]})
            detection = Detection.model_validate_json(reply.raise_for_status().content)
            names = [seen.name for seen in detection.ingredients]
            print(f"{case['file']}: {', '.join(names)}", file=sys.stderr, flush=True)
            yield Result(case["file"], case["kind"], case["foods"], names)


@contextmanager
def _own_ladle() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, running_ladle(Path(folder)) as stack:
        stack.wait_for_part("vision", _LOAD_SECONDS)
        yield stack.url


def _print_table(columns: dict[str, dict[str, tuple[int, int]]]) -> None:
    print(f"\n{'':30}" + "".join(f"{title:18}" for title in columns))
    for measure in columns["all"]:
        counts = [scores[measure] for scores in columns.values()]
        cells = [f"{n / total:.2f} ({n}/{total})" if total else "-" for n, total in counts]
        print(f"{measure:30}" + "".join(f"{cell:18}" for cell in cells))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_path", type=Path)
    parser.add_argument("--url", help="A running Ladle. One is started if this is left out.")
    arguments = parser.parse_args()
    folder = arguments.data_path
    if (folder / "photos").is_dir():
        folder /= "photos"
    if not (folder / "labels.jsonl").is_file():
        parser.error(f"{folder} has no labels.jsonl")
    with nullcontext(arguments.url) if arguments.url else _own_ladle() as url:
        results = list(_detect_all(folder, url))

    # A kind of the labelled food is right (cheddar for cheese), except in the last column.
    foods = load_foods()
    columns = {
        "all": score(results, foods.is_a),
        "tuned on": score([r for r in results if not r.held_out], foods.is_a),
        "held out": score([r for r in results if r.held_out], foods.is_a),
        "all, exact name": score(results, lambda name, label: name == foods.canonical(label)),
    }
    _print_table(columns)
    missed = missed_targets(columns["all"])
    print(f"\nTargets missed: {'; '.join(missed) or 'none'}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
