"""What the bots' worker answers: grades, hints and puzzles. The page imports this without the bots."""

import json
from binascii import crc32
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from trinketry.engine.protocol import Fact
from trinketry.games import MANIFESTS

_LEAST_SHOWN = 0.1  # a loss is rounded to tenths
_SLIP_MISTAKE_BLUNDER = (0.5, 1.0, 2.0)  # the least loss of each, with a game's first box
MOST_SOLUTIONS = 3


class Verdict(IntEnum):
    BEST = 0
    GOOD = 1
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


class Grade(NamedTuple):
    """The review of one decision."""

    seat: int
    played: str
    best: str  # the move played, if none is better
    loss: float  # expected points of margin, or in solo of score
    number: int  # how many moves were made before it
    outlook: list[float]  # each seat's expected final score, just before it
    losses: Mapping[str, float] = {}  # what each legal move would have lost
    scale: float = 1.0  # the box's `Manifest.point_scale`

    @property
    def thresholds(self) -> list[float]:
        """The least loss of each verdict after BEST."""
        return [_LEAST_SHOWN, *(round(loss * self.scale, 1) for loss in _SLIP_MISTAKE_BLUNDER)]

    @property
    def verdict(self) -> Verdict:
        return Verdict(bisect_right(self.thresholds, round(self.loss, 1)))


def kind_of(game: str, move: str) -> str:
    """Return the kind of decision that a move is, such as "bids"."""
    return MANIFESTS[game].coaching.decision_kinds[move.partition(" ")[0]]


def kinds_in(game: str) -> list[str]:
    return list(dict.fromkeys(MANIFESTS[game].coaching.decision_kinds.values()))


LEAD = "lead"  # a fact of any game: tenths of a point by which the expert prefers the move to the next best
FOR_GOAL = "for goal"  # in a challenge: the best move for points would risk the goal whose index is `piece`
FOR_POINTS = "for points"  # in a challenge: no goal decided the move


class Advice(NamedTuple):
    move: str
    reasons: tuple[Fact, ...] = ()
    against: str = ""  # in a puzzle's answer, the worse move that the reasons compare it with

    @classmethod
    def from_json(cls, text: str) -> "Advice":
        move, reasons, against = json.loads(text)
        return cls(move, tuple(Fact(*reason) for reason in reasons), against)


class Puzzle(NamedTuple):
    code: str  # the position
    solutions: list[str]  # equally good moves, the best first
    gap: float  # in points, from the worst of them to the best of the other moves

    @property
    def id(self) -> str:
        return puzzle_id(self.code)

    @property
    def has_one_idea(self) -> bool:
        """Whether its solutions are few, and not of two sorts, such as a pass and a bid."""
        verbs = {move.partition(" ")[0] for move in self.solutions}
        return len(self.solutions) <= MOST_SOLUTIONS and len(verbs) == 1


class Study(NamedTuple):
    """The background review of one seat in a finished game: its losses, and puzzles from its mistakes."""

    losses: dict[str, float]  # by kind of decision
    puzzles: Sequence[Puzzle]


def puzzle_id(code: str) -> str:
    return f"{crc32(code.encode()):08x}"
