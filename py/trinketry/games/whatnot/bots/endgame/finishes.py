"""Tabulates the final score of a cabinet with two empty cells, for every pair of curios.

A *finish* is a final score packed into one integer. From the high bits down: points, blank tokens, room for
the last tie-break, and a bit for each card claimed. So finishes can be added, and the greater one wins.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import add, and_

from trinketry.games.whatnot.bots.grid import COLOUR, TYPE, Grid, grids_of, lines_of
from trinketry.games.whatnot.rules.components import CROWNED, EMPTY, SWEEP, colour_of, type_of
from trinketry.games.whatnot.rules.game import CARDS_DEALT
from trinketry.games.whatnot.rules.needs import (
    FAVOURITES,
    SHOWING,
    VARIETIES,
    CountNeed,
    Curiosity,
    Need,
    ShapeNeed,
)
from trinketry.games.whatnot.rules.scoring import COLUMN_POINTS, ROW_POINTS

NEARER = 1 << CARDS_DEALT  # the last tie-break: a pawn one space nearer the first
BLANK = 8 * NEARER
POINT = 8 * BLANK
CLAIMS = NEARER - 1

Curios = int  # a set, with a bit for each
_ANY: Curios = (1 << SWEEP) - 1


class Finishes:
    """`rows(cards)[i][j]` has `curios[i]` in the first empty cell and `curios[j]` in the second."""

    def __init__(self, cabinet: Grid, curios: Sequence[int], dealt: Sequence[Curiosity], wonder: int) -> None:
        self._cabinet, self._curios, self._dealt = cabinet, curios, dealt
        colours, types = grids_of(cabinet)
        bonuses = [POINT * ((curio >= CROWNED) + (type_of(curio) == wonder)) for curio in curios]
        held = POINT * (sum(curio >= CROWNED for curio in cabinet) + types.count(wonder))
        by_colour = [[row[colour_of(c)] + held for c in curios] for row in _tokens(colours, COLOUR)]
        by_type = [list(map(add, (row[type_of(c)] for c in curios), bonuses)) for row in _tokens(types, TYPE)]
        self._plain = [
            [bonus + points for points in map(add, by_colour[colour_of(curio)], by_type[type_of(curio)])]
            for curio, bonus in zip(curios, bonuses, strict=True)
        ]
        self._partners: dict[int, list[Curios]] = {}

    def within_reach(self, cards: int) -> int:
        """Return those of `cards`, a bit mask by place in the deal, that some pair of curios would meet."""
        return sum(1 << slot for slot in slots_of(cards) if any(self._meeting(slot)))

    def rows(self, cards: int) -> list[list[int]]:
        rows = self._plain
        for slot in slots_of(cards):
            reward = self._dealt[slot].points * POINT + (1 << slot)
            rows = [
                [f + reward if partners >> c & 1 else f for f, c in zip(row, self._curios, strict=True)]
                if partners
                else row
                for row, partners in zip(rows, self._meeting(slot), strict=True)
            ]
        return rows

    def _meeting(self, slot: int) -> list[Curios]:
        """Return, for each curio in the first cell, the curios in the second that would meet the card."""
        if slot not in self._partners:
            partners = [_ANY] * len(self._curios)
            for need in self._dealt[slot].needs:
                partners = list(map(and_, partners, _partners(need, self._cabinet, self._curios)))
            self._partners[slot] = partners
        return self._partners[slot]


def slots_of(cards: int) -> list[int]:
    return [slot for slot in range(CARDS_DEALT) if cards >> slot & 1]


def _filled(grid: Grid, first: int, second: int) -> Grid:
    cells = list(grid)
    cells[cells.index(EMPTY)] = first
    cells[cells.index(EMPTY)] = second
    return tuple(cells)


@lru_cache(maxsize=500)
def _tokens(grid: Grid, trait: int) -> list[list[int]]:
    alike, unlike = ROW_POINTS if trait == TYPE else COLUMN_POINTS
    totals = [[0] * 5 for _ in range(5)]
    for first, second in product(range(5), repeat=2):
        for line in lines_of(_filled(grid, first, second), trait):
            totals[first][second] += alike * POINT if line.alike else unlike * POINT if line.unlike else BLANK
    return totals


def _partners(need: Need, cabinet: Grid, curios: Sequence[int]) -> list[Curios]:
    if isinstance(need, ShapeNeed):
        return _shape_partners(need, cabinet, curios)
    if not (missing := need.missing(list(cabinet))):
        return [0 if missing is None else _ANY] * len(curios)
    class_of, classes = _classes(need)
    by_class = {
        kind: sum(some for other, some in classes.items() if need.is_met(list(_filled(cabinet, kind, other))))
        for kind in classes
    }
    return [by_class[class_of[curio]] for curio in curios]


@lru_cache(maxsize=64)
def _classes(need: CountNeed) -> tuple[list[int], dict[int, Curios]]:
    """Group the curios that a need counts alike. Return each curio's representative, and each group."""
    read = (VARIETIES | FAVOURITES).get(need.of) or SHOWING[need.of].__contains__
    readings = [read(curio) for curio in range(SWEEP)]
    class_of = [readings.index(reading) for reading in readings]
    return class_of, {kind: sum(1 << c for c in range(SWEEP) if class_of[c] == kind) for kind in class_of}


@lru_cache(maxsize=64)
def _compatible(need: ShapeNeed) -> tuple[Curios, list[Curios]]:
    """Return the curios that a shape allows, and those that it allows together with each curio.

    That is enough to judge a shape, since it passes if every pair in it does.
    """
    allowed = [curio for curio in range(SWEEP) if need.allows([curio])]
    beside = [sum(1 << c for c in allowed if need.allows([c, curio])) for curio in range(SWEEP)]
    return sum(1 << curio for curio in allowed), beside


def _shape_partners(need: ShapeNeed, cabinet: Grid, curios: Sequence[int]) -> list[Curios]:
    allowed, beside = _compatible(need)
    first = cabinet.index(EMPTY)
    second = cabinet.index(EMPTY, first + 1)
    living = []  # for each shape that may yet pass: what fits it, and whether it has each empty cell
    for cells in need.shapes:
        fitting = allowed
        for curio in map(cabinet.__getitem__, cells):
            if curio != EMPTY:
                if not fitting >> curio & 1:
                    break
                fitting &= beside[curio]
        else:
            living.append((fitting, first in cells, second in cells))
    if len(living) < need.times:
        return [0] * len(curios)
    found = []
    for curio in curios:
        passing = [_ANY] + [0] * need.times  # the partners with which so many shapes pass
        for fitting, has_first, has_second in living:
            if has_first and not fitting >> curio & 1:
                continue
            partners = _ANY if not has_second else fitting & beside[curio] if has_first else fitting
            for count in range(need.times, 0, -1):
                passing[count] |= passing[count - 1] & partners
        found.append(passing[-1])
    return found
