"""The speed benchmark, `./run bench`, and what its measures share. docs/performance.md explains each."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from trinketry import Match

MOST_SEATS = {"whatnot": 4, "wunderkammer": 5}
MOVE = "button[data-move]:enabled:visible"


def late_game(game: str, seed: int) -> str:
    """Return the code of a random game with the most seats, three quarters of the way through."""
    match, chooser = Match.new(game, players=MOST_SEATS[game], seed=seed), random.Random(seed)
    codes = []
    while match.to_move is not None:
        codes.append(match.code())
        match.play(chooser.choice(match.legal_moves()))
    return codes[len(codes) * 3 // 4]


class Row(NamedTuple):
    """One row of the benchmark's table. `met` is None for a figure with no target."""

    measure: str
    result: str
    target: str = ""
    met: bool | None = None


def report(rows: Iterable[Row]) -> int:
    """Print a Markdown table as its rows come, and return 1 if a target was missed."""
    print("| measure | result | target | |\n|---|---|---|---|")
    missed = False
    for row in rows:
        verdict = {True: "met", False: "MISSED", None: ""}[row.met]
        print(f"| {row.measure} | {row.result} | {row.target} | {verdict} |", flush=True)
        missed |= row.met is False
    return int(missed)
