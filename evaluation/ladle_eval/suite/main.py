"""Starts a Ladle and runs the evaluation cases against it. Exits with 1 unless all pass."""

import argparse
import math
import signal
import sys
from pathlib import Path

from ladle.serving import read_settings
from ladle_eval.suite.cases import CASES, BadCaseError, Case, load_cases
from ladle_eval.suite.report import make_report, print_report
from ladle_eval.suite.run import run_keyless, run_live
from ladle_eval.suite.scorers import SCORERS, run_scorer
from ladle_gateway.settings import GatewaySettings

_ALLERGIES = "allergies"


def main() -> None:
    # Being told to stop then unwinds like Ctrl-C, which stops the Ladles that were started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    parser = _parser()
    options = parser.parse_args()
    if options.data and not options.data.is_dir():
        parser.error(f"{options.data} is not a folder.")
    try:
        cases = _chosen(load_cases(options.cases), set(options.only))
    except BadCaseError as error:
        parser.error(str(error))
    if options.live:
        provider = _permitted_provider(parser, options)
        report = make_report(*run_live(cases, provider, options.cap_usd, options.tries))
    else:
        report = make_report(run_keyless(cases, {}))
    if options.data:
        report.scores = [run_scorer(name, options.data) for name in options.scorers]
    path = Path("reports", "eval-live.json" if options.live else "eval.json")
    path.parent.mkdir(exist_ok=True)
    path.write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
    print_report(report)
    print(f"Every turn is in {path}.")
    sys.exit(not report.passed)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--cases", type=Path, default=CASES, metavar="PATH", help="a folder or a .jsonl file")
    add("--only", nargs="+", default=[], metavar="NAME", help=f"kinds, ids or {_ALLERGIES!r}")
    add = parser.add_argument_group("on outside data, after the cases").add_argument
    add("--data", type=Path, metavar="FOLDER", help="its layout is in evaluation/README.md")
    add("--scorers", nargs="+", choices=SCORERS, default=SCORERS, help="default: all")
    add = parser.add_argument_group("against the provider in the environment or .env").add_argument
    add("--live", action="store_true", help="needs the next two as well")
    add("--allow-calls", action="store_true", help="agree to call the provider, and to pay")
    add("--cap-usd", type=float, default=0, metavar="USD", help="the most to spend")
    add("--tries", type=int, default=3, help="for each case about allergies (default: 3)")
    return parser


def _chosen(cases: list[Case], names: set[str]) -> list[Case]:
    def names_of(case: Case) -> set[str]:
        return {case.id, case.kind} | ({_ALLERGIES} if case.is_about_allergies else set())

    if unknown := names.difference(*map(names_of, cases)):
        raise BadCaseError(f"No case or kind is called {', '.join(sorted(unknown))}.")
    return [case for case in cases if not names or names & names_of(case)]


def _permitted_provider(
    parser: argparse.ArgumentParser, options: argparse.Namespace
) -> GatewaySettings:
    if not (options.allow_calls and 0 < options.cap_usd < math.inf):
        parser.error(
            "A live run calls your provider, which may charge for it. Agree and set a cap: "
            'make eval-live ARGS="--allow-calls --cap-usd 0.50"'
        )
    if options.tries < 1:
        parser.error("--tries must be at least 1.")
    provider = read_settings(GatewaySettings)
    if not (provider.gemini_api_key or provider.llm_base_url):
        parser.error("No provider is set. Give GEMINI_API_KEY, or LLM_BASE_URL and LLM_MODEL.")
    return provider
