"""The round model for any box, from the items left in the deck and each seat's share of the money."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import sqrt

from trinketry.games.wunderkammer.bots.arithmetic import exp2, log2
from trinketry.games.wunderkammer.bots.heuristic import placing_value
from trinketry.games.wunderkammer.bots.round_model import Forecast, Payoff, Placing, RoundModel
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules.game import Wunderkammer

# Tuned against `medium`, over many boxes. A spread is the standard deviation of a pair of items' points.
_CARRY_OVER = 0.35  # how much of the ends' value in the next round carries over to the later ones
_MONEY = 1.5  # spreads a round, between having all of the money and none
_TIE_BREAK = 1.0  # points, likewise
_FLOOR = 0.1  # of a purse, added to each so that the last card is not priceless
_BID_FACTOR = 2.5  # a rival is as likely to raise as not at this many times the fair total
_HEURISTIC_WEIGHT, _OPEN_CATEGORY = 0.6, 0.5  # the heuristic's share of a rival's values; its setting
_PICK_SHARPNESS = 6.0  # doublings of the odds that a rival picks an item, for each point that it is worth
_HARD_NOISE = 1.0  # spreads

_GRAIN = 4096  # so that ends of equal worth tie exactly, and a hint can say which will be chosen
_LEAST_SPREAD = 0.25  # so that a deck of like items still has finite odds


class UntrainedModel(RoundModel):
    bid_cutoffs, pick_cutoff = (0.05, 0.3), 1.0

    def __init__(self, view: Wunderkammer, me: int) -> None:
        rounds_left = ROUNDS - view.round
        self._items = view.box.items
        self._deck = Counter(self._items[item] for item in view.deck)
        self._fits: dict[int, list[int]] = {}
        self._usual, spread = _usual_fit(view.box)
        self._carry_over = min(rounds_left, 1) + _CARRY_OVER * min(max(rounds_left - 1, 0), 2) / 2
        self._all_money = _MONEY * spread * rounds_left + _TIE_BREAK
        self._spread = spread
        self.noise = _HARD_NOISE * spread
        self._money_odds, self._stake = cache(self._odds_of_money), cache(self._stake_of)
        super().__init__(view, me, 1.6 / (spread * sqrt(rounds_left)) if rounds_left else 1.0)

    def ends_value(self, one: int, other: int) -> float:
        if not self._carry_over:
            return 0.0
        best = map(max, self._fit(one), self._fit(other))
        total = sum(points * count for points, count in zip(best, self._deck.values(), strict=True))
        ends_value = self._carry_over * (total / self._deck.total() - self._usual)
        return round(ends_value * _GRAIN) / _GRAIN

    def pick_odds(self, seat: int) -> dict[int, float]:
        return {item: exp2(_PICK_SHARPNESS * value) for item, value in self._values(seat).items()}

    def chance_of_raise(self, bidders: tuple[int, ...], purse: int, laid: int, cards: int) -> float:
        worth = self.purses.worth
        fair = (self._stake(bidders[0], len(bidders)) + 0.1) * worth[purse + laid] / (self.rounds_left + 1)
        cost_ratio = worth[cards if self.view.payment == "all" else laid + cards] / (fair * _BID_FACTOR)
        return 1 / (1 + cost_ratio * cost_ratio * cost_ratio)

    def forecast(self, placed: Sequence[Placing]) -> Forecast:
        odds = [exp2((score + p.worth) * self.point) for score, p in zip(self.scores, placed, strict=True)]
        rivals = [seat for seat in range(len(placed)) if seat != self.me]

        def with_money(purses: tuple[int, ...], _dealer: int) -> Payoff:
            money, against = self._money_odds(purses), 0.0
            for seat in rivals:
                against += odds[seat] * money[seat]
            against /= odds[self.me] * money[self.me]
            return Payoff(1 / (1 + against), -log2(against) / self.point)

        return with_money

    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int]) -> list[float]:
        if not self.rounds_left:
            return [float(placing.score) for placing in placed]
        # Having a choice of items is worth more at a larger table.
        a_round = self._usual + self._spread * (0.4 + 0.08 * self.view.players)
        return [
            max(float(placing.score), score + placing.worth + money + a_round * self.rounds_left)
            for score, placing, money in zip(self.scores, placed, self._money_points(purses), strict=True)
        ]

    def _values(self, seat: int) -> dict[int, float]:
        """Estimate a rival's value for each item, as a blend of this model's and the heuristic's."""
        return {
            item: (1 - _HEURISTIC_WEIGHT) * placing.worth
            + _HEURISTIC_WEIGHT
            * max(placing_value(self.view, seat, item, end, _OPEN_CATEGORY) for end in (LEFT, RIGHT))
            for item, placing in self.placings[seat].items()
        }

    def _stake_of(self, seat: int, bidders: int) -> float:
        """Return how far the seat's best item is above those that a pass may leave it."""
        values = sorted(self._values(seat).values(), reverse=True)
        return values[0] - (values[bidders - 1] + values[bidders - 2]) / 2

    def _odds_of_money(self, purses: tuple[int, ...]) -> list[float]:
        """Return the factor by which each seat's money multiplies its odds of winning."""
        return [exp2(self.point * points) for points in self._money_points(purses)]

    def _fit(self, item: int) -> list[int]:
        """Return what each kind of item in the deck would score beside this one."""
        if item not in self._fits:
            self._fits[item] = [(self._items[item] & mask).bit_count() for mask in self._deck]
        return self._fits[item]

    def _money_points(self, purses: Sequence[int]) -> list[float]:
        """Convert money to points. It only buys an earlier pick, so only relative wealth counts."""
        floor = self.view.box.purse.total * _FLOOR
        money = [self.purses.worth[purse] + floor for purse in purses]
        points = []
        for own in money:
            shares = -0.5  # its share against itself
            for other in money:
                shares += own / (own + other)
            points.append(self._all_money * (shares / (len(money) - 1) - 0.5))
        return points


@lru_cache(maxsize=8)
def _usual_fit(box: WunderkammerBox) -> tuple[float, float]:
    """Return the mean and the spread (standard deviation) of what two items score side by side."""
    scores = [(one & other).bit_count() for one, other in combinations(box.items.values(), 2)]
    mean, square = sum(scores) / len(scores), sum(score * score for score in scores) / len(scores)
    return mean, max(sqrt(max(square - mean * mean, 0.0)), _LEAST_SPREAD)
