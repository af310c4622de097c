"""A rival's turn, played quickly: it takes the tiles that suit its cabinet best as that stands now."""

from collections.abc import Iterator
from typing import NamedTuple

from trinketry.bots.whatnot.appraiser import Appraiser, Shelves
from trinketry.bots.whatnot.columns import DRAWS, FRESH, PRIVATE
from trinketry.bots.whatnot.grid import Grid
from trinketry.games.whatnot.components import CELLS, DIP, EMPTY, SWEEP
from trinketry.games.whatnot.position import Position

_CELLS_TRIED = 2  # for the first curio


class Sketched(NamedTuple):
    cabinet: Grid
    outdoors: list[int]
    dips: int


class Sketch:
    """Rivals are blind to the mover's cabinet, so one sketch serves however the mover's turn goes."""

    def __init__(self, view: Position) -> None:
        self._view = view.copy()
        self._view.cabinets[view.turn] = [EMPTY] * len(CELLS)
        self._starts: dict[int, Shelves] = {}

    def turn(
        self, seat: int, cabinet: Grid, column: int, outdoors: list[int], draws: Iterator[int]
    ) -> Sketched:
        if seat not in self._starts:
            self._starts[seat] = Appraiser(self._view, seat, self._view.landscape, self._view.columns).start
        start = self._starts[seat]
        gain = start.gains().__getitem__
        pool = [next(draws) for _ in range(DRAWS[column])] + (outdoors if PRIVATE < column < FRESH else [])
        pool.sort(key=gain, reverse=True)
        left, curios, dips = outdoors if column == PRIVATE else pool[2:], [], 0
        for tile in pool[:2]:
            drawn = (curio for curio in draws if curio < SWEEP)  # no chain follows a special tile
            if tile == SWEEP:
                best, *left = sorted((next(drawn) for _ in range(4)), key=gain, reverse=True)
                curios.append(best)
            else:
                curios.append(next(drawn) if tile == DIP else tile)
                dips += tile == DIP
        shelves, (first, second) = start.appraiser.shelves(cabinet), curios
        halves = [shelves.adding(first, cell) for _, cell in shelves.ranked(first)[:_CELLS_TRIED]]
        half = max(halves, key=lambda half: half.ranked(second)[0])
        return Sketched(half.cabinet_with(second, half.ranked(second)[0][1]), left, dips)
