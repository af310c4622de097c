"""Values the cabinets that one seat could build next, with the network."""

from collections.abc import Sequence
from functools import cached_property
from operator import add
from typing import NamedTuple

from trinketry.games.whatnot.bots.box_corrections import extra_landscape
from trinketry.games.whatnot.bots.card_odds import CardRaces
from trinketry.games.whatnot.bots.card_progress import WHOLE_TILES
from trinketry.games.whatnot.bots.features import Features
from trinketry.games.whatnot.bots.grid import COLOUR, TYPE, Grid, LineState, grids_of, lines_of
from trinketry.games.whatnot.bots.network import (
    POINT,
    WEIGHTS,
    ZERO,
    add_up,
    output,
    rival_points,
    weigh_need,
)
from trinketry.games.whatnot.bots.odds import likely_bag, with_specials
from trinketry.games.whatnot.bots.trained import is_trained_for
from trinketry.games.whatnot.rules.components import CROWNED, EMPTY, SWEEP, colour_of, has_crown, type_of
from trinketry.games.whatnot.rules.position import Position

_CELLS_TRIED, _PLACINGS_TRIED = 4, 5  # for each curio of a pair, and for the pair
_BLANK = 1 / 64  # blank tokens break ties
_COLOURS = [colour_of(curio) for curio in range(SWEEP)]
_TYPES = [type_of(curio) for curio in range(SWEEP)]


class _GridInput(NamedTuple):
    """What one grid, of colours or of types, contributes to the network's input."""

    weights: int
    points: float
    cell_keys: list[int]  # for each empty cell, this grid's half of a key to `_CellWeights`


class _CellWeights(dict[int, int]):
    """A cache of the weights of an empty cell, keyed by the codes of its row and its column."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.lines: dict[int, LineState] = {}

    def __missing__(self, key: int) -> int:
        row, column = self.lines[key & ~0x1FF], self.lines[key & 0x1FF]
        self[key] = weights = WEIGHTS[self.features.of_cell(row, column)]
        return weights


class Valuation:
    """Values a seat's cabinet: its points so far and to come, less the shared points that rivals will get.

    Shared points are those from Curiosity cards and the landscape. The colour grid and the type grid are
    evaluated and cached separately, because many cabinets have one or the other in common.
    """

    def __init__(self, view: Position, seat: int, landscape: Sequence[int], columns: Sequence[int]) -> None:
        self.view, self.bag, self.landscape = view, likely_bag(view)[:], landscape
        self.features = Features(view, seat, self.bag, view.open_cards())
        self.pawns = add_up(self.features.of_pawns(landscape, columns))
        self.races = None if is_trained_for(view.box, view.players) else CardRaces(view, seat)
        own, self.rival_landscape = extra_landscape(view, seat, landscape, columns)
        self._landscape_lead = own - self.rival_landscape
        # With no rival left to move, no shared points can be lost, and a full cabinet's value is known.
        is_last = (
            view.round == view.rounds and view.turn == seat and all(p < 0 or p == seat for p in landscape)
        )
        self.is_unopposed = view.players == 1 or is_last
        self._grid_inputs: tuple[dict[Grid, _GridInput], dict[Grid, _GridInput]] = ({}, {})
        self._cell_weights = _CellWeights(self.features)
        self._stages: dict[int, int] = {}
        self._nodes: dict[Grid, CabinetNode] = {}
        self.start = self.node(tuple(view.cabinets[seat]))

    def node(self, cabinet: Grid) -> "CabinetNode":
        """Return the cached node for a cabinet."""
        if cabinet not in self._nodes:
            self._nodes[cabinet] = CabinetNode(self, cabinet)
        return self._nodes[cabinet]

    def weigh(self, cabinet: Grid, colours: Grid, types: Grid) -> tuple[int, float]:
        """Return the network's input without the pawns, and the points of lines and open cards."""
        by_colour = self._grid_inputs[COLOUR].get(colours) or self._read(colours, COLOUR)
        by_type = self._grid_inputs[TYPE].get(types) or self._read(types, TYPE)
        keys = map(add, by_colour.cell_keys, by_type.cell_keys)
        total = sum(map(self._cell_weights.__getitem__, keys), by_colour.weights + by_type.weights)
        points = by_colour.points + by_type.points
        if self.features.cards[WHOLE_TILES]:
            found: list[int] = []
            points += self.features.of_tiles(cabinet, found)
            total += add_up(found)
        if self.races:
            points += self.races.value((colours, types, cabinet))
        return total, points

    def value(self, cabinet: Grid, colours: Grid, types: Grid) -> float:
        """Return a cabinet's value, without the points for crowns and the Wonder."""
        total, points = self.weigh(cabinet, colours, types)
        if self.is_unopposed and EMPTY not in cabinet:
            return points
        return points + output(total + self.pawns) / POINT + self._landscape_lead

    def _read(self, grid: Grid, trait: int) -> _GridInput:
        lines = lines_of(grid, trait)
        found: list[int] = []
        points: float
        points, needs = self.features.of_grid(grid, lines, trait, found)
        if EMPTY not in grid and self.view.players > 1:
            points += _BLANK * sum(not (line.alike or line.unlike) for line in lines)
        weights = add_up(found)
        for need in needs:
            weights += weigh_need(trait, need)
        codes = [line.code + 0x100 << 9 * trait for line in lines]
        self._cell_weights.lines.update(zip(codes, lines))  # noqa: B905
        if trait == TYPE:
            cell_keys = [codes[cell // 3] for cell in range(12) if grid[cell] == EMPTY]
            empties = len(cell_keys)
            if empties not in self._stages:
                self._stages[empties] = ZERO + add_up(self.features.of_stage(empties))
            weights += self._stages[empties]
        else:
            cell_keys = [codes[cell % 3] for cell in range(12) if grid[cell] == EMPTY]
        self._grid_inputs[trait][grid] = reading = _GridInput(weights, points, cell_keys)
        return reading


class CabinetNode:
    """A node of the search: one cabinet, with the cached value of each way to add to it."""

    def __init__(self, valuation: Valuation, cabinet: Grid) -> None:
        self.valuation, self.cabinet = valuation, cabinet
        self.colours, self.types = grids_of(cabinet)
        self.cells = [cell for cell, curio in enumerate(cabinet) if curio == EMPTY]
        self._bonus = sum(map(has_crown, cabinet)) + self.types.count(valuation.view.wonder)
        self._ranked: dict[int, list[tuple[float, int]]] = {}
        self._pairs: dict[tuple[int, int], float] = {}
        self._gains: list[float] = []

    def cabinet_with(self, curio: int, cell: int) -> Grid:
        return (*self.cabinet[:cell], curio, *self.cabinet[cell + 1 :])

    def adding(self, curio: int, cell: int) -> "CabinetNode":
        return self.valuation.node(self.cabinet_with(curio, cell))

    def value(self) -> float:
        return self._bonus + self.valuation.value(self.cabinet, self.colours, self.types)

    def value_if(self, landscape: Sequence[int], columns: Sequence[int]) -> float:
        """Return the cabinet's value if the pawns stood in these places."""
        total, points = self.valuation.weigh(self.cabinet, self.colours, self.types)
        if not self.cells and self.valuation.is_unopposed:
            return self._bonus + points
        pawns = add_up(self.valuation.features.of_pawns(landscape, columns))
        own, rivals = extra_landscape(self.valuation.view, self.valuation.features.seat, landscape, columns)
        return self._bonus + points + output(total + pawns) / POINT + (own - rivals)

    def rival_points(self) -> float:
        """Return the shared points that the average rival is expected to get."""
        if self.valuation.is_unopposed:
            return 0.0
        total, _ = self.valuation.weigh(self.cabinet, self.colours, self.types)
        points = rival_points(total + self.valuation.pawns) / POINT + self.valuation.rival_landscape
        if races := self.valuation.races:
            points += races.rival_points((self.colours, self.types, self.cabinet))
        return points

    def value_with(self, curio: int, cell: int) -> float:
        cabinet, colours, types, kind = self.cabinet, self.colours, self.types, _TYPES[curio]
        after = cell + 1
        value = self.valuation.value(
            cabinet[:cell] + (curio,) + cabinet[after:],  # noqa: RUF005
            colours[:cell] + (_COLOURS[curio],) + colours[after:],  # noqa: RUF005
            types[:cell] + (kind,) + types[after:],  # noqa: RUF005
        )
        return value + self._bonus + (curio >= CROWNED) + (kind == self.valuation.view.wonder)

    def ranked(self, curio: int) -> list[tuple[float, int]]:
        """Return (value, cell) for each cell that the curio could go in, best first."""
        if curio not in self._ranked:
            values = [(self.value_with(curio, cell), cell) for cell in self.cells]
            self._ranked[curio] = sorted(values, reverse=True)
        return self._ranked[curio]

    def gains(self) -> list[float]:
        """Return the cabinet's value after gaining each tile. A curio that cannot turn up gets 0."""
        if not self._gains:
            view, bag = self.valuation.view, self.valuation.bag
            in_sight = {*view.outdoors, *view.hand}
            best = [self.ranked(c)[0][0] if bag[c] or c in in_sight else 0.0 for c in range(SWEEP)]
            self._gains = with_specials(best, bag)
        return self._gains

    @cached_property
    def likely_next(self) -> "CabinetNode":
        """A typical cabinet one turn later: this one with two curios that suit it fairly well."""
        bag, gains, likely = self.valuation.bag, self.gains(), self
        curios = sorted((c for c in range(SWEEP) for _ in range(bag[c])), key=gains.__getitem__, reverse=True)
        for curio in curios[len(curios) // 6], curios[len(curios) // 3]:
            likely = likely.adding(curio, likely.ranked(curio)[0][1])
        return likely

    def with_pair(self, first: int, second: int) -> float:
        """Return the best value after placing two curios, trying only each one's best few cells."""
        key = (first, second) if first < second else (second, first)
        if key not in self._pairs:
            places = [
                (value + other_value, cell, other_cell)
                for value, cell in self.ranked(key[0])[:_CELLS_TRIED]
                for other_value, other_cell in self.ranked(key[1])[:_CELLS_TRIED]
                if cell != other_cell
            ]
            places.sort(reverse=True)
            self._pairs[key] = max(
                self.adding(key[0], cell).value_with(key[1], other_cell)
                for _, cell, other_cell in places[:_PLACINGS_TRIED]
            )
        return self._pairs[key]
