"""Times the expert and the review in the page's own worker, in Chromium."""

import argparse
from statistics import fmean

from playwright.sync_api import Page, sync_playwright

from tools.host import Host, launch
from trinketry import Match, suggest
from trinketry.cli.site import built_site
from trinketry.engine.coach.jobs import Job, Request

TABLES = (
    ("whatnot", 1, {}),
    ("whatnot", 2, {}),
    ("whatnot", 4, {}),
    ("wunderkammer", 3, {"payment": "winner", "box": "grand"}),
    ("wunderkammer", 5, {"payment": "all", "box": "grand"}),
)

# The page keeps its own time, so that the driver's delays are in no figure.
THINK = """async (request) => {
  const started = performance.now();
  const answer = await window.trinketry.think(request);
  return [answer, performance.now() - started];
}"""


def play(page: Page, match: Match) -> list[float]:
    """Play the game out with the expert in every seat, and return the milliseconds of each choice."""
    times = []
    while match.to_move is not None:
        if len(legal := match.legal_moves()) == 1:
            match.play(legal[0])
            continue
        move, milliseconds = page.evaluate(THINK, Request(Job.MOVE, match.code()).to_json())
        if move != suggest(match):
            raise SystemExit(f"the browser and this Python choose differently in {match.code()}")
        match.play(move)
        times.append(milliseconds)
    return times


def review_seconds(page: Page, match: Match) -> float:
    return (
        sum(page.evaluate(THINK, Request(Job.GRADE, match.code(), n).to_json())[1] for n in match.choices())
        / 1000
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="at each table")
    games = parser.parse_args().games
    with Host(built_site.load()) as host, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(host.url)
        page.wait_for_selector("html[data-ready][data-offline-ready]", state="attached", timeout=120_000)
        page.evaluate(THINK, Request(Job.MOVE, Match.new("whatnot").code()).to_json())  # starts the worker
        for name, players, options in TABLES:
            matches = [Match.new(name, players, seed, **options) for seed in range(1, games + 1)]
            times = sorted(milliseconds for match in matches for milliseconds in play(page, match))
            print(
                f"{name}, {players} players: {len(times)} decisions, mean {fmean(times):.0f} ms, "
                f"95th percentile {times[len(times) * 95 // 100]:.0f} ms, slowest {times[-1]:.0f} ms; "
                f"review {review_seconds(page, matches[0]):.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
