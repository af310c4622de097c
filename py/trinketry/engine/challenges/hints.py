"""Hints in a challenge: the expert's best move among those that keep the most goals in reach."""

from collections.abc import Sequence

from trinketry.engine.bots import assess, best_of
from trinketry.engine.challenges import Challenge
from trinketry.engine.challenges.goals import PLAYER, Goal
from trinketry.engine.coach.answers import FOR_GOAL, FOR_POINTS, Advice
from trinketry.engine.coach.hints import lead
from trinketry.engine.match import Match
from trinketry.engine.protocol import Fact, State
from trinketry.games import MANIFESTS


def advise(challenge: Challenge, match: Match) -> Advice:
    """Return the move and the facts in its favour. The last says if a goal decided it, or only points."""
    game, view = match.game, match.state.seen_by(PLAYER)

    def follow_up(later: State) -> int:
        return _choose(challenge.goals, _with_state(match, later), assess(game, later))[0]

    values = assess(game, view)
    move, saved = _choose(challenge.goals, _with_state(match, view), values)
    facts = MANIFESTS[game.name].reasons(view, move, follow_up)
    if saved:
        return Advice(game.moves[move], (*facts, Fact(FOR_GOAL, challenge.goals.index(saved))))
    return Advice(game.moves[move], (*(facts or lead(values)), Fact(FOR_POINTS)))


def _choose(goals: Sequence[Goal], match: Match, values: dict[int, float]) -> tuple[int, Goal | None]:
    """Return the move to advise and, if it is not the expert's, a goal that the expert's would lose."""
    in_reach = [goal for goal in goals if goal.is_in_reach(match)]
    experts = best_of(values)
    kept_by_expert = _kept(in_reach, match, experts)
    if kept_by_expert == in_reach:
        return experts, None
    kept = {move: _kept(in_reach, match, move) for move in values}
    most = max(map(len, kept.values()))
    move = best_of({move: value for move, value in values.items() if len(kept[move]) == most})
    return move, next((goal for goal in kept[move] if goal not in kept_by_expert), None)


def _kept(goals: list[Goal], match: Match, move: int) -> list[Goal]:
    """Return the most goals that can stay in reach after a move, until chance or a rival is next."""
    after = imagined(match, move)
    goals = [goal for goal in goals if goal.is_in_reach(after)]
    if after.to_move != PLAYER:
        return goals
    best: list[Goal] = []
    for following in after.state.legal():
        if best == goals:
            break
        best = max(best, _kept(goals, after, following), key=len)
    return best


def imagined(match: Match, move: int) -> Match:
    """Return the game just after a move of the player's. Nothing is dealt, so no hint knows the deal."""
    after, state = match.copy(), match.state.copy()
    after.frames.append(
        match.frames[-1]._replace(actor=PLAYER, step=move, events=state.push(move), state=state)
    )
    return after


def _with_state(match: Match, state: State) -> Match:
    twin = match.copy()
    twin.frames[-1] = twin.frames[-1]._replace(state=state)
    return twin
