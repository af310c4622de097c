"""An online table that still has a free seat."""

from functools import partial

from trinketry.app import wire
from trinketry.app.dialogs import DialogKind
from trinketry.app.form import FRIEND
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.engine.record import PERSON, isolated
from trinketry.features.online.messages import GuestName, Offer, OnlineCommand
from trinketry.features.online.state import Lobby
from trinketry.features.online.views.parts import invitation_card, name_field, relay_notes
from trinketry.features.online.views.seats import seat_list
from trinketry.features.setup.messages import Sit
from trinketry.features.setup.views.seat_form import bot_kinds
from trinketry.games import MANIFESTS
from trinketry.i18n import _, ngettext
from trinketry.page.messages import Open
from trinketry.ui.chrome import Layout, top_bar
from trinketry.ui.html import Element, Node, div, h2, main, option, p, section, select, span
from trinketry.ui.widgets import action


def screen(model: Model, table: Table) -> Layout:
    """Draw the lobby, with the seats first for a newcomer and the invitation first for the host."""
    seats, inviting = _seats(model, table), _inviting(model, table)
    is_first = table.save.mine == (0,) or not (table.save.mine or _is_choosing(table))
    return Layout(
        top_bar(_(MANIFESTS[table.match.game.name].cover.title), status(model, table)),
        main("#main.sheet.lobby", tabindex="-1", data_code=table.save.code)[
            div(".columns")[[inviting, seats] if is_first else [seats, inviting]], relay_notes(model)
        ],
    )


def status(model: Model, table: Table) -> str:
    if _is_choosing(table):
        return _("Take a seat") if model.contact.has_heard else _("Finding the table…")
    if all(names := [table.match.seats[seat].name for seat in table.save.free_seats]):
        return _("Waiting for {name}.", name=", ".join(map(isolated, names))).removesuffix(".")
    return ngettext("Waiting for {n} more", "Waiting for {n} more", len(table.save.free_seats))


def _is_choosing(table: Table) -> bool:
    return not (table.save.mine or (table.save.online and table.save.online.is_watching))


def _inviting(model: Model, table: Table) -> Element:
    return section("#inviting.card")[h2[_("Scan or send this to join")], invitation_card(model, table)]


def _seats(model: Model, table: Table) -> Element:
    save = table.save
    if _is_choosing(table) and not model.contact.has_heard:
        return section("#seats.card")[h2[status(model, table)]]
    on_input = wire.prefix(GuestName)
    rename = action(_("Save"), OnlineCommand.RENAME)
    has_company = save.free_seats != table.match.record.people()
    return section("#seats.card")[
        h2[status(model, table)],
        bool(table.match.moves_made) and p(".aside")[_("The game goes on once every seat is filled.")],
        not save.mine and name_field(model.state[Lobby].guest_name, on_input, None),
        seat_list(table, partial(_seat_control, table)),
        len(save.mine) == 1
        and name_field(model.state[Lobby].guest_name, on_input, OnlineCommand.RENAME, rename),
        div(".row")[
            bool(save.mine) and action(_("Start, with bots in the free seats"), OnlineCommand.FILL_SEATS),
            _is_choosing(table) and action(_("Only watch"), Sit(None)),
            has_company
            and action(
                _("Seats") if save.mine else _("I have a seat on another device"),
                Open(DialogKind.SEATS),
                "quiet",
            ),
        ],
    ]


def _seat_control(table: Table, seat: int) -> Node:
    is_free, kind = seat in table.save.free_seats, table.match.seats[seat].kind
    if is_free and not table.save.mine:
        label = _("Sit here, in seat {number}", number=seat + 1)
        return action(_("Sit here"), Sit(seat), "primary", data_seat=seat, aria_label=label)
    if seat not in table.save.unheld_seats:
        return kind == PERSON and span(".aside")[_("You") if seat in table.save.mine else _("Has joined")]
    kinds = {FRIEND: _("Open to a friend"), PERSON: _("Person, here"), **bot_kinds()}
    current = FRIEND if is_free else kind
    return select(
        id=f"offer-{seat}",
        aria_label=_("Who plays seat {number}", number=seat + 1),
        data_field=wire.prefix(Offer, seat),
    )[(option(value=value, selected=value == current)[label] for value, label in kinds.items())]
