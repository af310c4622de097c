"""A turn played quickly: it takes the two tiles that suit the cabinet best, each by itself."""

from collections.abc import Iterator
from typing import NamedTuple

from trinketry.bots.whatnot.columns import DRAWS, FRESH, ONE_OF_EACH, PRIVATE
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.valuation import Appraiser, Shelves
from trinketry.games.whatnot.components import CELLS, DIP, EMPTY, SWEEP
from trinketry.games.whatnot.position import Position

_CELLS_TRIED = 2  # for the first curio


class Sketched(NamedTuple):
    cabinet: Grid
    outdoors: list[int]
    dips: int


def sketch(start: Shelves, cabinet: Grid, column: int, outdoors: list[int], draws: Iterator[int]) -> Sketched:
    """Tiles are picked to suit `start`, which may be an earlier state of the cabinet."""
    gain = start.gains().__getitem__
    pool = sorted((next(draws) for _ in range(DRAWS[column])), key=gain, reverse=True)
    if PRIVATE < column < FRESH:
        bound = column == ONE_OF_EACH  # to take a drawn tile
        pool[bound:] = sorted(pool[bound:] + outdoors, key=gain, reverse=True)
    left, curios, dips = outdoors if column == PRIVATE else pool[2:], [], 0
    drawn = (curio for curio in draws if curio < SWEEP)  # no chain follows a special tile
    for tile in pool[:2]:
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


def rivals_shelves(view: Position, seat: int) -> Shelves:
    """Blind to the mover's cabinet, so that they serve however the mover's turn goes."""
    blind = view.copy()
    blind.cabinets[view.turn] = [EMPTY] * len(CELLS)
    return Appraiser(blind, seat, view.landscape, view.columns).start
