"""Deleting games and boxes, and putting them back."""

from collections.abc import Container

from trinketry.app.context import App
from trinketry.app.model import Action, Notice
from trinketry.i18n import _, ngettext
from trinketry.page.messages import LibraryCommand
from trinketry.storage.kinds import deleted
from trinketry.storage.kinds.save import old_finished


def delete(app: App, *keys: str) -> None:
    model = app.model
    entries = [entry for key in keys if (entry := app.library.discard(key, app.clock.now()))]
    if not entries:
        return
    app.just_deleted += [entry.name for entry in entries]
    if model.table and model.table.key in keys:
        model.table = None
    words = [ngettext("{n} game deleted.", "{n} games deleted.", len(app.just_deleted))]
    if not all(deleted.is_stored(app.library.store, name) for name in app.just_deleted):
        words.append(_("Storage has no room for the copies, so Undo works only until this page closes."))
    model.notices = [Notice(" ".join(words), (Action(_("Undo"), LibraryCommand.UNDO_DELETE),))]


def clear_old(app: App) -> None:
    """Delete the old finished games in one step. Their results stay."""
    delete(app, *(save.key for save in old_finished(app.library.saves())))


def put_back(app: App, names: Container[str]) -> None:
    from trinketry.storage import restore  # it loads every kind

    app.model.notices, app.just_deleted = [], []
    for entry in deleted.every(app.library.store):
        if entry.name in names and not restore.put_back(app.library, entry):
            app.model.warn(_("There is no room to put that back."))


def forget_deleted(app: App) -> None:
    app.model.notices, app.just_deleted = [], []
    deleted.forget(app.library.store)
