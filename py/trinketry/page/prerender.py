"""Rendering each available move while the player thinks, so that a tap is painted before it is handled."""

from collections.abc import Iterator
from typing import NamedTuple

from trinketry.app.context import App
from trinketry.app.message import Message
from trinketry.app.table import Table
from trinketry.features.play.messages import Move
from trinketry.page.presentation import Presentation, present
from trinketry.storage.kind import UnreadableError
from trinketry.ui import patches


class Prerendered(NamedTuple):
    presentation: Presentation
    changes: str  # the patches from the page as it is


class Prerenderer:
    """Renders the moves on offer in one presentation. It changes no model, and saves nothing."""

    def __init__(self, app: App, shown: Presentation) -> None:
        self._app, self._shown = app, shown
        self._rendered: dict[str, Prerendered] = {}

    def work(self) -> Iterator[None]:
        """Render each move that has a button, yielding wherever the work may be interrupted."""
        model, shown, table = self._app.model, self._shown, self._shown.table
        # A puzzle's move is not made, and what an online table shows depends on the clock.
        if table is None or table.attempt or table.policy.uses_relays or model.dialog:
            return
        if model.listing.trouble:  # an unsaved game is kept in the address, which a reload reads at once
            return
        for move in table.live_moves():
            if f'data-move="{move}"' not in shown.drawing.html:  # most bids have no button
                continue
            tried, effects = model.tried(move)
            yield
            presentation = present(tried, effects, shown)
            yield
            changes = patches.as_json(shown.drawing, presentation.drawing)
            if changes and presentation.root == shown.root:  # a score sheet needs the result to be stored
                self._rendered[move] = Prerendered(presentation, changes)
            yield

    def find(self, message: Message) -> Prerendered | None:
        """Return what a message will show, if it is a rendered move that its handler will make."""
        rendered = self._rendered.get(message.move) if isinstance(message, Move) else None
        return rendered if rendered and self._shown.table and self._is_latest(self._shown.table) else None

    def _is_latest(self, table: Table) -> bool:
        """Whether the stored game is still this one. Another tab's write can come before its event does."""
        try:
            return table.key is None or self._app.library.get(table.key) == table.save
        except UnreadableError:
            return False
