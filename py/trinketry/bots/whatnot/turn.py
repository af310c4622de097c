"""Searches the rest of a turn: which tiles, in which order, into which cells."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import fsum
from typing import NamedTuple

from trinketry.bots.whatnot.columns import FRESH, Prospects, deals, dice_at, middling_columns, turn_order
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.leftovers import Leftovers, total
from trinketry.bots.whatnot.lookahead import lookahead_from
from trinketry.bots.whatnot.odds import with_specials, without
from trinketry.bots.whatnot.valuation import Appraiser, Shelves
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.components import DIP, SWEEP
from trinketry.games.whatnot.position import NOBODY, Position
from trinketry.games.whatnot.tasks import Task

_CELLS_TRIED = 5  # for a tile that is not yet placed
_SAMPLES, _LATE_SAMPLES = 100, 240  # pairs are cheaper, and matter more, when few cells are left
# By the cells that the turn leaves empty: how many endings get a second opinion, and how far it is trusted.
# It is better informed than the first but noisier. Late ones cost less, and the last needs no network.
_SECOND_OPINIONS = {10: (3, 0.6), 8: (4, 0.65), 6: (6, 0.75), 4: (7, 0.8), 2: (10, 0.95)}
MOVES_CONFIRMED = 4  # with more effort, however far behind they seem


class Ending(NamedTuple):
    """A way to finish the turn."""

    value: float
    cabinet: Grid = ()  # empty if chance still has a say
    left: Grid | None = None  # outdoors, unless a sweep will renew them


Endings = dict[int, list[Ending]]  # by the move that leads to them


def revised(
    endings: Endings, reach: float, most: int, moves: int, shifts_of: Callable[[list[Ending]], list[float]]
) -> Endings:
    """Look again at the best few endings, and at the best one of each of so many `moves`.

    The others get the lowest shift, so none can win by neglect.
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


def _about_the_mean(shifts: list[float | None]) -> list[float]:
    """An ending of which nothing more could be learnt gets the mean, which becomes 0."""
    known = [shift for shift in shifts if shift is not None]
    return [0.0 if shift is None else shift - fsum(known) / len(known) for shift in shifts]


class Turn:
    """Its values are those of `Appraiser`, with any points that the turn adds from dips and the landscape."""

    def __init__(self, view: Position, effort: int = 1) -> None:
        self.view, self.task, self.effort = view, view.tasks[-1], effort
        landscape, columns = view.landscape[:], view.columns
        if self.task == Task.CHOOSE_COLUMN:
            landscape[landscape.index(view.turn)] = NOBODY
            columns = middling_columns(columns, view.turn)
        self.appraiser = Appraiser(view, view.turn, landscape, columns)
        self.start = self.appraiser.start

    def glance(self) -> dict[int, float]:
        """Values each tile by itself, with no thought for the other tile of the turn or for rivals' needs."""
        legal = self.view.legal()
        if self.task == Task.PLACE:
            return {steps.PLACE + cell: value for value, cell in self.start.ranked(self.view.held)}
        gains = self.start.gains()
        if self.task == Task.CHOOSE_COLUMN:
            by_odds = Prospects(self.start, self.view.outdoors, (), ()).by_odds
            return {steps.COLUMN + c: by_odds[c] + order for c, order in self.turn_order().items()}
        if self.task == Task.DISCARD:
            return {move: -gains[move - steps.DISCARD] for move in legal}
        return {move: gains[move - steps.TAKE] for move in legal}

    @cached_property
    def leftovers(self) -> Leftovers:
        return Leftovers(self.view, self.appraiser.landscape)

    @cached_property
    def _outdoors_last(self) -> bool:
        """Whether what the turn leaves outdoors is of any use to the second opinion."""
        passes_rivals = self.effort > 1 or self.view.round == self.view.rounds
        return self.leftovers.are_mine or (passes_rivals and max(self.appraiser.landscape) >= 0)

    def search(self, *, looks_ahead: bool = True) -> dict[int, float]:
        if self.task == Task.CHOOSE_COLUMN:
            prospects = self._prospects(self.leftovers.before_turn(self.start))
            return {steps.COLUMN + c: prospects.value(c) + order for c, order in self.turn_order().items()}
        endings = self.endings
        if looks_ahead:
            most, trust = _SECOND_OPINIONS[(len(self.start.cells) - 1) // 2 * 2]
            moves = MOVES_CONFIRMED if self.effort > 1 else 0
            if self.leftovers.are_mine:
                endings = revised(endings, 1.2, 2 * most, moves, self._leftover_shifts)
            if lookahead_from(self.view, self.effort).futures:
                endings = revised(endings, trust, most, moves, partial(self._second_opinions, trust))
        return {move: max(ending.value for ending in some) for move, some in endings.items()}

    @cached_property
    def endings(self) -> Endings:
        return {move: self._after(move) for move in self.view.legal()}

    def turn_order(self) -> dict[int, float]:
        return turn_order(self.start, self.appraiser.landscape, self.view.columns)

    def _prospects(self, pulls: Sequence[float] = ()) -> Prospects:
        bag, count = self.appraiser.bag, _SAMPLES if len(self.start.cells) > 4 else _LATE_SAMPLES
        samples = list(deals(bag, count * self.effort, dice_at(bag, self.effort)))
        return Prospects(self.start, self.view.outdoors, pulls or self.leftovers.to_rival, samples)

    def _leftover_shifts(self, endings: list[Ending]) -> list[float]:
        def worth(cabinet: Grid, left: Grid) -> float:
            return self.leftovers.to_me(self.appraiser.shelves(cabinet or self.start.cabinet), left)

        return _about_the_mean(
            [None if left is None else worth(cabinet, left) for _, cabinet, left in endings]
        )

    def _second_opinions(self, trust: float, endings: list[Ending]) -> list[float]:
        later, pulls = lookahead_from(self.view, self.effort).value, self.leftovers.to_rival
        shifts = [
            later(cabinet, left or ()) + total(pulls, left or ()) - value if cabinet else None
            for value, cabinet, left in endings
        ]
        return [trust * shift for shift in _about_the_mean(shifts)]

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
            return [Ending(self._prospects().value(FRESH))]
        return [self._special_first(tile, hand, outdoors)]

    def _placing(self, curio: int, cell: int, hand: Sequence[int], outdoors: Sequence[int]) -> list[Ending]:
        shelves = self.start.adding(curio, cell)
        if self._is_last_tile():
            return [self._ending(self.start.value_with(curio, cell), shelves.cabinet, outdoors)]
        if hand:
            return self._last(shelves, hand[0], outdoors)
        return [
            e for tile in sorted(set(outdoors)) for e in self._last(shelves, tile, without(outdoors, tile))
        ]

    def _last(self, shelves: Shelves, tile: int, outdoors: Sequence[int]) -> list[Ending]:
        if tile == SWEEP:
            return [Ending(shelves.gains()[SWEEP])]
        if tile == DIP:
            return [self._ending(shelves.gains()[DIP], (), outdoors)]
        best = shelves.ranked(tile)[:_CELLS_TRIED]
        return [self._ending(value, shelves.cabinet_with(tile, cell), outdoors) for value, cell in best]

    def _ending(self, value: float, cabinet: Grid, outdoors: Sequence[int]) -> Ending:
        left = tuple(sorted(outdoors))
        value += total(self.leftovers.to_rival, left)
        return Ending(value, cabinet, left if self._outdoors_last else ())

    def _special_first(self, special: int, hand: Sequence[int], outdoors: Sequence[int]) -> Ending:
        """The special tile gives a curio by chance, and then the second tile is chosen to suit it."""
        gains, bag, pulls = self.start.gains(), self.appraiser.bag, self.leftovers.to_rival
        left = 0.0 if special == SWEEP else total(pulls, outdoors)
        seconds = sorted(set(hand or outdoors), key=lambda tile: (-gains[tile], tile))[:2]
        if seconds[0] >= SWEEP:
            return Ending(gains[special] + gains[seconds[0]] + self._prospects().synergy() + left)
        costs = [(tile, 0.0 if hand else pulls[tile]) for tile in seconds if tile < SWEEP]
        values = [
            max(self.start.with_pair(curio, tile) - cost for tile, cost in costs) if bag[curio] else 0.0
            for curio in range(SWEEP)
        ]
        return Ending(with_specials(values, bag)[special] + left)
