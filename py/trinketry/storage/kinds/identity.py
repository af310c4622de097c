"""Each person's secret key. It is made on their device, and is in no export, link or post."""

import os
from typing import Any

from trinketry.engine.chain import KEY_BYTES
from trinketry.engine.public_key import public_key
from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind, UnreadableError
from trinketry.storage.kinds import people
from trinketry.storage.kinds.save import Save


def _read(_person: str, data: dict[str, Any]) -> bytes:
    if len(secret := bytes.fromhex(data["secret"])) != KEY_BYTES:
        raise UnreadableError
    return secret


KEYS = Kind[bytes]("key", N_("the key to your seats"), _read, lambda secret: {"secret": secret.hex()})


def secret_of(store: Storage, person: str) -> bytes:
    """Return a person's key, making it at first need. The owner keeps theirs when they are given a name."""
    if (secret := store[KEYS].get(person)) is None:
        owner = people.load(store).owner
        is_owner = person in (people.OWNER, owner)
        earlier = (store[KEYS].get(people.OWNER) or store[KEYS].get(owner)) if is_owner else None
        store[KEYS].put(person, secret := earlier or os.urandom(KEY_BYTES))
    return secret


def by_public_id(store: Storage) -> dict[str, bytes]:
    """Return every key on this device, by the id under which friends know its person."""
    return {public_key(secret): secret for secret in store[KEYS].every().values()}


def former_name(public_id: str) -> str:
    """Return the id under which a key is kept once pairing has given its person another."""
    return f"former-{public_id}"


def person_at(save: Save, seat: int) -> str:
    """Return whose key a seat on this device uses. A guest with no name uses the owner's."""
    return (save.people and save.people[seat]) or people.OWNER
