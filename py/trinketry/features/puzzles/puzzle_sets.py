"""The sets of puzzles, and what is still to be solved on each."""

from collections.abc import Mapping

from trinketry.engine.coach.answers import Puzzle
from trinketry.engine.coach.pack import pack
from trinketry.storage.kinds.puzzle_progress import Progress

RETRY_HOURS = 12  # after a miss, until a right answer counts again
OWN = 0  # the set of a person's own mistakes; the others are the pack's difficulties


def puzzles_in(progress: Mapping[str, Progress], person: str, game: str, puzzle_set: int) -> list[Puzzle]:
    if puzzle_set != OWN:
        return pack(game)[puzzle_set]
    mistakes = sorted((entry.mistake for entry in progress.values() if entry.mistake), key=lambda m: -m.when)
    return [mistake.puzzle for mistake in mistakes if (mistake.game, mistake.person) == (game, person)]


def unsolved(progress: Mapping[str, Progress], person: str, game: str, puzzle_set: int) -> list[Puzzle]:
    """Return a set's unsolved puzzles in the order that they are offered, with missed ones last."""
    entries = ((p, progress.get(p.id, Progress())) for p in puzzles_in(progress, person, game, puzzle_set))
    waiting = [(entry.missed.get(person, 0), p) for p, entry in entries if person not in entry.solved]
    return [puzzle for _missed, puzzle in sorted(waiting, key=lambda pair: pair[0])]
