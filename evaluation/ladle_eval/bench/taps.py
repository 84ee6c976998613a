"""From a tap on each page until the browser has drawn what came of it, against the release."""

import argparse
import json
import re
import statistics
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

from ladle_eval.bench.contenders import compared, contenders, cpu_seconds, settle
from ladle_eval.bench.phone import chromium, move_in, new_phone, tap_ms, wait_until_drawn
from ladle_eval.driver import Driver, Json
from ladle_eval.stack import running_ladle

# With the first tap, that forgets every taste that the household has.
_ROUNDS = 7
_LAPS = 3

Find = Callable[[Page], Locator]


def _button(name: str) -> Find:
    return lambda page: page.get_by_role("button", name=re.compile(name)).first


# On each page, a tap that both versions have. Each stores something and draws the result.
_TAPS: dict[str, Find] = {
    "chat": _button("(Add to|Remove from) favourites"),
    "cookbook": _button("(Add to|Remove from) favourites"),
    "cook": _button("(Add to|Remove from) favourites"),
    "pantry": _button("Remove "),
    "plan": _button("(Lock|Unlock)$"),
    "household": _button("Forget"),
    "shopping": lambda page: page.locator("input[type=checkbox], [role=checkbox]").first,
}


# The bar's links. The list is a document of its own, and no link leads to Cook.
_IN_THE_BAR = ("cookbook", "pantry", "plan", "household", "chat")


class _Phone:
    def __init__(self, ladle: Driver, browser: Browser) -> None:
        self.stack, self.paths, self.page = ladle.stack, move_in(ladle), new_phone(browser)
        self._tools = self.page.context.new_cdp_session(self.page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def open(self, page: str) -> None:
        self.page.goto(self.stack.app_url + self.paths[page])
        _TAPS[page](self.page).wait_for(state="attached")
        wait_until_drawn(self.page)

    def tap(self, find: Find) -> dict[str, float]:
        """Its time, and the processor time of the services and the browser's main thread."""
        target = find(self.page).element_handle()
        before = self._cpu_seconds()
        return {"ms": tap_ms(target), "cpu_ms": 1000 * (self._cpu_seconds() - before)}

    def _cpu_seconds(self) -> float:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        [browser] = (each["value"] for each in metrics if each["name"] == "TaskDuration")
        return float(browser) + cpu_seconds(self.stack)


def run(pages: Sequence[str]) -> Json:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        browser, phones = running.enter_context(chromium()), {}
        for name, env in contenders().items():
            stack = running.enter_context(running_ladle(Path(folder, name), env, app=True))
            phones[name] = _Phone(running.enter_context(Driver(stack)), browser)
        for phone in phones.values():
            settle(phone.stack)
        opening = _opening(phones)
        return {"on_a_page": {page: _on(page, phones) for page in pages}, "opening": opening}


def _on(page: str, phones: Mapping[str, _Phone]) -> Json:
    for phone in phones.values():
        phone.open(page)
    return _medians([_tap_each(phones, _TAPS[page]) for _ in range(1 + _ROUNDS)])


def _opening(phones: Mapping[str, _Phone]) -> Json:
    def link(page: str) -> Find:
        return lambda shown: shown.locator(".st-key-bar").get_by_role("link", name=page)

    for phone in phones.values():
        phone.open("chat")
    laps = [{page: _tap_each(phones, link(page)) for page in _IN_THE_BAR} for _ in range(1 + _LAPS)]
    return {page: _medians([lap[page] for lap in laps]) for page in _IN_THE_BAR}


def _tap_each(phones: Mapping[str, _Phone], find: Find) -> Json:
    return {name: phone.tap(find) for name, phone in phones.items()}


def _medians(taps: Sequence[Json]) -> Json:
    """The first is not counted."""
    return {
        measure: compared(
            {name: statistics.median(tap[name][measure] for tap in taps[1:]) for name in taps[0]}
        )
        for measure in ("ms", "cpu_ms")
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", nargs="+", choices=_TAPS, default=list(_TAPS))
    print(json.dumps(run(parser.parse_args().pages), indent=2))


if __name__ == "__main__":
    main()
