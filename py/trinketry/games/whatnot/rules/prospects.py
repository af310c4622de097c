"""What putting a curio in a cell would complete, keep going or spoil."""

from typing import NamedTuple

from trinketry.engine.protocol import Fact
from trinketry.games.whatnot.rules.components import EMPTY
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.scoring import best_token, is_full, lines_through, traits


class LineProspect(NamedTuple):
    line: int
    points: int  # the most that it can then earn; 0 if this curio spoils it
    is_complete: bool
    is_alike: bool


class Prospect(NamedTuple):
    cell: int
    lines: list[LineProspect]  # those that were begun, and not yet spoilt
    cards: list[int]
    card_points: int

    @property
    def points(self) -> int:
        """What its tokens and cards come to at the end of the turn."""
        return self.card_points + sum(line.points for line in self.lines if line.is_complete)


def prospect(state: Whatnot, seat: int, curio: int, cell: int) -> Prospect:
    before = state.cabinets[seat]
    after = [*before[:cell], curio, *before[cell + 1 :]]
    lines = [
        LineProspect(line, best_token(after, line), is_full(after, line), len(set(traits(after, line))) == 1)
        for line in lines_through(cell)
        if traits(before, line) and best_token(before, line)
    ]
    deck = state.box.cards
    cards = [
        card for card in state.open_cards() if deck[card].is_met(after) and not deck[card].is_met(before)
    ]
    return Prospect(cell, lines, cards, sum(deck[card].points for card in cards))


def prospects(state: Whatnot, seat: int, curio: int) -> list[Prospect]:
    """Return the prospect of placing the curio in each empty cell."""
    cells = [cell for cell, tile in enumerate(state.cabinets[seat]) if tile == EMPTY]
    return [prospect(state, seat, curio, cell) for cell in cells]


def facts_of(curio: int, outlook: Prospect) -> list[Fact]:
    """List a placing's effects, best first. `piece` is a card or the curio, and `place` is a line."""
    lines = sorted(outlook.lines, key=lambda line: (not line.points, not line.is_complete, -line.points))
    cards = [Fact("claims", card) for card in outlook.cards]
    return cards + [Fact(_effect_on(line), curio, line.line, line.points) for line in lines]


def _effect_on(line: LineProspect) -> str:
    if not line.points:
        return "spoils"
    if line.is_complete:
        return "completes"
    return "keeps alike" if line.is_alike else "keeps different"
