"""Handling the messages about pairing."""

from typing import assert_never

from trinketry.app.context import App
from trinketry.app.effects import Navigate, Wait
from trinketry.app.form import tidy_name
from trinketry.app.model import Listing
from trinketry.app.screens import Route, Screen
from trinketry.engine.record import MAX_NAME, new_secret, normalized_name
from trinketry.features.pairing.messages import (
    ConfirmAs,
    OpenPairingLink,
    PairingCommand,
    PairingMessage,
    PairingName,
    Unpair,
)
from trinketry.features.pairing.state import PairingState
from trinketry.i18n import _
from trinketry.online.pairing.handshake import LIFE, Guest, HandshakeOutcome, Host, secret_in
from trinketry.storage import attribution
from trinketry.storage.kinds import people
from trinketry.storage.kinds.pairings import PAIRINGS


def enter(app: App, _route: Route) -> None:
    state, known = app.model.state[PairingState], people.load(app.library.store)
    state.name = state.name or known.label(known.owner)
    if state.side and state.side.outcome:
        state.side = None


def read(app: App, listing: Listing) -> Listing:
    return listing._replace(pairings=app.library.store[PAIRINGS].every())


def handle(app: App, message: PairingMessage) -> None:
    state = app.model.state[PairingState]
    match message:
        case PairingName(name):
            state.name = name
        case PairingCommand.SHOW_CODE:
            _show_code(app)
        case OpenPairingLink(code):
            _open(app, secret_in(code))
        case PairingCommand.CONFIRM:
            _confirm(app, None)
        case ConfirmAs(person):
            _confirm(app, person)
        case PairingCommand.CANCEL:
            if state.side:
                state.side.end(HandshakeOutcome.CANCELLED)
        case PairingCommand.CHECK_TIME:
            pass  # `relaying.mail` does the work, after every message
        case Unpair(public_id):
            app.library.store[PAIRINGS].remove(public_id)
            app.model.tell(_("Unpaired. Each device keeps what it has, and nothing new follows."))
        case _:
            assert_never(message)


def _show_code(app: App) -> None:
    name, now = tidy_name(app.model.state[PairingState].name)[:MAX_NAME], app.clock.now()
    if not normalized_name(name):
        app.model.warn(_("Type a name first."))
    elif app.model.device.relays:
        _begin(app, Host(new_secret(), now, attribution.local_person(app.library.store, name, now)))


def _open(app: App, secret: str) -> None:
    """Answer a code, unless this tab is showing it or has answered it. The address never holds it."""
    model, side = app.model, app.model.state[PairingState].side
    model.route, model.dialog = Route(Screen.PAIR), None
    app.effects.append(Navigate(model.route.address))
    if side and side.secret == secret and not side.outcome:
        return
    enter(app, model.route)
    if model.device.relays:
        _begin(app, Guest(secret, app.clock.now()))


def _begin(app: App, side: Host | Guest) -> None:
    app.model.state[PairingState].side, app.model.notices = side, []
    app.library.has_pairing = True
    app.effects.append(Wait(1000 * (LIFE + 1), PairingCommand.CHECK_TIME))


def _confirm(app: App, person: str | None) -> None:
    side = app.model.state[PairingState].side
    if side and side.check_code and not side.is_confirmed:
        side.is_confirmed, app.model.notices = True, []
        if isinstance(side, Guest):
            side.person = person
