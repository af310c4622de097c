"""Values this round's items for each seat, and searches the picking that follows an auction."""

from collections.abc import Sequence
from functools import cache, partial

from trinketry.games.wunderkammer.bots.network import weights_for
from trinketry.games.wunderkammer.bots.opponent_model import OpponentModel
from trinketry.games.wunderkammer.bots.purses import purses_of
from trinketry.games.wunderkammer.bots.value_model import Forecast, Payoff, Placing, ValueModel
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules.game import NO_ITEM, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared_at

_MARGIN_WEIGHT = 0.005  # so that a game already won or lost is still played for points
_TIE_BREAK = 0.25  # points of margin, for or against

# By the number of players, branches less likely than these are pruned: in an auction and in one after a jump
# bid, and in the picking.
_BID_CUTOFFS = {2: (0.004, 0.01), 3: (0.004, 0.02), 4: (0.01, 0.04), 5: (0.02, 0.08)}
_PICK_CUTOFFS = {2: 0.04, 3: 0.04, 4: 0.12, 5: 0.25}


Picks = tuple[int, ...]  # an item for each seat
Endings = list[tuple[float, Forecast]]  # the ways in which the picking may end, each with its chance


class RoundModel:
    """One round as the seat `me` sees it. Rivals pick at random by their odds, and `me` picks its best."""

    def __init__(self, view: Wunderkammer, me: int) -> None:
        self.view, self.me, self.rounds_left = view, me, ROUNDS - view.round
        weights = weights_for(view.players, view.payment)
        self.values = ValueModel(view, weights, me)
        self.opponents = OpponentModel(view, weights, self.values.ends)
        self.bid_cutoffs, self.pick_cutoff = _BID_CUTOFFS[view.players], _PICK_CUTOFFS[view.players]
        self.purses, self.scores = purses_of(view.box.purse), view.scores()
        numbers = self.purses.numbers
        self.money = tuple(
            numbers[hand] + numbers[laid] for hand, laid in zip(view.hands, view.laid, strict=True)
        )
        self.placings = [self._options(seat) for seat in range(view.players)]
        self._pick_odds, self._forecast_of = cache(self.opponents.pick_odds), cache(self._forecast_picks)
        self._plans: dict[tuple[int, ...], list[list[Endings]]] = {}
        self._payoffs: dict[tuple[tuple[int, ...], tuple[int, ...]], Payoff] = {}

    def placing(self, seat: int, item: int, end: int) -> Placing:
        cabinet = self.view.cabinets[seat]
        kept = cabinet[-1 if end == LEFT else 0] if cabinet else item
        return self._with_ends(seat, item, kept, shared_at(self.view.box, cabinet, item, end).bit_count())

    def placed(self, picks: Sequence[int]) -> list[Placing]:
        return [own[item] for own, item in zip(self.placings, picks, strict=True)]

    def likely_picks(self, seat: int, taken: Sequence[int], reach: float = 1.0) -> list[tuple[int, float]]:
        """Return the items that a rival may pick, with their chances, in a branch of chance `reach`."""
        left = {item: odds for item, odds in self._pick_odds(seat).items() if item not in taken}
        least = self.pick_cutoff * _total(left) / reach
        likely = {item: odds for item, odds in left.items() if odds >= least}
        if not likely:
            return [(max(left, key=left.__getitem__), 1.0)]
        total = _total(likely)
        return [(item, odds / total) for item, odds in likely.items()]

    def finish_picking(self, order: Sequence[int], picks: Sequence[int]) -> Picks:
        """Complete the picks: each seat of `order` that has none takes its likeliest item."""
        made = list(picks)
        for seat in order:
            if made[seat] == NO_ITEM:
                pick_odds = self._pick_odds(seat)
                made[seat] = max((item for item in pick_odds if item not in made), key=pick_odds.__getitem__)
        return tuple(made)

    def after_auction(self, order: tuple[int, ...], purses: tuple[int, ...]) -> Payoff:
        """Return the payoff of an auction that ends with this picking order and these purses."""
        if (order, purses) not in self._payoffs:
            if order not in self._plans:
                self._plans[order] = self._plan(order)
            chance = margin = 0.0
            for options in self._plans[order]:
                best = max([_expected(endings, purses, order[0]) for endings in options])
                chance, margin = chance + best.chance, margin + best.margin
            self._payoffs[order, purses] = Payoff(chance, margin)
        return self._payoffs[order, purses]

    def after_pick(self, item: int) -> Payoff:
        order = self.view.priority
        return _expected(self._endings(order, tuple(self.view.picks), item, 1.0), self.money, order[0])

    def after_placing(self, placing: Placing) -> Payoff:
        placed = self.placed(self.view.picks)
        placed[self.me] = placing
        return self._forecast_placed(placed)(self.money, self.view.priority[0])

    def after_round(self, state: Wunderkammer) -> Payoff:
        """Return the forecast payoff, once this round has been played out to `state`."""
        placed = [
            self._with_ends(seat, cabinet[0], cabinet[-1], score - self.scores[seat])
            for seat, (cabinet, score) in enumerate(zip(state.cabinets, state.scores(), strict=True))
        ]
        return self.values.forecast(placed)(
            tuple(self.purses.numbers[hand] for hand in state.hands), state.dealer
        )

    def _options(self, seat: int) -> dict[int, Placing]:
        cabinet = self.view.cabinets[seat]
        if len(cabinet) == self.view.round:  # it has placed already
            return {NO_ITEM: self._with_ends(seat, cabinet[0], cabinet[-1], 0)}
        return {
            item: max(self.placing(seat, item, LEFT), self.placing(seat, item, RIGHT), key=lambda p: p.worth)
            for item in sorted(self.view.offer)
        }

    def _with_ends(self, seat: int, one: int, other: int, points: int) -> Placing:
        return Placing(points + self.values.ends_value(one, other), self.scores[seat] + points, (one, other))

    def _plan(self, order: tuple[int, ...]) -> list[list[Endings]]:
        """List the seat's options, for each way in which the seats ahead of it may pick.

        Before the last round only the best option is kept, since the auction's price seldom changes which it
        is.
        """
        plan = []
        for chance, picks in self._lines(order[: order.index(self.me)], tuple(self.view.picks), 1.0):
            items = [item for item in self.placings[self.me] if item not in picks]
            options = [self._endings(order, picks, item, chance) for item in items]
            if self.rounds_left and len(options) > 1:
                options = [max(options, key=lambda endings: _expected(endings, self.money, order[0]))]
            plan.append(options)
        return plan

    def _endings(self, order: Sequence[int], picks: Picks, item: int, reach: float) -> Endings:
        lines = self._lines(order[order.index(self.me) + 1 :], _with_pick(picks, self.me, item), reach)
        return [(chance, self._forecast_of(picks)) for chance, picks in lines]

    def _lines(self, seats: Sequence[int], picks: Picks, reach: float) -> list[tuple[float, Picks]]:
        """List the likely ways in which these seats pick, each with its chance."""
        lines = [(reach, picks)]
        for seat in seats:
            lines = [
                (so_far * chance, _with_pick(made, seat, item))
                for so_far, made in lines
                for item, chance in self.likely_picks(seat, made, so_far)
            ]
        return lines

    def _forecast_picks(self, picks: Picks) -> Forecast:
        return self._forecast_placed(self.placed(picks))

    def _forecast_placed(self, placed: Sequence[Placing]) -> Forecast:
        return self.values.forecast(placed) if self.rounds_left else partial(self._result, placed)

    def _result(self, placed: Sequence[Placing], purses: tuple[int, ...], _dealer: int) -> Payoff:
        """Return the exact payoff at the end of the game."""
        worth = self.purses.worth
        standings = [(placing.score, worth[purse]) for placing, purse in zip(placed, purses, strict=True)]
        own = standings.pop(self.me)
        top = max(standings)
        share = 1.0 if own > top else 1 / (1 + standings.count(top)) if own == top else 0.0
        margin = own[0] - top[0] or _TIE_BREAK * ((own > top) - (own < top))
        return Payoff(share + _MARGIN_WEIGHT * margin, margin)


def _with_pick(picks: Picks, seat: int, item: int) -> Picks:
    return (*picks[:seat], item, *picks[seat + 1 :])


def _total(odds: dict[int, float]) -> float:
    """Add up the odds. It avoids `sum`, which rounds differently from Python 3.12 on."""
    total = 0.0
    for value in odds.values():
        total += value
    return total


def _expected(endings: Endings, purses: tuple[int, ...], dealer: int) -> Payoff:
    chance = margin = 0.0
    for weight, forecast in endings:
        payoff = forecast(purses, dealer)
        chance, margin = chance + weight * payoff.chance, margin + weight * payoff.margin
    return Payoff(chance, margin)
