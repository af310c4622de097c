"""Handling the messages about the page as a whole."""

from typing import assert_never

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.effects import Copy, ReadOut, Service
from trinketry.app.screens import Screen, Subject
from trinketry.app.sync import catch_up, save_again_if_cleared
from trinketry.features.play import play
from trinketry.features.review.messages import ReviewCommand
from trinketry.i18n import _
from trinketry.page import navigation
from trinketry.page.messages import Address, CopyText, Go, Open, PageCommand, PageMessage, Paste, Read, Stored
from trinketry.storage.kinds import seen_tips, settings
from trinketry.storage.kinds.save import SAVES


def handle(app: App, message: PageMessage) -> None:
    model = app.model
    match message:
        case Address(text, is_from_outside):
            navigation.arrive(app, text, is_from_outside=is_from_outside)
        case Go(address):
            navigation.go(app, address)
        case Paste(text):
            navigation.paste(app, text)
        case Open(kind, subject):
            _open_dialog(app, Dialog(kind, subject))
        case Stored(key):
            _follow_storage(app, key)
        case Read(topic):
            app.effects.append(ReadOut(topic))
        case CopyText(text):
            app.effects.append(Copy(text, (PageCommand.COPIED,)))
        case PageCommand.COPIED:
            model.tell(_("Copied. Paste it into any chat."))
        case PageCommand.READY:
            app.is_ready = True
        case PageCommand.CLOSE:
            if model.dialog:
                model.dialog, model.notices = None, []
        case PageCommand.DISMISS:
            model.notices = []
        case PageCommand.UPDATE_READY:
            model.update_ready = True
        case PageCommand.UPDATE:
            app.effects.append(Service.UPDATE)
        case PageCommand.SEEK_UPDATE:
            _seek_update(app)
        case PageCommand.INSTALLABLE:
            app.can_install = True
        case PageCommand.INSTALL:
            _install(app)
        case _:
            assert_never(message)


def _open_dialog(app: App, dialog: Dialog) -> None:
    app.model.dialog, app.model.notices = dialog, []
    if on_open := dialog.kind.value.on_open:
        router.resolve(on_open)(app)


def _follow_storage(app: App, name: str | None) -> None:
    """Follow what another tab has written, or the browser has cleared."""
    model = app.model
    app.library.changed(name)
    if name in (None, settings.SETTINGS.key()):
        model.settings = settings.load(app.library.store)
    if name in (None, seen_tips.SEEN_TIPS.key()):
        model.seen_tips |= seen_tips.load(app.library.store)
    if name is None and model.route.screen.subject is Subject.DAY:  # the page may have been away overnight
        navigation.enter(app, model.route)
    key = name and SAVES.id_in(name)
    if name is not None and key is None:
        return
    if model.table is None or key not in (None, model.table.key):
        return
    shown = model.table
    table = catch_up(app, shown) or shown
    if model.form and model.dialog == Dialog(DialogKind.SEATS):
        model.form.follow(table)
    if table.save.code == shown.save.code:
        save_again_if_cleared(app, table, key_was_named=key is not None)
        if table.policy.uses_relays and model.table and model.route.screen is Screen.GAME:
            play.advance(app, model.table)  # a claim may have ended the lobby
    elif model.route.screen is Screen.GAME:
        play.advance(app, table)
    elif model.route.screen.subject is Subject.SAVE:
        router.send(app, ReviewCommand.REFRESH)


def _seek_update(app: App) -> None:
    if app.model.update_ready:
        app.effects.append(Service.UPDATE)
    else:
        app.effects.append(Service.CHECK_FOR_UPDATE)
        app.model.tell(_("Looking for the update, which needs a connection. It will be offered here."))


def _install(app: App) -> None:
    if app.can_install:
        app.can_install = False  # the browser's offer can be used once
        app.effects.append(Service.INSTALL)
    else:
        _open_dialog(app, Dialog(DialogKind.INSTALL))
