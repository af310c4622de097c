"""The four levels of The Whatnot Cabinet."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.whatnot.appraiser import Appraiser
from trinketry.bots.whatnot.heuristic import beginner, dice_for, sound
from trinketry.bots.whatnot.turn import Turn
from trinketry.games.whatnot.components import LANDSCAPE_POINTS
from trinketry.games.whatnot.curiosities import CURIOSITIES
from trinketry.games.whatnot.position import Position
from trinketry.games.whatnot.tasks import Task

_HARD_ERROR = 0.3


def _banked(view: Position, seat: int) -> int:
    """The seat's points that cannot be read off its cabinet and the open cards."""
    points = view.dips[seat]
    points += sum(CURIOSITIES[card].points for n, card in enumerate(view.cards) if view.claims[n] == seat)
    if view.round == view.rounds:
        points += sum(LANDSCAPE_POINTS[column] for column, pawn in enumerate(view.columns) if pawn == seat)
    return points


def _expected_score(view: Position, seat: int) -> float:
    shelves = Appraiser(view, seat, view.landscape, view.columns).start
    return _banked(view, seat) + shelves.value() + shelves.ceded()


def _hard(view: Position) -> dict[int, float]:
    return dice_for(view).blur(Turn(view).glance(), _HARD_ERROR)


def _scores(view: Position) -> dict[int, float]:
    """Each move's expected score. Points that it denies to rivals count as its own."""
    turn = Turn(view)
    rest = _banked(view, view.turn) + turn.start.ceded()
    return {move: value + rest for move, value in turn.search().items()}


def _expert(view: Position) -> dict[int, float]:
    rivals = [_expected_score(view, seat) for seat in range(view.players) if seat != view.turn]
    return {move: score - max(rivals, default=0) for move, score in _scores(view).items()}


def _outlook(view: Position) -> list[float]:
    # The network knows positions between turns, so a turn in progress is searched to its end.
    in_progress = view.tasks[-1] != Task.CHOOSE_COLUMN and (view.hand or not _holds_secrets(view))
    return [
        max(_scores(view).values()) if in_progress and seat == view.turn else _expected_score(view, seat)
        for seat in range(view.players)
    ]


def _holds_secrets(view: Position) -> bool:
    """Whether the seat to move has tiles in hand, which another seat's view leaves out."""
    return view.tasks[-1] == Task.DISCARD or Task.TAKE_KEPT in view.tasks


EVALUATOR = Evaluator(beginner, sound, _hard, _expert, _outlook)
