"""The end of a game: the score by part, and what to do next."""

from bisect import bisect_right
from datetime import date
from typing import Any

from trinketry.app.messages import DialogKind, LinkKind, Open, TableCommand
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.bots.ranks import solo_ranks
from trinketry.games.protocol import State
from trinketry.i18n import _
from trinketry.views.daily_result import daily_result
from trinketry.views.game_view import SheetRow
from trinketry.views.games import VIEWS
from trinketry.views.html import (
    Element,
    Node,
    div,
    h2,
    p,
    section,
    span,
    strong,
    table_element,
    tbody,
    td,
    tfoot,
    th,
    thead,
    tr,
)
from trinketry.views.scene import Scene
from trinketry.views.widgets import action, link, unseen, who


def score_sheet(model: Model, table: Table, scene: Scene[State]) -> Element:
    rows = VIEWS[table.match.game.name].sheet(table.match)
    return section("#result", class_=["result", f"parts-{len(rows)}", f"pace-{model.settings['pace']}"])[
        h2[_("Final score")],
        score_table(scene, rows, table.match.winners()),
        _remarks(table),
        model.route.screen is Screen.GAME and _next_steps(model, table),
    ]


def score_table(scene: Scene[Any], rows: list[SheetRow], winners: list[int]) -> Element:
    seats, spare = range(scene.state.players), VIEWS[scene.state.box.game].tie_break_row(scene.state)
    is_contest = len(seats) > 1
    return table_element[
        thead[tr[th[unseen(_("Part"))], (th(scope="col")[who(scene, seat)] for seat in seats)]],
        tbody[(tr[th(scope="row")[row.label], (td[span[str(n)]] for n in row.values)] for row in rows)],
        tfoot[
            tr(".total")[
                th(scope="row")[_("Total")],
                (
                    td(class_=[is_contest and seat in winners and "is-winner"])[
                        span(data_score=str(score))[str(score)],
                        is_contest and seat in winners and unseen(_("Winner")),
                    ]
                    for seat, score in enumerate(scene.state.scores())
                ),
            ],
            is_contest and tr(".spare")[th(scope="row")[spare.label], (td[str(n)] for n in spare.values)],
        ],
    ]


def tie_break(state: State) -> str:
    """How a tie was broken, if one was."""
    deciding = state.deciding_tie_break()
    return _(VIEWS[state.box.game].tie_breaks[deciding - 1]) if deciding else ""


def _remarks(table: Table) -> Node:
    match = table.match
    view, remarks = VIEWS[match.game.name], list[Node]()
    if how := tie_break(match.state):
        remarks.append(how)
    if len(match.seats) == 1 and match.game.box.is_built_in:  # the ranks are set by its scores
        floors = solo_ranks(match.game)
        rank = bisect_right(floors, match.scores()[0])
        remarks.append(strong[_("Rank: {rank}.", rank=_(view.solo_ranks[rank]))])
        if rank < len(floors):
            remarks.append(
                _("Next is {rank}, at {score}.", rank=_(view.solo_ranks[rank + 1]), score=floors[rank])
            )
    if table.save.assisted:
        remarks.append(_("Played with help."))
    return p(".remarks")[([remark, " "] for remark in remarks)] if remarks else None


def _next_steps(model: Model, table: Table) -> Node:
    save = table.save
    further = [
        link(_("Review"), Route(Screen.REVIEW, save.key).address),
        link(_("Replay"), Route(Screen.REPLAY, save.key, 0).address),
    ]
    # Shown here, since a deal finished after midnight is no longer on the daily screen.
    if save.daily and (
        result := daily_result(model, save.summary.game, date.fromisoformat(save.daily), further)
    ):
        return result
    return div(".row")[
        action(_("Rematch"), TableCommand.REMATCH, "primary"),
        further,
        action(_("Share this deal"), Open(DialogKind.SHARE, LinkKind.DEAL)),
    ]
