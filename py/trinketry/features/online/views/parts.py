"""Parts that the lobby, the table and its dialogs share."""

from trinketry.app import links
from trinketry.app.effects import LinkKind, ShareMethod
from trinketry.app.message import Message
from trinketry.app.model import Model
from trinketry.app.screens import Route, Screen
from trinketry.app.table import Table
from trinketry.features.sharing.messages import SendLink
from trinketry.i18n import _
from trinketry.ui.html import Element, Node, div, label
from trinketry.ui.qr_code import picture_of
from trinketry.ui.widgets import action, link, link_field, own_name_input


def name_field(
    name: str, on_input: str, on_enter: Message | None, beside: Node = None, field_id: str = "own-name"
) -> Element:
    return div(".name-field")[
        label(for_=field_id)[_("Your name")],
        own_name_input(name, on_input, on_enter, id=field_id, placeholder=_("Optional")),
        beside,
    ]


def invitation_card(model: Model, table: Table) -> Node:
    address, can_share = links.link(model, table, LinkKind.INVITATION), model.device.can_share
    share, copy = (SendLink(way, LinkKind.INVITATION) for way in (ShareMethod.SHARE, ShareMethod.COPY))
    return [
        picture_of(address, _("A QR code of the invitation")),
        div(".row.sending")[
            can_share and action(_("Send"), share, "primary", "share"),
            action(_("Copy the invitation"), copy, "" if can_share else "primary", "copy"),
        ],
        not can_share and link_field(address, _("Invitation")),
    ]


def privacy_link() -> Element:
    """Link to About, the one place that says what a relay learns."""
    return link(_("What a relay learns"), Route(Screen.ABOUT).address, "quiet")
