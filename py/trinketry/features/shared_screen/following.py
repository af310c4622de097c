"""Which of a club's tables the shared screen watches, and which one it shows."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum, auto

from trinketry.app.context import App
from trinketry.app.effects import Show, Wait
from trinketry.app.screens import Screen
from trinketry.engine.errors import BadLink
from trinketry.features.clubs import history, store
from trinketry.features.online.relaying import MAX_TABLES
from trinketry.features.online.state import Relaying
from trinketry.features.shared_screen.messages import ScreenCommand
from trinketry.features.shared_screen.spectator import Spectator
from trinketry.online.club.club import Club
from trinketry.online.courier import Courier
from trinketry.online.mailbox import TableMail
from trinketry.ui.turns import LIVE_SECONDS

# All in seconds.
QUIET = 180  # with no move, after which a busier table is shown instead
SHEET, BRIEF_SHEET = 30, 10  # for which a score sheet stays; and if a game is in play elsewhere


class Interest(IntEnum):
    """A table's priority for the screen. Only a higher one replaces the table in view."""

    NONE = auto()
    QUIET = auto()
    FILLING = auto()
    SCORES_SEEN = auto()
    IN_PLAY = auto()
    ENDING = auto()


@dataclass
class Watching:
    tables: dict[str, Spectator] = field(default_factory=dict)  # by game id
    shown: Spectator | None = None
    sheet_since: int | None = None  # when its score sheet came into view


def mail(app: App, courier: Courier) -> dict[str, TableMail]:
    """Choose what to show, and return the tables to read, by secret. Off the shared screen, drop them all.

    It is called after every message. The courier's own timers bring one about twice a minute.
    """
    work, relaying, route = app.work[Watching], app.work[Relaying], app.model.route
    club = store.find(app, route.subject) if route.screen is Screen.SHARED else None
    for spectator in work.tables.values():
        del relaying.readers[spectator.secret]
    work.tables = _watched(app, courier, club) if club else {}
    relaying.readers |= {spectator.secret: spectator.read for spectator in work.tables.values()}
    relaying.watched = frozenset(work.tables)
    _choose(app, work)
    return {spectator.secret: spectator.mail for spectator in work.tables.values()}


def _watched(app: App, courier: Courier, club: Club) -> dict[str, Spectator]:
    """Return a spectator for each of the latest unfinished tables, and for the one in view.

    A table of this device's own is not taken from the library until its moves have been delivered.
    """
    work, now, found = app.work[Watching], app.clock.now(), {}
    unfinished = history.unfinished_tables(club, store.history(app, club), now)[:MAX_TABLES]
    undelivered = {save.game_id for save in app.library.online_saves(now) if not save.is_delivered}
    knows_results = courier.has_loaded(club.link.history_secret)
    for opening in club.tables(now):
        known = work.tables.get(opening.id)
        if known and known.secret == club.table_secret(opening.id):
            if opening in unfinished or known is work.shown:
                found[opening.id] = known
        elif opening in unfinished and knows_results and opening.id not in undelivered:
            with suppress(BadLink):
                found[opening.id] = Spectator(app, club, opening)
    return found


def _choose(app: App, work: Watching) -> None:
    now, before = app.clock.now(), work.shown
    if before and before.table.save.is_finished and before.table.is_caught_up and work.sheet_since is None:
        work.sheet_since = now
        app.effects += [Wait(1000 * (wait + 1), ScreenCommand.CHOOSE_AGAIN) for wait in (BRIEF_SHEET, SHEET)]
    ranks = {table: _interest(work, table, now) for table in work.tables.values()}
    wanted = (table for table in ranks if ranks[table] is not Interest.NONE)
    best = max(wanted, key=lambda table: (ranks[table], table is before, table.active_at), default=None)
    if best is not before:
        work.shown, work.sheet_since = best, None
        app.effects = [effect for effect in app.effects if not isinstance(effect, Show)]  # of the last table
        for table in work.tables.values():
            table.is_shown = table is best
    app.model.watched = best.model if best else None


def _interest(work: Watching, spectator: Spectator, now: int) -> Interest:
    save, idle = spectator.table.save, now - spectator.active_at
    if save.is_finished:
        seen_for = 0 if work.sheet_since is None else now - work.sheet_since
        if spectator is not work.shown or seen_for >= SHEET:
            return Interest.NONE
        return Interest.ENDING if seen_for < BRIEF_SHEET else Interest.SCORES_SEEN
    if idle >= QUIET:
        return Interest.QUIET if idle < LIVE_SECONDS else Interest.NONE
    return Interest.FILLING if save.free_seats else Interest.IN_PLAY
