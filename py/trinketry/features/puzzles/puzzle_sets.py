"""The sets of puzzles, and what is still to be solved on each."""

from collections.abc import Mapping
from itertools import zip_longest

from trinketry.engine.coach.answers import Puzzle, puzzle_id
from trinketry.engine.coach.pack import pack
from trinketry.storage.kinds.puzzle_progress import Progress

RETRY_HOURS = 12  # after a miss, until a right answer counts again
OWN = 0  # the set of a person's own mistakes; the others are the pack's difficulties


def puzzles_in(progress: Mapping[str, Progress], person: str, game: str, puzzle_set: int) -> list[Puzzle]:
    """Return a set's puzzles. A person's own are taken from each of their games in turn, the latest first."""
    if puzzle_set != OWN:
        return pack(game)[puzzle_set]
    by_game: dict[int, list[Puzzle]] = {}
    for mistake in sorted((e.mistake for e in progress.values() if e.mistake), key=lambda m: -m.when):
        # Storage may hold a position in which nearly any move would do. It is kept, and not offered.
        if (mistake.game, mistake.person) == (game, person) and mistake.puzzle.has_one_idea:
            by_game.setdefault(mistake.when, []).append(mistake.puzzle)
    return [puzzle for one_of_each in zip_longest(*by_game.values()) for puzzle in one_of_each if puzzle]


def unsolved(progress: Mapping[str, Progress], person: str, game: str, puzzle_set: int) -> list[Puzzle]:
    """Return a set's unsolved puzzles in the order that they are offered, with missed ones last."""
    entries = ((p, progress.get(p.id, Progress())) for p in puzzles_in(progress, person, game, puzzle_set))
    waiting = [(entry.missed.get(person, 0), p) for p, entry in entries if person not in entry.solved]
    return [puzzle for _missed, puzzle in sorted(waiting, key=lambda pair: pair[0])]


def next_after(progress: Mapping[str, Progress], waiting: list[Puzzle], code: str) -> str:
    """Return the code of the puzzle to offer after this one: from another game, if any waits."""

    def ended(key: str) -> int | None:
        mistake = progress.get(key, Progress()).mistake
        return mistake.when if mistake else None

    others, when = [puzzle for puzzle in waiting if puzzle.code != code], ended(puzzle_id(code))
    elsewhere = [puzzle for puzzle in others if when is None or ended(puzzle.id) != when]
    return next((puzzle.code for puzzle in (*elsewhere, *others)), "")
