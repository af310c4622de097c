"""How an online game stands: whether my move has gone, and when each friend last moved."""

from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.engine import seal
from trinketry.i18n import _
from trinketry.online.contact import Trouble
from trinketry.online.membership import last_choices
from trinketry.storage.kinds.save import Controller
from trinketry.ui import turns
from trinketry.ui.game_list import ago
from trinketry.ui.html import Element, fragment, span
from trinketry.ui.widgets import unseen


def subtitle(model: Model, table: Table, round_text: str) -> Element:
    """Draw the top bar's second line: the round and, when it matters, the state of the connection."""
    state = _connection(model, table)
    return fragment[
        round_text,
        " ",
        span("#delivery", class_=[is_stuck(model, table) and "is-stuck"])[state],
        turns.elsewhere(model) and unseen(_("Your turn in another game")),
    ]


def _connection(model: Model, table: Table) -> str:
    """Name any trouble. Otherwise say only, once the turn has passed on, whether my move has gone."""
    if is_stuck(model, table):
        return _("Not delivered")
    if model.contact.trouble not in (None, Trouble.RATE_LIMITED) and not table.save.is_finished:
        return _("Not connected")
    if not table.save.mine:
        return "" if table.save.is_finished else _("Watching")
    if table.save.mover is Controller.HERE:
        return ""
    if not table.save.is_delivered:
        return _("Sending…")
    has_moved = any(seal.last_used(table.match, seat, [key]) for seat, key in table.keys.items())
    return _("Move delivered") if has_moved else ""


def is_holding_back(table: Table) -> bool:
    return table.save.online is not None and table.save.online.held_from is not None


def is_stuck(model: Model, table: Table) -> bool:
    return not table.save.is_delivered and model.contact.trouble is not None


def friends(table: Table) -> list[int]:
    return [seat for seat in table.match.record.people() if seat not in table.save.mine]


def idle_seconds(model: Model, table: Table, seat: int) -> int | None:
    """Return the seconds since a seat's last move, or None if it has made none or its time is unknown."""
    noted = table.save.online.moved.get(seat) if table.save.online else None
    is_latest = noted is not None and noted.moves == last_choices(table.match).get(seat)
    return model.listing.now - noted.time if noted and is_latest else None


def last_moves(model: Model, table: Table) -> list[str]:
    names, have_moved, lines = seat_names(table.match.seats), last_choices(table.match), []
    for seat in friends(table):
        if (seconds := idle_seconds(model, table, seat)) is not None:
            lines.append(_("{name}’s last move: {when}.", name=names[seat], when=ago(seconds)))
        elif seat not in have_moved:
            lines.append(_("{name} has not moved yet.", name=names[seat]))
    return lines
