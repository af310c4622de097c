"""What the network makes of the cabinets that one seat could build next."""

from collections.abc import Sequence
from functools import cached_property
from operator import add
from typing import NamedTuple

from trinketry.bots.whatnot.box_corrections import extra_landscape
from trinketry.bots.whatnot.card_odds import Races
from trinketry.bots.whatnot.card_progress import WHOLE_TILES
from trinketry.bots.whatnot.features import Features
from trinketry.bots.whatnot.grid import COLOUR, TYPE, Grid, Line, grids_of, lines_of
from trinketry.bots.whatnot.network import POINT, WEIGHTS, ZERO, add_up, ceded, output, weigh_need
from trinketry.bots.whatnot.odds import likely_bag, with_specials
from trinketry.bots.whatnot.trained import is_trained_for
from trinketry.games.whatnot.components import CROWNED, EMPTY, SWEEP, colour_of, has_crown, type_of
from trinketry.games.whatnot.position import Position

_CELLS_TRIED, _PLACINGS_TRIED = 4, 5  # for each curio of a pair, and for the pair
_BLANK = 1 / 64  # blank tokens break ties
_COLOURS = [colour_of(curio) for curio in range(SWEEP)]
_TYPES = [type_of(curio) for curio in range(SWEEP)]


class _Reading(NamedTuple):
    """A grid's share of the network's input."""

    weights: int
    points: float
    crossings: list[int]  # for each empty cell, this grid's half of a key to `_Crossings`


class _Crossings(dict[int, int]):
    """The weights of an empty cell, by the codes of its row and its column."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.lines: dict[int, Line] = {}

    def __missing__(self, key: int) -> int:
        row, column = self.lines[key & ~0x1FF], self.lines[key & 0x1FF]
        self[key] = weights = WEIGHTS[self.features.of_cell(row, column)]
        return weights


class Appraiser:
    """Values a seat's cabinet: its points so far and to come, less the shared points that rivals will get.

    Colours and types are read apart and remembered, since many cabinets share one or the other.
    """

    def __init__(self, view: Position, seat: int, landscape: Sequence[int], columns: Sequence[int]) -> None:
        self.view, self.bag, self.landscape = view, likely_bag(view)[:], landscape
        self.features = Features(view, seat, self.bag, view.open_cards())
        self.pawns = add_up(self.features.of_pawns(landscape, columns))
        self.races = None if is_trained_for(view.box, view.players) else Races(view, seat)
        own, self.ceded_landscape = extra_landscape(view, seat, landscape, columns)
        self._landscape_lead = own - self.ceded_landscape
        # With no rival left to move, nothing more is ceded, and a full cabinet's value is known.
        is_last = (
            view.round == view.rounds and view.turn == seat and all(p < 0 or p == seat for p in landscape)
        )
        self.is_unopposed = view.players == 1 or is_last
        self._readings: tuple[dict[Grid, _Reading], dict[Grid, _Reading]] = ({}, {})
        self._crossings = _Crossings(self.features)
        self._stages: dict[int, int] = {}
        self._shelves: dict[Grid, Shelves] = {}
        self.start = self.shelves(tuple(view.cabinets[seat]))

    def shelves(self, cabinet: Grid) -> "Shelves":
        if cabinet not in self._shelves:
            self._shelves[cabinet] = Shelves(self, cabinet)
        return self._shelves[cabinet]

    def weigh(self, cabinet: Grid, colours: Grid, types: Grid) -> tuple[int, float]:
        """The network's input but for the pawns, and the points of lines and open cards."""
        by_colour = self._readings[COLOUR].get(colours) or self._read(colours, COLOUR)
        by_type = self._readings[TYPE].get(types) or self._read(types, TYPE)
        keys = map(add, by_colour.crossings, by_type.crossings)
        total = sum(map(self._crossings.__getitem__, keys), by_colour.weights + by_type.weights)
        points = by_colour.points + by_type.points
        if self.features.cards[WHOLE_TILES]:
            found: list[int] = []
            points += self.features.of_tiles(cabinet, found)
            total += add_up(found)
        if self.races:
            points += self.races.value((colours, types, cabinet))
        return total, points

    def value(self, cabinet: Grid, colours: Grid, types: Grid) -> float:
        """The value, but for crowns and the Wonder's curios."""
        total, points = self.weigh(cabinet, colours, types)
        if self.is_unopposed and EMPTY not in cabinet:
            return points
        return points + output(total + self.pawns) / POINT + self._landscape_lead

    def _read(self, grid: Grid, trait: int) -> _Reading:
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
        self._crossings.lines.update(zip(codes, lines))  # noqa: B905
        if trait == TYPE:
            crossings = [codes[cell // 3] for cell in range(12) if grid[cell] == EMPTY]
            empties = len(crossings)
            if empties not in self._stages:
                self._stages[empties] = ZERO + add_up(self.features.of_stage(empties))
            weights += self._stages[empties]
        else:
            crossings = [codes[cell % 3] for cell in range(12) if grid[cell] == EMPTY]
        self._readings[trait][grid] = reading = _Reading(weights, points, crossings)
        return reading


class Shelves:
    """One cabinet, and the value of each way to add to it."""

    def __init__(self, appraiser: Appraiser, cabinet: Grid) -> None:
        self.appraiser, self.cabinet = appraiser, cabinet
        self.colours, self.types = grids_of(cabinet)
        self.cells = [cell for cell, curio in enumerate(cabinet) if curio == EMPTY]
        self._bonus = sum(map(has_crown, cabinet)) + self.types.count(appraiser.view.wonder)
        self._ranked: dict[int, list[tuple[float, int]]] = {}
        self._pairs: dict[tuple[int, int], float] = {}
        self._gains: list[float] = []

    def cabinet_with(self, curio: int, cell: int) -> Grid:
        return (*self.cabinet[:cell], curio, *self.cabinet[cell + 1 :])

    def adding(self, curio: int, cell: int) -> "Shelves":
        return self.appraiser.shelves(self.cabinet_with(curio, cell))

    def value(self) -> float:
        return self._bonus + self.appraiser.value(self.cabinet, self.colours, self.types)

    def value_if(self, landscape: Sequence[int], columns: Sequence[int]) -> float:
        """The value with the pawns elsewhere."""
        total, points = self.appraiser.weigh(self.cabinet, self.colours, self.types)
        if not self.cells and self.appraiser.is_unopposed:
            return self._bonus + points
        pawns = add_up(self.appraiser.features.of_pawns(landscape, columns))
        own, rivals = extra_landscape(self.appraiser.view, self.appraiser.features.seat, landscape, columns)
        return self._bonus + points + output(total + pawns) / POINT + (own - rivals)

    def ceded(self) -> float:
        """What rivals are expected to get of the shared points, on average."""
        if self.appraiser.is_unopposed:
            return 0.0
        total, _ = self.appraiser.weigh(self.cabinet, self.colours, self.types)
        points = ceded(total + self.appraiser.pawns) / POINT + self.appraiser.ceded_landscape
        if races := self.appraiser.races:
            points += races.ceded((self.colours, self.types, self.cabinet))
        return points

    def value_with(self, curio: int, cell: int) -> float:
        cabinet, colours, types, kind = self.cabinet, self.colours, self.types, _TYPES[curio]
        after = cell + 1
        value = self.appraiser.value(
            cabinet[:cell] + (curio,) + cabinet[after:],  # noqa: RUF005
            colours[:cell] + (_COLOURS[curio],) + colours[after:],  # noqa: RUF005
            types[:cell] + (kind,) + types[after:],  # noqa: RUF005
        )
        return value + self._bonus + (curio >= CROWNED) + (kind == self.appraiser.view.wonder)

    def ranked(self, curio: int) -> list[tuple[float, int]]:
        """(value, cell) for each place that the curio could go, the best first."""
        if curio not in self._ranked:
            values = [(self.value_with(curio, cell), cell) for cell in self.cells]
            self._ranked[curio] = sorted(values, reverse=True)
        return self._ranked[curio]

    def gains(self) -> list[float]:
        """The value after gaining each tile that may still turn up."""
        if not self._gains:
            view, bag = self.appraiser.view, self.appraiser.bag
            in_sight = {*view.outdoors, *view.hand}
            best = [self.ranked(c)[0][0] if bag[c] or c in in_sight else 0.0 for c in range(SWEEP)]
            self._gains = with_specials(best, bag)
        return self._gains

    @cached_property
    def likely_next(self) -> "Shelves":
        """What a turn may well make of this cabinet: two of the curios that suit it fairly well."""
        bag, gains, likely = self.appraiser.bag, self.gains(), self
        curios = sorted((c for c in range(SWEEP) for _ in range(bag[c])), key=gains.__getitem__, reverse=True)
        for curio in curios[len(curios) // 6], curios[len(curios) // 3]:
            likely = likely.adding(curio, likely.ranked(curio)[0][1])
        return likely

    def with_pair(self, first: int, second: int) -> float:
        """The value after placing two curios, each in one of the cells that suit it best by itself."""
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
