"""Taking a lesson."""

from typing import assert_never

from trinketry.app import table_kinds
from trinketry.app.context import App
from trinketry.app.effects import Focus
from trinketry.app.screens import Route
from trinketry.app.table import Table
from trinketry.features.learn.messages import LessonCommand
from trinketry.games import MANIFESTS
from trinketry.storage.kinds import lesson_progress
from trinketry.storage.kinds.save import Save


def enter(app: App, route: Route) -> None:
    _open_lesson(app, route.subject)


def handle(app: App, message: LessonCommand) -> None:
    match message:
        case LessonCommand.REPEAT:
            if app.model.table:
                _open_lesson(app, app.model.table.match.game.name, afresh=True)
        case LessonCommand.CLOSE_INTRODUCTION:
            if app.model.table:
                app.model.table = app.model.table._replace(is_introduced=True)
                app.effects.append(Focus.NEXT_CHOICE)
        case _:
            assert_never(message)


def _open_lesson(app: App, game: str, *, afresh: bool = False) -> None:
    """Resume a lesson where it was left. One that was finished starts again."""
    lesson, store = MANIFESTS[game].coaching.lesson, app.library.store
    reached = lesson_progress.moves_made(store, game)
    match = lesson.match_at(0 if afresh or not lesson.step_at(reached) else reached)
    if afresh:
        lesson_progress.remember(store, match)
    app.model.table = Table.at_end(match, Save.of(match, (0,)), table_kinds.InLesson(lesson))
