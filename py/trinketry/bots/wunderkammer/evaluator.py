"""The four levels of Wunderkammer."""

from trinketry.bots.evaluator import Evaluator
from trinketry.bots.wunderkammer.heuristic import beginner, sound
from trinketry.games.wunderkammer.components import ROUNDS
from trinketry.games.wunderkammer.rules import Wunderkammer


def _outlook(view: Wunderkammer) -> list[float]:
    return [s + 1.9 * (ROUNDS - max(len(c), 1)) for s, c in zip(view.scores(), view.cabinets, strict=True)]


EVALUATOR = Evaluator(beginner, sound, sound, sound, _outlook)
