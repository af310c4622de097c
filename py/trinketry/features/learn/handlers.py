"""Taking a lesson."""

from trinketry.app.context import App
from trinketry.app.table import Table
from trinketry.app.table_kinds import Mode
from trinketry.games import MANIFESTS
from trinketry.storage.kinds import lesson_progress
from trinketry.storage.kinds.save import Save


def open_lesson(app: App, game: str, *, afresh: bool = False) -> None:
    """Take a lesson up where it was left. One that was finished starts again."""
    lesson, store = MANIFESTS[game].coaching.lesson, app.library.store
    reached = lesson_progress.moves_made(store, game)
    match = lesson.match_at(0 if afresh or not lesson.step_at(reached) else reached)
    if afresh:
        lesson_progress.remember(store, match)
    app.model.table = Table.at_end(match, Save.of(match, (0,)), Mode.LESSON)
