"""Deleting games, and the way back."""

from trinketry.app.handlers.context import App
from trinketry.app.messages import LibraryCommand
from trinketry.app.model import Action, Notice
from trinketry.i18n import _, ngettext
from trinketry.storage import deleted


def delete(app: App, key: str) -> None:
    game, model = deleted.discard(app.library, key, app.clock.now()), app.model
    if game is None:
        return
    app.just_deleted.append(game.name)
    if model.table and model.table.key == key:
        model.table = None
    count = ngettext("{n} game deleted.", "{n} games deleted.", len(app.just_deleted))
    model.notices = [Notice(count, (Action(_("Undo"), LibraryCommand.UNDO_DELETE),))]


def put_back(app: App, names: list[str]) -> None:
    app.model.notices, app.just_deleted = [], []
    for game in deleted.every(app.library.store):
        if game.name in names and not deleted.put_back(app.library, game):
            app.model.warn(_("There is no room to put that game back."))


def forget_deleted(app: App) -> None:
    app.model.notices, app.just_deleted = [], []
    for game in deleted.every(app.library.store):
        deleted.forget(app.library.store, game)
