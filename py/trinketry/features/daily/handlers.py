"""Playing the daily deal."""

from contextlib import suppress
from datetime import date

from trinketry.app.context import App
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.coach.daily import FIRST_DAY, daily_deal, month_of
from trinketry.features.daily import par
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.page import listing
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.save import Save, UnreadableSaveError


def show_day(app: App) -> None:
    """The one that the route names if that is past, and otherwise today."""
    model, today = app.model, app.clock.today()
    model.day = today
    with suppress(ValueError):
        if FIRST_DAY <= (day := date.fromisoformat(model.route.subject)) < today:
            model.day = day
    app.library.add_missing_daily_results(save for save in app.library.saves() if save.daily)
    model.month = month_of(model.day)
    if model.route.screen is Screen.DAILY:
        model.route = Route(Screen.DAILY, "" if model.day == today else model.day.isoformat())
    par.seek_any(app)


def open_deal(app: App, game: str) -> None:
    """That of the day on the screen. A past one is begun only if it was chosen from the calendar."""
    day, opened = app.model.day, None
    is_late = day != app.clock.today()
    listing.refresh(app)
    with suppress(UnreadableSaveError):
        if save := app.model.listing.saved_try(game, day):
            opened = app.library.open(save.key)
    if opened:
        save, match = opened
        if not save.daily:  # it was deleted, and has come back by a link that may be from before a bad move
            save = app.library.put(save._replace(daily=day.isoformat(), assisted=True))
        play.sit_down(app, Table.at_end(match, save))
    elif is_late and not app.model.route.subject:
        show_day(app)
        app.model.tell(_("A new day has begun. These are today’s deals."))
    else:
        is_retry = daily_results.name_of(game, day) in app.model.listing.results
        if play.begin(
            app, daily_deal(game, day), (0,), assisted=is_retry, daily=day.isoformat(), late=is_late
        ):
            assert app.model.table is not None
            count_try(app, app.model.table.save)


def count_try(app: App, save: Save) -> None:
    daily_results.note_try(app.library.store, save)
    par.seek(app, daily_results.name_of(save.summary.game, save.daily))
