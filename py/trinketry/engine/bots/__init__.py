"""Computer players. Each gets one seat's view, and the same view always gives the same answer."""

from trinketry.engine.protocol import OVER, Game, State
from trinketry.games import MANIFESTS

__all__ = ["LEVELS", "VERSION", "assess", "assess_deeply", "best_of", "choose", "outlook"]

LEVELS = ("easy", "medium", "hard", "expert")

# Daily results name this. Raise it whenever any level's play changes.
VERSION = 5


def _legal(view: State) -> list[int]:
    if not (legal := view.legal()):
        raise ValueError("no seat is to move in this position")
    return legal


def best_of(values: dict[int, float]) -> int:
    """Return the move with the highest value. Ties go to the lowest move number."""
    return max(sorted(values), key=values.__getitem__)


def choose(game: Game, view: State, level: str) -> int:
    """Return the move that a level makes. `view` is the position as the seat to move sees it."""
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}: choose from {', '.join(LEVELS)}")
    legal = _legal(view)
    if len(legal) == 1:
        return legal[0]
    return best_of(getattr(MANIFESTS[game.name].bots, level)(view))


def assess(game: Game, view: State) -> dict[int, float]:
    """Return each legal move's expected final margin over the best rival, or in solo its expected score."""
    _legal(view)
    return MANIFESTS[game.name].bots.expert(view)


def assess_deeply(game: Game, view: State, effort: int) -> dict[int, float]:
    """Like `assess`, by a deeper search that costs about `effort` of the expert's decisions."""
    _legal(view)
    return MANIFESTS[game.name].deep_search(view, effort)


def outlook(game: Game, view: State) -> list[float]:
    """Return each seat's expected final score."""
    if view.actor() == OVER:
        return [float(score) for score in view.scores()]
    return MANIFESTS[game.name].bots.outlook(view)
