"""Playing the daily deal, and finding its par."""

from dataclasses import replace
from datetime import date

from trinketry import bots
from trinketry.app import daily_results, playing
from trinketry.app.daily_results import Result
from trinketry.app.effects import Think
from trinketry.app.messages import on
from trinketry.app.model import Model
from trinketry.app.save import UnreadableSaveError
from trinketry.app.table import Table
from trinketry.coach import jobs
from trinketry.coach.daily import DAILY_SEATS, daily_deal
from trinketry.match.match import Match


@on("daily")
def _daily(model: Model, game: str, _value: str) -> None:
    today, store = model.device.today(), model.library.store
    name = daily_results.name_of(game, today)
    result = daily_results.get(store, name)
    try:
        opened = model.library.open(result.key) if result else None
    except UnreadableSaveError:
        opened = None
    if opened:
        save, match = opened
        if not save.daily:  # it was deleted, and has come back by a link that may be from before a bad move
            save = model.library.put(replace(save, daily=today.isoformat(), assisted=True))
        playing.sit_down(model, Table.at_end(match, save))
    else:
        match, is_retry = daily_deal(game, today), result is not None
        if not playing.begin(model, match, (0,), assisted=is_retry, daily=today.isoformat()):
            return
        if result is None:
            daily_results.put(store, name, Result(match.record.id, bots.VERSION))
        elif result.score is None:
            daily_results.put(store, name, result._replace(key=match.record.id, assisted=True))
    seek_par(model, game, today)


def seek_pars(model: Model) -> None:
    for game in DAILY_SEATS:
        seek_par(model, game, model.device.today())


def seek_par(model: Model, game: str, day: date) -> None:
    """Have the expert play a deal that was tried here: a move at a time, so other bots get a turn."""
    name = daily_results.name_of(game, day)
    result = daily_results.get(model.library.store, name)
    if result and result.par is None and name not in model.par_seekers:
        model.par_seekers.add(name)
        _par_moved(model, name, daily_deal(game, day).code())


@on("par-moved")
def _par_moved(model: Model, name: str, code: str) -> None:
    match, store = Match.open(code), model.library.store
    if match.to_move is not None:
        model.effects.append(Think(jobs.ask_for_par(code), f"par-moved {name}"))
        return
    model.par_seekers.discard(name)
    if result := daily_results.get(store, name):
        daily_results.put(store, name, result._replace(par=match.scores()[0]))
