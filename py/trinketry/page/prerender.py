"""While a person thinks, each of their moves is drawn, so that a tap has only to put it on the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from trinketry.app.effects import Command, Effect
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.features.play.messages import Move
from trinketry.page.presentation import Presentation, commands_for, present
from trinketry.ui import patches


class _Guess(NamedTuple):
    outline: object
    presentation: Presentation
    changes: str | None


class Prerenderer:
    """For one drawing of one model. It changes neither, and saves nothing."""

    def __init__(self, model: Model, shown: Presentation) -> None:
        self._model, self._shown = model, shown
        self._guesses: dict[Message, _Guess] = {}

    def work(self) -> Iterator[None]:
        """Yields wherever it may be interrupted."""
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
            self._guesses[Move(move)] = _Guess(_outline(tried, effects), presentation, changes)
            yield

    def take(
        self, message: Message, model: Model, effects: Sequence[Effect]
    ) -> tuple[Presentation, str | None] | None:
        """The presentation and its patches, if the message has been handled and all went as was guessed."""
        guess = self._guesses.get(message) if isinstance(message, Move) else None
        if guess is None or guess.outline != _outline(model, effects):
            return None
        commands = commands_for(model, effects, self._shown)
        return guess.presentation._replace(table=model.table, commands=commands), guess.changes


def _outline(model: Model, effects: Sequence[Effect]) -> object:
    """All that a presentation depends on: not what saving changes, nor the match, which its code gives."""
    table = model.table
    return (
        replace(model, table=None, listing=model.listing._replace(now=0)),
        table
        and table._asdict() | {"match": None, "asked": "", "save": table.save._replace(revision=0, played=0)},
        [effect for effect in effects if not isinstance(effect, Command)],
    )
