"""The first try at each daily deal. It is kept apart from the games, so that deleting one erases nothing."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from trinketry.coach.daily import DAILY_SEATS
from trinketry.match.match import Match
from trinketry.storage.save import Save
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

DAILY_PREFIX = PREFIX + "daily:"
VERSION = 1


class Result(NamedTuple):
    key: str  # of the saved game that counts
    bots: int  # the version that played and set par
    assisted: bool = False
    score: int | None = None
    place: int | None = None
    par: int | None = None

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **self._asdict()}

    @classmethod
    def from_json(cls, data: object) -> "Result | None":
        if not isinstance(data, dict) or data.get("version") != VERSION or not data.keys() >= {*cls._fields}:
            return None
        result = cls(*(data[name] for name in cls._fields))
        numbers = all(value is None or type(value) is int for value in result[3:])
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
        store.set(DAILY_PREFIX + name, write_object((stored or {}) | result.to_json()))


def every(store: Store) -> dict[str, Result]:
    found = {key: Result.from_json(read_object(text)) for key, text in store.items(DAILY_PREFIX).items()}
    return {key.removeprefix(DAILY_PREFIX): result for key, result in found.items() if result}


def note_try(store: LenientStore, save: Save, bots: int) -> None:
    """A daily deal has been begun. It counts, unless an earlier try has a score."""
    name = name_of(save.summary.game, save.daily)
    result = get(store, name)
    if result is None:
        put(store, name, Result(save.key, bots, save.assisted))
    elif result.score is None and result.key != save.key:
        put(store, name, result._replace(key=save.key, assisted=True))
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
        result = result._replace(score=summary.scores[0], place=1 + ahead)
    if result != before:
        put(store, name, result)


def streak(results: Mapping[str, Result], game: str, today: date) -> int:
    """Days in a row with a finished deal. Today's being still unplayed does not break it."""

    def is_done(ordinal: int) -> bool:
        result = results.get(name_of(game, date.fromordinal(ordinal))) if ordinal > 0 else None
        return result is not None and result.score is not None

    last = today.toordinal() - (not is_done(today.toordinal()))
    days = 0
    while is_done(last - days):
        days += 1
    return days
