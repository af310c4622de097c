"""`./run compare`: measures several sites by turns, so that the machine's drift cancels in their ratios."""

import argparse
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tools.host import LOOPBACK_ONLY, Host, chromium_path, launch
from tools.speed import Row, clicks, late_game, memory, pairs, startup
from tools.speed.sites import hosts_for, load, open_game, quiet_chromium, release
from trinketry.cli import CommandError
from trinketry.cli.site import Files
from trinketry.cli.site.server import Reply

OTHERS_IN_A_BATCH = 3  # So that no start-up is more than a few seconds from the base's.
PATIENCE_S = 60
START_LIMIT = 1.1  # of the release's time

REPORT_WHEN_SETTLED = """
new MutationObserver(async () => {
  await gc({ type: "major", execution: "async", flavor: "last-resort" });
  setTimeout(() => fetch("settled"), 3000); // Freed pages go back to the system a little later.
}).observe(document.documentElement, { attributeFilter: ["data-offline-ready"] });
"""


def _by_turns(sample: Callable[[int], float], sites: int, rounds: int) -> list[pairs.Batch]:
    return [
        {site: sample(site) for site in order} for order in pairs.batches(sites, rounds, OTHERS_IN_A_BATCH)
    ]


def first_visits(playwright: Playwright, sites: list[Files], rounds: int) -> pairs.Tables:
    """Time each visit in a fresh context, which has its own process and empty caches."""
    with hosts_for(sites) as hosts, launch(playwright, quiet_chromium()) as browser:

        def sample(site: int) -> float:
            with browser.new_context() as context:
                return startup.time_start(context, hosts[site].url, startup.READY)

        sample(0)  # A browser's first page pays for the browser's own start.
        yield "first visit, ms", _by_turns(sample, len(sites), rounds)


def measure_first_visits(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time first visits against the release's, for `./run bench`."""
    [(_title, batches)] = first_visits(playwright, [release(), files], 6 * runs)
    ratio = pairs.ratio([batch[1] / batch[0] for batch in batches])
    result, is_met = f"{ratio}, from {len(batches)} pairs", float(ratio.split()[0]) <= START_LIMIT
    yield Row("first visit, against the release", result, f"at most {START_LIMIT}", is_met)


def return_visits(playwright: Playwright, sites: list[Files], rounds: int) -> pairs.Tables:
    """Time offline visits to a saved game, each round in a new profile.

    How much compiled code a profile has cached for a site is luck, and can change its starts by a third.
    """
    orders = pairs.batches(len(sites), rounds, OTHERS_IN_A_BATCH)
    yield "return visit, ms", [_returns_in_one_profile(playwright, sites, order) for order in orders]


def _returns_in_one_profile(playwright: Playwright, sites: list[Files], order: list[int]) -> pairs.Batch:
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=quiet_chromium(), args=LOOPBACK_ONLY
        ) as context,
    ):
        with hosts_for(sites) as hosts:
            for site in order:
                with context.new_page() as page:
                    open_game(page, hosts[site].url, late_game("whatnot", seed=1))
        session = context.new_cdp_session(context.pages[0])
        session.send("ServiceWorker.enable")

        def sample(site: int) -> float:
            # A service worker would keep the last tab's process alive, with its compiled code.
            session.send("ServiceWorker.stopAllWorkers")
            return startup.time_start(context, hosts[site].url, startup.PLAYABLE)

        for site in order:
            sample(site)  # Not counted: a first return may find no compiled code cached.
        return {site: sample(site) for site in order}


def memory_after_start(playwright: Playwright, sites: list[Files], rounds: int) -> pairs.Tables:
    """Measure the tab's memory at home after garbage collection, each time in a new browser."""
    if not Path("/proc/self/smaps_rollup").exists():
        raise CommandError("measuring memory needs Linux")
    program = chromium_path() or playwright.chromium.executable_path

    def sample(site: int) -> float:
        settled = threading.Event()
        with Host(memory.with_script(sites[site], REPORT_WHEN_SETTLED)) as host:

            def note(path: str, reply: Reply) -> None:
                reply.headers.pop("Content-Security-Policy", None)
                if path == "/settled":
                    settled.set()

            host.tamper = note
            with memory.undriven_chromium(program, host.url) as group:
                if not settled.wait(PATIENCE_S):
                    raise CommandError(f"site number {site + 1} did not start")
                return memory.tab_usage(group).total

    yield "the tab after start-up, MB", _by_turns(sample, len(sites), rounds)


# Each with its usual number of rounds.
MEASURES = {
    "first": (first_visits, 20),
    "return": (return_visits, 20),
    "clicks": (clicks.times, 30),
    "clicks-cpu": (clicks.processor_times, 30),
    "memory": (memory_after_start, pairs.FEWEST_PAIRS),
}


def main() -> None:
    """Print a Markdown table for each chosen measure."""
    parser = argparse.ArgumentParser(
        prog="./run compare",
        description="Measure sites by turns in Chromium. Each is a built site's folder, a git revision, "
        "or . for the working tree. Name the base twice to see what chance alone does.",
    )
    parser.add_argument("base", metavar="BASE")
    parser.add_argument("others", metavar="OTHER", nargs="+")
    parser.add_argument("--measure", action="append", choices=MEASURES, help="may be repeated; default first")
    usual = ", ".join(f"{rounds} for {name}" for name, (_, rounds) in MEASURES.items())
    parser.add_argument("--rounds", type=int, help=f"default {usual}")
    args = parser.parse_args()
    if args.rounds is not None and args.rounds < 1:
        parser.error("--rounds is at least 1")
    names = [args.base, *args.others]
    try:
        loaded = {name: load(name) for name in dict.fromkeys(names)}
        sites = [loaded[name] for name in names]
        with sync_playwright() as playwright:
            for measure, rounds in (MEASURES[name] for name in args.measure or ["first"]):
                for title, results in measure(playwright, sites, args.rounds or rounds):
                    print(pairs.table(title, names, results), end="\n\n", flush=True)
    except CommandError as error:
        sys.exit(f"compare: {error}")


if __name__ == "__main__":
    main()
