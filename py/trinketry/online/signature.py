"""A person's signature on a text, inside the encryption, so that relays never see their id.

It is the signature of a Nostr event that is never sent, so any Nostr library can make and check it.
"""

import json
import re
from collections.abc import Hashable
from hashlib import sha256
from typing import Protocol

from trinketry import plain_json

KIND = 26417  # ephemeral, so that no relay would keep such an event
LENGTH = 192  # of the id and the signature, which come before the text


class Signer(Hashable, Protocol):
    """NIP-01 signatures. Keys are in hexadecimal, and events are JSON."""

    def sign(self, key: str, event: str) -> str: ...

    def verify(self, event: str) -> bool: ...


def signed(signer: Signer, key: str, mailbox: str, text: str) -> str:
    """Return the text, led by the key's public id and its signature. It is valid in one mailbox alone."""
    event = {"kind": KIND, "created_at": 0, "tags": [], "content": _digest(mailbox, text)}
    made = plain_json.read(signer.sign(key, plain_json.write(event)))
    return f"{made['pubkey']}{made['sig']}{text}"


def checked(signer: Signer, mailbox: str, message: str) -> tuple[str, str]:
    """Return who signed a message, and its text. The id is empty unless the signature is there and right."""
    if not re.match(f"[0-9a-f]{{{LENGTH}}}", message):
        return "", message
    person, signature, text = message[:64], message[64:LENGTH], message[LENGTH:]
    content = _digest(mailbox, text)
    event = {
        "id": event_id(person, mailbox, text).hex(),
        "pubkey": person,
        "created_at": 0,
        "kind": KIND,
        "tags": [],
    }
    is_right = signer.verify(plain_json.write(event | {"content": content, "sig": signature}))
    return person if is_right else "", text


def event_id(person: str, mailbox: str, text: str) -> bytes:
    """Return the hash that a person's signature of a text is made over."""
    event = [0, person, 0, KIND, [], _digest(mailbox, text)]
    return sha256(json.dumps(event, separators=(",", ":")).encode()).digest()


def _digest(mailbox: str, text: str) -> str:
    return sha256(f"trinketry/1/signed/{mailbox}/{text}".encode(errors="replace")).hexdigest()
