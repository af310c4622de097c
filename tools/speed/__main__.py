"""Runs the chosen measures, and prints a Markdown table."""

import argparse

from playwright.sync_api import sync_playwright

from tools.speed import clicks, clubs, compare, library, memory, online, report, startup
from trinketry.cli.site import built_site

MEASURES = {
    "size": startup.measure_size,
    "start": startup.measure,
    "first": compare.measure_first_visits,
    "slow-line": startup.measure_slow_line,
    "clicks": clicks.measure,
    "presses": clicks.measure_presses,
    "memory": memory.measure,
    "online": online.measure,
    "clubs": clubs.measure,
    "library": library.measure,
}


def main() -> int:
    """Return 1 if a target was missed."""
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure the site in Chromium.")
    parser.add_argument(
        "measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; default all"
    )
    parser.add_argument("--runs", type=int, default=5, help="runs of each timed measure; default %(default)s")
    args = parser.parse_args()
    if unknown := [name for name in args.measures if name not in MEASURES]:
        parser.error(f"there is no measure named {unknown[0]}")
    if args.runs < 1:
        parser.error("--runs is at least 1")
    files = built_site.load()
    with sync_playwright() as playwright:
        chosen = (MEASURES[name] for name in args.measures or MEASURES)
        return report(row for measure in chosen for row in measure(playwright, files, args.runs))


raise SystemExit(main())
