"""The four levels of Wunderkammer."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.curation import Curation, Prospect
from trinketry.bots.wunderkammer.heuristic import beginner, dice_for, sound
from trinketry.bots.wunderkammer.purses import NUMBERS
from trinketry.games.wunderkammer import steps
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer

_HARD_ERRORS = {"winner": 0.85, "all": 1.25}  # each puts hard about midway between medium and expert
_HAIR = 0.001


def _prospects(view: Wunderkammer) -> dict[int, Prospect]:
    curation, me = Curation(view), view.turn
    if view.phase == Phase.AUCTION:
        return Auction(curation).prospects()
    purses, prospects = tuple(NUMBERS[hand] for hand in view.hands), {}
    for move in view.legal():
        if view.phase == Phase.PICKING:
            picks = [*view.picks[:me], move - steps.PICK, *view.picks[me + 1 :]]
            placed = curation.placed(curation.finish_picking(view.priority, picks))
        else:
            placed = curation.placed(tuple(view.picks))
            placed[me] = curation.placing(me, view.picks[me], move - steps.PLACE)
        prospects[move] = curation.prospect(placed, purses, view.priority[0])
    return prospects


def _expert(view: Wunderkammer) -> dict[int, float]:
    """It plays for the chance of winning, so a move with less of that ranks lower whatever its margin."""
    prospects = _prospects(view)
    best = max(prospects.values())
    return {
        move: p.margin if p == best else min(p.margin, best.margin - _HAIR) for move, p in prospects.items()
    }


def _hard(view: Wunderkammer) -> dict[int, float]:
    """Judges as the expert does but less exactly, and never bids more than it must to stay in."""
    values = _expert(view)
    moves = view.legal()[:2] if view.phase == Phase.AUCTION else view.legal()
    return dice_for(view).blur({move: values[move] for move in moves}, _HARD_ERRORS[view.payment])


def _outlook(view: Wunderkammer) -> list[float]:
    """An auction in progress is taken to end here, with each bidder passing in turn."""
    curation = Curation(view)
    order, purses = tuple(view.priority), tuple(NUMBERS[hand] for hand in view.hands)
    if view.phase == Phase.AUCTION:
        auction = Auction(curation)
        bidding = auction.start
        while len(bidding.bidders) > 1:
            bidding = auction.after_pass(bidding)
        order, purses = bidding.bidders + bidding.passed, bidding.purses
    picks = tuple(view.picks) if view.phase == Phase.PLACING else curation.finish_picking(order, view.picks)
    return curation.expected_scores(curation.placed(picks), purses, order[0])


EVALUATOR = Evaluator(beginner, sound, _hard, _expert, _outlook)
