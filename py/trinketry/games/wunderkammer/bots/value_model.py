"""Values a position between rounds, with the learnt weights, for any deck and purse."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from trinketry.games.wunderkammer.bots.arithmetic import dot, exp2, log2
from trinketry.games.wunderkammer.bots.deck import FEWEST_STEPS, as_bits, deck_of
from trinketry.games.wunderkammer.bots.network import VALUE_UNIT, Weights, clip, odds_against, output
from trinketry.games.wunderkammer.bots.purses import purses_of
from trinketry.games.wunderkammer.rules.components import ROUNDS
from trinketry.games.wunderkammer.rules.game import Wunderkammer


class Payoff(NamedTuple):
    chance: float  # of winning
    margin: float  # expected, over the best rival


class Placing(NamedTuple):
    """One item at one end of one cabinet."""

    worth: float  # its points, and those that the ends it leaves are likely to bring
    score: int
    ends: tuple[int, int]


Forecast = Callable[[tuple[int, ...], int], Payoff]  # from each seat's money, and who deals next


class ValueModel:
    """Forecasts the game for the seat `me`, from how this round ends.

    The odds that a rival finishes ahead are a linear term in the leads in points, ends and money, times the
    value network's correction.
    """

    def __init__(self, view: Wunderkammer, weights: Weights, me: int) -> None:
        self._view, self._weights, self._me, self._rounds_left = view, weights, me, ROUNDS - view.round
        self._deck, self._purses = deck_of(view.box), purses_of(view.box.purse)
        self._linear, self._scores = weights.linear[self._rounds_left], view.scores()
        self.point = self._linear.point / self._deck.scale  # what one adds to log2 of the odds of winning
        self.ends = cache(partial(self._deck.describe_ends, left=as_bits(view.deck)))
        self._rivals = [seat for seat in range(view.players) if seat != me]
        self._thirds = [(rival, [seat for seat in self._rivals if seat != rival]) for rival in self._rivals]
        self._of_money = cache(self._weigh_money)
        coin = 4 * self._linear.money / view.box.purse.total
        self._odds_from_money = cache(lambda lead: exp2(-coin * lead))

    def ends_value(self, one: int, other: int) -> float:
        """Return the future points of having these two items at a cabinet's ends."""
        return dot(self._linear.ends, self.ends(one, other).features) / self.point

    def forecast(self, placed: Sequence[Placing]) -> Forecast:
        """Return the payoff after these placings, as a function of the money. Not for the last round."""
        cabinets = self._weigh_cabinets(placed)
        worths = [score + placing.worth for score, placing in zip(self._scores, placed, strict=True)]
        leads = [exp2(self.point * (worths[rival] - worths[self._me])) for rival in self._rivals]
        at_evens, doubling = (weight * self._deck.scale for weight in self._linear.margin)

        def with_money(purses: tuple[int, ...], dealer: int) -> Payoff:
            against, of_money = 0.0, self._of_money(purses, dealer)
            for lead, cabinet, (money, odds) in zip(leads, cabinets, of_money, strict=True):
                against += lead * odds * odds_against(output(cabinet + money), VALUE_UNIT)
            return Payoff(1 / (1 + against), at_evens - doubling * log2(against))

        return with_money

    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int]) -> list[float]:
        """Return each seat's expected final score."""
        money, deck, scores = [self._purses.shares[purse] for purse in purses], self._deck, []
        for placing, own in zip(placed, money, strict=True):
            inputs = [*self.ends(*placing.ends).features, own / 10, sum(money) / len(money) / 10, 1]
            to_come = deck.usual * self._rounds_left + deck.scale * dot(self._linear.to_come, inputs)
            scores.append(placing.score + max(0.0, min(to_come, deck.most * self._rounds_left)))
        return scores

    def _weigh_cabinets(self, placed: Sequence[Placing]) -> list[int]:
        """Return the cabinets' part of the hidden layer's input, for each rival in seat order."""
        scores, ends = [placing.score for placing in placed], [self.ends(*placing.ends) for placing in placed]
        score, own, tens = scores[self._me], ends[self._me], self._deck.tens
        return [
            self._weights.cabinets.weigh(
                (self._rounds_left - 1) * 9 + clip(tens(score - scores[rival]), 4),
                clip(tens(score - max(map(scores.__getitem__, thirds))), 4) if thirds else 9,
                own.fit + 6,
                ends[rival].fit + 6,
                12 * (own.wanted & ends[rival].wanted).bit_count() // len(self._view.deck),
                self._deck.steps - FEWEST_STEPS,
                self._purses.coarseness,
            )
            for rival, thirds in self._thirds
        ]

    def _weigh_money(self, purses: Sequence[int], dealer: int) -> list[tuple[int, float]]:
        """Return, for each rival, the money's part of the hidden layer's input, and its linear odds."""
        index, me, stage, parts = self._purses, self._me, self._rounds_left - 1, []
        money = [index.shares[purse] for purse in purses]
        for rival, thirds in self._thirds:
            own, theirs = money[me], money[rival]
            lead = index.worth[purses[me]] - index.worth[purses[rival]]
            total = self._weights.money.weigh(
                own,
                theirs,
                own - theirs + 6,
                max(map(money.__getitem__, thirds)) // 2 + 1 if thirds else 0,
                index.money[purses[me]][0],  # small change
                index.money[purses[rival]][0],
                index.cards[purses[me]],
                index.cards[purses[rival]],
                (me - dealer) % len(money),
                (rival - dealer) % len(money),
                stage * 6 + (own + 3) // 4,
                stage * 6 + (theirs + 3) // 4,
                stage * 3 + (lead > 0) + (lead >= 0),
            )
            parts.append((total, self._odds_from_money(lead)))
        return parts
