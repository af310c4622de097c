"""A puzzle, in a form that the page can hold without loading the bots."""

from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple


class Puzzle(NamedTuple):
    code: str  # the position
    solutions: list[str]  # equally good moves, the best first
    gap: float  # in points, from the worst of them to the best of the other moves

    @property
    def id(self) -> str:
        return puzzle_id(self.code)


class Study(NamedTuple):
    """What one seat of a finished game has to learn from it."""

    losses: dict[str, float]  # by kind of decision
    puzzles: Sequence[Puzzle]


def puzzle_id(code: str) -> str:
    return f"{crc32(code.encode()):08x}"
