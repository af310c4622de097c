"""The easy and medium levels, which value one move at a time by heuristics."""

from trinketry.engine.bots.rng import Rng
from trinketry.games.wunderkammer.bots.deck import deck_of
from trinketry.games.wunderkammer.rules.components import LEFT, PURSE, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared_at
from trinketry.games.wunderkammer.rules.steps import PASS

# These two were tuned by playing this heuristic against variants of itself.
_OPEN_CATEGORY = 0.6  # points for each category left showing at an end
_BID_FACTOR = 3.4

_EASY_NOISE = 1.3


def placing_value(view: Wunderkammer, seat: int, item: int, end: int, open_category: float) -> float:
    """Return the item's points at that end, plus `open_category` for each category then showing."""
    cabinet = view.cabinets[seat]
    value = float(shared_at(view.box, cabinet, item, end).bit_count())
    if view.round < ROUNDS:
        kept = view.box.items[cabinet[-1 if end == LEFT else 0]] if cabinet else 0
        value += open_category * (view.box.items[item].bit_count() + kept.bit_count())
    return value


def _placed(view: Wunderkammer, item: int, end: int, *, looks_ahead: bool) -> float:
    return placing_value(view, view.turn, item, end, _OPEN_CATEGORY if looks_ahead else 0.0)


def _wanted(view: Wunderkammer, item: int, *, looks_ahead: bool) -> float:
    return max(_placed(view, item, end, looks_ahead=looks_ahead) for end in (LEFT, RIGHT))


def _limit(view: Wunderkammer, *, looks_ahead: bool) -> float:
    """Return the highest total worth bidding: the points at stake, times the money to spare for a point."""
    values = sorted((_wanted(view, item, looks_ahead=looks_ahead) for item in view.offer), reverse=True)
    bidders = len(view.bidders())
    stake = values[0] - (values[bidders - 1] + values[bidders - 2]) / 2
    share = view.money_left(view.turn) / (ROUNDS + 1 - view.round)
    return stake / deck_of(view.box).scale * share * _BID_FACTOR


def _move_values(view: Wunderkammer, limit: float, *, looks_ahead: bool) -> dict[int, float]:
    legal = view.legal()
    if view.phase == Phase.PICKING:
        return {move: _wanted(view, move - view.box.steps.pick, looks_ahead=looks_ahead) for move in legal}
    if view.phase == Phase.PLACING:
        item = view.picks[view.turn]
        return {
            move: _placed(view, item, move - view.box.steps.place, looks_ahead=looks_ahead) for move in legal
        }
    laid = view.worth(view.laid[view.turn])
    return {PASS: 0.0} | {move: limit - laid - view.worth(view.cards_bid(move)) for move in legal[1:]}


def rng_for(view: Wunderkammer) -> Rng:
    return Rng((view.turn, view.phase, view.high_bid, *view.offer, *view.picks))


def medium(view: Wunderkammer) -> dict[int, float]:
    """Bid up to what an earlier pick is worth, pace the money, and keep many categories at the ends."""
    limit = _limit(view, looks_ahead=True) if view.phase == Phase.AUCTION else 0.0
    return _move_values(view, limit, looks_ahead=True)


def easy(view: Wunderkammer) -> dict[int, float]:
    """Count only this round's points, with noise, and bid up to a partly random limit."""
    rng = rng_for(view)
    if view.phase == Phase.AUCTION:
        whim = rng.below(5) * view.box.purse.total / sum(PURSE)
        return _move_values(view, _limit(view, looks_ahead=False) / 4 + whim, looks_ahead=False)
    return rng.add_noise(_move_values(view, 0.0, looks_ahead=False), _EASY_NOISE)
