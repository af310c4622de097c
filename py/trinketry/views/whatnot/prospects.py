"""What putting a curio in a cell would complete, keep going or spoil."""

from typing import NamedTuple

from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.curiosities import CURIOSITIES
from trinketry.games.whatnot.rules import Whatnot
from trinketry.games.whatnot.scoring import best_token, is_full, lines_through, traits


class LineProspect(NamedTuple):
    line: int
    points: int  # the most that it can then earn; 0 if this curio spoils it
    is_complete: bool
    is_alike: bool


class Prospect(NamedTuple):
    cell: int
    lines: list[LineProspect]  # those that were begun, and not yet spoilt
    cards: list[int]

    @property
    def card_points(self) -> int:
        return sum(CURIOSITIES[card].points for card in self.cards)

    @property
    def merit(self) -> int:
        """A rough rank among cells, for choosing which to mention."""
        lines = (line.points * (2 if line.is_complete else 1) if line.points else -2 for line in self.lines)
        return 2 * self.card_points + sum(lines)


def prospect(state: Whatnot, seat: int, curio: int, cell: int) -> Prospect:
    before = state.cabinets[seat]
    after = [*before[:cell], curio, *before[cell + 1 :]]
    lines = [
        LineProspect(line, best_token(after, line), is_full(after, line), len(set(traits(after, line))) == 1)
        for line in lines_through(cell)
        if traits(before, line) and best_token(before, line)
    ]
    tests = [(card, CURIOSITIES[card].is_met) for card in state.open_cards()]
    return Prospect(cell, lines, [card for card, is_met in tests if is_met(after) and not is_met(before)])


def best_prospect(state: Whatnot, seat: int, curio: int) -> Prospect | None:
    cells = [cell for cell, tile in enumerate(state.cabinets[seat]) if tile == EMPTY]
    return max((prospect(state, seat, curio, cell) for cell in cells), key=lambda p: p.merit, default=None)
