"""The sixteen Curiosity cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from trinketry.games.whatnot.components import COLUMNS, EMPTY, ROWS, Cabinet, colour_of, has_crown, type_of

Trait = Callable[[int], int]
Shapes = Sequence[Sequence[int]]

NEIGHBOURS = (*((cell, cell + 1) for cell in range(12) if cell % 3 < 2), *((c, c + 3) for c in range(9)))
DIAGONALS = ((0, 4, 8), (3, 7, 11), (2, 4, 6), (5, 7, 9))
SQUARES = tuple((cell, cell + 1, cell + 3, cell + 4) for cell in (0, 1, 3, 4, 6, 7))


class Curiosity(NamedTuple):
    name: str
    points: int
    is_met: Callable[[Cabinet], bool]


def _filled(cabinet: Cabinet, cells: Sequence[int]) -> bool:
    return all(cabinet[cell] != EMPTY for cell in cells)


def _shapes(cabinet: Cabinet, shapes: Shapes, trait: Trait, distinct: int) -> int:
    """How many of the shapes are full and show exactly so many values of the trait."""
    return sum(
        _filled(cabinet, cells) and len({trait(cabinet[cell]) for cell in cells}) == distinct
        for cells in shapes
    )


def _tally(cabinet: Cabinet, trait: Trait) -> list[int]:
    values = [trait(curio) for curio in cabinet if curio != EMPTY]
    return [values.count(value) for value in range(5)]


def _colour_and_type(curio: int) -> int:
    return colour_of(curio) * 5 + type_of(curio)


CURIOSITIES = (
    Curiosity("four-corners", 1, lambda c: _filled(c, (0, 2, 9, 11))),
    Curiosity("top-and-bottom", 1, lambda c: _filled(c, ROWS[0] + ROWS[3])),
    Curiosity("bookends", 2, lambda c: _filled(c, COLUMNS[0] + COLUMNS[2])),
    Curiosity("rainbow", 2, lambda c: all(_tally(c, colour_of))),
    Curiosity("naturalist", 2, lambda c: all(_tally(c, type_of))),
    Curiosity("royal-collection", 2, lambda c: sum(map(has_crown, c)) >= 3),
    Curiosity("twins", 2, lambda c: _shapes(c, NEIGHBOURS, _colour_and_type, 1) > 0),
    Curiosity("tall-story", 2, lambda c: _shapes(c, COLUMNS, type_of, 4) > 0),
    Curiosity("odd-shelves", 2, lambda c: all(_shapes(c, ROWS, type_of, n) for n in (1, 3))),
    Curiosity("two-sets", 2, lambda c: _shapes(c, ROWS, type_of, 1) >= 2),
    Curiosity("favourite-colour", 3, lambda c: max(_tally(c, colour_of)) >= 5),
    Curiosity("specialist", 3, lambda c: max(_tally(c, type_of)) >= 5),
    Curiosity("painted-shelf", 3, lambda c: _shapes(c, ROWS, colour_of, 1) > 0),
    Curiosity("staircase", 3, lambda c: _shapes(c, DIAGONALS, type_of, 1) > 0),
    Curiosity("odd-columns", 3, lambda c: all(_shapes(c, COLUMNS, colour_of, n) for n in (1, 4))),
    Curiosity("colour-block", 4, lambda c: _shapes(c, SQUARES, colour_of, 1) > 0),
)
