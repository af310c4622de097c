"""An online table's seats, in the lobby and the Seats dialog, and the question before a bot gets one."""

from collections.abc import Callable
from functools import partial

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.online_steps import member
from trinketry.app.table import Table
from trinketry.features.online.messages import AskForSeat, GiveToBot, GuestName
from trinketry.features.online.state import Lobby
from trinketry.features.online.views.parts import name_field
from trinketry.features.setup.messages import SetName, SetupCommand, Sit
from trinketry.i18n import _
from trinketry.page.messages import Open, PageCommand
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, li, ol, p, span
from trinketry.ui.widgets import action, name_input, name_tag, pawn, plain_pawn


def seat_list(table: Table, control: Callable[[int], Node], id_prefix: str = "seat") -> Element:
    """List the seats, each with its name and whatever `control` gives for it."""
    seats, names, free = table.match.seats, seat_names(table.match.seats), table.save.free_seats
    return ol(".lobby-seats")[
        (
            li(id=f"{id_prefix}-{number}", class_=[number in free and "is-free"])[
                span(".who")[
                    pawn(names, number, is_bot=seat.is_bot)
                    if seat.name or seat.is_bot
                    else plain_pawn(str(number), str(number + 1), ""),
                    name_tag(names, number) if seat.name or number not in free else span[_("Free seat")],
                ],
                control(number),
            ]
            for number, seat in enumerate(seats)
        )
    ]


def dialog(model: Model, table: Table) -> Panel:
    save, ours = table.save, member(table)
    may_ask = ours.is_invited and not (ours.own_seats() or save.is_finished)
    if may_ask:
        advice = _("Ask for a seat, and it is yours once a player at the table agrees.")
    elif ours.own_seats():
        advice = _("A friend’s seat can go to a bot once it has kept the table waiting for two minutes.")
    else:
        advice = _("You are watching. To ask for a seat, open the invitation.")
    body = [
        not save.is_finished and p(".aside")[advice],
        may_ask and name_field(model.state[Lobby].guest_name, wire.prefix(GuestName), None, field_id="asker"),
        seat_list(table, partial(_control, model, table, may_ask=may_ask), "holder"),
        [_own_name(model, table, seat) for seat in save.mine],
    ]
    return Panel(_("Seats"), body)


def _control(model: Model, table: Table, seat: int, *, may_ask: bool) -> Node:
    save, question = table.save, Open(DialogKind.TO_BOT, str(seat))
    if save.is_finished or seat in save.free_seats:
        return None
    if may_ask:
        return ask_button(table, seat)
    if seat in save.ceded:
        return action(_("Take it back"), Sit(seat), "primary", data_seat=seat)
    if seat in save.mine and save.free_seats:
        return action(_("Only watch"), Sit(None))
    if table.may_resign(seat):
        return action(_("Resign"), Open(DialogKind.RESIGN, str(seat)))
    return seat == save.overdue_seat(model.listing.now) and action(_("Give to a bot"), question)


def ask_button(table: Table, seat: int) -> Element:
    name = seat_names(table.match.seats)[seat]
    return action(_("Ask"), AskForSeat(seat), aria_label=_("Ask for {name}’s seat", name=name))


def _own_name(model: Model, table: Table, seat: int) -> Node:
    is_alone = len(table.save.mine) == 1
    return (
        model.form is not None
        and div(".name-field")[
            span[_("Your name") if is_alone else pawn(seat_names(table.match.seats), seat)],
            name_input(
                model.form.seats[seat].name,
                wire.prefix(SetName, seat),
                id=f"name-{seat}",
                aria_label=_("Name for seat {number}", number=seat + 1),
                data_enter=wire.write(SetupCommand.RESEAT),
            ),
            action(_("Save"), SetupCommand.RESEAT),
        ]
    )


def to_bot(_model: Model, table: Table, subject: str) -> Panel:
    seat = int(subject)
    name = seat_names(table.match.seats)[seat]
    title = _("Give {name}’s seat to a bot?", name=name)
    text = _("Everyone is told, and {name} can take the seat back. The bot’s moves stay.", name=name)
    buttons = [
        action(_("Give to a bot"), GiveToBot(seat), "primary"),
        action(_("Not now"), PageCommand.CLOSE),
    ]
    return Panel(title, [p[text], div(".row")[buttons]])
