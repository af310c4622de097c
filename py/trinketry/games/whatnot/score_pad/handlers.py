"""Handling a tap on the score pad."""

from typing import assert_never

from trinketry.app.context import App
from trinketry.app.model import Action
from trinketry.features.boxes.score_pad import ScorePad
from trinketry.games.whatnot.score_pad.messages import MarkPad, PadField
from trinketry.games.whatnot.score_pad.pad import PAD, Pad, marked
from trinketry.games.whatnot.score_pad.screen import screen
from trinketry.games.whatnot.score_pad.state import PadChange, PadState, with_change, without_change
from trinketry.i18n import _


def read(app: App) -> None:
    """Copy the stored pad into the model."""
    pad = app.model.state[PadState].pad = app.library.store[PAD].get() or Pad()
    app.model.step = pad.seat


def handle(app: App, message: MarkPad) -> None:
    state, pad = app.model.state[PadState], app.library.store[PAD].get() or Pad()
    app.model.notices = []
    match message:
        case MarkPad(field, _value) if field is PadField.UNDO:
            _undo(app, state, pad)
        case MarkPad():
            _mark(app, state, pad, message)
        case _:
            assert_never(message)


def _mark(app: App, state: PadState, before: Pad, message: MarkPad) -> None:
    after = marked(before, message.field, message.value)
    if after != before:
        app.library.store[PAD].put("", after)
    history = with_change(state.history, PadChange(message.field, before, after))
    if message.field is PadField.CLEAR and history != state.history:
        app.model.tell(_("The pad is clear."), Action(_("Undo"), MarkPad(PadField.UNDO, "")))
    state.history = history


def _undo(app: App, state: PadState, current: Pad) -> None:
    if not state.history:
        return
    reverted, is_whole = without_change(current, state.history[-1])
    state.history = state.history[:-1]
    app.library.store[PAD].put("", reverted)
    if not is_whole:
        app.model.tell(_("Undo left alone what another tab has changed since."))


SCORE_PAD = ScorePad(screen, read)
