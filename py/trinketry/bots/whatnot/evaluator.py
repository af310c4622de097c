"""The four levels of The Whatnot Cabinet."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.whatnot.heuristic import beginner, sound
from trinketry.games.whatnot.components import EMPTY
from trinketry.games.whatnot.position import Position


def _outlook(view: Position) -> list[float]:
    return [score + 2.6 * cabinet.count(EMPTY) for score, cabinet in zip(view.scores(), view.cabinets, strict=True)]


EVALUATOR = Evaluator(beginner, sound, sound, sound, _outlook)
