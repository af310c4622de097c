"""What this round's items are worth to each seat, and where an order of picking leaves the seat to move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from trinketry.bots.wunderkammer.heuristic import liking
from trinketry.bots.wunderkammer.purses import purses_of
from trinketry.bots.wunderkammer.rating import exp2, log2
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


class Curation(ABC):
    """Rivals are expected to pick what suits them best. The seat to move also minds what it leaves them.

    A subclass says what ends and money are worth, and how rivals bid.
    """

    rare: tuple[float, float]  # an auction's line less likely than this is not followed; and after a jump bid
    error: float  # in points, by which `hard` misjudges

    def __init__(self, view: Wunderkammer, me: int, point: float) -> None:
        self.view, self.me, self.rounds_left = view, me, ROUNDS - view.round
        self.point = point  # what a point adds to the base-2 logarithm of the odds of winning
        self.purses, self._scores = purses_of(view.box.purse), view.scores()
        self.placings = [self._options(seat) for seat in range(view.players)]
        self.appeals = [self._appeals(seat) for seat in range(view.players)]
        self.wishes = [sorted(own, key=own.__getitem__, reverse=True) for own in self.appeals]
        self._picks: dict[tuple[int, ...], list[Picks]] = {}
        self._money: dict[tuple[tuple[int, ...], int], list[float]] = {}
        self._prospects: dict[tuple[tuple[int, ...], tuple[int, ...]], Prospect] = {}

    @abstractmethod
    def judge_ends(self, one: int, other: int) -> tuple[float, list[float]]:
        """The points that these ends are worth, and the features that say so."""

    @abstractmethod
    def money_odds(self, purses: tuple[int, ...], dealer: int) -> list[float]:
        """What each seat's money multiplies its odds by."""

    @abstractmethod
    def chance_of_raise(self, bidders: int, at_risk: float, fair: float, laid: int, total: int) -> float:
        """For a rival whose situation is as habits.py describes."""

    @abstractmethod
    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int], dealer: int) -> list[float]:
        """Each seat's, at the end of the game."""

    def placing(self, seat: int, item: int, end: int) -> Placing:
        cabinet = self.view.cabinets[seat]
        kept = cabinet[-1 if end == LEFT else 0] if cabinet else item
        return self._with_ends(seat, item, kept, shared_at(self.view.box, cabinet, item, end).bit_count())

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

    def after_round(self, state: Wunderkammer) -> Prospect:
        """Once this round has been played out to that state."""
        placed = [
            self._with_ends(seat, cabinet[0], cabinet[-1], score - self._scores[seat])
            for seat, (cabinet, score) in enumerate(zip(state.cabinets, state.scores(), strict=True))
        ]
        return self.prospect(placed, tuple(self.purses.numbers[hand] for hand in state.hands), state.dealer)

    def placed(self, picks: Picks) -> list[Placing]:
        return [own[item] for own, item in zip(self.placings, picks, strict=True)]

    def prospect(self, placed: Sequence[Placing], purses: tuple[int, ...], dealer: int) -> Prospect:
        if not self.rounds_left:
            return self._result(placed, purses)
        rivals = 0.0
        if not (money := self._money.get((purses, dealer))):
            money = self._money[purses, dealer] = self.money_odds(purses, dealer)
        for seat, placing in enumerate(placed):
            if seat != self.me:
                rivals += placing.odds * money[seat]
        odds = placed[self.me].odds * money[self.me] / rivals
        return Prospect(odds / (1 + odds), log2(odds) / self.point)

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

    def _with_ends(self, seat: int, one: int, other: int, points: int) -> Placing:
        promise, ends = self.judge_ends(one, other)
        worth = points + promise
        return Placing(
            worth, self._scores[seat] + points, exp2((self._scores[seat] + worth) * self.point), ends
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

    def _result(self, placed: Sequence[Placing], purses: tuple[int, ...]) -> Prospect:
        worth = self.purses.worth
        standings = [(placing.score, worth[purse]) for placing, purse in zip(placed, purses, strict=True)]
        own = standings.pop(self.me)
        top = max(standings)
        share = 1.0 if own > top else 1 / (1 + standings.count(top)) if own == top else 0.0
        margin = own[0] - top[0] or _TIE_BREAK * ((own > top) - (own < top))
        return Prospect(share + _MARGIN_COUNTS * margin, margin)
