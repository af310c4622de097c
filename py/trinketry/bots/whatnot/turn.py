"""Searches the rest of a turn: which tiles, in which order, into which cells."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import NamedTuple

from trinketry.bots.whatnot.appraiser import Appraiser, Shelves
from trinketry.bots.whatnot.columns import FRESH, Prospects
from trinketry.bots.whatnot.leftovers import Leftovers, total
from trinketry.bots.whatnot.lookahead import values_a_turn_later
from trinketry.bots.whatnot.odds import with_specials
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.components import DIP, LANDSCAPE_POINTS, SWEEP
from trinketry.games.whatnot.position import NOBODY, Position
from trinketry.games.whatnot.tasks import Task

_CELLS_TRIED = 4  # for a tile that is not yet taken
_SAMPLES, _LATE_SAMPLES = 80, 200  # pairs are cheaper, and matter more, when few cells are left
_SECOND_OPINIONS = 5
_TRUST = 0.65  # in a second opinion, which is better informed than the first but noisier


class End(NamedTuple):
    """A turn's last placing."""

    before: Shelves
    curio: int
    cell: int

    def shelves(self) -> Shelves:
        return self.before.adding(self.curio, self.cell)


class Line(NamedTuple):
    """A way to finish the turn. It has no `end` if chance still has a say."""

    value: float
    end: End | None = None
    left: Sequence[int] = ()  # outdoors


def _within(reach: float, values: dict[int, float]) -> list[int]:
    """The moves that are so near to the best, the best first."""
    bar = max(values.values()) - reach
    return sorted((move for move in values if values[move] >= bar), key=values.__getitem__, reverse=True)


def _corrected(values: dict[int, float], shifts: dict[int, float]) -> dict[int, float]:
    """A move that was not looked at again gets the lowest shift, so that it cannot win by neglect."""
    lowest = min(shifts.values(), default=0.0)
    return {move: value + shifts.get(move, lowest) for move, value in values.items()}


def _best(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: line.value)


def _without(tiles: Sequence[int], tile: int) -> list[int]:
    rest = list(tiles)
    rest.remove(tile)
    return rest


def _with_pawn(view: Position, column: int) -> list[int]:
    return [view.turn if n == column else pawn for n, pawn in enumerate(view.columns)]


class Turn:
    """Its values are those of `Appraiser`, with any points that the turn adds from dips and the landscape."""

    def __init__(self, view: Position) -> None:
        self.view, self.task = view, view.tasks[-1]
        landscape, columns = view.landscape[:], view.columns
        self.free = [column for column, pawn in enumerate(columns) if pawn == NOBODY]
        if self.task == Task.CHOOSE_COLUMN:
            landscape[landscape.index(view.turn)] = NOBODY
            columns = _with_pawn(view, self.free[len(self.free) // 2])
        self.appraiser = Appraiser(view, view.turn, landscape, columns)
        self.start = self.appraiser.start

    def glance(self) -> dict[int, float]:
        """Values each tile by itself, with no thought for the other tile of the turn or for rivals' needs."""
        legal = self.view.legal()
        if self.task == Task.PLACE:
            return {steps.PLACE + cell: value for value, cell in self.start.ranked(self.view.held)}
        gains = self.start.gains()
        if self.task == Task.CHOOSE_COLUMN:
            by_odds = Prospects(self.start, self.view.outdoors, (), 0).by_odds
            return {steps.COLUMN + c: by_odds[c] + order for c, order in self._turn_order().items()}
        if self.task == Task.DISCARD:
            return {move: -gains[move - steps.DISCARD] for move in legal}
        return {move: gains[move - steps.TAKE] for move in legal}

    @cached_property
    def leftovers(self) -> Leftovers:
        return Leftovers(self.view, self.appraiser.landscape)

    def search(self, *, looks_ahead: bool = True) -> dict[int, float]:
        if self.task == Task.CHOOSE_COLUMN:
            prospects = self._prospects()
            return {steps.COLUMN + c: prospects.value(c) + order for c, order in self._turn_order().items()}
        lines = {move: self._after(move) for move in self.view.legal()}
        values = {move: line.value for move, line in lines.items()}
        if not looks_ahead:
            return values
        if self.leftovers.are_mine:
            values = _corrected(values, {move: self._leftover(lines[move]) for move in _within(1.0, values)})
        # Looking a turn ahead skips rivals' turns, so it is only for when no rival comes between.
        if (self.leftovers.are_mine or self.view.players == 1) and len(self.start.cells) > 2:
            close = _within(0.6, values)
            ends = {move: end for move in close if (end := lines[move].end)}
            values = _corrected(values, dict.fromkeys(close, 0.0) | self._second_opinions(ends))
        return values

    def _turn_order(self) -> dict[int, float]:
        """What standing on each column adds, read off the cabinet that two outdoor curios would make."""
        likely = self.start
        for curio in [*(tile for tile in self.view.outdoors if tile < SWEEP), 0, 6][:2]:
            likely = likely.adding(curio, likely.ranked(curio)[0][1])
        is_last_round = self.view.round == self.view.rounds
        return {
            c: likely.value_if(_with_pawn(self.view, c))
            - likely.value()
            + is_last_round * LANDSCAPE_POINTS[c]
            for c in self.free
        }

    def _prospects(self) -> Prospects:
        samples = _SAMPLES if len(self.start.cells) > 4 else _LATE_SAMPLES
        return Prospects(self.start, self.view.outdoors, self.leftovers.to_rival, samples)

    def _leftover(self, line: Line) -> float:
        return self.leftovers.to_me(line.end.shelves(), line.left) if line.end else 0.0

    def _second_opinions(self, ends: dict[int, End]) -> dict[int, float]:
        """How far each move's value should shift, given the next turn of the cabinet that it leads to."""
        cabinets = list(dict.fromkeys(end.shelves().cabinet for end in ends.values()))[:_SECOND_OPINIONS]
        if len(cabinets) < 2:
            return {}
        later = values_a_turn_later(self.view, cabinets)
        shifts = {
            c: value - self.appraiser.shelves(c).value() for c, value in zip(cabinets, later, strict=True)
        }
        mean = fsum(shifts.values()) / len(shifts)
        return {move: _TRUST * (shifts.get(end.shelves().cabinet, mean) - mean) for move, end in ends.items()}

    def _after(self, move: int) -> Line:
        hand, outdoors = self.view.hand, self.view.outdoors
        if self.task == Task.PLACE:
            return self._placing(self.view.held, move - steps.PLACE, hand, outdoors)
        if self.task == Task.DISCARD:
            kept = _without(hand, move - steps.DISCARD)
            return _best([self._gaining(tile, _without(kept, tile), outdoors) for tile in kept])
        tile = move - steps.TAKE
        if self.task == Task.TAKE_OUTDOORS:
            return self._gaining(tile, hand, _without(outdoors, tile))
        if self.task == Task.TAKE_KEPT:
            return self._gaining(tile, _without(hand, tile), outdoors)
        return self._gaining(tile, [], outdoors + _without(hand, tile))

    def _is_last_tile(self) -> bool:
        return len(self.start.cells) % 2 == 1

    def _gaining(self, tile: int, hand: Sequence[int], outdoors: Sequence[int]) -> Line:
        if self._is_last_tile():
            return self._last(self.start, tile, outdoors)
        if tile < SWEEP:
            cells = self.start.ranked(tile)[:_CELLS_TRIED]
            return _best([self._placing(tile, cell, hand, outdoors) for _, cell in cells])
        if tile == SWEEP and not hand:
            return Line(self._prospects().value(FRESH))
        return self._special_first(tile, hand, outdoors)

    def _placing(self, curio: int, cell: int, hand: Sequence[int], outdoors: Sequence[int]) -> Line:
        if self._is_last_tile():
            value = self.start.value_with(curio, cell) + total(self.leftovers.to_rival, outdoors)
            return Line(value, End(self.start, curio, cell), outdoors)
        shelves = self.start.adding(curio, cell)
        if hand:
            return self._last(shelves, hand[0], outdoors)
        return _best([self._last(shelves, tile, _without(outdoors, tile)) for tile in sorted(set(outdoors))])

    def _last(self, shelves: Shelves, tile: int, outdoors: Sequence[int]) -> Line:
        if tile == SWEEP:
            return Line(shelves.gains()[SWEEP])
        left = total(self.leftovers.to_rival, outdoors)
        if tile == DIP:
            return Line(shelves.gains()[DIP] + left)
        value, cell = shelves.ranked(tile)[0]
        return Line(value + left, End(shelves, tile, cell), outdoors)

    def _special_first(self, special: int, hand: Sequence[int], outdoors: Sequence[int]) -> Line:
        """The special tile gives a curio by chance, and then the second tile is chosen to suit it."""
        gains, bag, pulls = self.start.gains(), self.appraiser.bag, self.leftovers.to_rival
        left = 0.0 if special == SWEEP else total(pulls, outdoors)
        seconds = sorted(set(hand or outdoors), key=lambda tile: (-gains[tile], tile))[:2]
        if seconds[0] >= SWEEP:
            return Line(gains[special] + gains[seconds[0]] + self._prospects().synergy() + left)
        costs = [(tile, 0.0 if hand else pulls[tile]) for tile in seconds if tile < SWEEP]
        values = [
            max(self.start.with_pair(curio, tile) - cost for tile, cost in costs) if bag[curio] else 0.0
            for curio in range(SWEEP)
        ]
        return Line(with_specials(values, bag)[special] + left)
