"""The bots that play a challenge in the player's seat.

Each is given the goals, and then its seat's view at each move. None sees the seed or the match, and none
remembers an earlier try.
"""

from collections.abc import Callable, Sequence
from typing import Any

from trinketry.engine.bots import best_of
from trinketry.engine.bots.rng import Rng
from trinketry.engine.challenges import Challenge
from trinketry.engine.challenges.goals import PLAYER, Goal
from trinketry.engine.match import Match
from trinketry.games import MANIFESTS
from trinketry.games.whatnot.challenges.goals import AvoidPath, Part
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP
from trinketry.games.whatnot.rules.position import Position
from trinketry.games.wunderkammer.bots.heuristic import medium, placing_value
from trinketry.games.wunderkammer.challenges.goals import Keep, MarineRun
from trinketry.games.wunderkammer.rules.components import LEFT, MARINE, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.steps import PASS

Player = Callable[[Any], int]

MEDIUM_NOISE = 0.5  # the most that is added to a move's value, or taken from it


def play(challenge: Challenge, player: Player) -> Match:
    """Play a challenge to its end, as the page would."""
    match = challenge.new_match()
    match.play_automatic_moves()
    while match.to_move is not None:
        if match.to_move == PLAYER:
            match.push(player(match.state.seen_by(PLAYER)))
        else:
            match.play(challenge.rival_move(match))
        match.play_automatic_moves()
    return match


def varied_medium(game: str, attempt: int) -> Player:
    """Return `medium`, with noise that differs in each attempt. The first attempt has none."""
    rng, size = Rng([attempt]), MEDIUM_NOISE if attempt else 0
    return lambda view: best_of(rng.add_noise(MANIFESTS[game].bots.medium(view), size))


def solver(game: str, goals: Sequence[Goal], attempt: int) -> Player:
    """Return a bot that minds the goals, and plays differently in each attempt."""
    solvers = {"whatnot": _whatnot_solver, "wunderkammer": _wunderkammer_solver}
    return solvers[game](goals, Rng([attempt]))


def _whatnot_solver(goals: Sequence[Goal], rng: Rng) -> Player:
    """Play as `hard` does with more noise, shunning forbidden paths, and seeking Lucky dips if they count."""
    bonuses = {goal.move: -100 for goal in goals if isinstance(goal, AvoidPath)}
    if any(isinstance(goal, Part) and goal.part == "dips" for goal in goals):
        bonuses[steps.TAKE + DIP] = 2

    def choose(view: Position) -> int:
        values = rng.add_noise(MANIFESTS["whatnot"].bots.hard(view), 0.7)
        return best_of({move: value + bonuses.get(move, 0) for move, value in values.items()})

    return choose


def _wunderkammer_solver(goals: Sequence[Goal], rng: Rng) -> Player:
    """Play as `medium` does with noise, scaling its bids by a random factor in each round.

    It keeps back any money that a goal asks for, and seeks Marine items if they count.
    """
    reserve = max((goal.target for goal in goals if isinstance(goal, Keep)), default=0)
    marine_bonus = 2 * any(isinstance(goal, MarineRun) for goal in goals)
    open_category = 0.3 + rng.below(5) / 10
    factors = [rng.below(25) / 10 for _round in range(ROUNDS)]

    def value(view: Wunderkammer, item: int, end: int) -> float:
        cabinet, masks = view.cabinets[PLAYER], view.box.items
        is_marine = bool(masks[item] & MARINE)
        is_by_marine = not cabinet or bool(masks[cabinet[0 if end == LEFT else -1]] & MARINE)
        run = is_marine + (is_marine == is_by_marine)
        return placing_value(view, PLAYER, item, end, open_category) + marine_bonus * run + rng.noise(0.8)

    def bid(view: Wunderkammer) -> int:
        laid = view.worth(view.laid[PLAYER])
        totals = {move: laid + view.worth(view.cards_bid(move)) for move in view.legal()[1:]}
        cheapest = min(totals)
        mediums_limit = medium(view)[cheapest] + totals[cheapest]
        limit = min(factors[view.round - 1] * (mediums_limit + 1), view.money_left(PLAYER) - reserve)
        raises = [move for move, total in totals.items() if total <= limit]
        return raises[0 if rng.below(3) else rng.below(min(len(raises), 6))] if raises else PASS

    def choose(view: Wunderkammer) -> int:
        numbers, ends = view.box.steps, (LEFT, RIGHT)
        if view.phase == Phase.PLACING:
            return best_of({numbers.place + end: value(view, view.picks[PLAYER], end) for end in ends})
        if view.phase == Phase.PICKING:
            return best_of(
                {numbers.pick + n: max(value(view, n, end) for end in ends) for n in view.unpicked()}
            )
        return bid(view)

    return choose
