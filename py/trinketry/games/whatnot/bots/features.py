"""Encodes a cabinet as the network's input features. tools/training/whatnot_features.h mirrors this.

No feature names a colour or a type, and none tells a cabinet from its mirror image, so what is learnt about
one cabinet holds for all that are symmetric to it.
"""

from collections.abc import Sequence

from trinketry.games.whatnot.bots.card_progress import (
    TILE_MEASURES,
    TRAIT_MEASURES,
    TRAIT_OF,
    WHOLE_TILES,
    Progress,
)
from trinketry.games.whatnot.bots.grid import (
    BARE,
    FULL,
    ONE,
    SPOILT,
    THREE_ALIKE,
    TWO_UNLIKE,
    TYPE,
    Grid,
    LineState,
    grids_of,
    lines_of,
)
from trinketry.games.whatnot.bots.odds import Bag
from trinketry.games.whatnot.bots.supply import CARD, COARSE, HINTS, LINE, NeedInputs, Supply, bare_needs
from trinketry.games.whatnot.bots.trained import known_cards
from trinketry.games.whatnot.rules.box import CURIOSITIES
from trinketry.games.whatnot.rules.components import EMPTY
from trinketry.games.whatnot.rules.position import NOBODY, Position

# Where each family of features starts, and what it tells apart.
_LINE = 0  # a line's state, its supply, and whether it is an inner line
_LINE_TIME = _LINE + 3 * 8 * 8 * 2  # a line's state and the turns left
_DEMAND = _LINE_TIME + 3 * 8 * 7  # lines that compete for one colour or type
_CELL = _DEMAND + 2 * 7 * 4  # an empty cell's row and column, and the supply of the curio that suits both
_RACE = _CELL + 2 * 8 * 8 * 5  # a card, how far off it is, and how near the rivals are
_CARD_TIME = _RACE + 16 * 7 * 7  # a card, how far off it is, and the turns left
_DETAIL = _CARD_TIME + 16 * 7 * 7  # see card_progress.py
_STAGE = _DETAIL + 16 * 72  # the table's size and the empty cells
_WONDER = _STAGE + 4 * 13  # the turns left and the supply of the Wonder's type
_BONUS = _WONDER + 7 * 8  # the turns left and the supply of crowns and dips
_PAWN = _BONUS + 7 * 8  # whose pawn is on a column
_WAIT = _PAWN + 12 * 5 * 2  # how many pawns act before this seat's next
_BAG = _WAIT + 12 * 5  # its size
_SWEEPS = _BAG + 2 * 16  # the turns left and their supply
FEATURES = _SWEEPS + 7 * 6

_LOST = 6  # the distance to a card that can no longer be met
_THREATS = (0, 0, 1, 2, 2, 3, 4)  # by the nearest rival's distance
_NEXT_TO_LEAVE, _SAFE_FOR_NOW = 5, 6  # the threats in solo


def _distance(missing: int, empties: int) -> int:
    return _LOST if missing > empties else min(missing, _LOST - 1)


class Features:
    """Describes the cabinets that one seat might build, with the rest of the table held still.

    Methods that take `out` add features to it, and return the points that are already certain. Only the cards
    that the network knows are described, by their built-in numbers and points.
    """

    def __init__(self, view: Position, seat: int, bag: Bag, cards: Sequence[int]) -> None:
        self.view, self.seat, self.supply = view, seat, Supply(bag)
        self.cards: tuple[list[tuple[int, int]], ...] = ([], [], [])  # (card, threat), by trait
        rivals = [tuple(cabinet) for other, cabinet in enumerate(view.cabinets) if other != seat]
        known = known_cards(view.box, view.players)
        for slot, dealt in enumerate(cards):
            if (card := known[dealt]) is None:
                continue
            if rivals:
                threat = _THREATS[min(_distance(self.missing(card, r), r.count(EMPTY)) for r in rivals)]
            else:
                threat = _SAFE_FOR_NOW if slot else _NEXT_TO_LEAVE
            self.cards[TRAIT_OF[card]].append((card, threat))
        self._lines: dict[int, tuple[int, int, int]] = {}
        self._bare_needs: dict[tuple[int, int], list[NeedInputs]] = {}

    def missing(self, card: int, cabinet: Grid) -> int:
        """Return how many more curios a cabinet needs for a built-in card."""
        if (trait := TRAIT_OF[card]) == WHOLE_TILES:
            return TILE_MEASURES[card](cabinet, self.supply)[0]
        grid = grids_of(cabinet)[trait]
        return TRAIT_MEASURES[card](grid, lines_of(grid, trait), self.supply.traits[trait])[0]

    def of_grid(
        self, grid: Grid, lines: Sequence[LineState], trait: int, out: list[int]
    ) -> tuple[int, list[NeedInputs]]:
        """Add the features of one grid. Return its points, and the need inputs of the trait's five values."""
        supply, empties = self.supply.traits[trait], grid.count(EMPTY)
        if (trait, empties) not in self._bare_needs:
            self._bare_needs[trait, empties] = bare_needs(self.supply, self.view.wonder, trait, empties)
        needs = self._bare_needs[trait, empties][:]
        by_time, last = _LINE_TIME + (empties + 1) // 2, len(lines) - 1
        points, wanted = 0, []
        for number, line in enumerate(lines):
            sort, supply_level, token = self._lines.get(2 * line.code + trait) or self._read(line, trait)
            out += _LINE + (sort * 8 + supply_level) * 2 + (0 < number < last), by_time + sort * 7
            points += token
            for value in line.wants:
                needs[value] += (LINE + trait * 8 + line.kind,)
            if BARE < line.kind <= THREE_ALIKE:
                wanted.append(line.value)
        if len(set(wanted)) < len(wanted):
            for value in range(5):
                if wanted.count(value) > 1:
                    demand = sum([line.missing for line in lines if line.seen == 1 << value])
                    out.append(_DEMAND + (trait * 7 + min(demand, 6)) * 4 + COARSE[supply[value]])
        for card, threat in self.cards[trait]:
            missing, _, hints = progress = TRAIT_MEASURES[card](grid, lines, supply)
            points += _of_card(card, threat, progress, empties, out)
            if 0 < missing <= empties:
                for value, hint in hints:
                    needs[value] += (CARD + card * HINTS + hint,)
        return points, needs

    def of_tiles(self, cabinet: Grid, out: list[int]) -> int:
        """Add the features of the cards that depend on whole tiles, and return their points."""
        points = 0
        for card, threat in self.cards[WHOLE_TILES]:
            progress = TILE_MEASURES[card](cabinet, self.supply)
            points += _of_card(card, threat, progress, cabinet.count(EMPTY), out)
        return points

    def of_cell(self, row: LineState, column: LineState) -> int:
        """Return the feature of the empty cell where this row and column cross."""
        exact = ONE <= row.kind <= THREE_ALIKE and ONE <= column.kind <= THREE_ALIKE
        supply_level = self.supply.curios[column.value * 5 + row.value] if exact else 0
        return (
            _CELL + (((row.seen >> self.view.wonder & 1) * 8 + row.kind) * 8 + column.kind) * 5 + supply_level
        )

    def of_stage(self, empties: int) -> list[int]:
        """Return the features of the time left and the state of the bag."""
        turns = (empties + 1) // 2
        return [
            _STAGE + (self.view.players - 1) * 13 + empties,
            _WONDER + turns * 8 + self.supply.traits[TYPE][self.view.wonder],
            _BONUS + turns * 8 + self.supply.bonuses,
            _BAG + (self.view.players > 2) * 16 + min(self.supply.size // 4, 15),
            _SWEEPS + turns * 6 + self.supply.sweeps,
        ]

    def of_pawns(self, landscape: Sequence[int], columns: Sequence[int]) -> list[int]:
        """Return the features of the turn order."""
        phase = (self.view.players - 1) * 3 + min(self.view.rounds - self.view.round, 2)
        waiting = [pawn for pawn in landscape if pawn != NOBODY]
        wait = waiting.index(self.seat) if self.seat in waiting else 4
        placed = [
            (phase * 5 + n) * 2 + (pawn == self.seat) for n, pawn in enumerate(columns) if pawn != NOBODY
        ]
        return [*(_PAWN + pawn for pawn in placed), _WAIT + phase * 5 + wait]

    def _read(self, line: LineState, trait: int) -> tuple[int, int, int]:
        """Return the line's state, the supply level of what it needs, and the points of its token."""
        supply, length = self.supply.traits[trait], line.filled + line.missing
        of_wonder = trait == TYPE and line.kind != FULL and line.seen >> self.view.wonder & 1
        supply_level = token = 0
        if line.kind == FULL:
            token = length if line.alike else length - 2 if line.unlike else 0
        elif TWO_UNLIKE <= line.kind < SPOILT:
            supply_level = min(sum(supply[value] for value in range(5) if not line.seen >> value & 1) // 2, 7)
        elif BARE < line.kind < SPOILT:
            supply_level = supply[line.value]
        reading = (trait + of_wonder) * 8 + line.kind, supply_level, token
        self._lines[2 * line.code + trait] = reading
        return reading


def _of_card(card: int, threat: int, progress: Progress, empties: int, out: list[int]) -> int:
    missing, details, _ = progress
    if not missing:
        return CURIOSITIES[card].points
    if missing > empties:
        out.append(_RACE + (card * 7 + _LOST) * 7 + threat)
        return 0
    start = (card * 7 + min(missing, _LOST - 1)) * 7
    out += _RACE + start + threat, _CARD_TIME + start + (empties + 1) // 2
    start = _DETAIL + card * 72
    for detail in details:
        out.append(start + detail)
    return 0
