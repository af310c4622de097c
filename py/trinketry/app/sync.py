"""Keeping the table and the store in step, whatever other tabs do."""

from enum import Enum, auto

from trinketry.app import playback
from trinketry.app.context import App
from trinketry.app.effects import Navigate
from trinketry.app.screens import Route, Screen
from trinketry.app.seat_keys import with_keys
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.engine.errors import BadLink, IllegalMove
from trinketry.i18n import _
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import deleted, lesson_progress
from trinketry.storage.kinds.save import SAVES, Save


class Freshness(Enum):
    """What `catch_up` found."""

    CURRENT = auto()
    MOVED_ON = auto()  # in another tab, and the table has followed
    UNREADABLE = auto()


def commit(app: App, table: Table) -> Table:
    """Put a changed table in the model, and save it. Call `catch_up` before making the change."""
    if member := table.save.online:
        from trinketry.app import online_steps

        before = app.model.table if app.model.table and app.model.table.key == table.key else table
        table = online_steps.changed_here(before, table, app.clock.now())
        if online_steps.member(table).held_from is None:
            app.changed_tables.add(member.secret)
    return keep(app, table)


def keep(app: App, table: Table) -> Table:
    """`commit`, for a change that was not made on this device."""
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
    is_stored = save.key not in app.library.unsaved
    address = Route(Screen.GAME, save.key).address
    if not is_stored:
        from trinketry.app import links

        address = links.address_holding(save)
    app.effects.append(Navigate(address, replace))


def catch_up(app: App, table: Table) -> tuple[Table, Freshness]:
    """Give the model's table the latest revision, if another tab has written one."""
    try:
        latest = _latest(app, table) if table.policy.is_saved else table
    except UnreadableError as error:
        app.model.warn(unreadable_message(error))
        return table, Freshness.UNREADABLE
    app.model.table = latest = with_keys(app, latest)
    return latest, Freshness.CURRENT if latest.save.code == table.save.code else Freshness.MOVED_ON


def _latest(app: App, table: Table) -> Table:
    ours, stored = table.save, app.library.get(table.save.key)
    if stored is None or stored == ours:
        return table
    if ours.online and stored.online and ours.online.secret == stored.online.secret:
        return _with_both(app, table, stored)
    if _is_stale_write(stored, table):
        return table._replace(save=app.library.put(ours))
    if stored.code == ours.code:
        return table._replace(save=stored.holding(table.match))
    save, match = app.library.open(ours.key) or (ours, table.match)
    latest = table.holding(match, save)
    if match.transcript()[: table.cursor] != table.match.transcript()[: table.cursor]:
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
    ours = online_steps.member(merged)
    if ours.digest(merged.save.code) == stored.online.digest(stored.code) and (
        ours.undos,
        ours.asks,
        ours.own,
    ) == (stored.online.undos, stored.online.asks, stored.online.own):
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
    if table.key is None or table.is_deleted or app.library.has(table.key):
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


def saved_table(app: App, key: str) -> Table | None:
    """Return a saved game's table at its last position. If it cannot be opened, tell the player why."""
    table, library = app.model.table, app.library
    try:
        if table and table.key == key and table.save == library.get(key):
            return Table.at_end(table.match, table.save)
        if opened := library.open(key):
            return Table.at_end(opened[1], opened[0])
        app.model.warn(
            _("That game is not saved on this device. Ask for the link from the Share button at its table.")
        )
    except UnreadableError as error:
        app.model.warn(unreadable_message(error))
    if library.to_resume() == key:
        library.set_resume("")
    return None
