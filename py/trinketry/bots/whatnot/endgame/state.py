"""The table between two turns of the last round."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from trinketry.bots.whatnot.columns import DRAWS, FRESH, ONE_OF_EACH, PRIVATE
from trinketry.bots.whatnot.endgame.finishes import POINT
from trinketry.bots.whatnot.endgame.turn_odds import Odds, Pool, mean_of
from trinketry.bots.whatnot.grid import Grid
from trinketry.games.whatnot.position import NOBODY


class Standings:
    """The odds of the best rival's standing, which is a finish with all that the rival has banked."""

    def __init__(self, odds: Odds) -> None:
        self.odds, self.worth = odds, cache(self._worth)

    def _worth(self, stake: float, own: int) -> float:
        """The expected margin in points, and `stake` more for a win."""
        return mean_of(self.odds, lambda rival: own // POINT - rival // POINT + stake * (own > rival))

    def with_rival(self, odds: Odds) -> "Standings":
        best: Odds = defaultdict(float)
        for standing, chance in self.odds.items():
            for other, other_chance in odds.items():
                best[max(standing, other)] += chance * other_chance
        return Standings(best)


class Table(NamedTuple):
    waiting: tuple[int, ...]  # the pawns still to act
    columns: tuple[int, ...]
    cards: int  # a bit for each open one, by its place in the deal
    known: Grid  # the tiles outdoors, in order
    unseen: int  # how many more will be there
    finished: Standings  # of the rivals that have no turn left
    sketched: tuple[Grid, int] | None = (
        None  # the rival's cabinet after a sketched turn, and points it banked
    )

    def free(self) -> list[int]:
        return [column for column, pawn in enumerate(self.columns) if pawn == NOBODY]

    def pool(self, column: int) -> Pool:
        """Tiles that are outdoors but unseen count as draws."""
        if column in (PRIVATE, FRESH):
            return Pool((), DRAWS[column], is_private=column == PRIVATE)
        return Pool(self.known, DRAWS[column] + self.unseen, takes_a_draw=column == ONE_OF_EACH)

    def moved(self, column: int) -> "Table":
        columns = (*self.columns[:column], self.waiting[0], *self.columns[column + 1 :])
        return self._replace(waiting=self.waiting[1:], columns=columns)

    def leaving(self, column: int, left: Grid) -> "Table":
        """After a turn in this column that leaves these of the known tiles."""
        if column == PRIVATE:
            return self
        pool = self.pool(column)
        return self._replace(known=left, unseen=max(len(pool.known) + pool.draws - 2 - len(left), 0))

    def with_outdoors(self, tiles: list[int]) -> "Table":
        """After a sampled turn. Tiles that it drew stay unseen, so that few tables differ."""
        known = tuple(
            tile for n, tile in enumerate(self.known) if self.known[: n + 1].count(tile) <= tiles.count(tile)
        )
        return self._replace(known=known, unseen=len(tiles) - len(known))

    def less_cards(self, claims: int) -> "Table":
        return self._replace(cards=self.cards & ~claims) if claims else self
