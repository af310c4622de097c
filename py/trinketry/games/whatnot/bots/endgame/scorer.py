"""Scores any seat's cabinet in the last round of one position, with caching."""

from collections.abc import Sequence
from functools import cache

from trinketry.games.whatnot.bots.endgame.finishes import BLANK, NEARER, POINT, Finishes, slots_of
from trinketry.games.whatnot.bots.endgame.turn_odds import Stock, TurnOdds
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.rules.components import LINES, SPACES, has_crown, type_of
from trinketry.games.whatnot.rules.position import Position
from trinketry.games.whatnot.rules.scoring import best_token


class Scorer:
    """Computes finishes. `cards` is always a bit mask of the open cards, by their place in the deal."""

    def __init__(self, view: Position, stock: Stock) -> None:
        self._view, self.stock = view, stock
        self._dealt = [view.box.cards[card] for card in view.cards]
        self._finishes = cache(lambda cabinet: Finishes(cabinet, stock.curios, self._dealt, view.wonder))
        self.rows = cache(lambda cabinet, cards: self._finishes(cabinet).rows(cards))
        self._last_turns = cache(lambda cabinet, cards: TurnOdds(self.rows(cabinet, cards), stock))
        self.last_turn, self.finish_of = cache(self._last_turn), cache(self._finish_of)
        self.banked = cache(self._banked)

    def claims(self, cabinet: Grid, cards: int) -> tuple[int, int]:
        """Return the cards that this cabinet meets, and their points."""
        met = [slot for slot in slots_of(cards) if self._dealt[slot].is_met(list(cabinet))]
        return sum(1 << slot for slot in met), sum(self._dealt[slot].points for slot in met)

    def _last_turn(self, cabinet: Grid, cards: int) -> TurnOdds:
        return self._last_turns(cabinet, self._finishes(cabinet).within_reach(cards))

    def _finish_of(self, cabinet: Grid, cards: int) -> int:
        """Return the finish of a full cabinet."""
        claims, points = self.claims(cabinet, cards)
        tokens = [best_token(list(cabinet), line) for line in range(len(LINES))]
        points += sum(tokens) + sum(has_crown(c) + (type_of(c) == self._view.wonder) for c in cabinet)
        return points * POINT + tokens.count(0) * BLANK + claims

    def _banked(self, seat: int, columns: Sequence[int]) -> int:
        """Return the rest of the seat's score, packed as a finish: dips, landscape and earlier cards."""
        view = self._view
        points = view.dips[seat]
        points += sum(view.box.landscape[column] for column, pawn in enumerate(columns) if pawn == seat)
        points += sum(card.points for card, by in zip(self._dealt, view.claims, strict=True) if by == seat)
        return points * POINT + (SPACES - columns.index(seat)) * NEARER
