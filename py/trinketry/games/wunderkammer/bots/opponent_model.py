"""Predicts a rival's bids and picks, with weights learnt from players of many styles.

A rival's own valuation is unknown, so each item is valued in three simple ways. A view holds no history, so a
rival's style is inferred from the money that it still has and the cards that it has laid.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from trinketry.games.wunderkammer.bots.arithmetic import dot, exp2
from trinketry.games.wunderkammer.bots.deck import FEWEST_STEPS, Ends, deck_of
from trinketry.games.wunderkammer.bots.network import BIDDER_UNIT, Weights, clip, odds_against, output
from trinketry.games.wunderkammer.bots.purses import purses_of
from trinketry.games.wunderkammer.rules.components import ROUNDS
from trinketry.games.wunderkammer.rules.game import Wunderkammer


class Values(NamedTuple):
    """Three valuations of each item on offer to one seat, in steps."""

    by_points: dict[int, int]
    by_size: dict[int, int]  # with half a point for each category then showing
    by_deck: dict[int, int]  # with what the average item would then score


class OpponentModel:
    def __init__(self, view: Wunderkammer, weights: Weights, ends: Callable[[int, int], Ends]) -> None:
        self._view, self._weights, self._ends, self._rounds_left = view, weights, ends, ROUNDS - view.round
        self._deck, self._purses = deck_of(view.box), purses_of(view.box.purse)
        numbers = self._purses.numbers
        self._money = [
            self._purses.shares[numbers[hand] + numbers[laid]]
            for hand, laid in zip(view.hands, view.laid, strict=True)
        ]
        self._values = [self._values_to(cabinet) for cabinet in view.cabinets]
        self._scores = view.scores()
        self._stakes: dict[tuple[int, ...], int] = {}
        self._bids: dict[tuple[int, int, int], int] = {}

    def pick_odds(self, seat: int) -> dict[int, float]:
        """Return the seat's relative odds of picking each item."""
        by_points, by_size, by_deck = self._values[seat]
        coefficients, pick_odds = self._weights.linear[self._rounds_left].tastes, {}
        for item, points in by_points.items():
            denied = (sum(values.by_points[item] for values in self._values) - points) / (
                len(self._values) - 1
            )
            tastes = points, by_size[item] - points, by_deck[item] - points, denied
            pick_odds[item] = exp2(dot(coefficients, tastes) / 10)
        return pick_odds

    def chance_of_raise(self, bidders: tuple[int, ...], purse: int, laid: int, cards: int) -> float:
        if bidders not in self._stakes:
            self._stakes[bidders] = self._weigh_stakes(bidders[0], sorted(bidders[1:]))
        if (bid := self._bids.get((purse, laid, cards))) is None:
            shares, counts = self._purses.shares, self._purses.cards
            bid = self._bids[purse, laid, cards] = self._weights.bid.weigh(
                shares[laid + cards] - 1,
                shares[laid],
                shares[cards] - 1,
                counts[laid],  # few cards mean a jump
                shares[purse - cards],
                counts[purse - cards],
            )
        return 1 / (1 + odds_against(output(self._stakes[bidders] + bid), BIDDER_UNIT))

    def _values_to(self, cabinet: list[int]) -> Values:
        values, later = Values({}, {}, {}), self._rounds_left > 0
        items, steps = self._view.box.items, self._deck.steps
        sides = [(cabinet[0], cabinet[-1]), (cabinet[-1], cabinet[0])] if cabinet else [(0, 0)]
        for item in sorted(self._view.offer):
            mask = items[item]
            for covered, kept in sides:
                points = steps * (mask & items.get(covered, 0)).bit_count()
                showing = mask.bit_count() + items.get(kept, 0).bit_count()
                extras = 0, steps * showing // 2, self._ends(item, kept or item).fit
                for best, extra in zip(values, extras, strict=True):
                    value = points + later * extra
                    best[item] = max(best.get(item, value), value)
        return values

    def _weigh_stakes(self, seat: int, others: list[int]) -> int:
        count, rounds_left, money = len(others) + 1, self._rounds_left, self._money[seat]
        by_points, by_size, by_deck = self._values[seat]
        taken: list[int] = []
        for other in others:
            taken.append(_favourite(self._values[other].by_deck, taken))
        purses = [self._money[other] for other in others]
        leader = max(score for other, score in enumerate(self._scores) if other != seat)
        return self._weights.stakes.weigh(
            (count > 2) * 7 + rounds_left,
            count - 2,
            (_gap(by_deck, 2) + 1) // 2,
            (_gap(by_deck, count) + 1) // 2,
            _gap(by_size, 2) // 5,
            _gap(by_size, count) // 5,
            (_gap(by_points, 2) + 9) // 10,
            (_gap(by_points, count) + 9) // 10,
            (max(by_deck.values()) - by_deck[_favourite(by_deck, taken)] + 1) // 2,  # what a pass would lose
            (max(_gap(self._values[other].by_deck, count) for other in others) + 1) // 2,
            (rounds_left > 0) * 7 + clip(self._deck.tens(self._scores[seat] - leader), 3),
            money,
            rounds_left * 5 + max(money - 1, 0) // 4,
            (max(purses) + 2) // 3,
            (min(purses) + 2) // 3,
            money - max(purses) + 3,
            self._deck.steps - FEWEST_STEPS,
            self._purses.coarseness,
        )


def _favourite(values: dict[int, int], taken: Iterable[int]) -> int:
    return max((item for item in values if item not in taken), key=values.__getitem__)


def _gap(values: dict[int, int], rank: int) -> int:
    """Return how far the best item is above the one of that rank, counting from 1."""
    ordered = sorted(values.values())
    return ordered[-1] - ordered[-rank]
