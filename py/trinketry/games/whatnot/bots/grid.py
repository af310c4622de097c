"""Splits a cabinet into two grids: its colours, scored by columns, and its types, scored by rows."""

from functools import cache
from typing import NamedTuple

from trinketry.games.whatnot.rules.components import EMPTY

COLOUR, TYPE = 0, 1
# The kinds of line.
BARE, ONE, TWO_ALIKE, THREE_ALIKE, TWO_UNLIKE, THREE_UNLIKE, SPOILT, FULL = range(8)

Grid = tuple[int, ...]  # the trait in each cell, or EMPTY


class LineState(NamedTuple):
    """The progress of one row or column towards being all alike or all different."""

    kind: int
    filled: int
    missing: int
    seen: int  # a bit for each value in it
    value: int  # one of those values
    alike: bool  # no two differ
    unlike: bool  # no two are the same
    hurt: tuple[int, ...]  # for each value, how much of the line's progress adding it would undo
    wants: tuple[int, ...]  # the values that would keep it going, once it is begun
    code: int  # a small number that stands for all of the above, among rows or among columns


@cache
def read_line(cells: Grid) -> LineState:
    values = [value for value in cells if value != EMPTY]
    filled, distinct = len(values), set(values)
    alike, unlike = len(distinct) <= 1, len(distinct) == filled
    kind = FULL if filled == len(cells) else filled if alike else filled + 2 if unlike else SPOILT
    if kind >= SPOILT:
        hurt = [0] * 5
    elif alike:
        hurt = [0 if value in distinct else min(filled, 2) for value in range(5)]
    else:
        hurt = [int(value in distinct) for value in range(5)]
    seen = sum(1 << value for value in distinct)
    value = values[-1] if values else 0
    wants = tuple(wanted for wanted in range(5) if BARE < kind < SPOILT and not hurt[wanted])
    missing, code = len(cells) - filled, kind * 32 + seen
    return LineState(kind, filled, missing, seen, value, alike, unlike, tuple(hurt), wants, code)


def lines_of(grid: Grid, trait: int) -> tuple[LineState, ...]:
    if trait == TYPE:
        return read_line(grid[:3]), read_line(grid[3:6]), read_line(grid[6:9]), read_line(grid[9:])
    return read_line(grid[::3]), read_line(grid[1::3]), read_line(grid[2::3])


def grids_of(cabinet: Grid) -> tuple[Grid, Grid]:
    return (
        tuple(EMPTY if curio == EMPTY else curio % 25 // 5 for curio in cabinet),
        tuple(EMPTY if curio == EMPTY else curio % 5 for curio in cabinet),
    )
