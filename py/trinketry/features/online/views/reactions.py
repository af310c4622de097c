"""Reactions: the buttons that send one or a nudge, and those that are showing."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.features.online.messages import OnlineCommand, React
from trinketry.features.online.state import REACTIONS, RecentReactions, Shown
from trinketry.i18n import _
from trinketry.online.reaction import NUDGE
from trinketry.page.messages import Open
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Node, div, p, span
from trinketry.ui.widgets import action, pawn


def buttons(model: Model, table: Table) -> Node:
    """Draw what the prompt's bar offers a seated player."""
    is_overdue = table.is_caught_up and table.save.overdue_seat(model.listing.now) is not None
    return bool(table.save.mine or table.save.ceded) and [
        is_overdue and action(_("Nudge"), OnlineCommand.NUDGE, "nudge", id="nudge"),
        action(_("React"), Open(DialogKind.REACT), "tool bare", "react", id="react"),
    ]


def dialog(_model: Model, _table: Table, _argument: str) -> Panel:
    choices = (
        action([span(".face", aria_hidden="true")[face], _(words)], React(choice))
        for choice, (face, words) in enumerate(REACTIONS)
    )
    return Panel(_("React"), div(".reaction-choices")[choices])


def showing(model: Model, table: Table) -> Node:
    names = seat_names(table.match.seats)
    bubbles = [
        p(".reaction", id=f"reaction-{one.seat}")[
            pawn(names, one.seat),
            span[_words(table, one)],
            span(".face", aria_hidden="true")[REACTIONS[one.choice][0]],
        ]
        for one in _at(model, table)
    ]
    return bool(bubbles) and div("#reactions.reactions")[bubbles]


def texts(model: Model, table: Table) -> list[str]:
    return [_words(table, one) for one in _at(model, table)]


def _at(model: Model, table: Table) -> list[Shown]:
    return [one for one in model.state[RecentReactions].shown if one.key == table.key and one.choice != NUDGE]


def _words(table: Table, one: Shown) -> str:
    return f"{seat_names(table.match.seats)[one.seat]}: {_(REACTIONS[one.choice][1])}"
