"""Memory over many games against bots in one tab."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

from tools.host import Host, launch
from tools.speed.games import MOST_SEATS, MOVE
from tools.speed.report import Row
from trinketry.cli.site import Files

GAMES = 50
WARM = 10  # By then both games, the worker and the compiler's tiers have all been loaded.
LIMIT_MB = 250
FLAT = 1.05

SET_UP = """
localStorage.setItem("trinketry:settings", '{"version":1,"pace":"instant"}');
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const instance = await instantiate(module, imports);
  window.pythonMemory ??= instance.exports?.memory ?? imports?.env?.memory;
  return instance;
};
"""


class Sample(NamedTuple):
    """Megabytes of the tab's process and of the page's two heaps, and a count of DOM nodes."""

    process: float
    python: float
    javascript: float
    nodes: int


def _process_megabytes(browser: Browser) -> float:
    """Return the proportional set size of the largest renderer, which holds the page and its workers."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    maps = [Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in processes if p["type"] == "renderer"]
    return max(int(re.findall(r"^Pss: +(\d+)", text, re.MULTILINE)[0]) for text in maps) * 1024 / 1e6


def _sample(browser: Browser, page: Page) -> Sample:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    sample = Sample(
        _process_megabytes(browser),
        page.evaluate("() => pythonMemory.buffer.byteLength") / 1e6,
        session.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        session.send("Memory.getDOMCounters")["nodes"],
    )
    session.detach()
    return sample


def _play(page: Page, game: str, chooser: random.Random) -> Iterator[None]:
    """Play one game against bots, and yield after each move, while they think."""
    page.evaluate("() => { location.hash = '#/home'; }")
    page.click(f'[data-do="quick {game}"]')
    # Locators, because the handles that wait_for_selector returns would keep old nodes alive.
    while True:
        page.locator(f"{MOVE}, [data-score]").first.wait_for()
        if page.locator("[data-score]").count():
            return
        page.wait_for_timeout(320)
        page.locator(MOVE).nth(chooser.randrange(page.locator(MOVE).count())).click()
        yield


def measure(playwright: Playwright, files: Files, _runs: int) -> Iterator[Row]:
    """Play the two games by turns."""
    if not Path("/proc/self/smaps_rollup").exists():
        yield Row("memory", "not measured: it needs Linux")
        return
    chooser, games, peak, samples = random.Random(1), list(MOST_SEATS), 0.0, {}
    with Host(files) as host, launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(SET_UP)
        page.goto(host.url)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
        for number in range(1, GAMES + 1):
            for _ in _play(page, games[number % len(games)], chooser):
                peak = max(peak, _process_megabytes(browser))
            if number in {WARM, GAMES}:
                samples[number] = _sample(browser, page)
    before, after = samples[WARM], samples[GAMES]
    yield Row("the tab's memory with bots running, peak", f"{peak:.0f} MB", "under 250", peak < LIMIT_MB)
    yield Row(
        f"memory after {WARM} games and after {GAMES}",
        f"tab {before.process:.0f} and {after.process:.0f} MB; Python {before.python:.0f} and "
        f"{after.python:.0f}; JavaScript {before.javascript:.1f} and {after.javascript:.1f}; "
        f"{before.nodes} and {after.nodes} nodes",
        "flat: within 5%",
        after.process <= before.process * FLAT,
    )
