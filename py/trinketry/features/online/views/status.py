"""How an online game stands: whether my move has gone, and when each friend last moved."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.online.contact import Trouble
from trinketry.online.membership import last_choices
from trinketry.page.messages import Open
from trinketry.ui.game_list import DAY, HOUR, MINUTE, ago
from trinketry.ui.html import Element, Node, span
from trinketry.ui.widgets import action, pawn, pictured, sentences


def delivery(model: Model, table: Table) -> str:
    if not table.save.is_delivered:
        return _("Not delivered") if is_stuck(model, table) else _("Sending…")
    if last_choices(table.match).keys() & table.save.mine and not is_holding_back(table):
        return _("Move delivered")
    return _("Connected") if model.contact.trouble in (None, Trouble.RATE_LIMITED) else _("Not connected")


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


def summary(model: Model, table: Table) -> Element:
    """Draw the one-line status, as a button that opens the table's panel."""
    names, save = seat_names(table.match.seats, table.save.mine), table.save
    state = delivery(model, table) if save.mine else _("Watching")
    idle = [(seat, idle_seconds(model, table, seat)) for seat in friends(table)]
    times = [span[pawn(names, seat), _briefly(seconds)] for seat, seconds in idle if seconds is not None]
    picture: Node = [
        span[
            span("#delivery", class_=[is_stuck(model, table) and "is-stuck"])[state],
            bool(times) and " · " + _("Last moves:"),
        ],
        bool(times) and span(".last-moves")[times],
    ]
    words = sentences([state if state.endswith("…") else f"{state}.", *last_moves(model, table)])
    return action(pictured(words, picture), Open(DialogKind.ONLINE), "bare online-status", id="standing")


def _briefly(seconds: int) -> str:
    if seconds < MINUTE:
        return _("now")
    if seconds < HOUR:
        return _("{n} min", n=seconds // MINUTE)
    return _("{n} h", n=seconds // HOUR) if seconds < DAY else _("{n} d", n=seconds // DAY)
