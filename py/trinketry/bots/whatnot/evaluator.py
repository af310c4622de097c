"""The four levels of The Whatnot Cabinet."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.whatnot.appraiser import Appraiser
from trinketry.bots.whatnot.heuristic import beginner, dice_for, sound
from trinketry.bots.whatnot.richness import extra_per_cell
from trinketry.bots.whatnot.turn import Turn
from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.position import NOBODY, Position
from trinketry.games.whatnot.tasks import Task

_HARD_ERROR = 0.5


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


def _scores(view: Position, effort: int = 1, *, looks_ahead: bool) -> dict[int, float]:
    """Each move's expected score. Points that it denies to rivals count as its own."""
    turn = Turn(view, effort)
    rest = _banked(view, view.turn) + turn.start.ceded()
    rest += _from_the_bag(view, (len(turn.start.cells) - 1) // 2 * 2)  # for the cells that this turn leaves
    return {move: value + rest for move, value in turn.search(looks_ahead=looks_ahead).items()}


def margins(view: Position, effort: int = 1) -> dict[int, float]:
    rivals = [_expected_score(view, seat) for seat in range(view.players) if seat != view.turn]
    scores = _scores(view, effort, looks_ahead=True)
    return {move: score - max(rivals, default=0) for move, score in scores.items()}


def _outlook(view: Position) -> list[float]:
    scores = [_expected_score(view, seat) for seat in range(view.players)]
    if view.tasks[-1] == Task.CHOOSE_COLUMN:
        return scores
    # The network knows positions between turns. One in progress is searched to its end if its tiles are in
    # view, and otherwise taken as not begun.
    if view.hand or Task.TAKE_KEPT not in view.tasks:
        scores[view.turn] = max(_scores(view, looks_ahead=False).values())
    elif view.cabinets[view.turn].count(EMPTY) % 2 == 0:
        before = view.copy()
        before.landscape[0], before.columns[0] = view.turn, NOBODY  # only column 1 has secrets
        scores[view.turn] = _expected_score(before, view.turn)
    return scores


EVALUATOR = Evaluator(beginner, sound, _hard, margins, _outlook)
