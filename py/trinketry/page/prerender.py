"""Rendering each available move while the player thinks, so that a tap only has to patch the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from trinketry.app.effects import Command, Effect
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.features.play.messages import Move
from trinketry.page.presentation import Presentation, commands_for, present
from trinketry.ui import patches


class _Prerendered(NamedTuple):
    inputs: object
    presentation: Presentation
    changes: str | None


class Prerenderer:
    """Renders the moves on offer in one presentation. It changes no model, and saves nothing."""

    def __init__(self, model: Model, shown: Presentation) -> None:
        self._model, self._shown = model, shown
        self._rendered: dict[Message, _Prerendered] = {}

    def work(self) -> Iterator[None]:
        """Render each move that has a button, yielding wherever the work may be interrupted."""
        model, shown, table = self._model, self._shown, self._shown.table
        # A puzzle's move is not made, and what an online table shows depends on the clock.
        if table is None or table.attempt or table.policy.uses_relays or model.dialog:
            return
        for move in table.live_moves():
            if f'data-move="{move}"' not in shown.drawing.html:  # most bids have no button
                continue
            tried, effects = model.tried(move)
            yield
            presentation = present(tried, effects, shown)
            yield
            changes = patches.as_json(shown.drawing, presentation.drawing)
            self._rendered[Move(move)] = _Prerendered(_inputs(tried, effects), presentation, changes)
            yield

    def take(
        self, message: Message, model: Model, effects: Sequence[Effect]
    ) -> tuple[Presentation, str | None] | None:
        """Return a handled move's prepared presentation and patches, if the model is as predicted."""
        rendered = self._rendered.get(message) if isinstance(message, Move) else None
        if rendered is None or rendered.inputs != _inputs(model, effects):
            return None
        commands = commands_for(model, effects, self._shown)
        return rendered.presentation._replace(table=model.table, commands=commands), rendered.changes


def _inputs(model: Model, effects: Sequence[Effect]) -> object:
    """Return all that a presentation depends on, for comparison. The save's code stands for the match."""
    table = model.table
    return (
        replace(model, table=None, listing=model.listing._replace(now=0)),
        table
        and table._asdict() | {"match": None, "asked": "", "save": table.save._replace(revision=0, played=0)},
        [effect for effect in effects if not isinstance(effect, Command)],
    )
