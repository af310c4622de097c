"""The four levels of Wunderkammer."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.curation import Curation, Prospect
from trinketry.bots.wunderkammer.general import General
from trinketry.bots.wunderkammer.heuristic import beginner, dice_for, sound
from trinketry.bots.wunderkammer.learnt import Learnt
from trinketry.bots.wunderkammer.trained import is_trained_for
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer

_HAIR = 0.001


def _curation(view: Wunderkammer) -> Curation:
    return Learnt(view) if is_trained_for(view.box, view.players) else General(view)


def _prospects(curation: Curation) -> dict[int, Prospect]:
    view, me, steps = curation.view, curation.me, curation.view.box.steps
    if view.phase == Phase.AUCTION:
        return Auction(curation).prospects()
    purses, prospects = tuple(curation.purses.numbers[hand] for hand in view.hands), {}
    for move in view.legal():
        if view.phase == Phase.PICKING:
            picks = [*view.picks[:me], move - steps.pick, *view.picks[me + 1 :]]
            placed = curation.placed(curation.finish_picking(view.priority, picks))
        else:
            placed = curation.placed(tuple(view.picks))
            placed[me] = curation.placing(me, view.picks[me], move - steps.place)
        prospects[move] = curation.prospect(placed, purses, view.priority[0])
    return prospects


def _values(curation: Curation) -> dict[int, float]:
    """It plays for the chance of winning, so a move with less of that ranks lower whatever its margin."""
    prospects = _prospects(curation)
    best = max(prospects.values())
    return {
        move: p.margin if p == best else min(p.margin, best.margin - _HAIR) for move, p in prospects.items()
    }


def _expert(view: Wunderkammer) -> dict[int, float]:
    return _values(_curation(view))


def _hard(view: Wunderkammer) -> dict[int, float]:
    """Judges as the expert does but less exactly, and never bids more than it must to stay in."""
    curation = _curation(view)
    values = _values(curation)
    moves = view.legal()[:2] if view.phase == Phase.AUCTION else view.legal()
    return dice_for(view).blur({move: values[move] for move in moves}, curation.error)


def _outlook(view: Wunderkammer) -> list[float]:
    """An auction in progress is taken to end here, with each bidder passing in turn."""
    curation = _curation(view)
    order, purses = tuple(view.priority), tuple(curation.purses.numbers[hand] for hand in view.hands)
    if view.phase == Phase.AUCTION:
        auction = Auction(curation)
        bidding = auction.start
        while len(bidding.bidders) > 1:
            bidding = auction.after_pass(bidding)
        order, purses = bidding.bidders + bidding.passed, bidding.purses
    picks = tuple(view.picks) if view.phase == Phase.PLACING else curation.finish_picking(order, view.picks)
    return curation.expected_scores(curation.placed(picks), purses, order[0])


EVALUATOR = Evaluator(beginner, sound, _hard, _expert, _outlook)
