"""What a puzzle's prompt says."""

from trinketry.app.table_kinds import Attempt
from trinketry.engine.protocol import State
from trinketry.features.play.views import advice_text
from trinketry.features.puzzles.puzzle_sets import RETRY_HOURS
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import sentences


def status(attempt: Attempt, scene: Scene[State]) -> str:
    puzzle, view = attempt.puzzle, MANIFESTS[scene.state.box.game].view
    if attempt.early_move:
        return _("The expert is thinking…")
    if puzzle is None or not (attempt.answer or attempt.wrong):
        return sentences([_("Find the best move."), view.prompt(scene)])
    if not attempt.answer:
        return (
            _("The move marked × is not the best. Try again.")
            if len(attempt.wrong) == 1
            else _("Nor is that one. Try again.")
        )
    others, gap = len(puzzle.solutions) - 1, f"{puzzle.gap:.1f}"
    return sentences(
        [
            _("Here is the answer.") if attempt.was_shown else _("Right!"),
            others > 0 and ngettext("{n} other move is as good.", "{n} other moves are as good.", others),
            puzzle.gap > 0 and _("Others lose {gap} points or more.", gap=gap),
            attempt.is_still_to_solve
            and _(
                "You missed this one or saw its answer, so try it again in {hours} hours to solve it.",
                hours=RETRY_HOURS,
            ),
        ]
    )


def answer(attempt: Attempt, scene: Scene[State]) -> str:
    """Give the solution and its reasons, after the move that they compare it with, if there is one."""
    advice = advice_text.advice(scene)
    if not (attempt.answer and attempt.answer.against):
        return advice
    other = MANIFESTS[scene.state.box.game].view.describe(scene.state, attempt.answer.against)
    played = _("Played: {move}", move=other) if attempt.wrong else _("Suppose you played: {move}", move=other)
    return sentences([played, _("Best: {move}", move=advice)])
