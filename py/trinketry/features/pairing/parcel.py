"""The parcel that a handshake delivers: a person's key, their pairing's secret, and an inventory."""

from collections.abc import Mapping
from typing import Any

from trinketry import plain_json
from trinketry.app.context import App
from trinketry.engine.public_key import public_key
from trinketry.engine.record import Seat, new_id, new_secret
from trinketry.features.clubs import identities, store
from trinketry.features.pairing import inventory
from trinketry.features.pairing.inventory import KEY, Inventory
from trinketry.features.play import play
from trinketry.i18n import _
from trinketry.online.pairing.handshake import Guest, HandshakeOutcome
from trinketry.storage.collection import Storage
from trinketry.storage.kind import fits, like
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.identity import KEYS
from trinketry.storage.kinds.pairings import PAIRINGS, Pairing


def packed(app: App, person: str) -> str:
    """Return a person's parcel, and store their pairing if this is its first."""
    stored = app.library.store
    public_id = public_key(key := identity.secret_of(stored, person))
    if (pairing := stored[PAIRINGS].get(public_id)) is None:
        stored[PAIRINGS].put(public_id, pairing := Pairing(person, new_secret(), new_id()))
    listed = inventory.of(app, public_id, pairing)
    listed = listed._replace(games=[*listed.games, *inventory.games_by_link(app, person)])
    return listed.to_text(key=key.hex(), secret=pairing.secret)


def unpack(app: App, guest: Guest) -> None:
    """Give the parcel's key to the chosen person. Their former keys stay, and so do those keys' seats."""
    stored, data, listed = app.library.store, _fields(guest.parcel), Inventory.from_text(guest.parcel)
    if not (data and listed):
        guest.end(HandshakeOutcome.CLOSED)
        return
    public_id = public_key(key := bytes.fromhex(data["key"]))
    before, known = stored[PAIRINGS].get(public_id), people.load(stored)
    chosen = before.person if before else guest.person
    person = people.new_person_id() if chosen is None else known.meant_by(chosen)
    held = {name: old for name, old in stored[KEYS].every().items() if known.meant_by(name) == person}
    former = {public_key(old): old for old in held.values() if old != key}
    earlier = {name: p for name, p in stored[PAIRINGS].every().items() if known.meant_by(p.person) == person}
    former_ids = sorted({*former, *(name for p in earlier.values() for name in p.former_ids)} - {public_id})
    pairing = Pairing(
        person, data["secret"], before.device if before else new_id(), tuple(former_ids), (), True
    )
    kept = {identity.former_name(name): old for name, old in former.items()}
    if not _put_all(stored, {person: key, **kept}, public_id, pairing):
        guest.is_confirmed = False
        app.model.warn(_("This browser could not store the pairing, so nothing has changed."))
        return
    for name in held:  # these writes need no more room
        stored[KEYS].put(name, key)
    for name in earlier.keys() - {public_id}:
        stored[PAIRINGS].remove(name)
    _name(app, person, public_id, listed.name)
    for club in store.every(app):
        if club.member in former_ids and not club.is_leaving:
            identities.change_key(app, club, public_id)
    inventory.take(app, public_id, listed)
    play.request_persistence(app)
    guest.person = person
    guest.end(HandshakeOutcome.PAIRED)


def _fields(parcel: str) -> Any:
    data: Any = plain_json.read(parcel)
    return data if fits(data, {"key": KEY, "secret": like("[0-9a-f]{32}")}) and int(data["key"], 16) else None


def _put_all(stored: Storage, keys: Mapping[str, bytes], public_id: str, pairing: Pairing) -> bool:
    """Store the keys whose ids have none, and a pairing. If any write is refused, undo them all."""
    new, before = [name for name in keys if not stored[KEYS].has(name)], stored[PAIRINGS].get(public_id)
    if all(stored[KEYS].put(name, keys[name]) for name in new) and stored[PAIRINGS].put(public_id, pairing):
        return True
    stored[PAIRINGS].remove(public_id)
    for name in new:
        stored[KEYS].remove(name)
    if before:
        stored[PAIRINGS].put(public_id, before)
    return False


def _name(app: App, person: str, public_id: str, name: str) -> None:
    """Make the person known here, as the same as any opponent who had their public id."""
    stored, now = app.library.store, app.clock.now()
    people.meet(stored, [people.Company((Seat(name=name),), (0,), (person,), now)])
    if public_id in people.load(stored).entries:
        people.join(stored, public_id, person, now)
