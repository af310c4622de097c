"""Links that leave this device."""

from trinketry.app import links
from trinketry.app.context import App
from trinketry.app.effects import PassOn
from trinketry.app.model import Dialog
from trinketry.app.screens import Screen
from trinketry.app.sync import catch_up, mark_place
from trinketry.app.table import Table
from trinketry.engine import codec
from trinketry.features.play import play
from trinketry.page.messages import DialogKind, LinkKind, Way
from trinketry.storage.branches import saved_branches


def send_link(app: App, table: Table, way: Way, kind: LinkKind) -> None:
    if kind is LinkKind.GAME:  # a stale table is first brought up to date, so that the link is too
        table, _standing = catch_up(app, table)
        play.carry_on(app, table)
    if way is not Way.QR:
        app.effects.append(PassOn(way, kind))
        return
    app.model.dialog = Dialog(DialogKind.QR, kind)
    if message := links.sent(app.model, table, kind):
        sent(app, message.code)


def sent(app: App, code: str) -> None:
    """Once a link may be in other hands, its moves can no longer be undone. The table may have gone since."""
    record, model = codec.decode(code), app.model
    for save, saved in saved_branches(app.library, record.id)[0]:
        marked = save._replace(
            sent=max(save.sent, len(record.moves)), unsent=save.unsent and save.code != code
        )
        if saved.continues(record) and marked != save:
            app.library.put(marked)
    if model.table and model.route.screen is Screen.GAME:
        table, _standing = catch_up(app, model.table)
        mark_place(app, table.save, replace=True)
        play.carry_on(app, table)
