"""Searches the rest of a turn: which tiles, in which order, into which cells."""

from collections.abc import Sequence
from typing import NamedTuple

from trinketry.bots.whatnot.appraiser import Appraiser, Shelves
from trinketry.bots.whatnot.columns import FRESH, Prospects
from trinketry.bots.whatnot.leftovers import Leftovers, total
from trinketry.bots.whatnot.odds import with_specials
from trinketry.games.whatnot import steps
from trinketry.games.whatnot.components import DIP, LANDSCAPE_POINTS, SWEEP
from trinketry.games.whatnot.position import NOBODY, Position
from trinketry.games.whatnot.tasks import Task

_CELLS_TRIED = 4  # for a tile that is not yet taken
_SAMPLES, _LATE_SAMPLES = 48, 160  # pairs are cheaper, and matter more, when few cells are left
_CLOSE = 1.0  # lines within so many points of the best get a second look


class Line(NamedTuple):
    """A way to finish the turn. `end` and `left` are None if chance still has a say."""

    value: float
    end: tuple[Shelves, int, int] | None = None  # the last curio and its cell, with the cabinet before it
    left: Sequence[int] | None = None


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

    def search(self) -> dict[int, float]:
        self.leftovers = Leftovers(self.view, self.appraiser.landscape)
        if self.task == Task.CHOOSE_COLUMN:
            prospects = self._prospects()
            return {steps.COLUMN + c: prospects.value(c) + order for c, order in self._turn_order().items()}
        lines = {move: self._after(move) for move in self.view.legal()}
        if not self.leftovers.are_mine:
            return {move: line.value for move, line in lines.items()}
        bar = max(line.value for line in lines.values()) - _CLOSE
        looks = {move: self._second_look(line) for move, line in lines.items() if line.value >= bar}
        return {move: line.value + looks.get(move, min(looks.values())) for move, line in lines.items()}

    def _turn_order(self) -> dict[int, float]:
        """What standing on each column adds, read off the cabinet that two outdoor curios would make."""
        likely = self.start
        for curio in [*(tile for tile in self.view.outdoors if tile < SWEEP), 0, 6][:2]:
            likely = likely.adding(curio, likely.ranked(curio)[0][1])
        is_last_round = self.view.round == self.view.rounds
        return {
            c: likely.value_if(_with_pawn(self.view, c)) - likely.value() + is_last_round * LANDSCAPE_POINTS[c]
            for c in self.free
        }

    def _prospects(self) -> Prospects:
        samples = _SAMPLES if len(self.start.cells) > 4 else _LATE_SAMPLES
        return Prospects(self.start, self.view.outdoors, self.leftovers.to_rival, samples)

    def _second_look(self, line: Line) -> float:
        if line.end is None or line.left is None:
            return 0.0
        shelves, curio, cell = line.end
        return self.leftovers.to_me(shelves.adding(curio, cell), line.left)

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
            return Line(value, (self.start, curio, cell), outdoors)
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
        return Line(value + left, (shelves, tile, cell), outdoors)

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
