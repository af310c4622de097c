"""What this round's items are worth to each seat, and where an order of picking leaves the seat to move."""

from collections.abc import Sequence
from typing import NamedTuple

from trinketry.bots.wunderkammer.heuristic import liking
from trinketry.bots.wunderkammer.purses import WORTH
from trinketry.bots.wunderkammer.rating import as_bits, dot, ends_features, exp2, log2, purse_features
from trinketry.bots.wunderkammer.weights import weights_for
from trinketry.games.wunderkammer.components import LEFT, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules import NO_ITEM, Wunderkammer
from trinketry.games.wunderkammer.scoring import shared_at

Picks = tuple[int, ...]  # an item for each seat

_BY_THUMB, _OPEN_CATEGORY = 0.6, 0.5
_MARGIN_COUNTS = 0.005  # so that a game already won or lost is still played for points
_TIE_BREAK = 0.25  # points of margin, for or against


class Prospect(NamedTuple):
    chance: float  # of winning
    margin: float  # expected, over the best rival


class Placing(NamedTuple):
    """One item at one end of one cabinet."""

    worth: float  # its points, and those that the ends it leaves are likely to bring
    score: int
    odds: float  # the seat's odds of winning, but for its money
    ends: list[float]


class Curation:
    """Rivals are expected to pick what suits them best. The seat to move also minds what it leaves them."""

    def __init__(self, view: Wunderkammer) -> None:
        self.view, self.me, self.rounds_left = view, view.turn, ROUNDS - view.round
        self.weights = weights_for(view.players, view.payment, self.rounds_left)
        self._deck, self._scores = as_bits(view.deck), view.scores()
        self.placings = [self._options(seat) for seat in range(view.players)]
        self.appeals = [self._appeals(seat) for seat in range(view.players)]
        self.wishes = [sorted(own, key=own.__getitem__, reverse=True) for own in self.appeals]
        self._picks: dict[tuple[int, ...], list[Picks]] = {}
        self._money: dict[tuple[tuple[int, ...], int], list[float]] = {}
        self._prospects: dict[tuple[tuple[int, ...], tuple[int, ...]], Prospect] = {}

    def placing(self, seat: int, item: int, end: int) -> Placing:
        cabinet = self.view.cabinets[seat]
        kept = cabinet[-1 if end == LEFT else 0] if cabinet else item
        return self._with_ends(seat, item, kept, shared_at(cabinet, item, end))

    def wish(self, seat: int, taken: Sequence[int]) -> int:
        return next(item for item in self.wishes[seat] if item not in taken)

    def finish_picking(self, order: Sequence[int], picks: Sequence[int]) -> Picks:
        """The picks once every seat of `order` that has none has taken its wish."""
        made = list(picks)
        for seat in order:
            if made[seat] == NO_ITEM:
                made[seat] = self.wish(seat, made)
        return tuple(made)

    def after_auction(self, order: tuple[int, ...], purses: tuple[int, ...]) -> Prospect:
        if (order, purses) not in self._prospects:
            prospects = [
                self.prospect(self.placed(picks), purses, order[0]) for picks in self._my_options(order)
            ]
            self._prospects[order, purses] = max(prospects, key=lambda prospect: prospect.chance)
        return self._prospects[order, purses]

    def placed(self, picks: Picks) -> list[Placing]:
        return [own[item] for own, item in zip(self.placings, picks, strict=True)]

    def prospect(self, placed: Sequence[Placing], purses: tuple[int, ...], dealer: int) -> Prospect:
        if not self.rounds_left:
            return self._result(placed, purses)
        rivals = 0.0
        money = self._money.get((purses, dealer)) or self._money_odds(purses, dealer)
        for seat, placing in enumerate(placed):
            if seat != self.me:
                rivals += placing.odds * money[seat]
        odds = placed[self.me].odds * money[self.me] / rivals
        return Prospect(odds / (1 + odds), log2(odds) / self.weights.point)

    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int], dealer: int) -> list[float]:
        return [
            placing.score
            + dot(self.weights.points_to_come, placing.ends + purse_features(purses, dealer, seat))
            for seat, placing in enumerate(placed)
        ]

    def _options(self, seat: int) -> dict[int, Placing]:
        cabinet = self.view.cabinets[seat]
        if len(cabinet) == self.view.round:  # it has placed already
            return {NO_ITEM: self._with_ends(seat, cabinet[0], cabinet[-1], 0)}
        return {
            item: max(self.placing(seat, item, LEFT), self.placing(seat, item, RIGHT), key=lambda p: p.worth)
            for item in sorted(self.view.offer)
        }

    def _appeals(self, seat: int) -> dict[int, float]:
        """How much a rival is likely to want each item: partly by its worth, partly by a rule of thumb."""
        return {
            item: (1 - _BY_THUMB) * placing.worth
            + _BY_THUMB * max(liking(self.view, seat, item, end, _OPEN_CATEGORY) for end in (LEFT, RIGHT))
            for item, placing in self.placings[seat].items()
            if item != NO_ITEM
        }

    def _with_ends(self, seat: int, one: int, other: int, shared: int) -> Placing:
        ends, points = ends_features(one, other, self._deck), shared.bit_count()
        worth = points + dot(self.weights.ends, ends) / self.weights.point
        return Placing(
            worth, self._scores[seat] + points, exp2((self._scores[seat] + worth) * self.weights.point), ends
        )

    def _my_options(self, order: tuple[int, ...]) -> list[Picks]:
        if order not in self._picks:
            before = self.finish_picking(order[: order.index(self.me)], self.view.picks)
            self._picks[order] = [
                self.finish_picking(order, (*before[: self.me], item, *before[self.me + 1 :]))
                for item in self.wishes[self.me]
                if item not in before
            ]
        return self._picks[order]

    def _money_odds(self, purses: tuple[int, ...], dealer: int) -> list[float]:
        own, rival = self.weights.own_purse, self.weights.rival_purse
        self._money[purses, dealer] = odds = [
            exp2(dot(own if seat == self.me else rival, purse_features(purses, dealer, seat)))
            for seat in range(len(purses))
        ]
        return odds

    def _result(self, placed: Sequence[Placing], purses: tuple[int, ...]) -> Prospect:
        standings = [(placing.score, WORTH[purse]) for placing, purse in zip(placed, purses, strict=True)]
        own = standings.pop(self.me)
        top = max(standings)
        share = 1.0 if own > top else 1 / (1 + standings.count(top)) if own == top else 0.0
        margin = own[0] - top[0] or _TIE_BREAK * ((own > top) - (own < top))
        return Prospect(share + _MARGIN_COUNTS * margin, margin)
