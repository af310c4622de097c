"""From a real click on a move to the end of the frame that shows it, late in the largest games."""

import itertools
import random
import statistics
from collections.abc import Iterator

from playwright.sync_api import Locator, Page, Playwright

from tools.host import Host, launch
from tools.speed.games import MOST_SEATS, MOVE, late_game
from tools.speed.report import Row
from trinketry.cli.site import Files

CLICKS_PER_RUN = 12
LIMITS_MS = {1: 2000 / 60, 4: 100}  # By how many times the processor is slowed.
PAST_THE_GUARD_MS = 320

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

# The browser's own clock runs on until the pixels are drawn, in steps of 8 ms. It omits clicks under 16 ms.
EVENT_TIMING = """
window.presented = [];
new PerformanceObserver((list) => presented.push(...list.getEntriesByName("click").map((e) => e.duration)))
  .observe({ type: "event", durationThreshold: 16 });
"""


def time_click(button: Locator) -> float:
    """Click in a page that has the stopwatch, and return the milliseconds until the change is painted."""
    # A locator's own click would run the driver's checks in the page, inside the time measured.
    box = button.bounding_box()
    assert box is not None
    button.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(button.page.evaluate("() => painted"))


def _delays(page: Page, url: str, game: str) -> Iterator[float]:
    """Play the last quarter of one game after another."""
    for seed in itertools.count():
        chooser = random.Random(seed)
        page.goto(f"{url}#{late_game(game, seed)}")
        page.wait_for_selector(MOVE)
        while True:
            page.wait_for_selector(f"{MOVE}, [data-score]")
            page.wait_for_timeout(PAST_THE_GUARD_MS)
            if page.locator("[data-score]").count():
                break
            yield time_click(chooser.choice(page.locator(MOVE).all()))


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time clicks in each game, at full speed and slowed."""
    with Host(files) as host, launch(playwright) as browser:
        for game, (slowdown, limit) in itertools.product(MOST_SEATS, LIMITS_MS.items()):
            with browser.new_context() as context:
                context.add_init_script(STOPWATCH + EVENT_TIMING)
                page = context.new_page()
                page.goto(host.url)
                page.wait_for_selector("html[data-offline-ready]", state="attached")
                context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                delays = list(itertools.islice(_delays(page, host.url, game), runs * CLICKS_PER_RUN))
                page.wait_for_timeout(PAST_THE_GUARD_MS)
                presented = page.evaluate("() => presented")
            presented += [16] * (len(delays) - len(presented))
            worst = statistics.quantiles(delays, n=20, method="inclusive")[-1]
            yield Row(
                f"click to paint, {game}" + (f", CPU slowed {slowdown} times" if slowdown > 1 else ""),
                f"95th percentile {worst:.0f} ms, median {statistics.median(delays):.0f}, of {len(delays)}; "
                f"to the screen, median {statistics.median(presented):.0f}",
                f"under {limit:.0f} ms",
                worst < limit,
            )
