"""What the finder of kitchen answers makes of the labelled messages that it was not trained on."""

import sys
from collections import Counter
from datetime import date
from pathlib import Path

from ladle.food_files import load_foods
from ladle_mcp.knowledge.entries import ADAPTER, load_entries
from ladle_mcp.knowledge.kitchen import Kitchen, Question
from ladle_mcp.knowledge.matcher import Matcher
from ladle_training.messages import THEN, Labelled, is_held_out, messages

_TODAY = date(2027, 1, 3)


def outcomes(kitchen: Kitchen, held_out: Labelled) -> Counter[tuple[str, str]]:
    kinds = {entry.id: entry.kind for entry in load_entries()}
    counts: Counter[tuple[str, str]] = Counter()
    for text, wanted in held_out:
        kind = kinds.get(wanted, wanted)
        asked = Question(text, is_safety=kind.endswith("safety"))
        found = kitchen.warnings(text, _TODAY) if kind == "none" else kitchen.answer(asked)
        if wanted in (answer.id for answer in found.answers):
            counts[kind, "its own answer"] += 1
        elif found.answers:
            counts[kind, "another, sure" if found.answers[0].sure else "another, unsure"] += 1
        else:
            counts[kind, "no answer"] += 1
    return counts


def main() -> None:
    matcher = Matcher(adapter=Path(sys.argv[1]) if sys.argv[1:] else ADAPTER)
    held_out = [
        (text, label) for text, label in messages() if is_held_out(text) and THEN not in text
    ]
    for (kind, outcome), count in sorted(
        outcomes(Kitchen(load_foods(), matcher), held_out).items()
    ):
        print(f"{kind}, {outcome}: {count}")


if __name__ == "__main__":
    main()
