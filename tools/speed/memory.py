"""Memory over many games against bots in one tab.

No driver is attached, because DevTools keeps a copy of every response inside the tab's process.
"""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Playwright

from tools.host import LOOPBACK_ONLY, Host, chromium_path
from tools.speed import MOST_SEATS, Row
from trinketry.cli.site import Files
from trinketry.cli.site.server import Reply

LIMIT_MB = 250
FLAT = 1.05
PATIENCE_S = 300

FLAGS = (
    "--headless",
    "--window-size=390,844",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--autoplay-policy=no-user-gesture-required",  # A script's clicks would not allow sound.
    "--enable-precise-memory-info",
    "--js-flags=--expose-gc",
    *LOOPBACK_ONLY,
)


class Usage(NamedTuple):
    """A process's megabytes: all, with its share of Chromium's own code, and its private data alone."""

    total: float
    private: float


@contextmanager
def undriven_chromium(program: str, url: str) -> Iterator[int]:
    """Open a page, and give the id of the process group."""
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium has none for root.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, *FLAGS, *sandbox, f"--user-data-dir={profile}", url]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as browser:
            try:
                yield browser.pid
            finally:
                os.killpg(browser.pid, signal.SIGTERM)


def tab_usage(group: int) -> Usage:
    """Return the figures of the largest renderer, which holds the page and its workers."""
    found = [Usage(0, 0)]
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            if os.getpgid(int(process.name)) == group and b"=renderer" in (process / "cmdline").read_bytes():
                sizes = dict(re.findall(r"(\w+): +(\d+) kB", (process / "smaps_rollup").read_text()))
                found.append(Usage(*(int(sizes[name]) * 1024 / 1e6 for name in ("Pss", "Pss_Anon"))))
    return max(found)


def with_script(files: Files, script: str) -> Files:
    """Return a site whose page also runs a script. It talks to the host by asking for paths."""
    html = files["index.html"].replace(b"</head>", b'<script src="script.js"></script></head>')
    return files | {"index.html": html, "script.js": script.encode()}


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Play the two games by turns, and look at the tab's process five times a second."""
    if not Path("/proc/self/smaps_rollup").exists():
        yield Row("memory", "not measured: it needs Linux")
        return
    program = chromium_path() or playwright.chromium.executable_path
    games, warm = 10 * runs, 2 * runs  # Once warm, both games, the worker and all compiled code are loaded.
    settings = f"const GAMES = {games}, SAMPLED = {[warm, games]}, TITLES = {list(MOST_SEATS)};\n"
    files = with_script(files, settings + Path(__file__).with_name("autoplay.js").read_text())
    after: dict[int, tuple[Usage, float, float]] = {}
    seen = []
    with Host(files) as host, undriven_chromium(program, host.url) as group:

        def note(path: str, _reply: Reply) -> None:
            if path.startswith("/played/"):
                number, python, javascript = map(int, path.split("/")[2:])
                after[number] = (tab_usage(group), python / 1e6, javascript / 1e6)

        host.tamper = note
        began = time.monotonic()
        while games not in after:
            if time.monotonic() - began > PATIENCE_S * (len(after) + 1):
                raise RuntimeError(f"the page stopped after {len(after)} games")
            time.sleep(0.2)
            seen.append(tab_usage(group))
    peak, middle = max(seen), sorted(seen)[len(seen) // 2]
    yield Row(
        "the tab's memory with bots running",
        f"peak {peak.total:.0f} MB ({peak.private:.0f} private), "
        f"median {middle.total:.0f} ({middle.private:.0f})",
        f"under {LIMIT_MB}",
        peak.total < LIMIT_MB,
    )
    (first, python, javascript), (last, python_last, javascript_last) = after[warm], after[games]
    yield Row(
        f"memory after {warm} games and after {games}, once collected",
        f"tab {first.total:.0f} and {last.total:.0f} MB; Python's heap {python:.0f} and {python_last:.0f}; "
        f"JavaScript's {javascript:.1f} and {javascript_last:.1f}",
        "flat: within 5%",
        last.total <= first.total * FLAT,
    )
