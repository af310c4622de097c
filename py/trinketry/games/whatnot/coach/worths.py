"""Rough values, in points, of lines and of tiles left outdoors, by which two moves are compared."""

from collections.abc import Sequence

from trinketry.games.whatnot.coach.reasons import OUTDOOR_PATHS, most_points
from trinketry.games.whatnot.rules.components import EMPTY, Cabinet, is_curio
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.position import NOBODY
from trinketry.games.whatnot.rules.scoring import best_token, is_row, traits

# What a line is likely to score, by how many curios it has: a column's, then a row's.
_ALIKE = ((2.0, 1.9, 2.5, 3.1, 4.0), (1.6, 1.5, 2.2, 3.0))
_DIFFERENT = ((0, 0, 1.3, 1.5, 2.0), (0, 0, 0.8, 1.0))


def line_worth(cabinet: Cabinet, line: int) -> float:
    values = traits(cabinet, line)
    table = _ALIKE if len(set(values)) <= 1 else _DIFFERENT
    return table[is_row(line)][len(values)] if best_token(cabinet, line) else 0.0


def waiting_rivals(view: Whatnot) -> list[int]:
    """Return the other seats with a move left this round, if a path to the outdoors is free for them."""
    if all(view.columns[path] != NOBODY for path in OUTDOOR_PATHS):
        return []
    return [seat for seat in dict.fromkeys(view.landscape) if seat >= 0 and seat != view.turn]


def best_left(view: Whatnot, seat: int, tiles: Sequence[int]) -> tuple[int, int]:
    """Return the most that a seat could score at once with one of these tiles, and that curio."""
    return max(
        ((most_points(view, seat, tile), tile) for tile in filter(is_curio, tiles)), default=(0, EMPTY)
    )
