"""A try at a puzzle."""

from typing import NamedTuple

from trinketry.engine.coach.advice import Advice
from trinketry.engine.coach.puzzle import Puzzle

RETRY_HOURS = 12  # after a miss, until a right answer counts again


class Attempt(NamedTuple):
    code: str
    shelf: int | None  # None for one that only came by link
    puzzle: Puzzle | None  # None while the expert works it out
    early_move: str = ""  # made meanwhile
    wrong: tuple[str, ...] = ()
    answer: Advice | None = None  # once it has been found, or shown
    was_shown: bool = False
    is_still_to_solve: bool = False  # once answered: it stays on its shelf
    following: str = ""  # the code of the next on its shelf

    @property
    def is_open(self) -> bool:
        return self.answer is None and not self.early_move
