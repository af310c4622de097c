"""Handling a tap on the score pad."""

from trinketry.app.context import App
from trinketry.app.model import Action
from trinketry.games.whatnot.score_pad import history as pad_history
from trinketry.games.whatnot.score_pad import marking, stored
from trinketry.games.whatnot.score_pad.messages import MarkPad, PadField
from trinketry.games.whatnot.score_pad.state import PadState
from trinketry.i18n import _


def read(app: App) -> None:
    pad = app.model.state[PadState].pad = stored.load(app.library.store)
    app.model.step = pad.seat


def handle(app: App, message: MarkPad) -> None:
    model, store = app.model, app.library.store
    before, model.notices = stored.load(store), []
    if message.field is PadField.UNDO:
        _undo(app, before)
        return
    after = marking.marked(before, message.field, message.value)
    if after != before:
        stored.save(store, after)
    history = pad_history.recorded(
        model.state[PadState].history, pad_history.Change(message.field, before, after)
    )
    if message.field is PadField.CLEAR and history != model.state[PadState].history:
        model.tell(_("The pad is clear."), Action(_("Undo"), MarkPad(PadField.UNDO, "")))
    model.state[PadState].history = history


def _undo(app: App, current: stored.Pad) -> None:
    model = app.model
    if not model.state[PadState].history:
        return
    reverted, is_whole = pad_history.undone(current, model.state[PadState].history[-1])
    model.state[PadState].history = model.state[PadState].history[:-1]
    stored.save(app.library.store, reverted)
    if not is_whole:
        model.tell(_("Undo left alone what another tab has changed since."))
