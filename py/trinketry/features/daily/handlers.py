"""Playing the daily deal."""

from contextlib import suppress
from datetime import date
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import load_table
from trinketry.engine.coach.daily import FIRST_DAY, daily_deal, month_of
from trinketry.features.daily import par
from trinketry.features.daily.elsewhere import score_elsewhere
from trinketry.features.daily.messages import DailyMessage, ParMoved, PlayDaily, ShowMonth
from trinketry.features.daily.state import Calendar
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.daily_results import DAILY_RESULTS
from trinketry.storage.kinds.save import Save


def enter(app: App, route: Route) -> None:
    """Show the day that the route names if that is past, and otherwise today."""
    model, today = app.model, app.clock.today()
    model.day = today
    with suppress(ValueError):
        if FIRST_DAY <= (day := date.fromisoformat(route.subject)) < today:
            model.day = day
    app.library.add_missing_daily_results(save for save in app.library.saves() if save.daily)
    model.state[Calendar].month = month_of(model.day)
    if model.route.screen is Screen.DAILY:
        model.route = Route(Screen.DAILY, "" if model.day == today else model.day.isoformat())
    par.seek_any(app)


def read(app: App, listing: Listing) -> Listing:
    return listing._replace(results=app.library.store[DAILY_RESULTS].every(), today=app.clock.today())


def handle(app: App, message: DailyMessage) -> None:
    match message:
        case PlayDaily(game):
            open_deal(app, game)
        case ShowMonth(month):
            app.model.state[Calendar].month = month
        case ParMoved(_request, code):
            par.moved(app, code)
        case _:
            assert_never(message)


def open_deal(app: App, game: str) -> None:
    """Open or begin the shown day's deal. A past one is begun only if chosen from the calendar."""
    day, opened = app.model.day, None
    is_late = day != app.clock.today()
    listing = read(app, Listing(saves=app.library.saves(), clubs=app.model.listing.clubs))
    with suppress(UnreadableError):
        if save := listing.saved_try(game, day):
            opened = load_table(app, save.key)
    if opened:
        save = opened.save
        if not save.daily:  # it was deleted, and has come back by a link that may be from before a bad move
            save = app.library.put(save._replace(daily=day.isoformat(), assisted=True))
        play.open_table(app, opened._replace(save=save))
    elif is_late and not app.model.route.subject:
        enter(app, app.model.route)
        app.model.tell(_("A new day has begun. These are today’s deals."))
    else:
        is_retry = daily_results.name_of(game, day) in listing.results
        is_retry |= score_elsewhere(listing, game, day) is not None
        if play.begin(
            app, daily_deal(game, day), (0,), assisted=is_retry, daily=day.isoformat(), late=is_late
        ):
            assert app.model.table is not None
            count_try(app, app.model.table.save)


def count_try(app: App, save: Save) -> None:
    """Record an attempt at a daily deal, and start working out its par."""
    daily_results.note_try(app.library.store, save)
    par.seek(app, daily_results.name_of(save.summary.game, save.daily))
