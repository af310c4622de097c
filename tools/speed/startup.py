"""Times first and return visits against an empty stock PyScript page, each in a newly started browser."""

import gzip
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.host import LOOPBACK_ONLY, Host, chromium_path
from tools.speed import MOVE, Row, late_game
from trinketry.cli.builder.node import MODULES
from trinketry.cli.site import Files
from trinketry.cli.site.server import Reply

READY = "html[data-ready]"
PLAYABLE = "html[data-ready] button[data-move]:enabled"
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6 / 8}
SETTLE_MS = 1000  # A browser is still busy with itself when it first answers.

# The page keeps its own time, so that the driver's delays are in no figure.
STOPWATCH = """
window.stopwatch = { shift: 0 };
new MutationObserver((_, observer) => {
  if (!document.querySelector(%r)) return;
  stopwatch.reached = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributes: true });
new MutationObserver((_, observer) => {
  const hasPainted = performance.getEntriesByName("first-contentful-paint").length > 0;
  stopwatch.isTableFirst = Boolean(document.querySelector("#board")) && !hasPainted;
  if (document.querySelector("#main")) observer.disconnect();
}).observe(document, { subtree: true, childList: true });
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (stopwatch.shift += value)))
  .observe({ type: "layout-shift", buffered: true });
"""


class Visit(NamedTuple):
    """Milliseconds to the goal and to the first paint of any content, and the summed layout shift."""

    reached: float
    paint: float
    shift: float
    is_table_first: bool  # that first paint was of a game's own table


@cache
def gzipped(content: bytes) -> bytes:
    """Compress as a web host does."""
    return gzip.compress(content, 6)


def gzip_host(files: Files, *, policy: bool) -> Host:
    """Serve a site compressed, with or without the Content-Security-Policy header."""

    def tamper(_path: str, reply: Reply) -> None:
        if len(gzipped(reply.body)) < 0.95 * len(reply.body):
            reply.body = gzipped(reply.body)
            reply.headers["Content-Encoding"] = "gzip"
        if not policy:  # Stock PyScript does not start under it.
            reply.headers.pop("Content-Security-Policy", None)

    for content in files.values():
        gzipped(content)
    host = Host(files)
    host.tamper = tamper
    return host


@contextmanager
def _tab(playwright: Playwright, profile: str) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), args=LOOPBACK_ONLY
    ) as context:
        page = context.pages[0]
        page.set_default_timeout(120_000)
        page.wait_for_timeout(SETTLE_MS)
        yield page


def _reach(page: Page, url: str, goal: str, polling: int) -> float:
    page.add_init_script(STOPWATCH % goal)
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("() => window.stopwatch?.reached", polling=polling).json_value())


def _time(page: Page, url: str, goal: str = READY) -> Visit:
    reached = _reach(page, url, goal, polling=250)
    page.wait_for_timeout(300)
    paint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN"
    return Visit(reached, *page.evaluate(f"() => [{paint}, stopwatch.shift, stopwatch.isTableFirst]"))


def time_start(context: BrowserContext, url: str, goal: str) -> float:
    """Open a new tab, and return the milliseconds until it matches the selector `goal`."""
    with context.new_page() as page:
        return _reach(page, url, goal, polling=50)


def _our_visits(playwright: Playwright, files: Files, code: str) -> tuple[Visit, Visit]:
    with tempfile.TemporaryDirectory() as profile:
        with gzip_host(files, policy=True) as host, _tab(playwright, profile) as page:
            first = _time(page, host.url)
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            page.goto(f"{host.url}#{code}")
            page.wait_for_selector(MOVE)
            page.wait_for_timeout(SETTLE_MS)
        with _tab(playwright, profile) as page:
            return first, _time(page, host.url, PLAYABLE)


def _stock_visits(playwright: Playwright) -> tuple[Visit, Visit]:
    with tempfile.TemporaryDirectory() as profile, gzip_host(stock_files(), policy=False) as host:
        with _tab(playwright, profile) as page:
            first = _time(page, host.url)
        host.requests.clear()
        with _tab(playwright, profile) as page:
            again = _time(page, host.url)
        if host.requests != ["/"]:
            raise RuntimeError(f"the stock page did not come from its cache: {host.requests}")
        return first, again


def _slow_visit(playwright: Playwright, files: Files, *, policy: bool) -> Visit:
    with (
        tempfile.TemporaryDirectory() as profile,
        gzip_host(files, policy=policy) as host,
        _tab(playwright, profile) as page,
    ):
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINE)
        return _time(page, host.url)


def _compare(measure: str, ours: list[Visit], theirs: list[Visit], limit: float | None = None) -> Row:
    mine, stock = (statistics.median(visit.reached for visit in visits) for visits in (ours, theirs))
    spread = f"{min(ours).reached:.0f} to {max(ours).reached:.0f}"
    result = f"{mine:.0f} ms ({spread}) against {stock:.0f} ms: {mine / stock:.2f}"
    return Row(measure, result, f"at most {limit}", mine / stock <= limit) if limit else Row(measure, result)


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time first visits, return visits and first paint."""
    code = late_game("whatnot", seed=1)
    rounds = [(*_our_visits(playwright, files, code), *_stock_visits(playwright)) for _ in range(runs)]
    first, again, stock_first, stock_again = map(list, zip(*rounds, strict=True))
    yield _compare("first visit, until home answers clicks", first, stock_first, 0.55)
    yield _compare("return visit, offline, until a saved game can be played", again, stock_again, 0.5)
    shown = [visit.paint if visit.is_table_first else visit.reached for visit in again]
    share = statistics.median(time / visit.reached for time, visit in zip(shown, again, strict=True))
    result = f"{statistics.median(shown):.0f} ms: {share:.2f} of the time until Python answers"
    yield Row("return visit, until its table is on the screen", result, "at most 0.3", share <= 0.3)
    paint = statistics.median(visit.paint for visit in first)
    yield Row("first paint", f"{paint:.0f} ms", "before Python", all(v.paint < v.reached for v in first))
    for name, visits in {"first": first, "return": again}.items():
        shift = max(visit.shift for visit in visits)
        yield Row(f"layout shift, worst {name} visit", f"{shift:.4f}", "0", shift == 0)


def measure_slow_line(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time first visits at 10 Mbit/s, with 40 ms added to each request."""
    rounds = [
        (_slow_visit(playwright, files, policy=True), _slow_visit(playwright, stock_files(), policy=False))
        for _ in range(runs)
    ]
    ours, theirs = map(list, zip(*rounds, strict=True))
    yield _compare("first visit at 10 Mbit/s", ours, theirs)
    yield Row("first paint at 10 Mbit/s", f"{statistics.median(visit.paint for visit in ours):.0f} ms")


def measure_size(_playwright: Playwright, files: Files, _runs: int) -> Iterator[Row]:
    """Add up every file of the site."""
    total = sum(len(gzipped(content)) for content in files.values()) / 1e6
    yield Row("every file of the site, gzipped", f"{total:.2f} MB", "under 6.3", total < 6.3)
    app = sum(len(content) for path, content in files.items() if path.startswith("assets/app-"))
    update = app + sum(len(gzipped(files[name])) for name in ("index.html", "sw.js"))
    yield Row("an update that changes only our Python", f"{update / 1e6:.2f} MB")


STOCK_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Stock PyScript</title><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script></head>
<body><script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script></body></html>
"""
STOCK_PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def stock_files() -> Files:
    """Return an empty PyScript page with the runtime as npm delivers it, cached as ours is."""
    pyscript = (MODULES / "@pyscript/core/dist").glob("*.js")
    return (
        {"index.html": STOCK_PAGE.encode()}
        | {f"assets/pyscript/{path.name}": path.read_bytes() for path in pyscript}
        | {f"assets/pyodide/{name}": (MODULES / "pyodide" / name).read_bytes() for name in STOCK_PYODIDE}
    )
