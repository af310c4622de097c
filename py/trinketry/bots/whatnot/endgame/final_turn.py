"""The choices of a seat's last turn: every tile, order and cell, each valued by the final standings."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from trinketry.bots.whatnot.endgame.finishes import POINT
from trinketry.bots.whatnot.endgame.search import Reckoner
from trinketry.bots.whatnot.endgame.state import Table
from trinketry.bots.whatnot.endgame.turn_odds import Pool, mean_of
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.odds import best_of_four, mean_draw, without
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.components import DIP, EMPTY, SWEEP
from trinketry.games.whatnot.position import Position
from trinketry.games.whatnot.tasks import Task

_CHAIN = 3  # the most special tiles in a row that are followed

# What a curio is worth to gain, from the curio, the table that it leaves and the dips kept on the way.
Gain = Callable[[int, Table, int], float]


class Closing:
    def __init__(self, view: Position, reckoner: Reckoner, stake: float) -> None:
        self._view, self._reckoner, self._stake = view, reckoner, stake
        self._scorer = reckoner.scorer
        self._cabinet, self._table = tuple(view.cabinets[view.turn]), reckoner.table(view.outdoors)
        self._cells = [cell for cell, curio in enumerate(self._cabinet) if curio == EMPTY]
        self._worth = cache(partial(reckoner.worth, stake))
        self._second = cache(self._second_tile)

    def values(self) -> dict[int, float]:
        view = self._view
        if view.tasks[-1] == Task.CHOOSE_COLUMN:
            with_column = partial(self._reckoner.with_column, self._stake, self._cabinet, self._table)
            return {move: with_column(move - steps.COLUMN) for move in view.legal()}
        return {move: self._after(move) for move in view.legal()}

    def _after(self, move: int) -> float:
        task, hand, table = self._view.tasks[-1], tuple(self._view.hand), self._table
        if task == Task.DISCARD:
            kept = tuple(without(hand, move - steps.DISCARD))
            return max(self._first_tile(tile, tuple(without(kept, tile)), table) for tile in kept)
        if task == Task.PLACE and len(self._cells) == 2:
            return self._placed(self._view.held, self._cells.index(move - steps.PLACE), hand, table, 0)
        if task == Task.PLACE:
            return self._only_curio(self._view.held, table, 0)
        tile = move - steps.TAKE
        if task == Task.TAKE_OUTDOORS:
            table = _less(table, tile)
        elif task == Task.TAKE_KEPT:
            hand = tuple(without(hand, tile))
        else:
            hand, table = (), self._reckoner.table([*table.known, *without(hand, tile)])
        if len(self._cells) == 2:
            return self._first_tile(tile, hand, table)
        return self._settled(tile, self._only_curio, table, 0, self._scorer.stock.bag)

    def _only_curio(self, curio: int, table: Table, dips: int) -> float:
        cabinet = tuple(curio if tile == EMPTY else tile for tile in self._cabinet)
        return self._worth(table, self._scorer.finish_of(cabinet, table.cards) + dips * POINT)

    def _first_tile(self, tile: int, hand: Grid, table: Table) -> float:
        def gain(curio: int, table: Table, dips: int) -> float:
            return max(self._placed(curio, cell, hand, table, dips) for cell in range(2))

        return self._settled(tile, gain, table, 0, self._scorer.stock.bag, None if hand else self._both_anew)

    def _both_anew(self, dips: int) -> float:
        """After a first Sweep, both curios come from the new outdoors."""
        turn, table = self._scorer.last_turn(self._cabinet, self._table.cards), self._reckoner.table((), 2)

        def liking(finish: int) -> float:
            return self._worth(table, finish + dips * POINT)

        return mean_of(turn.odds(Pool((), 4), liking)[()], liking)

    def _placed(self, curio: int, cell: int, hand: Grid, table: Table, dips: int) -> float:
        if hand:
            return self._second(curio, cell, hand[0], table, dips)
        return max(self._second(curio, cell, tile, _less(table, tile), dips) for tile in table.known)

    def _second_tile(self, first: int, cell: int, tile: int, table: Table, dips: int) -> float:
        places, rows = self._scorer.stock.places, self._scorer.rows(self._cabinet, self._table.cards)

        def gain(curio: int, table: Table, dips: int) -> float:
            upper, lower = (curio, first) if cell else (first, curio)
            return self._worth(table, rows[places[upper]][places[lower]] + dips * POINT)

        return self._settled(tile, gain, table, dips, self._scorer.stock.bag)

    def _settled(
        self,
        tile: int,
        gain: Gain,
        table: Table,
        dips: int,
        bag: Sequence[int],
        sweep: Callable[[int], float] | None = None,
        chain: int = _CHAIN,
    ) -> float:
        """What gaining a tile is worth. A special one is followed through all that it may draw."""
        if tile < SWEEP:
            return gain(tile, table, dips)
        if tile == SWEEP and sweep:
            return sweep(dips)
        table, dips = (self._reckoner.table((), 3), dips) if tile == SWEEP else (table, dips + 1)
        values = [gain(curio, table, dips) if bag[curio] else 0.0 for curio in range(SWEEP)]
        for special in (SWEEP, DIP) if chain > 1 else ():
            rest = [count - (other == special) for other, count in enumerate(bag)]
            values.append(
                self._settled(special, gain, table, dips, rest, sweep, chain - 1) if bag[special] else 0.0
            )
        return best_of_four(values, bag) if tile == SWEEP else mean_draw(values, bag)


def _less(table: Table, tile: int) -> Table:
    return table._replace(known=tuple(without(table.known, tile)))
