"""Links that leave this device, and the standing orders that travel in them."""

from dataclasses import replace

from trinketry.app import playing
from trinketry.app.effects import Copy, Share
from trinketry.app.keeping import is_current, keep
from trinketry.app.messages import at_table, on
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.seating import USUAL_BOT
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.match import codec
from trinketry.match.record import Purpose, Seat

GAME, POSITION, DEAL = "game", "position", "deal"


def link(model: Model, table: Table, kind: str) -> str:
    record = table.match.record
    if kind == POSITION:
        record = replace(record, moves=record.moves[: model.route.moves], orders={}, purpose=Purpose.VIEW)
    elif kind == DEAL:
        # One person opens it, so bots sit in for friends who played from elsewhere.
        here = (table.save.mine or record.people()[:1]) if record.by_link else record.people()
        seats = tuple(
            Seat(seat.kind) if seat.is_bot or number in here else USUAL_BOT
            for number, seat in enumerate(record.seats)
        )
        record = replace(record, seats=seats, moves=(), orders={}, by_link=False, purpose=Purpose.DEAL)
    return f"{model.device.site}#{codec.encode(record)}"


def invitation(table: Table, kind: str) -> str:
    """The few words that go with a link."""
    match = table.match
    if kind == POSITION:
        return _("What would you play here?")
    if kind == DEAL:
        return _("Try this deal, and see who scores more.")
    if match.to_move is None:
        return _("The game is over. Here is how it ended.")
    if not match.by_link:
        return _("Here is my game, in round {round}.", round=match.state.round)
    name = seat_names(match.seats)[match.to_move]
    return _("Your turn, {name}. Round {round}.", name=name, round=match.state.round)


@at_table("sent")
def _sent(model: Model, table: Table, kind: str, _value: str) -> None:
    """Once a link may be in other hands, its moves can no longer be undone."""
    if kind != GAME:
        return
    # A stale table is first brought up to date, so that the link is too.
    is_saved = is_current(model, table) or playing.may_change(model, table)
    playing.carry_on(model, table)
    if is_saved and table.save.sent < table.match.moves_made:
        table.save = replace(table.save, sent=table.match.moves_made)
        keep(model, table)


@at_table("copy")
def _copy(model: Model, table: Table, kind: str, _value: str) -> None:
    _sent(model, table, kind, "")
    words = f"{invitation(table, kind)} " if table.match.by_link or kind != GAME else ""
    model.effects.append(Copy(words + link(model, table, kind)))


@at_table("share")
def _share(model: Model, table: Table, kind: str, _value: str) -> None:
    _sent(model, table, kind, "")
    model.effects.append(Share(invitation(table, kind), link(model, table, kind)))


@at_table("qr")
def _qr(model: Model, table: Table, kind: str, _value: str) -> None:
    _sent(model, table, kind, "")
    model.dialog = f"qr {kind}"


@on("copy-text")
def _copy_text(model: Model, text: str, _value: str) -> None:
    model.effects.append(Copy(text))


@on("copied")
def _copied(model: Model, what: str, _value: str) -> None:
    if what == "library":
        model.tell(_("Copied. Keep it in a note, or paste it into My games in another browser."))
    else:
        model.tell(_("Copied. Paste it into any chat."))


@on("not-copied")
def _not_copied(model: Model, _argument: str, text: str) -> None:
    model.dialog = f"copy-by-hand {text}"


@at_table("draft-orders")
def _draft_orders(_model: Model, table: Table, numbers: str, _value: str) -> None:
    table.orders_draft = tuple(map(int, numbers.split()))


@at_table("leave-orders")
def _leave_orders(model: Model, table: Table, argument: str, _value: str) -> None:
    """The argument is a seat and its orders. A seat alone withdraws them."""
    seat, *orders = map(int, argument.split())
    model.dialog = ""
    if not playing.may_change(model, table) or seat not in table.save.mine:
        return
    if orders and not table.match.state.accepts_orders(seat, tuple(orders)):
        return
    table.match.leave_orders(seat, tuple(orders) or None)
    table.news_from = 0
    playing.commit(model, table)
    playing.carry_on(model, table)
