"""The four levels of The Whatnot Cabinet."""

from collections.abc import Callable

from trinketry.engine.bots.evaluator import Evaluator
from trinketry.games.whatnot.bots.box_corrections import extra_per_cell
from trinketry.games.whatnot.bots.endgame.final_turn import FinalTurn
from trinketry.games.whatnot.bots.endgame.penultimate_turn import PenultimateTurn
from trinketry.games.whatnot.bots.endgame.search import endgame_for
from trinketry.games.whatnot.bots.heuristic import easy, medium, rng_for
from trinketry.games.whatnot.bots.turn import TurnSearch
from trinketry.games.whatnot.bots.valuation import Valuation
from trinketry.games.whatnot.rules.components import EMPTY
from trinketry.games.whatnot.rules.position import NOBODY, Position, Task

_HARD_NOISE = 0.5
_WIN_BONUS = 1000.0  # a win, in points of margin
_JUST_BELOW = 0.01


def _banked(view: Position, seat: int) -> int:
    """Return the seat's points that cannot be read off its cabinet and the open cards."""
    points = view.dips[seat]
    points += sum(view.box.cards[card].points for n, card in enumerate(view.cards) if view.claims[n] == seat)
    if view.round == view.rounds:
        points += sum(view.box.landscape[column] for column, pawn in enumerate(view.columns) if pawn == seat)
    return points


def _bag_correction(view: Position, empties: int) -> float:
    return empties * extra_per_cell(view.box, view.players, view.wonder)


def _expected_score(view: Position, seat: int) -> float:
    node = Valuation(view, seat, view.landscape, view.columns).start
    return _banked(view, seat) + node.value() + node.rival_points() + _bag_correction(view, len(node.cells))


def _hard(view: Position) -> dict[int, float]:
    return rng_for(view).add_noise(TurnSearch(view).greedy_values(), _HARD_NOISE)


def _score_offset(turn: TurnSearch) -> float:
    """Return what to add to the search's values to get the seat's expected final score."""
    view, later_cells = turn.view, (len(turn.start.cells) - 1) // 2 * 2
    return _banked(view, view.turn) + turn.start.rival_points() + _bag_correction(view, later_cells)


def _move_values(view: Position, effort: int) -> Callable[[float], dict[int, float]]:
    """Choose the search for this stage of the game. Return a function from a win bonus to move values."""
    if view.cabinets[view.turn].count(EMPTY) <= 2:
        return lambda win_bonus: FinalTurn(view, endgame_for(view, effort), win_bonus).values()
    turn = TurnSearch(view, effort)
    rest = _score_offset(turn)
    best = max((_expected_score(view, seat) for seat in range(view.players) if seat != view.turn), default=0)
    if view.round == view.rounds:
        return PenultimateTurn(turn, endgame_for(view, effort), rest - best).values
    return lambda _stake: {move: value + rest - best for move, value in turn.search().items()}


def margins(view: Position, effort: int) -> dict[int, float]:
    """Return each legal move's expected final margin over the best rival, or in solo its expected score."""
    if effort < 1:
        raise ValueError(f"effort is at least 1, not {effort}")
    return _move_values(view, effort)(0)


def _expert(view: Position) -> dict[int, float]:
    """Return the margins. In the last round, a move that wins less often is ranked below the best."""
    value_moves = _move_values(view, 1)
    values = value_moves(0)
    if view.players == 1 or view.round < view.rounds:
        return values
    worths = value_moves(_WIN_BONUS)
    top = max(worths.values())
    best = max(values[move] for move, worth in worths.items() if worth == top)
    return {
        move: value if worths[move] == top else min(value, best - _JUST_BELOW)
        for move, value in values.items()
    }


def _outlook(view: Position) -> list[float]:
    scores = [_expected_score(view, seat) for seat in range(view.players)]
    if view.tasks[-1] == Task.CHOOSE_COLUMN:
        return scores
    # The network knows positions between turns. One in progress is searched to its end if its tiles are in
    # view, and otherwise taken as not begun.
    if view.hand or Task.TAKE_KEPT not in view.tasks:
        turn = TurnSearch(view)
        scores[view.turn] = max(turn.search(looks_ahead=False).values()) + _score_offset(turn)
    elif view.cabinets[view.turn].count(EMPTY) % 2 == 0:
        before = view.copy()
        before.landscape[0], before.columns[0] = view.turn, NOBODY  # only column 1 has secrets
        scores[view.turn] = _expected_score(before, view.turn)
    return scores


EVALUATOR = Evaluator(easy, medium, _hard, _expert, _outlook)
