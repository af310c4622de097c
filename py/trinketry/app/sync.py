"""Keeping the table and the store in step, whatever other tabs do."""

from trinketry.app import playback
from trinketry.app.context import App
from trinketry.app.effects import Navigate
from trinketry.app.screens import Route, Screen
from trinketry.app.seat_keys import with_keys
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.engine.errors import BadLink, IllegalMove
from trinketry.engine.match import Match
from trinketry.i18n import _
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import deleted, identity, lesson_progress
from trinketry.storage.kinds.save import SAVES, Save


def commit(app: App, table: Table) -> Table:
    """Put a changed table in the model, and save it. Call `catch_up` before making the change."""
    if member := table.save.online:
        from trinketry.app import online_steps

        before = app.model.table if app.model.table and app.model.table.key == table.key else table
        table = online_steps.changed_here(
            before, table, identity.by_public_id(app.library.store), app.clock.now()
        )
        if online_steps.member(table).held_from is None:
            app.changed_tables.add(member.secret)
    return keep(app, table)


def keep(app: App, table: Table) -> Table:
    """Save a table and put it in the model, without counting the change as this device's own."""
    before = app.model.table
    if table.lesson:
        lesson_progress.remember(app.library.store, table.match)
    if table.policy.is_saved:
        save = table.save
        if before and save.has_moved_on_from(before.save):  # sharing an old game must not reorder my record
            save = save._replace(played=app.clock.now())
        table = table._replace(save=app.library.put(save), is_deleted=False)
        if app.model.route.screen is Screen.GAME:
            mark_place(app, table.save, replace=True)
    app.model.table = table
    return table


def mark_place(app: App, save: Save, *, replace: bool = False) -> None:
    """Make sure that a reload comes back to this game: by its key, or else by its code in the address."""
    app.library.set_resume("" if save.is_finished else save.key)
    is_stored = save.key not in app.library.games.unsaved
    address = Route(Screen.GAME, save.key).address
    if not is_stored:
        from trinketry.app import links

        address = links.address_holding(save)
    app.effects.append(Navigate(address, replace))


def catch_up(app: App, table: Table) -> Table | None:
    """Give the model's table another tab's later revision. If that is unreadable, warn and return None."""
    try:
        latest = _latest(app, table) if table.policy.is_saved else table
    except UnreadableError as error:
        app.model.warn(unreadable_message(error))
        return None
    app.model.table = with_keys(app, latest)
    return app.model.table


def _latest(app: App, table: Table) -> Table:
    ours, stored = table.save, app.library.get(table.save.key)
    if stored is None or stored == ours:
        return table
    if ours.online and stored.online and ours.online.secret == stored.online.secret:
        # Between tabs that only follow the players, the later write stands: it may have dropped something.
        takes_part = any(member.own_seats() or member.own_ask for member in (ours.online, stored.online))
        if takes_part or stored.revision <= ours.revision:
            return _with_both(app, table, stored)
    if _is_stale_write(stored, table):
        return table._replace(save=app.library.put(ours))
    if stored.code == ours.code:
        return table._replace(save=stored.holding(table.match))
    loaded = load_table(app, ours.key) or table
    latest = table.holding(loaded.match, loaded.save)
    if latest.match.transcript()[: table.cursor] != table.match.transcript()[: table.cursor]:
        return playback.at_end(latest)._replace(news_from=0)
    return latest


def _with_both(app: App, table: Table, stored: Save) -> Table:
    """Merge the table with another tab's save, since tabs at an online table write at the same moments."""
    from trinketry.app import online_steps

    assert stored.online is not None
    try:
        merged = online_steps.with_other_tab(table, stored.code, stored.online, app.clock.now())
    except (BadLink, IllegalMove) as error:
        raise UnreadableError from error
    ours, theirs = online_steps.member(merged), stored.online
    has_same_post = ours.digest(merged.save.code) == theirs.digest(stored.code)
    if has_same_post and (ours.undos, ours.asks, ours.own) == (theirs.undos, theirs.asks, theirs.own):
        return merged._replace(save=stored.holding(merged.match))
    save = merged.save._replace(revision=max(stored.revision, merged.save.revision))
    return merged._replace(save=app.library.put(save))


def _is_stale_write(stored: Save, table: Table) -> bool:
    """Whether a slower tab's write has landed on top of ours.

    A game that was deleted and has come back, by link or by import, also has a low revision.
    """
    if stored.revision >= table.save.revision or stored.started != table.save.started:
        return False
    try:
        theirs, ours = codec.decode(stored.code).line, table.match.record.line
    except BadLink:
        return False
    return len(theirs) <= len(ours) or theirs[: len(ours)] != ours


def save_again_if_cleared(app: App, table: Table, *, key_was_named: bool) -> None:
    """Save the open game again if the browser has cleared storage, but not if it was deleted on purpose."""
    if table.key is None or table.is_deleted or app.library.games.has(table.key):
        return
    if key_was_named or any(game.key == table.key for game in deleted.every(app.library.store, SAVES)):
        app.model.table = table._replace(is_deleted=True)
    elif app.model.route.screen.has_table:
        keep(app, table)


def unreadable_message(error: UnreadableError) -> str:
    if error.newer:
        return _(
            "That game was saved by a newer version of Trinketry. It is kept untouched: update to open it."
        )
    return _("That saved game is damaged and cannot be opened. It is kept untouched.")


def load_table(app: App, key: str) -> Table | None:
    """Replay a saved game to its last position. None if there is no such save. Raises UnreadableError."""
    if (save := app.library.get(key)) is None:
        return None
    try:
        match = Match.open(save.code)
    except BadLink as error:
        raise UnreadableError(newer=error.reason == "newer") from error
    if len(match.seats) != len(save.summary.seats):
        raise UnreadableError
    return Table.at_end(match, save.holding(match))


def saved_table(app: App, key: str) -> Table | None:
    """Return a saved game's table at its last position. If it cannot be opened, tell the player why."""
    table, library = app.model.table, app.library
    try:
        if table and table.key == key and table.save == library.get(key):
            return Table.at_end(table.match, table.save)
        if loaded := load_table(app, key):
            return loaded
        app.model.warn(
            _("That game is not saved on this device. Ask for the link from the Share button at its table.")
        )
    except UnreadableError as error:
        app.model.warn(unreadable_message(error))
    if library.to_resume() == key:
        library.set_resume("")
    return None
