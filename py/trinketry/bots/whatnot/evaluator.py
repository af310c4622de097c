"""The four levels of The Whatnot Cabinet."""

from collections.abc import Callable

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.whatnot.box_corrections import extra_per_cell
from trinketry.bots.whatnot.endgame.final_turn import Closing
from trinketry.bots.whatnot.endgame.penultimate_turn import SettingUp
from trinketry.bots.whatnot.endgame.search import reckoner_for
from trinketry.bots.whatnot.heuristic import beginner, dice_for, sound
from trinketry.bots.whatnot.turn import Turn
from trinketry.bots.whatnot.valuation import Appraiser
from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.position import NOBODY, Position
from trinketry.games.whatnot.tasks import Task

_HARD_ERROR = 0.5
_STAKE = 1000.0  # a win, in points of margin
_JUST_BELOW = 0.01


def _banked(view: Position, seat: int) -> int:
    """The seat's points that cannot be read off its cabinet and the open cards."""
    points = view.dips[seat]
    points += sum(view.box.cards[card].points for n, card in enumerate(view.cards) if view.claims[n] == seat)
    if view.round == view.rounds:
        points += sum(view.box.landscape[column] for column, pawn in enumerate(view.columns) if pawn == seat)
    return points


def _from_the_bag(view: Position, empties: int) -> float:
    return empties * extra_per_cell(view.box, view.players, view.wonder)


def _expected_score(view: Position, seat: int) -> float:
    shelves = Appraiser(view, seat, view.landscape, view.columns).start
    return _banked(view, seat) + shelves.value() + shelves.ceded() + _from_the_bag(view, len(shelves.cells))


def _hard(view: Position) -> dict[int, float]:
    return dice_for(view).blur(Turn(view).glance(), _HARD_ERROR)


def _besides(turn: Turn) -> float:
    """What a turn's values lack of the seat's score. Points that it denies to rivals count as its own."""
    view, later_cells = turn.view, (len(turn.start.cells) - 1) // 2 * 2
    return _banked(view, view.turn) + turn.start.ceded() + _from_the_bag(view, later_cells)


def _judge(view: Position, effort: int) -> Callable[[float], dict[int, float]]:
    """From the stake on winning, to each move's worth."""
    if view.cabinets[view.turn].count(EMPTY) <= 2:
        return lambda stake: Closing(view, reckoner_for(view, effort), stake).values()
    turn = Turn(view, effort)
    rest = _besides(turn)
    best = max((_expected_score(view, seat) for seat in range(view.players) if seat != view.turn), default=0)
    if view.round == view.rounds:
        return SettingUp(turn, reckoner_for(view, effort), rest - best).values
    return lambda _stake: {move: value + rest - best for move, value in turn.search().items()}


def margins(view: Position, effort: int = 1) -> dict[int, float]:
    return _judge(view, effort)(0)


def _expert(view: Position) -> dict[int, float]:
    """In the last round it plays for the win, so a move that wins less often goes below the best."""
    judge = _judge(view, 1)
    values = judge(0)
    if view.players == 1 or view.round < view.rounds:
        return values
    worths = judge(_STAKE)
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
        turn = Turn(view)
        scores[view.turn] = max(turn.search(looks_ahead=False).values()) + _besides(turn)
    elif view.cabinets[view.turn].count(EMPTY) % 2 == 0:
        before = view.copy()
        before.landscape[0], before.columns[0] = view.turn, NOBODY  # only column 1 has secrets
        scores[view.turn] = _expected_score(before, view.turn)
    return scores


EVALUATOR = Evaluator(beginner, sound, _hard, _expert, _outlook)
