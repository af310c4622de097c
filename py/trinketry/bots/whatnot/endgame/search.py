"""What the rest of the last round is worth to the seat to move: its margin, and a stake more for a win."""

from collections.abc import Iterable
from functools import cache, partial

from trinketry.bots.whatnot.endgame.finishes import CLAIMS, POINT
from trinketry.bots.whatnot.endgame.rivals import Rivals
from trinketry.bots.whatnot.endgame.scorer import Scorer
from trinketry.bots.whatnot.endgame.state import Standings, Table
from trinketry.bots.whatnot.endgame.turn_odds import Odds, Stock
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.odds import likely_bag
from trinketry.games.whatnot.box import WhatnotBox
from trinketry.games.whatnot.components import EMPTY, SWEEP, is_curio
from trinketry.games.whatnot.position import NOBODY, RIVAL, Position


class Reckoner:
    """It reads nothing of the seat's own cabinet, so it serves for a whole turn."""

    def __init__(self, view: Position, stock: Stock, effort: int) -> None:
        self._view = view = view.copy()
        self.scorer = Scorer(view, stock)
        self._rivals = Rivals(view, self.scorer, effort)
        waiting = [pawn for pawn in view.landscape if pawn != NOBODY]
        while waiting and waiting[-1] == RIVAL:
            waiting.pop()
        standings = [
            self.scorer.finish_of(tuple(cabinet), 0) + self.scorer.banked(seat, tuple(view.columns))
            for seat, cabinet in enumerate(view.cabinets)
            if EMPTY not in cabinet
        ]
        cards = sum(1 << slot for slot, holder in enumerate(view.claims) if holder == NOBODY)
        finished = Standings({max(standings, default=0): 1.0})
        self._table = Table(tuple(waiting), tuple(view.columns), cards, (), 0, finished)
        self._options, self._in_column = cache(self._options_at), cache(self._for_points)
        self.before_last_turn = cache(self._before_last_turn)

    def table(self, outdoors: Iterable[int], unseen: int = 0) -> Table:
        return self._table._replace(known=tuple(sorted(outdoors)), unseen=unseen)

    def worth(self, stake: float, table: Table, finish: int) -> float:
        """Of the seat's finish, with any further points added, once its last turn has left this table."""
        rivals = self._rivals.after(table.less_cards(finish & CLAIMS))
        return rivals.worth(stake, (finish & ~CLAIMS) + self.scorer.banked(self._view.turn, table.columns))

    def with_column(self, stake: float, cabinet: Grid, table: Table, column: int) -> float:
        """Of the last turn in this column, when each choice in it is made for the stake."""
        moved = table.moved(column)
        liking = cache(partial(self.worth, stake, moved.leaving(column, table.known)))
        odds = self.scorer.last_turn(cabinet, table.cards).odds(table.pool(column), liking)
        return self._mean_worth(stake, moved, column, odds, 0)

    def _before_last_turn(self, stake: float, cabinet: Grid, table: Table, dips: int = 0) -> float:
        """Of ending the last turn but one with this cabinet and table."""
        claims, points = self.scorer.claims(cabinet, table.cards)
        value, in_column = 0.0, partial(self._in_column, stake, cabinet, points + dips)
        for then, chance in self._rivals.before(table.less_cards(claims)).items():
            value += chance * max(in_column(*option) for option in self._options(then))
        return value

    def _options_at(self, table: Table) -> list[tuple[Table, int]]:
        """Each free column, with the table once the pawn is on it."""
        if self._view.players == 1:  # where the Rival stands no longer matters, so many tables are alike
            bare = table._replace(columns=tuple(max(pawn, NOBODY) for pawn in table.columns))
            return [(bare.moved(column), column) for column in table.free()]
        return [(table.moved(column), column) for column in table.free()]

    def _for_points(self, stake: float, cabinet: Grid, points: int, moved: Table, column: int) -> float:
        odds = self.scorer.last_turn(cabinet, moved.cards).odds(moved.pool(column))
        return self._mean_worth(stake, moved, column, odds, points)

    def _mean_worth(
        self, stake: float, moved: Table, column: int, odds: dict[Grid, Odds], points: int
    ) -> float:
        value, banked = 0.0, points * POINT + self.scorer.banked(self._view.turn, moved.columns)
        for left, some in odds.items():
            table, rivals = moved.leaving(column, left) if moved.waiting else moved, {}
            for finish, chance in some.items():
                if (claims := finish & CLAIMS) not in rivals:
                    rivals[claims] = self._rivals.after(table.less_cards(claims))
                value += chance * rivals[claims].worth(stake, finish - claims + banked)
        return value


def _bag(view: Position) -> list[int]:
    """The game's last turn seldom draws more than four, so a low bag does for it without the discards."""
    others = sum(cabinet.count(EMPTY) for seat, cabinet in enumerate(view.cabinets) if seat != view.turn)
    is_last = not others and view.cabinets[view.turn].count(EMPTY) <= 2
    return view.bag if is_last and view.bag_size() >= 4 and any(view.bag[:SWEEP]) else likely_bag(view)


_latest: dict[tuple[WhatnotBox, str], Reckoner] = {}


def reckoner_for(view: Position, effort: int) -> Reckoner:
    """A turn's decisions share it. What was asked before can change an answer's cost, and nothing else."""
    bag, in_sight = _bag(view)[:], set(filter(is_curio, (*view.outdoors, *view.hand, view.held)))
    rivals = [cabinet for seat, cabinet in enumerate(view.cabinets) if seat != view.turn]
    table = view.turn, view.landscape, view.columns, view.cards, view.claims, view.wonder, view.dips
    key = view.box, repr((bag, view.rival_cards, rivals, table, effort))
    if key not in _latest or not in_sight.issubset(_latest[key].scorer.stock.places):
        _latest.clear()
        _latest[key] = Reckoner(view, Stock(bag, in_sight), effort)
    return _latest[key]
