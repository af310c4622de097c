"""Taking a lesson."""

from trinketry.app import lesson_progress, playing
from trinketry.app.messages import at_table
from trinketry.app.model import Model
from trinketry.app.save import Save
from trinketry.app.table import Table
from trinketry.coach.lessons import LESSONS


def open_lesson(model: Model, game: str, *, afresh: bool = False) -> None:
    """Take a lesson up where it was left. One that was finished starts again."""
    lesson, store = LESSONS[game], model.library.store
    reached = lesson_progress.moves_made(store, game)
    match = lesson.match_at(0 if afresh or not lesson.step_at(reached) else reached)
    if afresh:
        lesson_progress.remember(store, match)
    model.table = Table.at_end(match, Save.of(match, "", (0,)), lesson)


@at_table("repeat-lesson")
def _repeat(model: Model, table: Table, _argument: str, _value: str) -> None:
    open_lesson(model, table.match.game.name, afresh=True)


@at_table("play-on")
def _play_on(model: Model, table: Table, moves: str, _value: str) -> None:
    """Start a new game from a position of this one. It counts as assisted, since the deal is known."""
    record = table.match.rewound(int(moves)).record
    playing.begin(model, playing.as_new_game(record), tuple(record.people()), assisted=True)
