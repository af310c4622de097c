"""The first try at each daily deal. It is kept apart from the games, so that deleting one erases nothing."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from trinketry.coach.daily import DAILY_SEATS, marks
from trinketry.match.match import Match
from trinketry.storage.save import Save
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

DAILY_PREFIX = PREFIX + "daily:"
VERSION = 1

_OPTIONAL = {"late": False, "marks": ""}


class Result(NamedTuple):
    key: str  # of the saved game that counts
    bots: int  # the version that played and set par
    assisted: bool = False
    score: int | None = None
    place: int | None = None
    par: int | None = None
    late: bool = False  # begun after its day
    marks: str = ""  # see `coach.daily.marks`

    def to_json(self) -> dict[str, Any]:
        fields = self._asdict().items()
        return {
            "version": VERSION,
            **{name: value for name, value in fields if value or name not in _OPTIONAL},
        }

    @classmethod
    def from_json(cls, data: object) -> "Result | None":
        fields: dict[str, Any] = _OPTIONAL | data if isinstance(data, dict) else {}
        if fields.get("version") != VERSION or not fields.keys() >= {*cls._fields}:
            return None
        result = cls(*(fields[name] for name in cls._fields))
        if not (type(result.marks) is str and re.fullmatch("[0-3 ]{0,20}", result.marks)):
            result = result._replace(marks="")
        result = result._replace(late=result.late is True)
        numbers = all(value is None or type(value) is int for value in result[3:6])
        is_whole = numbers and (result.score is None) == (result.place is None)
        return result if is_whole and tuple(map(type, result[:3])) == (str, int, bool) else None


def name_of(game: str, day: date | str) -> str:
    return f"{game}/{day}"


def deal_of(name: str) -> tuple[str, date] | None:
    """The game and the date in a result's name, if this version has such a deal."""
    game, _slash, text = name.partition("/")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return (game, day) if game in DAILY_SEATS and name_of(game, day) == name else None


def get(store: Store, name: str) -> Result | None:
    return Result.from_json(read_object(store.get(DAILY_PREFIX + name)))


def put(store: LenientStore, name: str, result: Result) -> None:
    """What cannot be read stays untouched, as do fields that another release has added."""
    text = store.get(DAILY_PREFIX + name)
    stored = read_object(text)
    if text is None or Result.from_json(stored):
        others = {field: value for field, value in (stored or {}).items() if field not in _OPTIONAL}
        store.set(DAILY_PREFIX + name, write_object(others | result.to_json()))


def every(store: Store) -> dict[str, Result]:
    found = {key: Result.from_json(read_object(text)) for key, text in store.items(DAILY_PREFIX).items()}
    return {key.removeprefix(DAILY_PREFIX): result for key, result in found.items() if result}


def note_try(store: LenientStore, save: Save, bots: int, *, is_late: bool = False) -> None:
    """A daily deal has been begun. It counts, unless an earlier try has a score."""
    name = name_of(save.summary.game, save.daily)
    result = get(store, name)
    if result is None:
        put(store, name, Result(save.key, bots, save.assisted, late=is_late))
    elif result.score is None and result.key != save.key:
        put(store, name, result._replace(key=save.key, assisted=True, late=is_late))
    note_progress(store, save)


def note_progress(store: LenientStore, save: Save) -> None:
    """Record help, and the score. Once there is a score, nothing changes it."""
    summary = save.summary
    name = name_of(summary.game, save.daily)
    before = get(store, name)
    if before is None or before.score is not None or before.key != save.key:
        return
    result = before._replace(assisted=before.assisted or save.assisted)
    if save.is_finished:
        state = Match.open(save.code).state  # the summary does not hold the tie-breaks
        ahead = sum(state.standing(seat) > state.standing(0) for seat in range(state.players))
        result = result._replace(score=summary.scores[0], place=1 + ahead, marks=marks(state))
    if result != before:
        put(store, name, result)


def streak(result_of: Callable[[str], Result | None], game: str, today: date) -> int:
    """Days in a row whose deal was begun on time, and finished. Today's being unplayed does not break it."""

    def is_done(ordinal: int) -> bool:
        result = result_of(name_of(game, date.fromordinal(ordinal))) if ordinal > 0 else None
        return result is not None and result.score is not None and not result.late

    last = today.toordinal() - (not is_done(today.toordinal()))
    days = 0
    while is_done(last - days):
        days += 1
    return days
