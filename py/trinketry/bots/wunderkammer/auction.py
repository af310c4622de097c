"""Searches the rest of an auction, against rivals who raise or pass as often as the curation expects."""

from typing import NamedTuple

from trinketry.bots.wunderkammer.round_model import Curation, Prospect
from trinketry.games.wunderkammer.rules import NOBODY
from trinketry.games.wunderkammer.steps import PASS

_NEAR_BIDS = 3  # how many of the cheapest totals get the closer look
_FAR_BIDS = 20  # past so many totals, which only a large purse has, just the likeliest line is followed
_WORSE_CHANGE = Prospect(1e-4, 0.01)  # the cost of making a total with smaller cards than need be


class Bidding(NamedTuple):
    bidders: tuple[int, ...]  # in turn order, from the one to move
    passed: tuple[int, ...]  # in the order in which they will pick
    high: int
    purses: tuple[int, ...]
    laid: tuple[int, ...]


def _adding(numbers: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return numbers[:seat] + (numbers[seat] + change,) + numbers[seat + 1 :]  # noqa: RUF005


class Auction:
    def __init__(self, curation: Curation) -> None:
        self.curation, view = curation, curation.view
        self._numbers, self._worth = curation.purses.numbers, curation.purses.worth
        self._cheapest = curation.purses.cheapest
        self._refunds = view.payment == "winner"
        seats = [(view.turn + n) % view.players for n in range(view.players)]
        self.start = Bidding(
            tuple(seat for seat in seats if seat not in view.priority),
            tuple(seat for seat in view.priority if seat != NOBODY),
            view.high_bid,
            tuple(self._numbers[hand] for hand in view.hands),
            tuple(self._numbers[cards] for cards in view.laid),
        )

    def prospects(self) -> dict[int, Prospect]:
        """Each total is searched once, made with the cards that keep the most small change."""
        view, (near, jump) = self.curation.view, self.curation.rare
        prospects = {PASS: self._search(self.after_pass(self.start), 1.0, near)}
        by_total: dict[int, Prospect] = {}
        for move in view.legal()[1:]:
            cards = self._numbers[view.cards_bid(move)]
            if self._worth[cards] in by_total:
                chance, margin = by_total[self._worth[cards]]
                prospects[move] = Prospect(chance - _WORSE_CHANGE.chance, margin - _WORSE_CHANGE.margin)
            else:
                rare = near if len(by_total) < _NEAR_BIDS else jump if len(by_total) < _FAR_BIDS else 1.0
                prospects[move] = by_total[self._worth[cards]] = self._search(
                    self._after_bid(self.start, cards), 1.0, rare
                )
        return prospects

    def prospect(self) -> Prospect:
        """Whoever is to bid."""
        return self._search(self.start, 1.0, self.curation.rare[1])

    def chance_of_raise(self) -> float:
        """For a rival that is to bid, and can."""
        bidders, _, high, purses, laid = self.start
        seat = bidders[0]
        cards = self._cheapest(purses[seat], high + 1 - self._worth[laid[seat]])
        return self.curation.chance_of_raise(bidders, purses[seat], laid[seat], cards)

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

    def _search(self, bidding: Bidding, reach: float, rare: float) -> Prospect:
        bidders, passed, high, purses, laid = bidding
        seat = bidders[0]
        if len(bidders) == 1:
            return self.curation.after_auction((seat, *passed), purses)
        cards = self._cheapest(purses[seat], high + 1 - self._worth[laid[seat]])
        if not cards:
            return self._search(self.after_pass(bidding), reach, rare)
        if seat == self.curation.me:
            passing = self._search(self.after_pass(bidding), reach, rare)
            raising = self._search(self._after_bid(bidding, cards), reach, rare)
            return raising if raising.chance > passing.chance else passing
        chance = self.curation.chance_of_raise(bidders, purses[seat], laid[seat], cards)
        if reach * min(chance, 1 - chance) < rare:
            likelier = self._after_bid(bidding, cards) if chance > 0.5 else self.after_pass(bidding)
            return self._search(likelier, reach * max(chance, 1 - chance), rare)
        raising = self._search(self._after_bid(bidding, cards), reach * chance, rare)
        passing = self._search(self.after_pass(bidding), reach * (1 - chance), rare)
        rest = 1 - chance
        return Prospect(
            chance * raising.chance + rest * passing.chance, chance * raising.margin + rest * passing.margin
        )
