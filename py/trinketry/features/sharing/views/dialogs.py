"""Ways to get a link to someone."""

from trinketry.app import links, wire
from trinketry.app.effects import LinkKind, ShareMethod
from trinketry.app.model import Model
from trinketry.app.table import Table
from trinketry.features.setup.views.seat_form import sealed_note
from trinketry.features.sharing.messages import SendLink
from trinketry.features.sharing.views.invitation import invitation
from trinketry.i18n import _
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Node, div, p, textarea
from trinketry.ui.qr_code import picture_of
from trinketry.ui.widgets import action


def share(model: Model, table: Table, subject: str) -> Panel:
    kind = LinkKind(subject)
    title, purpose = {
        LinkKind.GAME: (
            _("Share this game"),
            _("This link brings the players the moves so far, with no relay. Anyone else can only watch.")
            if table.save.is_live_online
            else _("This link holds the whole game so far. It opens on any device."),
        ),
        LinkKind.POSITION: (
            _("Link to this position"),
            _("This link holds the moves up to this one."),
        ),
        LinkKind.WATCH: (
            _("Link to watch"),
            _("This link follows the game as it is played. It gives no seat, and shows no hidden tile."),
        ),
        LinkKind.DEAL: (
            _("Share this deal"),
            _("This link starts a new game, with the same draws in the same order."),
        ),
        LinkKind.PUZZLE: (_("Share this puzzle"), _("This link holds the position, and not the answer.")),
    }[kind]
    can_share, sent = model.device.can_share, links.sent(model, table, kind)
    body = [
        p[purpose],
        textarea(
            "#link.address",
            readonly=True,
            rows="3",
            aria_label=_("Link"),
            data_copied=wire.write(sent) if sent else None,
        )[links.link(model, table, kind)],
        div(".row")[
            can_share and action(_("Send"), SendLink(ShareMethod.SHARE, kind), "primary", "share"),
            action(_("Copy link"), SendLink(ShareMethod.COPY, kind), "" if can_share else "primary", "copy"),
            action(_("QR code"), SendLink(ShareMethod.QR, kind), "", "qr"),
        ],
        _draws_note(table, kind),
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
        _draws_note(table, kind),
    ]
    return Panel(_("QR code"), body)


def _draws_note(table: Table, kind: LinkKind) -> Node:
    """Say what the link tells of the draws still to come, if there are any."""
    match = table.match
    if kind not in (LinkKind.GAME, LinkKind.POSITION) or match.to_move is None:
        return None
    if match.by_link or match.is_sealed:
        return p(".aside")[sealed_note()] if match.by_link else None
    return p(".aside")[_("Whoever plays on from this link gets the same draws as this game.")]


def copy_by_hand(model: Model, text: str) -> Panel:
    table = model.table
    ends = (
        {kind: links.link(model, table, kind) for kind in (LinkKind.GAME, LinkKind.POSITION)} if table else {}
    )
    sent = (links.sent(model, table, kind) for kind, end in ends.items() if table and text.endswith(end))
    copied = next((wire.write(one) for one in sent if one), None)
    body = [
        p[_("The browser would not let the page copy this. Select it and copy it yourself.")],
        textarea("#link.address", readonly=True, rows="5", aria_label=_("Text to copy"), data_copied=copied)[
            text
        ],
    ]
    return Panel(_("Text to copy"), body)
