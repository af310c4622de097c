"""The expert's search with more effort, which is used to confirm puzzles."""

from trinketry.games.whatnot.bots.evaluator import margins
from trinketry.games.whatnot.rules.position import Position


def values(view: Position, effort: int) -> dict[int, float]:
    """Each legal move's expected final margin over the best rival, or in solo its expected score.

    It costs about `effort` times the expert's decision, and each effort has samples of its own. Above 1, the
    best few moves are all played on into the seat's next turn, even past rivals' turns.
    """
    if effort < 1:
        raise ValueError(f"effort is at least 1, not {effort}")
    if not view.legal():
        raise ValueError("no seat is to move in this position")
    return margins(view, effort)
