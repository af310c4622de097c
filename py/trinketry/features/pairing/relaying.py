"""Telling the courier which of pairing's mailboxes to keep in step, and acting on what comes in them."""

from functools import partial
from typing import Any

from trinketry.app.context import App
from trinketry.features.online.state import Relaying
from trinketry.features.pairing import inventory, parcel
from trinketry.features.pairing.inventory import Inventory
from trinketry.features.pairing.state import PairingState, PairingWork
from trinketry.online.pairing.handshake import Guest, Host
from trinketry.online.pairing.mail import SlotMail, in_parts
from trinketry.online.traffic import Letter
from trinketry.storage.kind import Kind
from trinketry.storage.kinds.clubs import CLUBS
from trinketry.storage.kinds.identity import KEYS
from trinketry.storage.kinds.pairings import PAIRINGS
from trinketry.storage.kinds.people import PEOPLE
from trinketry.storage.kinds.save import SAVES

SOURCES: tuple[Kind[Any], ...] = PAIRINGS, SAVES, CLUBS, KEYS, PEOPLE  # of an inventory


def mail(app: App) -> dict[str, SlotMail]:
    """Return what to keep in step, by secret. Call it after every message."""
    return _handshake(app) | _inventories(app)


def _handshake(app: App) -> dict[str, SlotMail]:
    if (side := app.model.state[PairingState].side) is None:
        return {}
    side.check_time(app.clock.now())
    if isinstance(side, Host) and side.is_parcel_due:
        side.parcel = parcel.packed(app, side.person)
    elif isinstance(side, Guest) and side.parcel and side.is_confirmed and not side.outcome:
        parcel.unpack(app, side)
    texts = side.texts()
    app.work[Relaying].readers |= dict.fromkeys(texts, lambda letter, _is_live: side.read(letter))
    return {secret: SlotMail(texts[secret]) for secret in texts}


def _inventories(app: App) -> dict[str, SlotMail]:
    stored, work = app.library.store, app.work[PairingWork]
    basis = tuple(stored[kind].changes for kind in SOURCES)
    if basis != work.basis:
        work.basis, work.mail = basis, {}
        for public_id, pairing in stored[PAIRINGS].every().items():
            ours = inventory.of(app, public_id, pairing)
            marks = [club.mark for club in ours.clubs] + [game.mark for game in ours.games]
            inventory.note_taken(app, public_id, marks)
            work.mail[pairing.secret] = SlotMail(in_parts(pairing.device, ours.to_text()), pairing.device)
            app.work[Relaying].readers[pairing.secret] = partial(_read, app, public_id, pairing.device)
    return work.mail


def _read(app: App, public_id: str, own_device: str, letter: Letter, _is_live: bool) -> None:
    device, text = app.work[PairingWork].parts.add(letter) or (own_device, "")
    if device != own_device and (theirs := Inventory.from_text(text)):
        inventory.take(app, public_id, theirs)
