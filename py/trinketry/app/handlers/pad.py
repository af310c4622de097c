"""Handling a tap on the score pad."""

from trinketry.app import score_pad
from trinketry.app.handlers.context import App
from trinketry.app.model import Action
from trinketry.app.pad_messages import MarkPad, PadField
from trinketry.i18n import _
from trinketry.storage import pad


def handle(app: App, message: MarkPad) -> None:
    model, store = app.model, app.library.store
    before, model.notices = pad.load(store), []
    if message.field is PadField.UNDO:
        pad.save(store, app.undo_pad or before)
    elif message.field is not PadField.CLEAR:
        pad.save(store, score_pad.marked(before, *message))
    elif (after := score_pad.cleared(before)) != before:
        app.undo_pad = before
        pad.save(store, after)
        model.tell(_("The pad is clear."), Action(_("Undo"), MarkPad(PadField.UNDO, "")))
