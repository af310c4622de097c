"""One decision of a review, in a form that the page can hold without loading the bots."""

from bisect import bisect_right
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from trinketry.games import MANIFESTS

# The least loss of each verdict after the best. Losses are judged as they are shown, in tenths.
VERDICT_LOSSES = (0.1, 0.5, 1.0, 2.0)


class Verdict(IntEnum):
    BEST = 0
    GOOD = 1
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


class Grade(NamedTuple):
    seat: int
    played: str
    best: str  # the move played, if none is better
    loss: float  # expected points of margin, or in solo of score
    number: int  # how many moves were made before it
    outlook: list[float]  # each seat's expected final score, just before it
    losses: Mapping[str, float] = {}  # what each legal move would have lost

    @property
    def verdict(self) -> Verdict:
        return Verdict(bisect_right(VERDICT_LOSSES, round(self.loss, 1)))


def kind_of(game: str, move: str) -> str:
    return MANIFESTS[game].coaching.decision_kinds[move.partition(" ")[0]]


def kinds_in(game: str) -> list[str]:
    return list(dict.fromkeys(MANIFESTS[game].coaching.decision_kinds.values()))
