"""Playing the daily deal."""

from contextlib import suppress

from trinketry import bots
from trinketry.app.handlers import listing, par, play
from trinketry.app.handlers.context import App
from trinketry.app.table import Table
from trinketry.coach.daily import daily_deal
from trinketry.i18n import _
from trinketry.storage import daily_results
from trinketry.storage.save import Save, UnreadableSaveError


def show_today(app: App) -> None:
    app.model.day = app.clock.today()
    par.seek_any(app)


def open_deal(app: App, game: str) -> None:
    """That of the day on the screen. Only today's can be begun."""
    day, opened = app.model.day, None
    listing.refresh(app)
    with suppress(UnreadableSaveError):
        if save := app.model.listing.saved_try(game, day):
            opened = app.library.open(save.key)
    if opened:
        save, match = opened
        if not save.daily:  # it was deleted, and has come back by a link that may be from before a bad move
            save = app.library.put(save._replace(daily=day.isoformat(), assisted=True))
        play.sit_down(app, Table.at_end(match, save))
    elif day != app.clock.today():
        show_today(app)
        app.model.tell(_("A new day has begun. These are today’s deals."))
    else:
        is_retry = daily_results.name_of(game, day) in app.model.listing.results
        if play.begin(app, daily_deal(game, day), (0,), assisted=is_retry, daily=day.isoformat()):
            assert app.model.table is not None
            count_try(app, app.model.table.save)


def count_try(app: App, save: Save) -> None:
    daily_results.note_try(app.library.store, save, bots.VERSION)
    par.seek(app, daily_results.name_of(save.summary.game, save.daily))
