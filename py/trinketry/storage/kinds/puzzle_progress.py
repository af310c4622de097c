"""Who has solved or missed each puzzle, and the puzzles that came from their own mistakes."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from trinketry.engine.coach.answers import Puzzle, puzzle_id
from trinketry.engine.record import Seat
from trinketry.games import GAMES
from trinketry.i18n import N_, ngettext
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, UnreadableError, fits, is_text
from trinketry.storage.kinds import people

MAX_MISTAKES = 300  # unsolved; past that, the oldest go

_TIMES = {is_text: int}
_SHAPE = {"solved": _TIMES, "missed": _TIMES}
_MISTAKE_SHAPE = {
    "game": lambda game: game in list(GAMES),
    "person": is_text,
    "when": int,
    "code": lambda code: str(code).isascii() and str(code).isalnum(),
    "solutions": [str],
    "gap": float,
}


class Mistake(NamedTuple):
    game: str
    person: str
    when: int  # when the game ended
    code: str
    solutions: list[str]
    gap: float

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.code, self.solutions, self.gap)


class Progress(NamedTuple):
    solved: Mapping[str, int] = {}  # when, by person
    missed: Mapping[str, int] = {}
    mistake: Mistake | None = None  # kept until its person has solved it

    def joined(self, other: "Progress") -> "Progress":
        solved, missed = _latest(self.solved, other.solved), _latest(self.missed, other.missed)
        mistake = self.mistake or other.mistake
        return Progress(solved, missed, None if mistake and mistake.person in solved else mistake)

    def renamed(self, meant_by: Callable[[str], str]) -> "Progress":
        """Map each person's id through `meant_by`, which gives the current id of a merged person."""
        solved, missed = (
            {meant_by(key): times[key] for key in sorted(times, key=times.__getitem__)}
            for times in (self.solved, self.missed)
        )
        mistake = self.mistake and self.mistake._replace(person=meant_by(self.mistake.person))
        return Progress(solved, missed).joined(Progress(mistake=mistake))


def _latest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in {**one, **other}}


def _write(progress: Progress) -> dict[str, Any]:
    return progress._asdict() | {"mistake": progress.mistake and progress.mistake._asdict()}


def _read(key: str, data: dict[str, Any]) -> Progress:
    if not fits(data, _SHAPE):
        raise UnreadableError
    if (mistake := data.get("mistake")) is not None:
        if not (fits(mistake, _MISTAKE_SHAPE) and puzzle_id(code := str(mistake["code"])) == key):
            raise UnreadableError
        mistake = Mistake._make(mistake[name] for name in Mistake._fields)._replace(code=code)
    return Progress(data["solved"], data["missed"], mistake)


def add(store: Storage, key: str, news: Progress, meant_by: Callable[[str], str]) -> bool:
    """Merge new progress into a puzzle's entry. False if that changes nothing."""
    before = store[PUZZLES].get(key) or Progress()
    after = before.joined(news)
    if after.renamed(meant_by).mistake is None:
        after = after._replace(mistake=None)
    if after != before:
        store[PUZZLES].put(key, after)
    return after != before


def drop_oldest(store: Storage) -> None:
    ages = sorted((entry.mistake.when, key) for key, entry in store[PUZZLES].every().items() if entry.mistake)
    for _when, key in ages[:-MAX_MISTAKES]:
        store[PUZZLES].remove(key)


def _after_import(store: Storage) -> None:
    """Make sure that whoever solved an imported puzzle is known, even with no game."""
    drop_oldest(store)
    solvers = sorted({key for entry in store[PUZZLES].every().values() for key in entry.solved})
    people.meet(store, (people.Company((Seat(),), (0,), (key,)) for key in solvers))


PUZZLES = Kind[Progress](
    "puzzle",
    N_("puzzles"),
    _read,
    _write,
    merge=Progress.joined,
    export=Export(
        "puzzles",
        lambda n: ngettext("{n} puzzle", "{n} puzzles", n),
        id_pattern="[0-9a-f]{8}",
        with_ids=Progress.renamed,
        after_import=_after_import,
    ),
)
