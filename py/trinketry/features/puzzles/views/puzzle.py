"""One puzzle, on its table."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import LinkKind
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table_kinds import Attempt
from trinketry.features.play.views import announcements
from trinketry.features.play.views.table import laid_table, log_button, round_text
from trinketry.features.puzzles.messages import PuzzleCommand
from trinketry.features.puzzles.views import puzzle_text
from trinketry.features.puzzles.views.puzzles import SET_NAMES
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.html import Node, div, p, span
from trinketry.ui.icons import glyph
from trinketry.ui.scene import scene_of
from trinketry.ui.widgets import action, link


def screen(model: Model) -> Layout:
    table = model.table
    assert table is not None
    attempt, scene = table.attempt, scene_of(model, table)
    assert attempt is not None
    title = _("Puzzle") if attempt.puzzle_set is None else _(SET_NAMES[attempt.puzzle_set])
    tools = [
        _next_button(attempt),
        action(_("Share"), Open(DialogKind.SHARE, LinkKind.PUZZLE), "tool wordy", "share", id="share"),
    ]
    style = ["prompt", bool(attempt.wrong) and not attempt.answer and "is-wrong"]
    above = [
        div("#prompt", class_=[*style])[
            p(".say")[span[announcements.status(model, table, scene)]], log_button()
        ],
        attempt.answer and p("#strip.strip.advice")[glyph("hint"), span[puzzle_text.answer(attempt, scene)]],
    ]
    head = top_bar(title, round_text(scene), tools, Route(Screen.PUZZLES).address)
    return Layout(head, laid_table(model, table, scene, above))


def _next_button(attempt: Attempt) -> Node:
    if not attempt.answer:
        can_show = attempt.is_open and attempt.puzzle is not None
        return action(
            _("Show the answer"), PuzzleCommand.GIVE_UP, "worded", id="give-up", disabled=not can_show
        )
    if attempt.following:
        label, route = _("Next puzzle"), Route(Screen.PUZZLE, attempt.following)
    else:
        label, route = _("More puzzles"), Route(Screen.PUZZLES)
    return link(label, route.address, "primary worded", id="next")
