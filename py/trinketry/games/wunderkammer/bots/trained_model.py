"""The round model for the built-in box, which uses the learnt weights."""

from collections.abc import Sequence
from functools import cache, partial

from trinketry.games.wunderkammer.bots.arithmetic import dot, exp2, log2
from trinketry.games.wunderkammer.bots.ends import Ends, as_bits, describe_ends
from trinketry.games.wunderkammer.bots.network import (
    VALUE_UNIT,
    Weights,
    clip,
    odds_against,
    output,
    weights_for,
)
from trinketry.games.wunderkammer.bots.opponent_model import OpponentModel
from trinketry.games.wunderkammer.bots.purses import purses_of
from trinketry.games.wunderkammer.bots.round_model import Forecast, Payoff, Placing, RoundModel
from trinketry.games.wunderkammer.rules.box import BUILT_IN
from trinketry.games.wunderkammer.rules.components import ROUNDS
from trinketry.games.wunderkammer.rules.game import Wunderkammer

_HARD_NOISE = {"winner": 0.48, "all": 0.82}  # each puts hard about midway between medium and expert
_BID_CUTOFFS = {2: (0.004, 0.01), 3: (0.004, 0.02), 4: (0.01, 0.04), 5: (0.02, 0.08)}  # by the players
_PICK_CUTOFFS = {2: 0.04, 3: 0.04, 4: 0.12, 5: 0.25}


class TrainedModel(RoundModel):
    def __init__(self, view: Wunderkammer, me: int) -> None:
        weights, rounds_left = weights_for(view.players, view.payment), ROUNDS - view.round
        self.noise = _HARD_NOISE[view.payment]
        self.bid_cutoffs, self.pick_cutoff = _BID_CUTOFFS[view.players], _PICK_CUTOFFS[view.players]
        self._linear = weights.linear[rounds_left]
        self._ends = cache(partial(describe_ends, deck=as_bits(view.deck)))
        self._opponents = OpponentModel(view, weights, self._ends)
        self._value_network = ValueNetwork(weights, view.players, me, rounds_left, len(view.deck))
        self._weigh_money = cache(self._value_network.of_money)
        super().__init__(view, me, self._linear.point)

    def ends_value(self, one: int, other: int) -> float:
        return dot(self._linear.ends, self._ends(one, other).features) / self.point

    def pick_odds(self, seat: int) -> dict[int, float]:
        return self._opponents.pick_odds(seat)

    def chance_of_raise(self, bidders: tuple[int, ...], purse: int, laid: int, cards: int) -> float:
        return self._opponents.chance_of_raise(bidders, purse, laid, cards)

    def forecast(self, placed: Sequence[Placing]) -> Forecast:
        """Sum each rival's odds of beating this seat: the odds from its lead, times the network's."""
        ends = [self._ends(*placing.ends) for placing in placed]
        cabinets = self._value_network.of_cabinets([placing.score for placing in placed], ends)
        worths = [score + placing.worth for score, placing in zip(self.scores, placed, strict=True)]
        leads = [exp2(self.point * (worths[rival] - worths[self.me])) for rival in self._value_network.rivals]
        at_evens, doubling = self._linear.margin

        def with_money(purses: tuple[int, ...], dealer: int) -> Payoff:
            against = 0.0
            for lead, cabinet, money in zip(leads, cabinets, self._weigh_money(purses, dealer), strict=True):
                against += lead * odds_against(output(cabinet + money), VALUE_UNIT)
            return Payoff(1 / (1 + against), at_evens - doubling * log2(against))

        return with_money

    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int]) -> list[float]:
        money = [self.purses.worth[purse] for purse in purses]
        mean, weights = sum(money) / len(money), self._linear.to_come
        return [
            placing.score + dot(weights, [*self._ends(*placing.ends).features, own / 10, mean / 10, 1])
            for placing, own in zip(placed, money, strict=True)
        ]


_PURSES = purses_of(BUILT_IN.purse)


class ValueNetwork:
    """Encodes a position between rounds, for the network that predicts which of two seats ends ahead.

    Each method returns one part of the hidden layer's input, for each rival in seat order.
    """

    def __init__(self, weights: Weights, players: int, me: int, rounds_left: int, deck_size: int) -> None:
        self._weights, self._me, self._stage, self._deck_size = weights, me, rounds_left - 1, deck_size
        self.rivals = [seat for seat in range(players) if seat != me]
        self._thirds = [(rival, [seat for seat in self.rivals if seat != rival]) for rival in self.rivals]

    def of_cabinets(self, scores: Sequence[int], ends: Sequence[Ends]) -> list[int]:
        score, own = scores[self._me], ends[self._me]
        return [
            self._weights.cabinets.weigh(
                self._stage * 9 + clip(score - scores[rival], 4),
                clip(score - max(map(scores.__getitem__, thirds)), 4) if thirds else 9,
                own.fit - 12,
                ends[rival].fit - 12,
                12 * (own.pairs & ends[rival].pairs).bit_count() // self._deck_size,  # both will want these
            )
            for rival, thirds in self._thirds
        ]

    def of_money(self, purses: Sequence[int], dealer: int) -> list[int]:
        money = [_PURSES.worth[purse] for purse in purses]
        me, stage, totals = self._me, self._stage, []
        for rival, thirds in self._thirds:
            own, theirs = money[me], money[rival]
            total = self._weights.money.weigh(
                own,
                theirs,
                own - theirs + 6,
                max(map(money.__getitem__, thirds)) // 2 + 1 if thirds else 0,
                _PURSES.money[purses[me]][0],  # small change
                _PURSES.money[purses[rival]][0],
                (me - dealer) % len(money),
                (rival - dealer) % len(money),
                stage * 6 + (own + 3) // 4,
                stage * 6 + (theirs + 3) // 4,
                stage * 3 + (own > theirs) + (own >= theirs),
            )
            totals.append(total)
        return totals
