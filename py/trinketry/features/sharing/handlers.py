"""Handling the messages about links, and sending one from this device."""

from typing import assert_never

from trinketry.app import links, router
from trinketry.app.context import App
from trinketry.app.dialogs import Dialog, DialogKind
from trinketry.app.effects import LinkKind, ShareLink, ShareMethod
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import catch_up, mark_place
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.features.play import play
from trinketry.features.review.messages import ReviewCommand
from trinketry.features.sharing import open_link
from trinketry.features.sharing.messages import OpenLink, SendLink, Sent, SharingMessage
from trinketry.storage.branches import saved_branches


def enter(app: App, route: Route) -> None:
    """Open the code in a replay's address, at the position that it names."""
    open_link.open_text(app, route.subject)
    if app.model.route.screen is Screen.VIEW:
        app.model.route = app.model.route._replace(moves=route.moves)
        router.send(app, ReviewCommand.REFRESH)


def handle(app: App, message: SharingMessage) -> None:
    match message:
        case SendLink(way, kind):
            if app.model.table:
                _send_link(app, app.model.table, way, kind)
        case Sent(code):
            _sent(app, code)
        case OpenLink(text):
            open_link.open_text(app, text)
        case _:
            assert_never(message)


def _send_link(app: App, table: Table, way: ShareMethod, kind: LinkKind) -> None:
    if kind is LinkKind.GAME:  # a stale table is first brought up to date, so that the link is too
        table = catch_up(app, table) or table
        play.advance(app, table)
    if way is not ShareMethod.QR:
        app.effects.append(ShareLink(way, kind))
        return
    app.model.dialog = Dialog(DialogKind.QR, kind)
    if message := links.sent(app.model, table, kind):
        _sent(app, message.code)


def _sent(app: App, code: str) -> None:
    """Mark a link's moves as sent, so that they cannot be undone. The table may have been closed since."""
    record, model = codec.decode(code), app.model
    for save, saved in saved_branches(app.library, record.id)[0]:
        marked = save._replace(
            sent=max(save.sent, len(record.moves)), unsent=save.unsent and save.code != code
        )
        if saved.continues(record) and marked != save:
            app.library.put(marked)
    if model.table and model.route.screen is Screen.GAME:
        table = catch_up(app, model.table) or model.table
        mark_place(app, table.save, replace=True)
        play.advance(app, table)
