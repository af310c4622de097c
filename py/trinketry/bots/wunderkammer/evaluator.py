"""The four levels of Wunderkammer."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.heuristic import beginner, dice_for, sound
from trinketry.bots.wunderkammer.judgement import curation_for, prospects_of, ranked
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer


def _expert(view: Wunderkammer) -> dict[int, float]:
    return ranked(prospects_of(curation_for(view, view.turn)))


def _hard(view: Wunderkammer) -> dict[int, float]:
    """Judges as the expert does but less exactly, and never bids more than it must to stay in."""
    curation = curation_for(view, view.turn)
    values = ranked(prospects_of(curation))
    moves = view.legal()[:2] if view.phase == Phase.AUCTION else view.legal()
    return dice_for(view).blur({move: values[move] for move in moves}, curation.error)


def _outlook(view: Wunderkammer) -> list[float]:
    """An auction in progress is taken to end here, with each bidder passing in turn."""
    curation = curation_for(view, view.turn)
    order, purses = tuple(view.priority), tuple(curation.purses.numbers[hand] for hand in view.hands)
    if view.phase == Phase.AUCTION:
        auction = Auction(curation)
        bidding = auction.start
        while len(bidding.bidders) > 1:
            bidding = auction.after_pass(bidding)
        order, purses = bidding.bidders + bidding.passed, bidding.purses
    picks = tuple(view.picks) if view.phase == Phase.PLACING else curation.finish_picking(order, view.picks)
    return curation.expected_scores(curation.placed(picks), purses)


EVALUATOR = Evaluator(beginner, sound, _hard, _expert, _outlook)
