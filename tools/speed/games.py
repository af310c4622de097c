"""Games to measure with."""

import random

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
