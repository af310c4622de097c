"""Handling the messages of My games: listing, deleting and putting back."""

from collections.abc import Container
from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Service
from trinketry.app.model import Action, Listing, Notice
from trinketry.app.screens import Route
from trinketry.features.library.messages import (
    Delete,
    Import,
    LibraryCommand,
    LibraryMessage,
    Persistence,
    PutBack,
)
from trinketry.features.library.state import LIST_PAGE, LibraryState, LibraryWork
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds import deleted
from trinketry.storage.kinds.save import old_finished


def enter(app: App, _route: Route) -> None:
    app.model.state[LibraryState].pages_listed = 1
    deleted.forget(app.library.store, before=app.clock.now() - deleted.KEPT_SECONDS)
    app.library.shrink_saves()
    app.effects.append(Service.CHECK_PERSISTENCE)


def read(app: App, listing: Listing) -> Listing:
    from trinketry.storage import backup, restore  # they load every kind

    state, library, importing = app.model.state[LibraryState], app.library, app.work[LibraryWork].importing
    state.can_export, state.unreadable = backup.has_anything(library.store), library.games.unreadable()
    state.deleted = restore.listed(library.store, state.pages_listed * LIST_PAGE + 1)
    return listing._replace(importing=importing.progress() if importing else None)


def handle(app: App, message: LibraryMessage) -> None:
    model = app.model
    match message:
        case Delete(key):
            _delete(app, key)
        case PutBack(name):
            _put_back(app, [name])
        case Persistence(is_granted):
            model.state[LibraryState].is_storage_at_risk = not is_granted
        case LibraryCommand.LIST_MORE:
            model.state[LibraryState].pages_listed += 1
        case LibraryCommand.UNDO_DELETE:
            _put_back(app, set(app.work[LibraryWork].just_deleted))
        case LibraryCommand.FORGET_DELETED:
            model.notices = []
            deleted.forget(app.library.store)
        case LibraryCommand.CLEAR_OLD:  # their results stay
            _delete(app, *(save.key for save in old_finished(app.library.saves())))
        case LibraryCommand.COPIED:
            model.tell(_("Copied. Keep it in a note, or paste it into My games in another browser."))
        case LibraryCommand.CHOOSE_FILE:
            app.effects.append(Service.CHOOSE_FILE)
        case LibraryCommand.FILE_UNREADABLE:
            model.warn(_("That file could not be read."))
        case _:
            from trinketry.features.library import backup  # seldom needed, and it loads the boxes

            match message:
                case Import(data):
                    backup.import_json(app, data)
                case LibraryCommand.DOWNLOAD | LibraryCommand.COPY | LibraryCommand.SEND:
                    backup.export(app, message)
                case LibraryCommand.FILE_TOO_LARGE:
                    backup.refuse_large_file(app)
                case LibraryCommand.IMPORT_MORE:
                    backup.import_more(app)
                case _:
                    assert_never(message)


def _delete(app: App, *keys: str) -> None:
    """Delete games, and offer Undo for these and any that the notice on the screen already counts."""
    model, work, undo = app.model, app.work[LibraryWork], Action(_("Undo"), LibraryCommand.UNDO_DELETE)
    entries = [entry for key in keys if (entry := app.library.discard(key, app.clock.now()))]
    if not entries:
        return
    is_offered = any(undo in notice.actions for notice in model.notices)
    work.just_deleted = [*(work.just_deleted if is_offered else ()), *(entry.name for entry in entries)]
    if model.table and model.table.key in keys:
        model.table = None
    words = [ngettext("{n} game deleted.", "{n} games deleted.", len(work.just_deleted))]
    if not all(deleted.is_stored(app.library.store, name) for name in work.just_deleted):
        words.append(_("Storage has no room for the copies, so Undo works only until this page closes."))
    model.notices = [Notice(" ".join(words), (undo,))]


def _put_back(app: App, names: Container[str]) -> None:
    from trinketry.storage import restore  # it loads every kind

    app.model.notices = []
    for entry in deleted.every(app.library.store):
        if entry.name in names and not restore.put_back(app.library, entry):
            app.model.warn(_("There is no room to put that back."))
