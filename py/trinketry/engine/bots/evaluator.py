"""What a game supplies in order to have bots."""

from collections.abc import Callable
from typing import Any, NamedTuple

# Takes a seat's view, of the game's own State class, and gives a value for each move that it considers.
MoveValuer = Callable[[Any], dict[int, float]]


class Evaluator(NamedTuple):
    easy: MoveValuer
    medium: MoveValuer
    hard: MoveValuer
    expert: MoveValuer  # values every legal move, in points of final margin
    outlook: Callable[[Any], list[float]]
