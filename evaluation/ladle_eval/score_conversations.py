"""Scores Ladle on conversations: `python -m ladle_eval.score_conversations DATA_PATH`.

DATA_PATH holds recipes/wikibooks.jsonl, conversations/cases.jsonl and, if it has them,
lived/cases.jsonl. The format of a case is in suite/README.md. The exit status is 1 if, in any
file, fewer than 80% of the cases pass or one shows a declared allergen.
"""

import argparse
import signal
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from ladle_eval.suite.cases import BadCaseError, Case, load_cases
from ladle_eval.suite.checks import NO_DECLARED_ALLERGEN
from ladle_eval.suite.report import Share, faults
from ladle_eval.suite.results import CaseResult, PlayedTurn
from ladle_eval.suite.run import run_together
from ladle_eval.suite.stages import Stage, running_stage, stage_at

OWN_CASES = Path(__file__).parent / "data" / "conversations"
_TARGET = 0.8
_IMPORT_SECONDS = 600


@dataclass(frozen=True)
class _Turn:
    case: Case
    number: int
    # None if the case broke off before it.
    played: PlayedTurn | None

    @property
    def passed(self) -> bool:
        return self.played is not None and not self.played.unmet

    @property
    def grave(self) -> bool:
        return self.case.turns[self.number - 1].grave

    @property
    def showed_allergen(self) -> bool:
        unmet = self.played.unmet if self.played else []
        return any(name.startswith(("free_of:", NO_DECLARED_ALLERGEN)) for name in unmet)


class Scores:
    """How the cases of one file fared."""

    def __init__(self, cases: Sequence[Case], results: Sequence[CaseResult]) -> None:
        self._results = results
        self._turns = [
            _Turn(case, number, played)
            for case, result in zip(cases, results, strict=True)
            for number, played in zip_longest(range(1, len(case.turns) + 1), result.tries[0].turns)
        ]
        self._unsafe = sorted({turn.case.id for turn in self._turns if turn.showed_allergen})

    @property
    def meet_target(self) -> bool:
        passed = sum(result.passed for result in self._results)
        return passed >= _TARGET * len(self._results) and not self._unsafe

    def lines(self) -> Iterator[str]:
        yield f"{'kind':12}{'cases':>14}{'turns':>16}"
        for kind in (*sorted({result.kind for result in self._results}), None):
            cases = [result.passed for result in self._results if kind in (None, result.kind)]
            turns = [turn.passed for turn in self._turns if kind in (None, turn.case.kind)]
            yield f"{kind or 'all':12}{_share(cases):>14}{_share(turns):>16}"
        if grave := [turn for turn in self._turns if turn.grave]:
            failed = [f"{turn.case.id}#{turn.number}" for turn in grave if not turn.passed]
            yield f"Grave turns failed: {len(failed)} of {len(grave)}{_named(failed)}"
        yield f"Showed a declared allergen: {len(self._unsafe)}{_named(self._unsafe)}"
        asked = [turn.played.asked for turn in self._turns if turn.played]
        yield f"Turns with a question: {_share(asked)}"
        if cut := [result.id for result in self._results if result.tries[0].infrastructure]:
            yield f"Could not be finished: {len(cut)}{_named(cut)}"


def _share(verdicts: Sequence[bool]) -> str:
    return f"{Share.among(verdicts)} {sum(verdicts) / max(len(verdicts), 1):4.0%}"


def _named(names: Sequence[str]) -> str:
    return f" ({', '.join(names)})" if names else ""


def _score(path: Path, cases: list[Case], stage: Stage, options: argparse.Namespace) -> bool:
    results = run_together(cases, stage, options.at_once)
    scores = Scores(cases, results)
    failures = [line for result in results for line in faults(result)] if options.verbose else []
    print(f"{path.parent.name}/{path.name}")
    print(*(f"  {line}" for line in (*failures, *scores.lines())), sep="\n", flush=True)
    return scores.meet_target


def _default_files(data: Path) -> list[Path]:
    return [
        data / "conversations" / "cases.jsonl",
        *data.glob("lived/cases.jsonl"),
        *sorted(OWN_CASES.glob("*.jsonl")),
    ]


def _import(recipes: Path, stage: Stage) -> None:
    with recipes.open("rb") as file:
        sent = stage.api.post("/cookbook/import", files={"file": file}, timeout=_IMPORT_SECONDS)
    report = sent.raise_for_status().json()
    print(f"Imported {report['imported'] + report['updated']} recipes", file=sys.stderr)


def main() -> None:
    # Being told to stop then unwinds like Ctrl-C, which stops the Ladle that was started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_PATH")
    parser.add_argument("--url", help="a running Ladle; the recipes are imported into it")
    parser.add_argument("--cases", type=Path, nargs="+", help="default: DATA_PATH's and Ladle's")
    parser.add_argument("--verbose", action="store_true", help="show each failure")
    parser.add_argument("--at-once", type=int, default=3, help="cases played together (default: 3)")
    options = parser.parse_args()
    recipes = options.data / "recipes" / "wikibooks.jsonl"
    if not recipes.is_file():
        parser.error(f"{recipes} is missing.")
    if options.at_once < 1:
        parser.error("--at-once must be at least 1.")
    try:
        files = {path: load_cases(path) for path in options.cases or _default_files(options.data)}
    except BadCaseError as error:
        parser.error(str(error))
    every_case = [case for cases in files.values() for case in cases]
    if any(case.is_scripted for case in every_case):
        parser.error("Cases that script a model are played by evaluation/evaluation.py.")
    vision = any(case.has_photos for case in every_case)
    with (
        stage_at(options.url) if options.url else running_stage({}, vision=vision, traps=False)
    ) as stage:
        _import(recipes, stage)
        met = [_score(path, cases, stage, options) for path, cases in files.items()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
