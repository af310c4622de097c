"""Ways to get a link to someone."""

from trinketry.app import links, wire
from trinketry.app.messages import LinkKind, SendLink, Sent, Way
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.i18n import _
from trinketry.views.game_view import Panel
from trinketry.views.html import div, p, textarea
from trinketry.views.invitation import invitation
from trinketry.views.qr_code import picture_of
from trinketry.views.seat_form import trust_note
from trinketry.views.widgets import action


def share(model: Model, table: Table, subject: str) -> Panel:
    kind = LinkKind(subject)
    title, purpose = {
        LinkKind.GAME: (
            _("Share this game"),
            _("This link holds the whole game so far. It opens on any device."),
        ),
        LinkKind.POSITION: (
            _("Link to this position"),
            _("This link shows the game up to this move, and no further."),
        ),
        LinkKind.DEAL: (
            _("Share this deal"),
            _("This link starts a new game, with the same draws in the same order."),
        ),
        LinkKind.PUZZLE: (_("Share this puzzle"), _("This link holds the position, and not the answer.")),
    }[kind]
    can_share = model.device.can_share
    body = [
        p[purpose],
        textarea(
            "#link.address",
            readonly=True,
            rows="3",
            aria_label=_("Link"),
            data_copied=kind is LinkKind.GAME and wire.write(Sent(table.save.code)),
        )[links.link(model, table, kind)],
        div(".row")[
            can_share and action(_("Send"), SendLink(Way.SHARE, kind), "primary", "share"),
            action(_("Copy link"), SendLink(Way.COPY, kind), "" if can_share else "primary", "copy"),
            action(_("QR code"), SendLink(Way.QR, kind), "", "qr"),
        ],
        kind is not LinkKind.PUZZLE and p(".aside")[trust_note()],
    ]
    return Panel(title, body)


def qr_code(model: Model, table: Table, subject: str) -> Panel:
    kind = LinkKind(subject)
    picture = picture_of(links.link(model, table, kind), _("A QR code of the link"))
    if picture is None:
        return Panel(_("QR code"), p[_("This link is too long for a QR code. Copy it instead.")])
    body = [
        picture,
        p[invitation(table, kind)],
        kind is not LinkKind.PUZZLE and p(".aside")[trust_note()],
    ]
    return Panel(_("QR code"), body)


def copy_by_hand(model: Model, text: str) -> Panel:
    table = model.table
    copied = wire.write(Sent(table.save.code)) if table and text.endswith(table.save.code) else None
    body = [
        p[_("The browser would not let the page copy this. Select it and copy it yourself.")],
        textarea("#link.address", readonly=True, rows="5", aria_label=_("Text to copy"), data_copied=copied)[
            text
        ],
    ]
    return Panel(_("Text to copy"), body)
