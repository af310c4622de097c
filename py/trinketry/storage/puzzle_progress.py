"""Who has solved or missed each puzzle, and the puzzles that came from their own mistakes."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from trinketry.coach.puzzle import Puzzle, puzzle_id
from trinketry.games import GAMES
from trinketry.storage.shapes import fits, is_text
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

PUZZLE_PREFIX = PREFIX + "puzzle:"
VERSION = 1
MAX_MISTAKES = 300  # unsolved; past that, the oldest go

_TIMES = {is_text: int}
_SHAPE = {"version": lambda version: version == VERSION, "solved": _TIMES, "missed": _TIMES}
_MISTAKE_SHAPE = {
    "game": lambda game: game in list(GAMES),
    "person": is_text,
    "when": int,
    "code": lambda code: isinstance(code, str) and code.isascii() and code.isalnum(),
    "solutions": [str],
    "gap": float,
}


class Mistake(NamedTuple):
    game: str
    person: str
    when: int  # the game ended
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

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **self._asdict(), "mistake": self.mistake and self.mistake._asdict()}

    @classmethod
    def from_json(cls, key: str, data: Any) -> "Progress | None":
        if not fits(data, _SHAPE):
            return None
        if (mistake := data.get("mistake")) is not None:
            if not (fits(mistake, _MISTAKE_SHAPE) and puzzle_id(mistake["code"]) == key):
                return None
            mistake = Mistake(*(mistake[name] for name in Mistake._fields))
        return cls(data["solved"], data["missed"], mistake)

    def joined(self, other: "Progress") -> "Progress":
        solved, missed = _latest(self.solved, other.solved), _latest(self.missed, other.missed)
        mistake = self.mistake or other.mistake
        return Progress(solved, missed, None if mistake and mistake.person in solved else mistake)

    def renamed(self, meant_by: Callable[[str], str]) -> "Progress":
        """With each person under the key that they have today."""
        solved, missed = (
            {meant_by(key): times[key] for key in sorted(times, key=times.__getitem__)}
            for times in (self.solved, self.missed)
        )
        mistake = self.mistake and self.mistake._replace(person=meant_by(self.mistake.person))
        return Progress(solved, missed).joined(Progress(mistake=mistake))


def _latest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in {**one, **other}}


def every(store: Store) -> dict[str, Progress]:
    texts = {key.removeprefix(PUZZLE_PREFIX): text for key, text in store.items(PUZZLE_PREFIX).items()}
    found = {key: Progress.from_json(key, read_object(text)) for key, text in texts.items()}
    return {key: progress for key, progress in found.items() if progress}


def add(store: LenientStore, key: str, news: Progress, meant_by: Callable[[str], str]) -> bool:
    """False if it is no news. What cannot be read stays untouched, as do fields of another release."""
    text = store.get(PUZZLE_PREFIX + key)
    stored = read_object(text)
    before = Progress() if text is None else Progress.from_json(key, stored)
    if before is None:
        return False
    after = before.joined(news)
    if after.renamed(meant_by).mistake is None:
        after = after._replace(mistake=None)
    if after != before:
        store.set(PUZZLE_PREFIX + key, write_object((stored or {}) | after.to_json()))
    return after != before


def drop_oldest(store: LenientStore) -> None:
    ages = sorted((entry.mistake.when, key) for key, entry in every(store).items() if entry.mistake)
    for _when, key in ages[:-MAX_MISTAKES]:
        store.remove(PUZZLE_PREFIX + key)
