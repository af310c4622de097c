"""The pairing screen, at each step on either device."""

from trinketry.app import wire
from trinketry.app.model import Model
from trinketry.app.screens import Route
from trinketry.engine.record import isolated
from trinketry.features.home.views.more import paste_field
from trinketry.features.pairing.messages import ConfirmAs, PairingCommand, PairingName, Unpair
from trinketry.features.pairing.state import PairingState
from trinketry.i18n import N_, _
from trinketry.online.pairing.handshake import Guest, HandshakeOutcome, Host, code_of
from trinketry.page.messages import CopyText
from trinketry.storage.kinds.pairings import Pairing
from trinketry.ui.chrome import Layout, plain_screen
from trinketry.ui.html import Element, Node, div, h2, label, p, section, span
from trinketry.ui.qr_code import picture_of
from trinketry.ui.widgets import action, link, link_field, own_name_input

FAILURES = {
    HandshakeOutcome.EXPIRED: N_("Five minutes have passed, so that code no longer works. Show a new one."),
    HandshakeOutcome.CLOSED: N_("That code no longer works. Show a new one on your first device."),
    HandshakeOutcome.TAKEN: N_("That code has been answered already. Show a new one on your first device."),
}


def screen(model: Model) -> Layout:
    side = model.state[PairingState].side
    content: Node
    if not model.device.relays:
        content = p(".aside.lead")[_("This site has no relays, so it cannot pair devices.")]
    elif side and side.outcome is HandshakeOutcome.PAIRED:
        content = _card(_paired(model, side))
    elif side and not side.outcome:
        content = _card([_step(model, side), _trouble(model)])
    else:
        failure = FAILURES.get(side.outcome) if side and side.outcome else None
        content = [
            failure and _card([h2[_("Not paired")], p(role="alert")[_(failure)]]),
            (_card(_pairing(model, *entry)) for entry in model.listing.pairings.items()),
            not (failure and isinstance(side, Guest)) and _card(_beginning(model)),
            paste_field(),
        ]
    return plain_screen(_("My other device"), content)


def _card(content: Node) -> Element:
    return section(".card.pairing")[content]


def _name(model: Model, person: str) -> str:
    known = model.listing.people
    return isolated(known.label(known.meant_by(person)))


def _beginning(model: Model) -> Node:
    name = model.state[PairingState].name
    field = own_name_input(name, wire.prefix(PairingName), PairingCommand.SHOW_CODE, id="pair-name")
    return [
        h2[_("Play your seats from either")],
        p[_("Pair once, and your clubs and online tables are on both devices, now and later.")],
        label(".field")[span[_("Your name")], field],
        action(_("Show the pairing code"), PairingCommand.SHOW_CODE, "primary", "qr"),
        p(".aside")[_what_stays()],
    ]


def _what_stays() -> str:
    return _(
        "Games by link are copied once: after that, open each new link on either device. "
        "Games against bots, your record and settings stay where they are."
    )


def _pairing(model: Model, public_id: str, pairing: Pairing) -> Element:
    name = _name(model, pairing.person)
    text = (
        _("Paired as {name}", name=name) if pairing.is_answered else _("Not yet paired as {name}", name=name)
    )
    return div(".box-line")[h2[text], action(_("Unpair"), Unpair(public_id), "quiet")]


def _step(model: Model, side: Host | Guest) -> Node:
    cancel = action(_("Cancel"), PairingCommand.CANCEL, "quiet")
    if not side.check_code:
        return [_showing(model, side) if isinstance(side, Host) else _looking(), cancel]
    digits = p(".check-code", data_check=side.check_code, role="status")[
        f"{side.check_code[:3]} {side.check_code[3:]}"
    ]
    if side.is_confirmed:
        if isinstance(side, Host) and side.parcel:  # too late to cancel
            return [h2[_("Sending…")], digits]
        return [h2[_("Now confirm on your other device")], digits, cancel]
    return [
        h2[_("Does your other device show this number?")],
        digits,
        _giving(model, side) if isinstance(side, Host) else _receiving(model),
        action(_("No, cancel"), PairingCommand.CANCEL, "quiet"),
    ]


def _showing(model: Model, host: Host) -> Node:
    address = f"{model.device.site}#{code_of(host.secret)}"
    return [
        h2[_("Open this on your other device")],
        picture_of(address, _("A QR code for pairing")),
        action(_("Copy the link"), CopyText(address), "primary", "copy"),
        link_field(address, _("Link")),
        p(".aside")[_("It works once, within five minutes. Keep this page open.")],
    ]


def _looking() -> Node:
    return [
        h2[_("Looking for your other device…")],
        p[_("It must still be showing the code. If it is not, show a new one there.")],
    ]


def _giving(model: Model, host: Host) -> Node:
    name = _name(model, host.person)
    return [
        p[_("That device will be able to play as {name} for good. Say yes only if it is yours.", name=name)],
        action(_("Yes, pair them"), PairingCommand.CONFIRM, "primary"),
    ]


def _receiving(model: Model) -> Node:
    """Ask whose the key is, unless nobody has played here."""
    known = model.listing.people
    local = [key for key, person in known.known().items() if not person.is_remote]
    if not local:
        return action(_("Yes, pair them"), ConfirmAs(known.owner), "primary")
    choices = (
        action(
            _("I am {name}", name=_name(model, key)) if known.name(key) else _("I am this device’s owner"),
            ConfirmAs(key),
        )
        for key in sorted(local, key=lambda key: key != known.owner)
    )
    return [
        p[_("If so, who are you here? You keep your games, and your clubs and online seats are shared.")],
        choices,
        action(_("I have not played here"), PairingCommand.CONFIRM),
        bool(model.listing.pairings)
        and p(".aside")[_("This replaces any other pairing that you have here.")],
    ]


def _paired(model: Model, side: Host | Guest) -> Node:
    return [
        h2[_("Paired as {name}", name=_name(model, side.person or ""))],
        p(role="status")[_("Your clubs and online tables now follow you between the two devices.")],
        p(".aside")[_what_stays()],
        link(_("Done"), Route().address, "primary"),
    ]


def _trouble(model: Model) -> Node:
    text = _("No relay is working just now. Both devices need a connection.")
    return model.contact.trouble is not None and p(role="alert")[text]
