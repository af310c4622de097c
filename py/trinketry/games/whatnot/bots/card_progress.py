"""Measures how near a cabinet is to each built-in Curiosity card, for the network's features.

Each measure returns a `Progress`: the number of curios still missing, details and hints. Details are small
numbers that encode how the card might be met, at what cost to the lines, and from what supply. Hints are more
such numbers, each paired with a colour or type that the card wants.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations
from operator import itemgetter

from trinketry.games.whatnot.bots.grid import BARE, COLOUR, TWO_UNLIKE, TYPE, Grid, LineState, read_line
from trinketry.games.whatnot.bots.supply import COARSE, Supply
from trinketry.games.whatnot.rules.box import CURIOSITIES
from trinketry.games.whatnot.rules.components import COLUMNS, CROWNED, EMPTY, ROWS
from trinketry.games.whatnot.rules.needs import DIAGONALS, NEIGHBOURS, SQUARES

WHOLE_TILES = 2  # in place of a trait
NEVER = 99

Progress = tuple[int, list[int], list[tuple[int, int]]]
Lines = Sequence[LineState]
Measure = Callable[[Grid, Lines, list[int]], Progress]  # from a grid, its lines and that trait's supply

_LINE_OF = ([cell % 3 for cell in range(12)], [cell // 3 for cell in range(12)])


def _frame(cells: Sequence[int]) -> Measure:
    pick = itemgetter(*cells)
    return lambda grid, _lines, _supply: (pick(grid).count(EMPTY), [], [])


def _all_five(grid: Grid, _lines: Lines, supply: list[int]) -> Progress:
    absent = [value for value in range(5) if value not in grid]
    missing, scarcest = len(absent), min([supply[value] for value in absent], default=7)
    return missing, [min(missing, 3) * 4 + COARSE[scarcest]], [(value, missing) for value in absent]


def _five_alike(grid: Grid, lines: Lines, supply: list[int]) -> Progress:
    tally, enough = [grid.count(value) for value in range(5)], max(5 - grid.count(EMPTY), 1)
    ranks = [tally[value] * 8 + supply[value] for value in range(5)]
    lead = ranks.index(max(ranks))
    missing = max(5 - tally[lead], 0)
    room = sum([line.missing for line in lines if not line.hurt[lead]])
    details = [missing * 8 + supply[lead], 48 + missing * 4 + max(0, min(room - missing + 1, 3))]
    return missing, details, [hint for hint in enumerate(tally) if hint[1] >= enough]


def _two_lines(grid: Grid, lines: Lines, _supply: list[int], *, both_alike: bool) -> Progress:
    best = NEVER * 8
    for first, second in permutations(lines, 2):
        if first.alike and (second.alike if both_alike else second.unlike):
            best = min(best, first.missing * 9 + second.missing * 8)
    hints = [(line.value, best // 8 * 4 + line.missing) for line in lines if BARE < line.kind < TWO_UNLIKE]
    return best // 8, [best], hints


def _matching_shape(shapes: Sequence[Sequence[int]], trait: int) -> Measure:
    readers = [(itemgetter(*cells), [(cell, _LINE_OF[trait][cell]) for cell in cells]) for cells in shapes]

    def measure(grid: Grid, lines: Lines, supply: list[int]) -> Progress:
        best, details, hints = NEVER, [], []
        for pick, cells in readers:
            shape = read_line(pick(grid))
            if not shape.alike:
                continue
            missing, value = shape.missing, shape.value
            best = min(best, missing)
            if not shape.filled:
                details.append(0)
                continue
            cost = 0
            for cell, line in cells:
                if grid[cell] == EMPTY:
                    cost += lines[line].hurt[value]
            state = missing * 4 + min(cost, 3)
            details.append(state * 4 + COARSE[supply[value]])
            hints.append((value, state))
        return best, details, hints

    return measure


def _tall_story(grid: Grid, rows: Lines, _supply: list[int]) -> Progress:
    best, details, hints = NEVER, [], []
    for left in range(3):
        cells = grid[left::3]
        column = read_line(cells)
        if column.unlike:
            cost = 0
            for value, row in zip(cells, rows, strict=True):
                if value == EMPTY and row.kind < TWO_UNLIKE and row.seen & column.seen:
                    cost += row.filled
            best = min(best, column.missing)
            details.append(column.missing * 4 + min(cost, 3))
            if column.filled:
                hints += [(value, column.missing) for value in range(5) if value not in cells]
    return best, details, hints


def _royal_collection(cabinet: Grid, supply: Supply) -> Progress:
    missing = max(3 - len([curio for curio in cabinet if curio >= CROWNED]), 0)
    return missing, [missing * 8 + supply.crowns], []


def _twins(cabinet: Grid, supply: Supply) -> Progress:
    beside: set[int] = set()  # curios with a free cell to one side
    over: set[int] = set()  # and with one above or below
    for near, far in NEIGHBOURS:
        a, b = cabinet[near], cabinet[far]
        if a == EMPTY or b == EMPTY:
            if a != b:
                (beside if far == near + 1 else over).add((a + b - EMPTY) % CROWNED)
        elif not (a - b) % CROWNED:
            return 0, [], []
    across, down = sum(map(supply.curios.__getitem__, beside)), sum(map(supply.curios.__getitem__, over))
    return 1 if across or down else 2, [min(across, 7), 8 + min(down, 7)], []


_BY_TRAIT: dict[str, tuple[int, Measure]] = {
    "four-corners": (COLOUR, _frame((0, 2, 9, 11))),
    "top-and-bottom": (COLOUR, _frame(ROWS[0] + ROWS[3])),
    "bookends": (COLOUR, _frame(COLUMNS[0] + COLUMNS[2])),
    "rainbow": (COLOUR, _all_five),
    "naturalist": (TYPE, _all_five),
    "tall-story": (TYPE, _tall_story),
    "odd-shelves": (TYPE, partial(_two_lines, both_alike=False)),
    "two-sets": (TYPE, partial(_two_lines, both_alike=True)),
    "favourite-colour": (COLOUR, _five_alike),
    "specialist": (TYPE, _five_alike),
    "painted-shelf": (COLOUR, _matching_shape(ROWS, COLOUR)),
    "staircase": (TYPE, _matching_shape(DIAGONALS, TYPE)),
    "odd-columns": (COLOUR, partial(_two_lines, both_alike=False)),
    "colour-block": (COLOUR, _matching_shape(SQUARES, COLOUR)),
}
_BY_TILE = {"royal-collection": _royal_collection, "twins": _twins}

# By the card's number.
TRAIT_OF = [_BY_TRAIT[card.id][0] if card.id in _BY_TRAIT else WHOLE_TILES for card in CURIOSITIES]
TRAIT_MEASURES = {n: _BY_TRAIT[card.id][1] for n, card in enumerate(CURIOSITIES) if card.id in _BY_TRAIT}
TILE_MEASURES = {n: _BY_TILE[card.id] for n, card in enumerate(CURIOSITIES) if card.id in _BY_TILE}
