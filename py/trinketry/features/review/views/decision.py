"""One decision of a review, on its table, with what each move would have cost."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.review import Review
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.coach.answers import Grade, Verdict
from trinketry.features.play.messages import PlayOn
from trinketry.features.play.views import announcements
from trinketry.features.play.views.table import laid_table, round_text
from trinketry.i18n import _
from trinketry.page.messages import Open
from trinketry.ui.charts import tally_table
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.game_view import Panel
from trinketry.ui.grades import meaning_of_loss, verdict_mark
from trinketry.ui.html import Node, div, mark, p, span
from trinketry.ui.icons import glyph
from trinketry.ui.scene import scene_of
from trinketry.ui.widgets import action, link, sentences


def decision(model: Model, table: Table, review: Review) -> Layout:
    scene, grade = scene_of(model, table), review.grade_at(model.route.moves)
    above: Node = div("#prompt.prompt")[p(".say")[span[announcements.status(model, table, scene)]]]
    if grade:
        played = _("Played: {move}", move=table.manifest.view.describe(scene.state, grade.played))
        is_best = grade.verdict is Verdict.BEST
        words = sentences([played, not is_best and _("That gave away {loss}.", loss=f"{grade.loss:.1f}")])
        above = [
            div("#prompt.prompt")[
                _step(table, review, grade, -1),
                p(".say.is-story")[verdict_mark(grade.verdict), span[words]],
                _step(table, review, grade, 1),
            ],
            p("#strip.strip.advice")[glyph("hint"), span[announcements.advice(table.match.game.name, scene)]],
        ]
    tools = [
        action(_("All moves"), Open(DialogKind.ALTERNATIVES), "tool wordy", "log", disabled=not grade),
        action(_("Try it again"), PlayOn(model.route.moves or 0), "primary worded", disabled=scene.is_over),
    ]
    head = top_bar(
        table.manifest.title, round_text(scene), tools, Route(Screen.REVIEW, table.save.key).address
    )
    return Layout(head, laid_table(model, table, scene, above))


def _step(table: Table, review: Review, grade: Grade, way: int) -> Node:
    """Link to the same player's previous decision if `way` is -1, or to the next if it is 1."""
    numbers = [other.number for other in review.visible_grades(table, grade.seat)][::way]
    target = next((number for number in numbers if (number - grade.number) * way > 0), None)
    label, picture = (_("Next decision"), "forward") if way > 0 else (_("Previous decision"), "back")
    if target is None:
        return span(".no-step")
    return link(
        label,
        Route(Screen.REVIEW, table.save.key, target).address,
        "tool bare",
        picture,
        id=picture + "-step",
    )


def alternatives(model: Model, table: Table, _subject: str) -> Panel:
    grade = model.review.grade_at(model.route.moves) if model.review else None
    state, describe = table.match.frames[table.cursor].state, table.manifest.view.describe
    rows: list[list[Node]] = [
        [
            [describe(state, move), " ", grade is not None and move == grade.played and mark[_("Played")]],
            f"{loss:.1f}",
        ]
        for move, loss in sorted(grade.losses.items() if grade else (), key=lambda item: item[1])
    ]
    note = p(".aside")[meaning_of_loss(is_solo=state.players == 1)]
    return Panel(_("All moves"), [tally_table([_("Move"), _("Given away")], rows), note])
