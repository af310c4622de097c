"""A game on the shared screen, from its first move to its score sheet."""

from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.engine.protocol import OVER, State
from trinketry.features.online.views import reactions
from trinketry.features.play.views import announcements, log, score_sheet
from trinketry.features.play.views.table import round_text
from trinketry.i18n import _
from trinketry.ui import event_text
from trinketry.ui.html import Classes, Element, Node, div, h1, p, small, span
from trinketry.ui.scene import Scene, scene_of
from trinketry.ui.widgets import pawn

TOLD = 2  # lines of the log


def parts(watched: Model, table: Table) -> tuple[Node, Node]:
    """Return the heading and the body. The board is `inert`, so that its pieces cannot be pressed."""
    scene, view = scene_of(watched, table), table.manifest.view
    actor = scene.state.actor()
    scene = scene._replace(is_shared_screen=True, focus=actor if actor >= 0 else scene.focus)
    style: Classes = [
        table.match.game.name,
        f"players-{len(scene.names)}",
        scene.is_over and "is-over",
        *view.style(scene),
    ]
    heading = [h1[span[table.manifest.title], " ", small[round_text(scene)]], _turn(table, scene)]
    body = [
        div("#board.board", class_=style, inert=True)[
            scene.is_over and score_sheet.without_buttons(table, scene), view.board(scene)
        ],
        p("#latest.latest")[_latest(table, scene)],
        reactions.showing(watched, table),
    ]
    return heading, body


def _turn(table: Table, scene: Scene[State]) -> Element:
    if scene.is_over:
        return p("#turn.turn")[span[event_text.verdict(table)]]
    if scene.state.actor() == OVER:
        return p("#turn.turn")[span[_("Final score")]]
    seat = scene.focus
    words = _("{name}’s turn", name=scene.names[seat])
    return p("#turn.turn", class_=f"seat-{seat}")[pawn(scene.names, seat), span[words]]


def _latest(table: Table, scene: Scene[State]) -> Node:
    """Say what has just happened, the latest last."""
    if scene.is_over:
        return span[score_sheet.tie_breaks(table.match.state, scene.names, table.match.resigned())]
    if scene.counted:
        return span[announcements.part_of_score(table, scene)]
    return [[span[line.text], " "] for line in log.recent_lines(table)[-TOLD:]]
