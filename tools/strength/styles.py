"""Ways of playing Wunderkammer that the expert is measured against, and never trained or tuned on.

They share no code with the bots or the trainer. All pick and place with an eye to the deck.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from statistics import fmean

from trinketry.engine.protocol import Game, State
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.steps import PASS


def _at_end(view: Wunderkammer, seat: int, item: int, end: int) -> float:
    """Value an item at an end: its points, plus what the deck's average card would score next."""
    masks, cabinet = view.box.items, view.cabinets[seat]
    new = masks[item]
    covered, kept = (masks[cabinet[0]], masks[cabinet[-1]]) if cabinet else (0, new)
    if cabinet and end == RIGHT:
        covered, kept = kept, covered
    points = (new & covered).bit_count()
    if view.round == view.rounds:
        return points
    return points + _mean_fit(new, kept, tuple(map(masks.__getitem__, view.deck)))


@lru_cache(maxsize=256)
def _mean_fit(one: int, other: int, deck: tuple[int, ...]) -> float:
    return sum(max((card & one).bit_count(), (card & other).bit_count()) for card in deck) / len(deck)


def _own_values(view: Wunderkammer, seat: int) -> dict[int, float]:
    return {item: max(_at_end(view, seat, item, end) for end in (LEFT, RIGHT)) for item in view.unpicked()}


def _spiteful_values(view: Wunderkammer, seat: int) -> dict[int, float]:
    """Return the seat's own values, plus half of those of the leading rival that has yet to pick."""
    own, scores = _own_values(view, seat), view.scores()
    waiting = [rival for rival in range(view.players) if rival != seat and not view.picks[rival]]
    if not waiting:
        return own
    theirs = _own_values(view, max(waiting, key=scores.__getitem__))
    return {item: own[item] + theirs[item] / 2 for item in own}


def _edge(view: Wunderkammer, values: dict[int, float]) -> float:
    """Return the points between the first pick and the mean of those that a pass might leave."""
    best, *rest = sorted(values.values(), reverse=True)
    return best - fmean(rest[: len(view.bidders()) - 1])


def _allowance(view: Wunderkammer, seat: int) -> float:
    """Return the seat's money for each remaining round, this one included."""
    return view.money_left(seat) / (view.rounds - view.round + 1)


# Each of these gives the highest total that a style will bid, from its edge.


def _by_worth(view: Wunderkammer, edge: float, _random: Random, times: float) -> float:
    return times * edge * _allowance(view, view.turn)


def _fearing_the_worst(view: Wunderkammer, _edge: float, _random: Random, is_paced: bool) -> float:
    """Expects a pass to leave it the poorest item that it can, and pays dearly to escape that."""
    values = sorted(_own_values(view, view.turn).values(), reverse=True)
    price = 2 * _allowance(view, view.turn) if is_paced else 8
    return price * (values[0] - values[len(view.bidders()) - 1])


def _hoarding(view: Wunderkammer, edge: float, _random: Random) -> float:
    """Bids small change for four rounds, and then everything."""
    return min(2 * edge, 2) if view.round <= 4 else 2 * edge * _allowance(view, view.turn)


def _spending_early(view: Wunderkammer, edge: float, _random: Random) -> float:
    """Bids up to two fifths of the purse a round, for as long as it lasts."""
    return view.box.purse.total * min(0.1 + 0.3 * edge, 0.4)


def _pushing(view: Wunderkammer, edge: float, _random: Random) -> float:
    """Stays in for as long as it thinks that the keenest rival will, to make that rival pay."""
    keenest = max(
        min(1.5 * _edge(view, _own_values(view, rival)) * _allowance(view, rival), view.money_left(rival))
        for rival in view.bidders()
        if rival != view.turn
    )
    return max(keenest - 1, 1.5 * edge * _allowance(view, view.turn))


def _moody(view: Wunderkammer, edge: float, random: Random) -> float:
    return random.uniform(0.3, 3.5) * edge * _allowance(view, view.turn)


@dataclass(frozen=True)
class Style:
    limit: Callable[[Wunderkammer, float, Random], float]
    values: Callable[[Wunderkammer, int], dict[int, float]] = _own_values
    opening: float = 0.0  # the share of its limit that it bids at once

    def __call__(self, _game: Game, view: State, random: Random) -> int:
        assert isinstance(view, Wunderkammer)
        seat, steps = view.turn, view.box.steps
        if view.phase == Phase.PLACING:
            return steps.place + max((LEFT, RIGHT), key=partial(_at_end, view, seat, view.picks[seat]))
        values = self.values(view, seat)
        if view.phase == Phase.PICKING:
            return steps.pick + max(values, key=values.__getitem__)
        limit, laid = self.limit(view, _edge(view, values), random), view.worth(view.laid[seat])
        totals = {move: laid + view.worth(view.cards_bid(move)) for move in view.legal()[1:]}
        bids = [move for move, total in totals.items() if total <= limit]
        return min(bids, key=lambda move: abs(totals[move] - self.opening * limit), default=PASS)


STYLES = {
    "half-worth": Style(partial(_by_worth, times=0.5)),
    "full-worth": Style(partial(_by_worth, times=1)),
    "twice-worth": Style(partial(_by_worth, times=2)),
    "pessimist": Style(partial(_fearing_the_worst, is_paced=True)),
    "big-spender": Style(partial(_fearing_the_worst, is_paced=False)),
    "hoarder": Style(_hoarding),
    "early-spender": Style(_spending_early),
    "jump-bidder": Style(partial(_by_worth, times=1.5), opening=0.8),
    "blocker": Style(partial(_by_worth, times=1.5), _spiteful_values),
    "price-pusher": Style(_pushing),
    "moody": Style(_moody),
}
