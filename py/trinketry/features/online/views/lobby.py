"""An online table that still has a free seat."""

from functools import partial

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.form import FRIEND
from trinketry.app.model import Model
from trinketry.app.names import seat_names
from trinketry.app.online_steps import member
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.engine.record import PERSON
from trinketry.features.learn.views.introduction import introduction
from trinketry.features.online.messages import GuestName, Offer, OnlineCommand
from trinketry.features.online.state import Lobby
from trinketry.features.online.views.parts import invitation_card, name_field
from trinketry.features.online.views.seats import ask_button, seat_list
from trinketry.features.setup.messages import Sit
from trinketry.features.setup.views.seat_form import bot_kinds
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.page.messages import Open
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.html import Element, Node, div, h2, main, p, section, span
from trinketry.ui.widgets import action, dropdown, link


def screen(model: Model, table: Table) -> Layout:
    """Draw the lobby: the seats, after the invitation for the host, and after how to win for a guest."""
    game = table.match.game.name
    first = _inviting(model, table) if _is_host(model, table) else introduction(game)
    return Layout(
        top_bar(MANIFESTS[game].title, status(model, table)),
        main("#main.sheet.lobby", tabindex="-1", data_code=table.save.code)[first, _seats(model, table)],
    )


def _is_host(model: Model, table: Table) -> bool:
    """Whether this device made the table. After a reload, the first seat's holder is taken to have."""
    return model.state[Lobby].is_host.get(table.save.key, 0 in table.save.mine)


def status(model: Model, table: Table) -> str:
    if _is_choosing(table):
        return _("Take a seat") if model.contact.has_heard else _("Finding the table…")
    seats, free = table.match.seats, table.save.free_seats
    if all(seats[seat].name for seat in free):
        names = ", ".join(seat_names(seats)[seat] for seat in free)
        return _("Waiting for {name}.", name=names).removesuffix(".")
    return ngettext("Waiting for {n} more", "Waiting for {n} more", len(table.save.free_seats))


def _is_choosing(table: Table) -> bool:
    return not (table.save.mine or (table.save.online and table.save.online.is_watching))


def _inviting(model: Model, table: Table) -> Element:
    return section("#inviting.card")[h2[_("Invite your friends")], invitation_card(model, table)]


def _seats(model: Model, table: Table) -> Element:
    save, is_host = table.save, _is_host(model, table)
    if _is_choosing(table) and not model.contact.has_heard:
        return section("#seats.card")[h2[status(model, table)]]
    name, on_input = model.state[Lobby].guest_name, wire.prefix(GuestName)
    is_renamed = len(save.mine) == 1 and name != table.match.seats[save.mine[0]].name
    lesson = Route(Screen.LESSON, table.match.game.name).address
    return section("#seats.card")[
        h2[status(model, table)],
        bool(table.match.moves_made) and p(".aside")[_("The game goes on once every seat is filled.")],
        not save.mine and name_field(name, on_input, None),
        bool(save.mine) and not is_host and link(_("Learn while you wait"), lesson, "primary wide"),
        seat_list(table, partial(_seat_control, table)),
        len(save.mine) == 1
        and name_field(
            name, on_input, OnlineCommand.RENAME, is_renamed and action(_("Save"), OnlineCommand.RENAME)
        ),
        bool(save.mine)
        and action(
            _("Start, with bots in the free seats"), OnlineCommand.FILL_SEATS, "" if is_host else "quiet"
        ),
        div(".row")[
            bool(save.mine) and is_host and link(_("Learn while you wait"), lesson, "quiet"),
            _other_choices(table, is_host=is_host),
        ],
    ]


def _other_choices(table: Table, *, is_host: bool) -> Node:
    has_company = bool({*table.match.record.people()} - {*table.save.free_seats, *table.save.mine})
    seats = _("Seats") if table.save.mine else _("I already have a seat")
    return [
        _is_choosing(table) and action(_("Only watch"), Sit(None), "quiet"),
        has_company and action(seats, Open(DialogKind.SEATS), "quiet"),
        not (is_host or _is_choosing(table)) and action(_("Invite others"), Open(DialogKind.ONLINE), "quiet"),
    ]


def _seat_control(table: Table, seat: int) -> Node:
    is_free, kind = seat in table.save.free_seats, table.match.seats[seat].kind
    if is_free and not table.save.mine:
        if not member(table).may_take(seat):
            return ask_button(table, seat)
        label = _("Sit here, in seat {number}", number=seat + 1)
        return action(_("Sit here"), Sit(seat), "primary", data_seat=seat, aria_label=label)
    if seat not in table.save.unheld_seats:
        return kind == PERSON and span(".aside")[_("You") if seat in table.save.mine else _("Has joined")]
    kinds = {FRIEND: _("Open to a friend"), PERSON: _("Person, here"), **bot_kinds()}
    current = FRIEND if is_free else kind
    if member(table).reserved_for(seat):
        kinds, current = {"": _("Kept for its player"), **kinds}, ""
    who_plays = _("Who plays seat {number}", number=seat + 1)
    return dropdown(kinds, current, wire.prefix(Offer, seat), id=f"offer-{seat}", aria_label=who_plays)
