"""How soon the end of a turn shows on a friend's device, and how soon play resumes after an outage."""

import random
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, Playwright

from tools.host import Host, launch
from tools.relays import PythonRelay, Relay, SdkRelay
from tools.speed import MOVE, Row
from trinketry import Match
from trinketry.cli.site import Files

TURNS = 30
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


class OnlinePair:
    """Two profiles at one table, at the usual pace, in windows the size of a phone."""

    def __init__(self, pages: list[Page]) -> None:
        self.pages, self._dice = pages, random.Random(0)

    def before_end_of_turn(self) -> tuple[Page, Page, Locator]:
        """Play up to a move that ends a turn. Return the mover's page, the other and the move's button."""
        while True:
            page = self._page_to_move()
            match, button = Match.open(_code(page)), self._dice.choice(page.locator(MOVE).all())
            seat, other = match.to_move, self.pages[1 - self.pages.index(page)]
            match.play(button.get_attribute("data-move") or "")
            match.play_automatic_moves()
            other.wait_for_selector("#skip", state="detached")
            page.wait_for_timeout(REST_MS)
            if match.to_move != seat:
                return page, other, button
            button.click()

    def _page_to_move(self) -> Page:
        """Wait until a page offers moves. When the game has ended, start the rematch."""
        while not (page := next((page for page in self.pages if page.locator(MOVE).count()), None)):
            if all(page.locator("[data-score]").count() for page in self.pages):
                for page in self.pages:
                    page.locator('[data-do="rematch"]').first.click()
            self.pages[0].wait_for_timeout(50)
        return page


def measure(playwright: Playwright, files: Files, _runs: int) -> Iterator[Row]:
    """Time turns through each relay, and then outages of the network."""
    with launch(playwright) as browser:
        for name, kind in (("nostr-sdk", SdkRelay), ("nostr-relay", PythonRelay)):
            with kind() as relay, _table(browser, files, relay) as table:
                times = sorted(_showing_time(table) for _ in range(TURNS))
            median = statistics.median(times)
            result = f"median {median:.0f} ms, slowest {times[-1]:.0f}, of {TURNS}"
            label = f"the end of a turn until it shows on another device, {name}"
            yield Row(label, result, "at most 200", median <= 200)
        with SdkRelay() as relay, _table(browser, files, relay) as table:
            times = [_resuming_time(table, outage) for outage in OUTAGES_S]
        result = ", ".join(f"{t:.1f} s after {out} s" for t, out in zip(times, OUTAGES_S, strict=True))
        yield Row("until play resumes once the network is back", result, "at most 5", max(times) <= 5)


@contextmanager
def _table(browser: Browser, files: Files, relay: Relay) -> Iterator[OnlinePair]:
    invitation, pages = Match.new("whatnot", players=2, seed=1).invitation(), []
    with Host(files, relays=[relay.url]) as host:
        for seat in range(2):
            page = browser.new_page(viewport={"width": 390, "height": 844})
            page.add_init_script(STOPWATCH)
            page.goto(f"{host.url}#{invitation}")
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            page.click(f'[data-seat="{seat}"]')
            pages.append(page)
        yield OnlinePair(pages)
        for page in pages:
            page.close()


def _code(page: Page) -> str:
    return page.get_attribute("[data-code]", "data-code") or ""


def _shown_at(page: Page, code: str) -> float:
    return float(page.wait_for_function("code => shown[code]", arg=code, polling=50).json_value())


def _showing_time(table: OnlinePair) -> float:
    mover, other, button = table.before_end_of_turn()
    button.click()
    return _shown_at(other, _code(mover)) - float(mover.evaluate("tapped"))


def _resuming_time(table: OnlinePair, outage: int) -> float:
    mover, other, button = table.before_end_of_turn()
    mover.context.set_offline(True)
    mover.wait_for_timeout(REST_MS)
    button.click()
    code = _code(mover)
    mover.wait_for_timeout(outage * 1000)
    if _code(other) == code:
        raise RuntimeError("the move arrived during the outage")
    mover.context.set_offline(False)
    back = time.time()
    return max(_shown_at(other, code) / 1000 - back, 0)
