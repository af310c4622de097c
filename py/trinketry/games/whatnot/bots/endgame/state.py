"""The state of the game between two turns of the last round."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from trinketry.games.whatnot.bots.columns import DRAWS, FRESH, ONE_OF_EACH, PRIVATE
from trinketry.games.whatnot.bots.endgame.finishes import POINT
from trinketry.games.whatnot.bots.endgame.turn_odds import Odds, TileOffer, mean_of
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.rules.position import NOBODY


class BestRival:
    """The distribution of the best rival's final score: its finish, plus its banked points."""

    def __init__(self, odds: Odds) -> None:
        self.odds, self.worth = odds, cache(self._worth)

    def _worth(self, win_bonus: float, own: int) -> float:
        """Return the expected margin in points, plus `win_bonus` times the chance of winning."""
        return mean_of(self.odds, lambda rival: own // POINT - rival // POINT + win_bonus * (own > rival))

    def with_rival(self, odds: Odds) -> "BestRival":
        best: Odds = defaultdict(float)
        for standing, chance in self.odds.items():
            for other, other_chance in odds.items():
                best[max(standing, other)] += chance * other_chance
        return BestRival(best)


class EndgameState(NamedTuple):
    """What the rest of the round depends on. It is hashable, so that values can be cached by it."""

    waiting: tuple[int, ...]  # the pawns still to act
    columns: tuple[int, ...]
    cards: int  # a bit for each open one, by its place in the deal
    known: Grid  # the tiles outdoors, in order
    unseen: int  # how many more will be there
    finished: BestRival  # of the rivals that have no turn left
    rolled_out: tuple[Grid, int] | None = None  # the rival's cabinet after a rollout, and its new points

    def free(self) -> list[int]:
        return [column for column, pawn in enumerate(self.columns) if pawn == NOBODY]

    def offer(self, column: int) -> TileOffer:
        """Return the tiles that a column offers. Unseen tiles outdoors count as draws."""
        if column in (PRIVATE, FRESH):
            return TileOffer((), DRAWS[column], is_private=column == PRIVATE)
        return TileOffer(self.known, DRAWS[column] + self.unseen, takes_a_draw=column == ONE_OF_EACH)

    def moved(self, column: int) -> "EndgameState":
        columns = (*self.columns[:column], self.waiting[0], *self.columns[column + 1 :])
        return self._replace(waiting=self.waiting[1:], columns=columns)

    def leaving(self, column: int, left: Grid) -> "EndgameState":
        """Return the state after a turn in this column that leaves these of the known tiles."""
        if column == PRIVATE:
            return self
        offer = self.offer(column)
        return self._replace(known=left, unseen=max(len(offer.known) + offer.draws - 2 - len(left), 0))

    def with_outdoors(self, tiles: list[int]) -> "EndgameState":
        """Return the state after a sampled turn. Tiles that it drew stay unseen, so fewer states differ."""
        known = tuple(
            tile for n, tile in enumerate(self.known) if self.known[: n + 1].count(tile) <= tiles.count(tile)
        )
        return self._replace(known=known, unseen=len(tiles) - len(known))

    def less_cards(self, claims: int) -> "EndgameState":
        return self._replace(cards=self.cards & ~claims) if claims else self
