"""One move at a time by rules of thumb, with nothing learnt: the easy and medium levels."""

from trinketry.bots.rng import Dice
from trinketry.games.wunderkammer.components import LEFT, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer
from trinketry.games.wunderkammer.scoring import shared_at
from trinketry.games.wunderkammer.steps import PASS

# These two were tuned by playing this heuristic against variants of itself.
_OPEN_CATEGORY = 0.6  # points for each category left showing at an end
_BOLDNESS = 3.4

_BEGINNERS_ERROR = 1.3


def liking(view: Wunderkammer, seat: int, item: int, end: int, open_category: float) -> float:
    """The points that the item would score, and a little for each category then showing at the ends."""
    cabinet = view.cabinets[seat]
    value = float(shared_at(view.box, cabinet, item, end).bit_count())
    if view.round < ROUNDS:
        kept = view.box.items[cabinet[-1 if end == LEFT else 0]] if cabinet else 0
        value += open_category * (view.box.items[item].bit_count() + kept.bit_count())
    return value


def _placed(view: Wunderkammer, item: int, end: int, *, looks_ahead: bool) -> float:
    return liking(view, view.turn, item, end, _OPEN_CATEGORY if looks_ahead else 0.0)


def _wanted(view: Wunderkammer, item: int, *, looks_ahead: bool) -> float:
    return max(_placed(view, item, end, looks_ahead=looks_ahead) for end in (LEFT, RIGHT))


def _limit(view: Wunderkammer, *, looks_ahead: bool) -> float:
    """The highest total worth bidding: the points at stake, times the money it can spare for a point."""
    values = sorted((_wanted(view, item, looks_ahead=looks_ahead) for item in view.offer), reverse=True)
    bidders = len(view.bidders())
    stake = values[0] - (values[bidders - 1] + values[bidders - 2]) / 2
    share = view.money_left(view.turn) / (ROUNDS + 1 - view.round)
    return stake * share * _BOLDNESS


def _judge(view: Wunderkammer, limit: float, *, looks_ahead: bool) -> dict[int, float]:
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


def dice_for(view: Wunderkammer) -> Dice:
    return Dice((view.turn, view.phase, view.high_bid, *view.offer, *view.picks))


def sound(view: Wunderkammer) -> dict[int, float]:
    """Bids up to what an earlier pick is worth, makes its money last, and keeps rich items at its ends."""
    limit = _limit(view, looks_ahead=True) if view.phase == Phase.AUCTION else 0.0
    return _judge(view, limit, looks_ahead=True)


def beginner(view: Wunderkammer) -> dict[int, float]:
    """Sees only this round's points, sometimes miscounts them, and bids by whim."""
    dice = dice_for(view)
    if view.phase == Phase.AUCTION:
        return _judge(view, _limit(view, looks_ahead=False) / 4 + dice.below(5), looks_ahead=False)
    return dice.blur(_judge(view, 0.0, looks_ahead=False), _BEGINNERS_ERROR)
