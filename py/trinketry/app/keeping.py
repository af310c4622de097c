"""Keeping the table and the store in step, whatever other tabs do."""

import dataclasses

from trinketry.app.effects import Navigate
from trinketry.app.model import Model, Route
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.match import codec
from trinketry.match.errors import BadLink


def keep(model: Model, table: Table) -> None:
    """Save the table's game. Call `is_current` first, before changing it."""
    before, table.save = table.save, table.save.holding(table.match)
    if not table.save.key:
        return
    if table.save.code != before.code:  # merely sharing an old game must not reorder my record
        table.save = dataclasses.replace(table.save, played=model.device.now())
    table.save = model.library.put(table.save)
    if model.route.screen == "game":
        mark_place(model, table, replace=True)


def mark_place(model: Model, table: Table, *, replace: bool = False) -> None:
    """Make sure that a reload comes back to this game: by its key, or else by its code in the address."""
    save = table.save
    model.library.set_resume("" if save.is_finished else save.key)
    address = "#" + save.code if save.key in model.library.unsaved else Route("game", save.key).address
    model.effects.append(Navigate(address, replace))


def is_current(model: Model, table: Table) -> bool:
    """Whether the table has the latest revision. If another tab has a later one, the table takes that."""
    ours = table.save
    if not ours.key:
        return True
    try:
        stored = model.library.get(ours.key)
        if stored is None or (stored.revision, stored.code) == (ours.revision, ours.code):
            return True
        if _is_stale_write(stored, table):
            table.save = model.library.put(ours)
            return True
        opened = model.library.open(ours.key)
    except UnreadableSaveError as error:
        model.warn(unreadable_message(error))
        return False
    if opened is None or opened[0].code == ours.code:
        table.save = opened[0] if opened else ours
        return True
    save, match = opened
    shown = table.match.transcript()[: table.cursor]
    if match.transcript()[: table.cursor] != shown:
        table.cursor, table.news_from = len(match.frames) - 1, 0
    table.match, table.save = match, save
    forget_position(table)
    return False


def _is_stale_write(stored: Save, table: Table) -> bool:
    """Whether a slower tab's write has landed on top of ours.

    A game that was deleted and has come back, by link or by import, also has a low revision.
    """
    if stored.revision >= table.save.revision or stored.started != table.save.started:
        return False
    try:
        theirs, ours = codec.decode(stored.code).moves, table.match.record.moves
    except BadLink:
        return False
    return len(theirs) <= len(ours) or theirs[: len(ours)] != ours


def forget_position(table: Table) -> None:
    """Drop whatever belonged to the position that has just passed."""
    table.hint, table.draft = None, ""
    table.wants_hint = False
    table.orders_draft = None


def unreadable_message(error: UnreadableSaveError) -> str:
    if error.newer:
        return _(
            "That game was saved by a newer version of Trinketry. It is kept untouched: update to open it."
        )
    return _("That saved game is damaged and cannot be opened. It is kept untouched.")
