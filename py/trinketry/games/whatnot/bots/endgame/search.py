"""Values the rest of the last round for the seat to move: its margin, plus a bonus if it wins."""

from collections.abc import Iterable
from functools import cache, partial

from trinketry.games.whatnot.bots.endgame.finishes import CLAIMS, POINT
from trinketry.games.whatnot.bots.endgame.rivals import Rivals
from trinketry.games.whatnot.bots.endgame.scorer import Scorer
from trinketry.games.whatnot.bots.endgame.state import BestRival, EndgameState
from trinketry.games.whatnot.bots.endgame.turn_odds import Odds, Stock
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.odds import likely_bag
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import EMPTY, SWEEP, is_curio
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Position


class EndgameSearch:
    """Caches values for a whole turn, which it can because it does not read the seat's own cabinet."""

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
        finished = BestRival({max(standings, default=0): 1.0})
        self._state = EndgameState(tuple(waiting), tuple(view.columns), cards, (), 0, finished)
        self._options, self._in_column = cache(self._options_at), cache(self._for_points)
        self.before_last_turn = cache(self._before_last_turn)

    def state(self, outdoors: Iterable[int], unseen: int = 0) -> EndgameState:
        return self._state._replace(known=tuple(sorted(outdoors)), unseen=unseen)

    def worth(self, win_bonus: float, state: EndgameState, finish: int) -> float:
        """Return the value of the seat's finish, when its final turn has left this state."""
        rivals = self._rivals.after(state.less_cards(finish & CLAIMS))
        return rivals.worth(
            win_bonus, (finish & ~CLAIMS) + self.scorer.banked(self._view.turn, state.columns)
        )

    def with_column(self, win_bonus: float, cabinet: Grid, state: EndgameState, column: int) -> float:
        """Return the value of playing the final turn in this column, as well as it can be played."""
        moved = state.moved(column)
        utility = cache(partial(self.worth, win_bonus, moved.leaving(column, state.known)))
        odds = self.scorer.last_turn(cabinet, state.cards).odds(state.offer(column), utility)
        return self._mean_worth(win_bonus, moved, column, odds, 0)

    def _before_last_turn(self, win_bonus: float, cabinet: Grid, state: EndgameState, dips: int = 0) -> float:
        """Return the value of ending the penultimate turn with this cabinet and state."""
        claims, points = self.scorer.claims(cabinet, state.cards)
        value, in_column = 0.0, partial(self._in_column, win_bonus, cabinet, points + dips)
        for then, chance in self._rivals.before(state.less_cards(claims)).items():
            value += chance * max(in_column(*option) for option in self._options(then))
        return value

    def _options_at(self, state: EndgameState) -> list[tuple[EndgameState, int]]:
        """List each free column, with the state once the pawn is on it."""
        if self._view.players == 1:  # where the Rival stands no longer matters, so more states can merge
            bare = state._replace(columns=tuple(max(pawn, NOBODY) for pawn in state.columns))
            return [(bare.moved(column), column) for column in state.free()]
        return [(state.moved(column), column) for column in state.free()]

    def _for_points(
        self, win_bonus: float, cabinet: Grid, points: int, moved: EndgameState, column: int
    ) -> float:
        odds = self.scorer.last_turn(cabinet, moved.cards).odds(moved.offer(column))
        return self._mean_worth(win_bonus, moved, column, odds, points)

    def _mean_worth(
        self, win_bonus: float, moved: EndgameState, column: int, odds: dict[Grid, Odds], points: int
    ) -> float:
        value, banked = 0.0, points * POINT + self.scorer.banked(self._view.turn, moved.columns)
        for left, some in odds.items():
            state, rivals = moved.leaving(column, left) if moved.waiting else moved, {}
            for finish, chance in some.items():
                if (claims := finish & CLAIMS) not in rivals:
                    rivals[claims] = self._rivals.after(state.less_cards(claims))
                value += chance * rivals[claims].worth(win_bonus, finish - claims + banked)
        return value


def _bag(view: Position) -> list[int]:
    """Return the tiles to draw from. For the game's last turn four are enough, without the discards."""
    others = sum(cabinet.count(EMPTY) for seat, cabinet in enumerate(view.cabinets) if seat != view.turn)
    is_last = not others and view.cabinets[view.turn].count(EMPTY) <= 2
    return view.bag if is_last and view.bag_size() >= 4 and any(view.bag[:SWEEP]) else likely_bag(view)


_latest: dict[tuple[WhatnotBox, str], EndgameSearch] = {}


def endgame_for(view: Position, effort: int) -> EndgameSearch:
    """Return the search for this position, shared by the decisions of one turn to save time."""
    bag, in_sight = _bag(view)[:], set(filter(is_curio, (*view.outdoors, *view.hand, view.held)))
    rivals = [cabinet for seat, cabinet in enumerate(view.cabinets) if seat != view.turn]
    state = view.turn, view.landscape, view.columns, view.cards, view.claims, view.wonder, view.dips
    key = view.box, repr((bag, view.rival_cards, rivals, state, effort))
    if key not in _latest or not in_sight.issubset(_latest[key].scorer.stock.places):
        _latest.clear()
        _latest[key] = EndgameSearch(view, Stock(bag, in_sight), effort)
    return _latest[key]
