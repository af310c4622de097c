"""The puzzles that come with the page. `tools/mine_puzzles.py` writes them."""

import json
from functools import cache

from trinketry.engine.coach.answers import Puzzle
from trinketry.games import MANIFESTS

DIFFICULTIES = (1, 2, 3)


@cache
def pack(game: str) -> dict[int, list[Puzzle]]:
    """Return a game's built-in puzzles, by difficulty."""
    lines = (MANIFESTS[game].coaching.puzzle_pack() or b"").splitlines()
    rows = [json.loads(line) for line in lines]
    return {level: [Puzzle(*row[1:]) for row in rows if row[0] == level] for level in DIFFICULTIES}
