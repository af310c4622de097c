"""Times a real click on a move until the end of the frame that shows it, late in the largest games."""

import itertools
import random
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, Locator, Page, Playwright

from tools.host import launch
from tools.speed import MOST_SEATS, MOVE, Row, late_game, pairs
from tools.speed.sites import hosts_for, open_game, quiet_chromium, release
from trinketry.cli import CommandError
from trinketry.cli.site import Files

CLICKS_PER_RUN = 20
SLOWDOWNS = (1, 4)
LIMIT = 0.6  # of the release's time
DOUBLE_CLICK_GUARD_MS = 320

# A message posted from an animation frame arrives once that frame has been styled, laid out and painted.
STOPWATCH = """
addEventListener("click", ({ timeStamp }) => {
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true });
  window.painted = new Promise((resolve) => {
    const frame = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        if (!changed) return requestAnimationFrame(frame);
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      };
      port2.postMessage(null);
    };
    requestAnimationFrame(frame);
  });
}, true);
"""

# Whether the button looks different in the first frame after a press, and when that frame ends.
PRESS_WATCH = """
addEventListener("pointerdown", ({ target, timeStamp }) => {
  const button = target.closest("button");
  window.acknowledged = new Promise((resolve) => requestAnimationFrame(() => {
    const isMarked = getComputedStyle(button).outlineWidth === "3px" && button.hasAttribute("data-touched");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve([isMarked, performance.now() - timeStamp]);
    port2.postMessage(null);
  }));
}, true);
"""
MOVES = "(buttons) => buttons.map((button) => button.dataset.move)"
STILL = """() => document.getAnimations().every(
  ({ playState, effect }) => playState !== "running" || effect.getComputedTiming().endTime === Infinity)"""


def _centre(button: Locator) -> tuple[float, float]:
    box = button.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def time_click(button: Locator) -> float:
    """Click in a page that has the stopwatch, and return the milliseconds until the change is painted."""
    # A locator's own click would run the driver's checks in the page, inside the time measured.
    button.page.mouse.click(*_centre(button))
    return float(button.page.evaluate("() => painted"))


def _rest(page: Page) -> None:
    """Wait until the page can take another click and has stopped animating."""
    page.wait_for_selector(f"{MOVE}, [data-score]")
    page.wait_for_function(STILL, polling=50)


def _shared_moves(pages: list[Page], urls: list[str], game: str) -> Iterator[str]:
    """Yield moves for all the pages to make, through the last quarter of one game after another."""
    for seed in itertools.count():
        chooser = random.Random(seed)
        for page, url in zip(pages, urls, strict=True):
            open_game(page, url, late_game(game, seed))
            _rest(page)
        pages[0].wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
        while not pages[0].locator("[data-score]").count():
            offered = [set(page.locator(MOVE).evaluate_all(MOVES)) for page in pages]
            if not (shared := set.intersection(*offered)):
                raise CommandError(f"the sites have no move in common in a game of {game}")
            yield chooser.choice(sorted(shared))


def _tab(browser: Browser, script: str) -> Page:
    page = browser.new_page()
    page.add_init_script(script)
    return page


def by_turns(
    playwright: Playwright, sites: list[Files], game: str, rounds: int, slowdown: int = 1
) -> list[pairs.Batch]:
    """Time the same click in every site, one click a round."""
    with hosts_for(sites) as hosts, launch(playwright, quiet_chromium()) as browser:
        pages, results = [_tab(browser, STOPWATCH) for _ in sites], []
        sessions = [page.context.new_cdp_session(page) for page in pages]
        moves = _shared_moves(pages, [host.url for host in hosts], game)
        for order, move in zip(pairs.batches(len(sites), rounds, len(sites)), moves, strict=False):
            batch = {}
            for site in order:
                # Slowing keeps a core busy, so only the tab in use is slowed.
                sessions[site].send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                batch[site] = time_click(pages[site].locator(f'{MOVE}[data-move="{move}"]').first)
                _rest(pages[site])
                pages[site].wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
                sessions[site].send("Emulation.setCPUThrottlingRate", {"rate": 1})
            results.append(batch)
        return results


def _percentile(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def _named(measure: str, game: str, slowdown: int) -> str:
    return f"{measure}, {game}" + (f", CPU slowed {slowdown} times" if slowdown > 1 else "")


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time clicks in each game against the release's, at full speed and slowed."""
    for game, slowdown in itertools.product(MOST_SEATS, SLOWDOWNS):
        batches = by_turns(playwright, [release(), files], game, runs * CLICKS_PER_RUN, slowdown)
        theirs, ours = ([batch[site] for batch in batches] for site in range(2))
        ratio = _percentile(ours) / _percentile(theirs)
        yield Row(
            _named("click to paint", game, slowdown),
            f"95th percentile {_percentile(ours):.0f} ms against the release's {_percentile(theirs):.0f}: "
            f"{ratio:.2f}; medians {statistics.median(ours):.0f} and {statistics.median(theirs):.0f}",
            f"at most {LIMIT}",
            ratio <= LIMIT,
        )


def measure_presses(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Press each move as soon as it appears, which is while the page is still prerendering."""
    with hosts_for([files]) as [host], launch(playwright, quiet_chromium()) as browser:
        for game, slowdown in itertools.product(MOST_SEATS, SLOWDOWNS):
            with _tab(browser, PRESS_WATCH) as page:
                presses = list(itertools.islice(_presses(page, host.url, game, slowdown), 4 * runs))
            marked, delay = sum(mark for mark, _ in presses), _percentile([time for _, time in presses])
            result = f"in the next frame in {marked} of {len(presses)}; 95th percentile {delay:.0f} ms"
            yield Row(
                _named("a press shows", game, slowdown), result, "in the next frame", marked == len(presses)
            )


def _presses(page: Page, url: str, game: str, slowdown: int) -> Iterator[tuple[bool, float]]:
    for seed in itertools.count():
        open_game(page, url, late_game(game, seed))
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        while page.wait_for_selector(f"{MOVE}, [data-score]").get_attribute("data-move"):
            page.mouse.move(*_centre(page.locator(MOVE).first))
            page.mouse.down()
            yield page.evaluate("() => acknowledged")
            page.wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
            page.mouse.up()
