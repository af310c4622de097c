"""The four levels of Wunderkammer."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.wunderkammer.arithmetic import exp2
from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.heuristic import beginner, dice_for, sound
from trinketry.bots.wunderkammer.round_model import Curation, Prospect
from trinketry.bots.wunderkammer.trained import is_trained_for
from trinketry.bots.wunderkammer.trained_model import Learnt
from trinketry.bots.wunderkammer.untrained_model import General
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer

_HAIR = 0.001


def curation_for(view: Wunderkammer, seat: int) -> Curation:
    return (Learnt if is_trained_for(view.box, view.players) else General)(view, seat)


def prospects_of(curation: Curation) -> dict[int, Prospect]:
    view = curation.view
    if view.phase == Phase.AUCTION:
        return Auction(curation).prospects()
    if view.phase == Phase.PICKING:
        return {move: curation.after_pick(move - view.box.steps.pick) for move in view.legal()}
    return _of_placings(curation)


def _of_placings(curation: Curation) -> dict[int, Prospect]:
    """The end is chosen by the seat's own cabinet alone, so that a hint for a pick can name it."""
    view, item = curation.view, curation.view.picks[curation.me]
    placings = {
        move: curation.placing(curation.me, item, move - view.box.steps.place) for move in view.legal()
    }
    if not curation.rounds_left:
        return {move: curation.after_placing(placing) for move, placing in placings.items()}
    best = max(placings.values(), key=lambda placing: placing.worth)
    (chance, margin), prospects = curation.after_placing(best), {}
    for move, placing in placings.items():
        loss = best.worth - placing.worth
        prospects[move] = Prospect(
            chance / (chance + (1 - chance) * exp2(curation.point * loss)), margin - loss
        )
    return prospects


def ranked(prospects: dict[int, Prospect]) -> dict[int, float]:
    """It plays for the chance of winning, so a move with less of that ranks lower whatever its margin."""
    best = max(prospects.values())
    return {
        move: p.margin if p == best else min(p.margin, best.margin - _HAIR) for move, p in prospects.items()
    }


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
