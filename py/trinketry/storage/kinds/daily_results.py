"""The result of the first attempt at each daily deal. It stays even if the game is deleted."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.games import GAMES, MANIFESTS
from trinketry.i18n import N_, ngettext
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, UnreadableError, fits
from trinketry.storage.kinds.save import Save

_OPTIONAL = {"late": False, "marks": ""}


class DailyResult(NamedTuple):
    key: str  # of the saved game that counts
    bots: int  # the version that played and set par
    assisted: bool = False
    score: int | None = None
    place: int | None = None
    par: int | None = None
    late: bool = False  # begun after its day
    marks: str = ""  # see `Coaching.daily_marks`


def _write(result: DailyResult) -> dict[str, Any]:
    return {name: value for name, value in result._asdict().items() if value or name not in _OPTIONAL}


def _read(_name: str, data: dict[str, Any]) -> DailyResult:
    data = _OPTIONAL | data
    result = DailyResult._make(data[name] for name in DailyResult._fields)
    has_numbers = all(value is None or fits(value, int) for value in (result.score, result.place, result.par))
    is_whole = has_numbers and (result.score is None) == (result.place is None)
    if not (is_whole and fits(data, {"key": str, "bots": int, "assisted": bool})):
        raise UnreadableError
    has_marks = type(result.marks) is str and re.fullmatch("[0-3 ]{0,20}", result.marks)
    return result._replace(late=result.late is True, marks=result.marks if has_marks else "")


def _merge(ours: DailyResult, theirs: DailyResult) -> DailyResult:
    """Prefer a result with a score, then one that was on time, then ours."""
    if (theirs.score is not None, not theirs.late) <= (ours.score is not None, not ours.late):
        return ours
    came_first = ours.late and not theirs.late  # so no help that was had here can have counted for it
    return theirs._replace(assisted=theirs.assisted or (ours.assisted and not came_first))


DAILY_RESULTS = Kind[DailyResult](
    "daily",
    N_("daily results"),
    _read,
    _write,
    optional=tuple(_OPTIONAL),
    merge=_merge,
    export=Export(
        "daily",
        lambda n: ngettext("{n} daily result", "{n} daily results", n),
        id_pattern=r"[a-z]{1,40}/[0-9]{4}-[0-9]{2}-[0-9]{2}",
    ),
)


def name_of(game: str, day: date | str) -> str:
    return f"{game}/{day}"


def deal_of(name: str) -> tuple[str, date] | None:
    """Parse a result's name into a game and a date. None if this version has no such deal."""
    game, _slash, text = name.partition("/")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return (game, day) if game in GAMES and name_of(game, day) == name else None


def note_try(store: Storage, save: Save) -> None:
    """Record that a daily deal has been begun. This try counts, unless an earlier one has a score."""
    name = name_of(save.summary.game, save.daily)
    result = store[DAILY_RESULTS].get(name)
    if result and result.score is None and result.key != save.key:
        store[DAILY_RESULTS].put(name, result._replace(key=save.key, assisted=True, late=save.late))
    note_progress(store, save)


def note_progress(store: Storage, save: Save) -> None:
    """Record help and the score, starting the result if there is none. A score never changes."""
    name = name_of(save.summary.game, save.daily)
    before = store[DAILY_RESULTS].get(name)
    result = before or _first_try(save)
    if result.score is not None or result.key != save.key:
        return
    result = result._replace(assisted=result.assisted or save.assisted)
    if save.is_finished:
        with suppress(BadLink):
            state = Match.open(save.code).state  # the summary does not hold the tie-breaks
            ahead = sum(state.standing(seat) > state.standing(0) for seat in range(state.players))
            marks = MANIFESTS[save.summary.game].coaching.daily_marks(state)
            result = result._replace(score=state.scores()[0], place=1 + ahead, marks=marks)
    if result != before:
        store[DAILY_RESULTS].put(name, result)


def _first_try(save: Save) -> DailyResult:
    from trinketry.engine import bots  # not loaded for the first screen

    return DailyResult(save.key, bots.VERSION, late=save.late)


def streak(result_of: Callable[[str], DailyResult | None], game: str, today: date) -> int:
    """Count the days in a row whose deal was begun on time and finished. Today may still be unplayed."""

    def is_done(ordinal: int) -> bool:
        result = result_of(name_of(game, date.fromordinal(ordinal))) if ordinal > 0 else None
        return result is not None and result.score is not None and not result.late

    last = today.toordinal() - (not is_done(today.toordinal()))
    days = 0
    while is_done(last - days):
        days += 1
    return days
