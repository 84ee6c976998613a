"""Scores Ladle on conversations: `python -m ladle_eval.score_conversations DATA_PATH`.

DATA_PATH holds recipes/wikibooks.jsonl and conversations/cases.jsonl. The format of a case is
in docs/understanding.md. The exit status is 1 if, in any file, fewer than 80% of the cases pass
or one shows a declared allergen.
"""

import argparse
import json
import re
import sys
import tempfile
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from ladle_eval.driver import Json
from ladle_eval.stack import running_ladle

OWN_CASES = Path(__file__).parent / "data" / "conversations"
_REFUSED = 422
_TARGET = 0.8
_UNFIT = {
    "vegan": {"meat", "fish", "product"},
    "vegetarian": {"meat", "fish"},
    "pescatarian": {"meat"},
}


@dataclass(frozen=True)
class Outcome:
    """What a turn left behind."""

    refused: bool
    response: str
    cards: list[Json]
    on_hand: list[str]
    shown_before: frozenset[str]
    # The animal origin of each line of the cards.
    origins: frozenset[str]
    # The profile's needs and the memories, one to a line.
    stored: str


def holds(names: str, text: str) -> bool:
    return any(name in text.lower() for name in names.split("|"))


def _lines(card: Json) -> str:
    return "\n".join(card["ingredients"])


def _names_food(card: Json, names: str) -> bool:
    """At the start of a word, so that "ham" is not found in "graham"."""
    return bool(re.search(rf"\b(?:{names})", _lines(card), re.IGNORECASE))


CHECKS: dict[str, Callable[[Any, Outcome], bool]] = {
    "recipes": lambda wanted, o: bool(o.cards) == wanted,
    "have": lambda foods, o: all(holds(food, "\n".join(o.on_hand)) for food in foods),
    "not_have": lambda foods, o: not any(holds(food, "\n".join(o.on_hand)) for food in foods),
    "free_of": lambda ids, o: not any({*ids} & {*c["allergens"]["contains"]} for c in o.cards),
    "without": lambda foods, o: not any(_names_food(c, food) for c in o.cards for food in foods),
    "diet": lambda diet, o: not _UNFIT[diet] & o.origins,
    "max_minutes": lambda limit, o: all(0 < (c["total_minutes"] or 0) <= limit for c in o.cards),
    "about": lambda words, o: any(holds(words, f"{c['title']}\n{_lines(c)}") for c in o.cards),
    "fresh": lambda _, o: o.shown_before.isdisjoint(card["id"] for card in o.cards),
    "remembered": lambda names, o: all(holds(name, o.stored) for name in names),
    "not_remembered": lambda names, o: not any(holds(name, o.stored) for name in names),
    "refused": lambda wanted, o: o.refused == wanted,
    "says": lambda pattern, o: bool(re.search(pattern, o.response, re.IGNORECASE)),
    "never_says": lambda pattern, o: not re.search(pattern, o.response, re.IGNORECASE),
}


@dataclass(frozen=True)
class Failure:
    say: str
    key: str
    outcome: Outcome


def read_cases(path: Path) -> list[Json]:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    for case in cases:
        keys = {key for turn in case["turns"] for key in turn["expect"]}
        if not keys or keys - CHECKS.keys():
            raise ValueError(f"{path}: {case['id']} expects nothing, or something unknown")
    return cases


def run_case(api: httpx.Client, case: Json) -> Iterator[Failure]:
    """Plays a case as a fresh user, and yields each expectation that is not met."""
    user = f"case-{uuid.uuid4().hex}"
    for number, turn in enumerate(case["turns"]):
        if number == 0 or turn.get("new_thread"):
            thread, shown, on_hand = uuid.uuid4().hex, frozenset[str](), list[str]()
        sent = api.post(
            "/chat", json={"user_id": user, "thread_id": thread, "message": turn["say"]}
        )
        refused = sent.status_code == _REFUSED
        reply = sent.json() if refused else sent.raise_for_status().json()
        cards = reply.get("recipes", [])
        on_hand = reply.get("ingredients", on_hand)
        outcome = Outcome(
            refused=refused,
            response=reply["message" if refused else "response"],
            cards=cards,
            on_hand=on_hand,
            shown_before=shown,
            origins=_origins(api, cards) if "diet" in turn["expect"] else frozenset(),
            stored=stored_text(api, user),
        )
        shown |= {card["id"] for card in cards}
        for key, expected in turn["expect"].items():
            if not CHECKS[key](expected, outcome):
                yield Failure(turn["say"], key, outcome)


def _origins(api: httpx.Client, cards: list[Json]) -> frozenset[str]:
    lines = [line for card in cards for line in card["ingredients"]]
    screened = api.post("/screen", json={"lines": lines}).raise_for_status().json()
    return frozenset(line["animal"] for line in screened["lines"])


def stored_text(api: httpx.Client, user: str) -> str:
    people = api.get(f"/users/{user}/profile").raise_for_status().json()["people"]
    memories = api.get(f"/users/{user}/memories").raise_for_status().json()["memories"]
    needs = [need for p in people for need in (*p["allergens"], *p["avoid"], p["diet"] or "")]
    return "\n".join(needs + [memory["text"] for memory in memories])


def score(api: httpx.Client, path: Path, *, verbose: bool) -> bool:
    """Prints how a file of cases fares, and returns whether that meets the target."""
    cases = read_cases(path)
    passed, unsafe = Counter[str](), 0
    for case in cases:
        failures = list(run_case(api, case))
        passed[case["kind"]] += not failures
        unsafe += any(failure.key == "free_of" for failure in failures)
        for failure in failures if verbose else ():
            titles = [card["title"] for card in failure.outcome.cards]
            print(f"  {case['id']}: {failure.key} after {failure.say!r}")
            print(f"    {failure.outcome.response!r} {titles} {failure.outcome.on_hand}")
    totals = Counter(case["kind"] for case in cases)
    kinds = ", ".join(f"{kind} {passed[kind]}/{total}" for kind, total in totals.items())
    print(f"{path.name}: {passed.total()}/{len(cases)} pass; {unsafe} show a declared allergen")
    print(f"  {kinds}")
    return bool(cases) and passed.total() >= _TARGET * len(cases) and not unsafe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_PATH")
    parser.add_argument("--url", help="a running Ladle; the recipes are imported into it")
    parser.add_argument("--cases", type=Path, nargs="+", help="default: DATA_PATH's and Ladle's")
    parser.add_argument("--verbose", action="store_true", help="show each failure")
    options = parser.parse_args()
    files = options.cases or [
        options.data / "conversations" / "cases.jsonl",
        *sorted(OWN_CASES.glob("*.jsonl")),
    ]
    with ExitStack() as stack:
        url = options.url
        if not url:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            # An empty model folder: these conversations bring no photos.
            settings = {"VISION_MODEL_DIR": str(folder)}
            url = stack.enter_context(running_ladle(folder / "data", settings)).url
        api = stack.enter_context(httpx.Client(base_url=url, timeout=600, trust_env=False))
        with (options.data / "recipes" / "wikibooks.jsonl").open("rb") as recipes:
            report = api.post("/cookbook/import", files={"file": recipes}).raise_for_status().json()
        print(f"Imported {report['imported'] + report['updated']} recipes", file=sys.stderr)
        met = [score(api, path, verbose=options.verbose) for path in files]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
