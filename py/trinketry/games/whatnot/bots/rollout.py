"""A fast greedy policy for a whole turn, for use in simulations."""

from collections.abc import Iterator
from typing import NamedTuple

from trinketry.games.whatnot.bots.columns import DRAWS, FRESH, ONE_OF_EACH, PRIVATE
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.valuation import CabinetNode, Valuation
from trinketry.games.whatnot.rules.components import CELLS, DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.position import Position

_CELLS_TRIED = 2  # for the first curio


class TurnResult(NamedTuple):
    cabinet: Grid
    outdoors: list[int]
    dips: int


def greedy_turn(
    start: CabinetNode, cabinet: Grid, column: int, outdoors: list[int], draws: Iterator[int]
) -> TurnResult:
    """Play a turn in this column, taking the two tiles with the best separate gains.

    The gains are those of `start`, which may be an earlier state of `cabinet`.
    """
    gain = start.gains().__getitem__
    pool = sorted((next(draws) for _ in range(DRAWS[column])), key=gain, reverse=True)
    if PRIVATE < column < FRESH:
        bound = column == ONE_OF_EACH  # that column must take a drawn tile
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
    node, (first, second) = start.valuation.node(cabinet), curios
    halves = [node.adding(first, cell) for _, cell in node.ranked(first)[:_CELLS_TRIED]]
    half = max(halves, key=lambda half: half.ranked(second)[0])
    return TurnResult(half.cabinet_with(second, half.ranked(second)[0][1]), left, dips)


def rival_node(view: Position, seat: int) -> CabinetNode:
    """Return a rival's node, valued with the mover's cabinet hidden so that it holds for any move."""
    blind = view.copy()
    blind.cabinets[view.turn] = [EMPTY] * len(CELLS)
    return Valuation(blind, seat, view.landscape, view.columns).start
