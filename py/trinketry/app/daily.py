"""Playing the daily deal."""

from dataclasses import replace
from datetime import date

from trinketry import bots
from trinketry.app import daily_results, par, playing
from trinketry.app.daily_results import Result
from trinketry.app.library import Library
from trinketry.app.messages import on
from trinketry.app.model import Model
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.table import Table
from trinketry.coach.daily import daily_deal
from trinketry.i18n import _


def show_today(model: Model) -> None:
    model.day = model.device.today()
    par.seek_any(model)


def saved_try(library: Library, game: str, day: date) -> Save | None:
    """The try at a deal that counts or, if that was deleted, the latest other."""
    result = daily_results.get(library.store, daily_results.name_of(game, day))
    if result is None:
        return None
    tries = [
        save
        for save in library.saves()
        if save.key == result.key or (save.summary.game, save.daily) == (game, day.isoformat())
    ]
    return max(tries, key=lambda save: (save.key == result.key, save.played), default=None)


@on("daily")
def _daily(model: Model, game: str, _value: str) -> None:
    day = model.day
    save = saved_try(model.library, game, day)
    try:
        opened = model.library.open(save.key) if save else None
    except UnreadableSaveError:
        opened = None
    if opened:
        save, match = opened
        if not save.daily:  # it was deleted, and has come back by a link that may be from before a bad move
            save = model.library.put(replace(save, daily=day.isoformat(), assisted=True))
        playing.sit_down(model, Table.at_end(match, save))
    elif day != model.device.today():
        show_today(model)
        model.tell(_("A new day has begun. These are today’s deals."))
    else:
        _begin(model, game, day)


def _begin(model: Model, game: str, day: date) -> None:
    store, name = model.library.store, daily_results.name_of(game, day)
    match, result = daily_deal(game, day), daily_results.get(store, name)
    if not playing.begin(model, match, (0,), assisted=result is not None, daily=day.isoformat()):
        return
    if result is None:
        daily_results.put(store, name, Result(match.record.id, bots.VERSION))
    elif result.score is None:
        daily_results.put(store, name, result._replace(key=match.record.id, assisted=True))
    par.seek(model, name)
