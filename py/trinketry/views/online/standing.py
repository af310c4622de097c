"""How an online game stands: whether my move has gone, and when each friend last moved."""

from trinketry.app.messages import DialogKind, Open
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.online.membership import last_choices
from trinketry.views.game_list import ago
from trinketry.views.html import Element, Node, span
from trinketry.views.widgets import action, pawn, pictured, sentences


def delivery(model: Model, table: Table) -> str:
    if table.save.is_delivered:
        return _("Delivered")
    return _("Not delivered") if is_stuck(model, table) else _("Sending…")


def is_stuck(model: Model, table: Table) -> bool:
    return not table.save.is_delivered and (model.contact.is_cut_off or model.contact.is_refused)


def friends(table: Table) -> list[int]:
    return [seat for seat in table.match.record.people() if seat not in table.save.mine]


def moved_when(model: Model, table: Table, seat: int) -> str:
    """Empty if the seat's last move came with no time, as by a link."""
    latest = last_choices(table.match).get(seat)
    if latest is None:
        return _("no move yet")
    noted = table.save.online.moved.get(seat) if table.save.online else None
    return ago(model.listing.now - noted.time) if noted and noted.moves == latest else ""


def last_moves(model: Model, table: Table) -> list[str]:
    names = seat_names(table.match.seats)
    return [
        _("{name}’s last move: {when}.", name=names[seat], when=when)
        for seat in friends(table)
        if (when := moved_when(model, table, seat))
    ]


def summary(model: Model, table: Table) -> Element:
    """It opens the table's panel, which says the same at length."""
    names, save = seat_names(table.match.seats, table.save.mine), table.save
    state = delivery(model, table) if save.mine else _("Watching")
    mood = "is-delivered" if save.is_delivered else "is-stuck" if is_stuck(model, table) else "is-sending"
    times = [(seat, moved_when(model, table, seat)) for seat in friends(table)]
    picture: Node = [
        span("#delivery", class_=mood)[state],
        (span(".last-move")[pawn(names, seat), when] for seat, when in times if when),
    ]
    words = sentences([f"{state}.", *last_moves(model, table)])
    return action(pictured(words, picture), Open(DialogKind.ONLINE), "bare standing", id="standing")
