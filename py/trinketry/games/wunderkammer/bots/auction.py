"""Expectimax search of the rest of an auction. Rivals raise or pass with the round model's probabilities."""

from typing import NamedTuple

from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.bots.value_model import Payoff
from trinketry.games.wunderkammer.rules.game import NOBODY
from trinketry.games.wunderkammer.rules.steps import PASS

_NEAR_BIDS = 3  # how many of the cheapest totals are searched with the finer cutoff
_SMALL_CHANGE_COST = Payoff(1e-4, 0.01)  # the cost of making a total with smaller cards than need be


class Bidding(NamedTuple):
    bidders: tuple[int, ...]  # in turn order, from the one to move
    passed: tuple[int, ...]  # in the order in which they will pick
    high: int
    purses: tuple[int, ...]
    laid: tuple[int, ...]


def _adding(numbers: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return numbers[:seat] + (numbers[seat] + change,) + numbers[seat + 1 :]  # noqa: RUF005


class Auction:
    def __init__(self, model: RoundModel) -> None:
        self.model, view = model, model.view
        self._numbers, self._worth = model.purses.numbers, model.purses.worth
        self._cheapest = model.purses.cheapest
        self._refunds = view.payment == "winner"
        seats = [(view.turn + n) % view.players for n in range(view.players)]
        self.start = Bidding(
            tuple(seat for seat in seats if seat not in view.priority),
            tuple(seat for seat in view.priority if seat != NOBODY),
            view.high_bid,
            tuple(self._numbers[hand] for hand in view.hands),
            tuple(self._numbers[cards] for cards in view.laid),
        )

    def payoffs(self) -> dict[int, Payoff]:
        """Return each legal move's payoff, searching each total once, with the fewest cards."""
        view, (near, jump) = self.model.view, self.model.bid_cutoffs
        payoffs = {PASS: self._search(self.after_pass(self.start), 1.0, near)}
        by_total: dict[int, Payoff] = {}
        for move in view.legal()[1:]:
            cards = self._numbers[view.cards_bid(move)]
            if self._worth[cards] in by_total:
                chance, margin = by_total[self._worth[cards]]
                payoffs[move] = Payoff(chance - _SMALL_CHANGE_COST.chance, margin - _SMALL_CHANGE_COST.margin)
            else:
                cutoff = near if len(by_total) < _NEAR_BIDS else jump
                payoffs[move] = by_total[self._worth[cards]] = self._search(
                    self._after_bid(self.start, cards), 1.0, cutoff
                )
        return payoffs

    def payoff(self) -> Payoff:
        """Return the payoff of the position to the model's seat, whoever is to bid."""
        return self._search(self.start, 1.0, self.model.bid_cutoffs[1])

    def chance_of_raise(self) -> float:
        """Return the chance that the rival to move raises. It must be able to."""
        bidders, _, high, purses, laid = self.start
        seat = bidders[0]
        cards = self._cheapest(purses[seat], high + 1 - self._worth[laid[seat]])
        return self.model.opponents.chance_of_raise(bidders, purses[seat], laid[seat], cards)

    def _after_bid(self, bidding: Bidding, cards: int) -> Bidding:
        bidders, passed, _, purses, laid = bidding
        seat = bidders[0]
        laid = _adding(laid, seat, cards)
        return Bidding(
            (*bidders[1:], seat), passed, self._worth[laid[seat]], _adding(purses, seat, -cards), laid
        )

    def after_pass(self, bidding: Bidding) -> Bidding:
        bidders, passed, high, purses, laid = bidding
        seat = bidders[0]
        if self._refunds and laid[seat]:
            purses = _adding(purses, seat, laid[seat])
        return Bidding(bidders[1:], (seat, *passed), high, purses, laid)

    def _search(self, bidding: Bidding, reach_chance: float, cutoff: float) -> Payoff:
        """Return a position's payoff, pruning branches that are less likely than `cutoff`."""
        bidders, passed, high, purses, laid = bidding
        seat = bidders[0]
        if len(bidders) == 1:
            return self.model.after_auction((seat, *passed), purses)
        cards = self._cheapest(purses[seat], high + 1 - self._worth[laid[seat]])
        if not cards:
            return self._search(self.after_pass(bidding), reach_chance, cutoff)
        if seat == self.model.me:
            passing = self._search(self.after_pass(bidding), reach_chance, cutoff)
            raising = self._search(self._after_bid(bidding, cards), reach_chance, cutoff)
            return raising if raising.chance > passing.chance else passing
        chance = self.model.opponents.chance_of_raise(bidders, purses[seat], laid[seat], cards)
        if reach_chance * min(chance, 1 - chance) < cutoff:
            likelier = self._after_bid(bidding, cards) if chance > 0.5 else self.after_pass(bidding)
            return self._search(likelier, reach_chance * max(chance, 1 - chance), cutoff)
        raising = self._search(self._after_bid(bidding, cards), reach_chance * chance, cutoff)
        passing = self._search(self.after_pass(bidding), reach_chance * (1 - chance), cutoff)
        rest = 1 - chance
        return Payoff(
            chance * raising.chance + rest * passing.chance, chance * raising.margin + rest * passing.margin
        )
