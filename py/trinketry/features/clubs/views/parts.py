"""Parts that a club's screens and dialogs share."""

from trinketry.app import wire
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.engine.record import isolated, shown_name
from trinketry.features.clubs.messages import ClubAction, MemberName
from trinketry.features.clubs.state import Clubs
from trinketry.i18n import _
from trinketry.online.club.club import Club
from trinketry.page.messages import CopyText
from trinketry.storage.kinds.people import COLOURS
from trinketry.ui.html import Element, Node, bdi, div, label, span
from trinketry.ui.qr_code import picture_of
from trinketry.ui.widgets import action, initial_of, link_field, own_name_input, plain_pawn


def shown_club(model: Model) -> Club | None:
    return next((club for club in model.listing.clubs if club.id == model.route.subject), None)


def address(model: Model, club: Club) -> str:
    return f"{model.device.site}#{club.link.code}"


def invitation_text(club: Club) -> str:
    return _("Join {club} on Trinketry.", club=isolated(club.link.name))


def invitation(model: Model, club: Club) -> Node:
    link, can_share = address(model, club), model.device.can_share
    return [
        picture_of(link, _("A QR code of the club’s link")),
        div(".row.sending")[
            can_share and action(_("Send"), ClubAction.SEND_LINK, "primary", "share"),
            action(_("Copy the link"), CopyText(link), "" if can_share else "primary", "copy"),
        ],
        not can_share and link_field(link, _("Link")),
    ]


def name_field(model: Model, on_enter: Message) -> Element:
    field = own_name_input(model.state[Clubs].own_name, wire.prefix(MemberName), on_enter, id="member-name")
    return label(".field")[span[_("Your name")], field]


def member_tag(names: dict[str, str], person: str) -> Element:
    """Show a member's pawn and name. `names` is in the order of joining, which gives the colours."""
    name, colour = shown_name(names[person]), list(names).index(person) % COLOURS
    return span(".who.person")[plain_pawn(f"of-colour-{colour}", initial_of(name), ""), bdi[name]]
