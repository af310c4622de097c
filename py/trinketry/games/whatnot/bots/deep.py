"""The expert's search with more effort, which is used to confirm puzzles."""

from trinketry.games.whatnot.bots.evaluator import margins
from trinketry.games.whatnot.rules.position import Position


def values(view: Position, effort: int) -> dict[int, float]:
    """Return each legal move's expected final margin over the best rival, or in solo its expected score."""
    if effort < 1:
        raise ValueError(f"effort is at least 1, not {effort}")
    if not view.legal():
        raise ValueError("no seat is to move in this position")
    return margins(view, effort)
