"""Searches the rest of a turn: which tiles, in which order, into which cells."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import fsum
from typing import NamedTuple

from trinketry.games.whatnot.bots.columns import (
    FRESH,
    ColumnValues,
    rng_at,
    shuffles,
    turn_order,
    with_middle_column,
)
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.leftovers import Leftovers, total
from trinketry.games.whatnot.bots.lookahead import lookahead_from
from trinketry.games.whatnot.bots.odds import with_specials, without
from trinketry.games.whatnot.bots.valuation import CabinetNode, Valuation
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, SWEEP
from trinketry.games.whatnot.rules.position import NOBODY, Position, Task

_CELLS_TRIED = 5  # for a tile that is not yet placed
_SAMPLES, _LATE_SAMPLES = 100, 240  # pairs are cheaper, and matter more, when few cells are left
# By the cells that the turn leaves empty: how many endings get a lookahead, and the weight of its result.
# It is less biased than the network's value but noisier. Late ones cost less.
_LOOKAHEAD = {10: (3, 0.6), 8: (4, 0.65), 6: (6, 0.75), 4: (7, 0.8), 2: (10, 0.95)}
MOVES_REFINED = 4  # at an effort above 1, however far behind they seem


class Ending(NamedTuple):
    """One way to finish the turn, with its value."""

    value: float
    cabinet: Grid = ()  # empty if it depends on a draw
    left: Grid | None = None  # outdoors, unless a sweep will renew them


Endings = dict[int, list[Ending]]  # by the move that leads to them


def refine(
    endings: Endings, reach: float, most: int, moves: int, shifts_of: Callable[[list[Ending]], list[float]]
) -> Endings:
    """Re-evaluate the most promising endings, and return all the endings with adjusted values.

    Those chosen are up to `most` within `reach` of the best, and the best ending of each of the top `moves`
    moves. `shifts_of` gives their adjustments. The rest get the lowest one, so none wins by not being
    examined.
    """
    ranked = sorted((ending for some in endings.values() for ending in some), key=lambda e: -e.value)
    close: dict[tuple[float, Grid | None], Ending] = {}  # mirror images have one value, and count as one
    for ending in ranked:
        if len(close) < most and ending.value >= ranked[0].value - reach:
            close.setdefault((ending.value, ending.left), ending)
    heads = [max(some, key=lambda e: e.value) for some in endings.values()]
    for ending in sorted(heads, key=lambda e: -e.value)[:moves]:
        close.setdefault((ending.value, ending.left), ending)
    if len(close) < 2:
        return endings
    shifts = dict(zip(close, shifts_of(list(close.values())), strict=True))
    lowest = min(shifts.values())
    return {
        move: [e._replace(value=e.value + shifts.get((e.value, e.left), lowest)) for e in some]
        for move, some in endings.items()
    }


def _centred(shifts: list[float | None]) -> list[float]:
    """Subtract the mean from each shift. An unknown shift becomes 0."""
    known = [shift for shift in shifts if shift is not None]
    return [0.0 if shift is None else shift - fsum(known) / len(known) for shift in shifts]


class TurnSearch:
    """Values the moves of a turn: the `Valuation` at its end, plus points from dips and the landscape."""

    def __init__(self, view: Position, effort: int = 1) -> None:
        self.view, self.task, self.effort = view, view.tasks[-1], effort
        landscape, columns = view.landscape[:], view.columns
        if self.task == Task.CHOOSE_COLUMN:
            landscape[landscape.index(view.turn)] = NOBODY
            columns = with_middle_column(columns, view.turn)
        self.valuation = Valuation(view, view.turn, landscape, columns)
        self.start = self.valuation.start

    def greedy_values(self) -> dict[int, float]:
        """Value each move by its own tile alone, ignoring the turn's other tile and the rivals."""
        legal = self.view.legal()
        if self.task == Task.PLACE:
            return {steps.PLACE + cell: value for value, cell in self.start.ranked(self.view.held)}
        gains = self.start.gains()
        if self.task == Task.CHOOSE_COLUMN:
            by_odds = ColumnValues(self.start, self.view.outdoors, (), ()).by_odds
            return {steps.COLUMN + c: by_odds[c] + order for c, order in self.turn_order().items()}
        if self.task == Task.DISCARD:
            return {move: -gains[move - steps.DISCARD] for move in legal}
        return {move: gains[move - steps.TAKE] for move in legal}

    @cached_property
    def leftovers(self) -> Leftovers:
        return Leftovers(self.view, self.valuation.landscape)

    @cached_property
    def _leftovers_matter(self) -> bool:
        """Whether the lookahead depends on the tiles that the turn leaves outdoors."""
        passes_rivals = self.effort > 1 or self.view.round == self.view.rounds
        return self.leftovers.are_mine or (passes_rivals and max(self.valuation.landscape) >= 0)

    def search(self, *, looks_ahead: bool = True) -> dict[int, float]:
        """Value each legal move by the best ending that it leads to."""
        if self.task == Task.CHOOSE_COLUMN:
            column_values = self._column_values(self.leftovers.values_before_turn(self.start))
            return {
                steps.COLUMN + c: column_values.value(c) + order for c, order in self.turn_order().items()
            }
        endings = self.endings
        if looks_ahead:
            most, trust = _LOOKAHEAD[(len(self.start.cells) - 1) // 2 * 2]
            moves = MOVES_REFINED if self.effort > 1 else 0
            if self.leftovers.are_mine:
                endings = refine(endings, 1.2, 2 * most, moves, self._leftover_shifts)
            if lookahead_from(self.view, self.effort).futures:
                endings = refine(endings, trust, most, moves, partial(self._lookahead_shifts, trust))
        return {move: max(ending.value for ending in some) for move, some in endings.items()}

    @cached_property
    def endings(self) -> Endings:
        return {move: self._after(move) for move in self.view.legal()}

    def turn_order(self) -> dict[int, float]:
        return turn_order(self.start, self.valuation.landscape, self.view.columns)

    def _column_values(self, leftover_values: Sequence[float] = ()) -> ColumnValues:
        bag, count = self.valuation.bag, _SAMPLES if len(self.start.cells) > 4 else _LATE_SAMPLES
        samples = list(shuffles(bag, count * self.effort, rng_at(bag, self.effort)))
        return ColumnValues(
            self.start, self.view.outdoors, leftover_values or self.leftovers.to_rival, samples
        )

    def _leftover_shifts(self, endings: list[Ending]) -> list[float]:
        def worth(cabinet: Grid, left: Grid) -> float:
            return self.leftovers.to_me(self.valuation.node(cabinet or self.start.cabinet), left)

        return _centred([None if left is None else worth(cabinet, left) for _, cabinet, left in endings])

    def _lookahead_shifts(self, trust: float, endings: list[Ending]) -> list[float]:
        later, leftover_values = lookahead_from(self.view, self.effort).value, self.leftovers.to_rival
        shifts = [
            later(cabinet, left or ()) + total(leftover_values, left or ()) - value if cabinet else None
            for value, cabinet, left in endings
        ]
        return [trust * shift for shift in _centred(shifts)]

    def _after(self, move: int) -> list[Ending]:
        hand, outdoors = self.view.hand, self.view.outdoors
        if self.task == Task.PLACE:
            return self._placing(self.view.held, move - steps.PLACE, hand, outdoors)
        if self.task == Task.DISCARD:
            kept = without(hand, move - steps.DISCARD)
            return [ending for tile in kept for ending in self._gaining(tile, without(kept, tile), outdoors)]
        tile = move - steps.TAKE
        if self.task == Task.TAKE_OUTDOORS:
            return self._gaining(tile, hand, without(outdoors, tile))
        if self.task == Task.TAKE_KEPT:
            return self._gaining(tile, without(hand, tile), outdoors)
        return self._gaining(tile, [], outdoors + without(hand, tile))

    def _is_last_tile(self) -> bool:
        return len(self.start.cells) % 2 == 1

    def _gaining(self, tile: int, hand: Sequence[int], outdoors: Sequence[int]) -> list[Ending]:
        if self._is_last_tile():
            return self._last(self.start, tile, outdoors)
        if tile < SWEEP:
            cells = self.start.ranked(tile)[:_CELLS_TRIED]
            return [ending for _, cell in cells for ending in self._placing(tile, cell, hand, outdoors)]
        if tile == SWEEP and not hand:
            return [Ending(self._column_values().value(FRESH))]
        return [self._special_first(tile, hand, outdoors)]

    def _placing(self, curio: int, cell: int, hand: Sequence[int], outdoors: Sequence[int]) -> list[Ending]:
        node = self.start.adding(curio, cell)
        if self._is_last_tile():
            return [self._ending(self.start.value_with(curio, cell), node.cabinet, outdoors)]
        if hand:
            return self._last(node, hand[0], outdoors)
        return [e for tile in sorted(set(outdoors)) for e in self._last(node, tile, without(outdoors, tile))]

    def _last(self, node: CabinetNode, tile: int, outdoors: Sequence[int]) -> list[Ending]:
        if tile == SWEEP:
            return [Ending(node.gains()[SWEEP])]
        if tile == DIP:
            return [self._ending(node.gains()[DIP], (), outdoors)]
        best = node.ranked(tile)[:_CELLS_TRIED]
        return [self._ending(value, node.cabinet_with(tile, cell), outdoors) for value, cell in best]

    def _ending(self, value: float, cabinet: Grid, outdoors: Sequence[int]) -> Ending:
        left = tuple(sorted(outdoors))
        value += total(self.leftovers.to_rival, left)
        return Ending(value, cabinet, left if self._leftovers_matter else ())

    def _special_first(self, special: int, hand: Sequence[int], outdoors: Sequence[int]) -> Ending:
        """Value taking a special tile first, and then the tile that best suits the curio it gives."""
        gains, bag, leftover_values = self.start.gains(), self.valuation.bag, self.leftovers.to_rival
        left = 0.0 if special == SWEEP else total(leftover_values, outdoors)
        seconds = sorted(set(hand or outdoors), key=lambda tile: (-gains[tile], tile))[:2]
        if seconds[0] >= SWEEP:
            return Ending(gains[special] + gains[seconds[0]] + self._column_values().synergy() + left)
        costs = [(tile, 0.0 if hand else leftover_values[tile]) for tile in seconds if tile < SWEEP]
        values = [
            max(self.start.with_pair(curio, tile) - cost for tile, cost in costs) if bag[curio] else 0.0
            for curio in range(SWEEP)
        ]
        return Ending(with_specials(values, bag)[special] + left)
