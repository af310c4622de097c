"""The four levels of Wunderkammer."""

from trinketry.engine.bots.evaluator import Evaluator
from trinketry.games.wunderkammer.bots.arithmetic import exp2
from trinketry.games.wunderkammer.bots.auction import Auction
from trinketry.games.wunderkammer.bots.deck import deck_of
from trinketry.games.wunderkammer.bots.heuristic import easy, medium, rng_for
from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.bots.value_model import Payoff
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer

_JUST_BELOW = 0.001
_HARD_NOISE = {"winner": 0.48, "all": 0.82}  # each puts hard about midway between medium and expert


def move_payoffs(model: RoundModel) -> dict[int, Payoff]:
    """Return the expert's payoff for each legal move."""
    view = model.view
    if view.phase == Phase.AUCTION:
        return Auction(model).payoffs()
    if view.phase == Phase.PICKING:
        return {move: model.after_pick(move - view.box.steps.pick) for move in view.legal()}
    return _of_placings(model)


def _of_placings(model: RoundModel) -> dict[int, Payoff]:
    """Value each end by the seat's own cabinet alone, so that a hint for a pick can name the end."""
    view, item = model.view, model.view.picks[model.me]
    placings = {move: model.placing(model.me, item, move - view.box.steps.place) for move in view.legal()}
    if not model.rounds_left:
        return {move: model.after_placing(placing) for move, placing in placings.items()}
    best = max(placings.values(), key=lambda placing: placing.worth)
    (chance, margin), payoffs = model.after_placing(best), {}
    for move, placing in placings.items():
        loss = best.worth - placing.worth
        payoffs[move] = Payoff(
            chance / (chance + (1 - chance) * exp2(model.values.point * loss)), margin - loss
        )
    return payoffs


def ranked(payoffs: dict[int, Payoff]) -> dict[int, float]:
    """Return each move's margin, capped just below that of the move that is likeliest to win."""
    best = max(payoffs.values())
    return {
        move: p.margin if p == best else min(p.margin, best.margin - _JUST_BELOW)
        for move, p in payoffs.items()
    }


def _expert(view: Wunderkammer) -> dict[int, float]:
    return ranked(move_payoffs(RoundModel(view, view.turn)))


def _hard(view: Wunderkammer) -> dict[int, float]:
    """Value moves as the expert does, but with noise, and consider only the cheapest raise."""
    values, noise = _expert(view), _HARD_NOISE[view.payment] * deck_of(view.box).scale
    moves = view.legal()[:2] if view.phase == Phase.AUCTION else view.legal()
    return rng_for(view).add_noise({move: values[move] for move in moves}, noise)


def _outlook(view: Wunderkammer) -> list[float]:
    """Return each seat's expected score, as if every bidder but the last now passed."""
    model = RoundModel(view, view.turn)
    order, purses = tuple(view.priority), tuple(model.purses.numbers[hand] for hand in view.hands)
    if view.phase == Phase.AUCTION:
        auction = Auction(model)
        bidding = auction.start
        while len(bidding.bidders) > 1:
            bidding = auction.after_pass(bidding)
        order, purses = bidding.bidders + bidding.passed, bidding.purses
    picks = tuple(view.picks) if view.phase == Phase.PLACING else model.finish_picking(order, view.picks)
    return model.values.expected_scores(model.placed(picks), purses)


EVALUATOR = Evaluator(easy, medium, _hard, _expert, _outlook)
