"""How soon a move shows on a friend's device, and how soon play resumes after an outage."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import Browser, Page, Playwright

from tools.host import Host, launch
from tools.relays import PythonRelay, Relay, SdkRelay
from tools.speed.games import MOVE
from tools.speed.report import Row
from trinketry import Match
from trinketry.cli.site import Files

MOVES = 30
OUTAGES_S = (3, 10, 60)
REST_MS = 350  # longer than the guard against double clicks

# Both pages read one machine's clock. A move starts to show in the frame in which its code arrives.
STOPWATCH = """
addEventListener("click", (event) => { window.tapped = performance.timeOrigin + event.timeStamp; }, true);
window.shown = {};
new MutationObserver(([{ target }]) => {
  const { code } = target.dataset;
  const note = () => { shown[code] ??= performance.timeOrigin + performance.now(); };
  requestAnimationFrame(() => setTimeout(note));
}).observe(document, { subtree: true, attributeFilter: ["data-code"] });
"""


class Table:
    """Two profiles at one table, at the usual pace, in windows the size of a phone."""

    def __init__(self, pages: list[Page]) -> None:
        self.pages, self._dice = pages, random.Random(0)

    def ready(self) -> tuple[Page, Page]:
        """Return the page that is to move and the other, once neither is still showing a move."""
        mover = Match.open(_code(self.pages[0])).to_move or 0
        self.pages[mover].wait_for_selector(MOVE)
        self.pages[1 - mover].wait_for_selector("#skip", state="detached")
        self.pages[mover].wait_for_timeout(REST_MS)
        return self.pages[mover], self.pages[1 - mover]

    def tap(self, page: Page) -> str:
        """Make a random move, and return the new code."""
        self._dice.choice(page.locator(MOVE).all()).click()
        return _code(page)


def measure(playwright: Playwright, files: Files, _runs: int) -> Iterator[Row]:
    """Time moves through each relay, and then outages."""
    with launch(playwright) as browser:
        for name, kind in (("nostr-sdk", SdkRelay), ("nostr-relay", PythonRelay)):
            with kind() as relay, _table(browser, files, relay) as table:
                times = sorted(_showing_time(table) for _ in range(MOVES))
            median = statistics.median(times)
            result = f"median {median:.0f} ms, slowest {times[-1]:.0f}, of {MOVES}"
            yield Row(f"a tap until it shows on another device, {name}", result, "at most 500", median <= 500)
        with SdkRelay() as relay, _table(browser, files, relay) as table:
            faults = {
                "the relay": lambda _page, is_out: relay.stop() if is_out else relay.start(),
                "the network": lambda page, is_out: page.context.set_offline(is_out),
            }
            for name, fault in faults.items():
                times = list(map(partial(_resuming_time, table, fault), OUTAGES_S))
                result = ", ".join(
                    f"{t:.1f} s after {out} s" for t, out in zip(times, OUTAGES_S, strict=True)
                )
                yield Row(f"until play resumes once {name} is back", result, "at most 5", max(times) <= 5)


@contextmanager
def _table(browser: Browser, files: Files, relay: Relay) -> Iterator[Table]:
    invitation, pages = Match.new("whatnot", players=2, seed=1).invitation(), []
    with Host(files, relays=[relay.url]) as host:
        for seat in range(2):
            page = browser.new_page(viewport={"width": 390, "height": 844})
            page.add_init_script(STOPWATCH)
            page.goto(f"{host.url}#{invitation}")
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            page.click(f'[data-seat="{seat}"]')
            pages.append(page)
        yield Table(pages)
        for page in pages:
            page.close()


def _code(page: Page) -> str:
    return page.get_attribute("[data-code]", "data-code") or ""


def _shown_at(page: Page, code: str) -> float:
    return float(page.wait_for_function("code => shown[code]", arg=code, polling=50).json_value())


def _showing_time(table: Table) -> float:
    mover, other = table.ready()
    return _shown_at(other, table.tap(mover)) - float(mover.evaluate("tapped"))


def _resuming_time(table: Table, fault: Callable[[Page, bool], None], outage: int) -> float:
    mover, other = table.ready()
    fault(mover, True)
    mover.wait_for_timeout(REST_MS)
    code = table.tap(mover)
    mover.wait_for_timeout(outage * 1000)
    if _code(other) == code:
        raise RuntimeError("the move arrived during the outage")
    fault(mover, False)
    back = time.time()
    return max(_shown_at(other, code) / 1000 - back, 0)
