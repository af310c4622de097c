"""One line's traffic as the frames of the Nostr protocol: NIP-01, with kind 30078 from NIP-78."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol

from trinketry import plain_json
from trinketry.online.membership import derived
from trinketry.online.seats import LARGEST_NUMBER
from trinketry.online.traffic import CaughtUp, Dial, Letter, Lost, Receipt, Report

KIND = 30078
KEPT_SECONDS = 60 * 24 * 3600
MAX_FRAME = 16_000
SUBSCRIPTION = "t"


class Cipher(Hashable, Protocol):
    """Signing and NIP-44. Keys are in hexadecimal, and a key encrypts to itself."""

    def public_key(self, key: str) -> str: ...

    def seal(self, key: str, event: str) -> str:
        """The JSON of an event, with its content encrypted, and signed."""

    def open(self, key: str, content: str) -> str:
        """The text, or an empty one if this key did not seal it."""


class Conversation:
    def __init__(self, dial: Dial, cipher: Cipher) -> None:
        self._line, self._cipher = dial.line, cipher
        self._secrets = {cipher.public_key(derived("key", secret)): secret for secret in dial.secrets}
        self._awaited = ""  # the id of the event that has had no answer yet

    def request(self) -> str:
        """With no `since`, because clocks differ."""
        return plain_json.write(["REQ", SUBSCRIPTION, {"kinds": [KIND], "authors": sorted(self._secrets)}])

    def event(self, letter: Letter) -> str:
        event = _sealed(self._cipher, letter._replace(line=0))
        self._awaited = plain_json.read(event)["id"]
        return f'["EVENT",{event}]'

    def read(self, frame: str) -> Report | None:
        """None for all that is of no use, whatever the reason."""
        match plain_json.read(frame) if len(frame) <= MAX_FRAME else None:
            case ["EVENT", _, {"pubkey": str(author), "content": str(content), "tags": list(tags)} as event]:
                return self._letter(author, content, tags, event.get("created_at"))
            case ["EOSE", *_]:
                return CaughtUp(self._line)
            case ["OK", str(event_id), bool(is_accepted), *rest] if self._awaited == event_id != "":
                self._awaited = ""
                return Receipt(self._line, is_accepted, str(rest[0]) if rest else "")
            case ["CLOSED", *_]:
                return Lost(self._line)
        return None

    def _letter(self, author: str, content: str, tags: list[object], created_at: object) -> Letter | None:
        """The signature goes unchecked: NIP-44's own check shows that the sender had the table's key."""
        secret, slot = self._secrets.get(author), next(filter(None, map(_slot, tags)), "")
        if not (secret and slot and type(created_at) is int and 0 <= created_at < LARGEST_NUMBER):
            return None
        text = self._cipher.open(derived("key", secret), content)
        return Letter(self._line, secret, slot, created_at, text) if text else None


def _slot(tag: object) -> str:
    match tag:
        case ["d", str(slot), *_]:
            return slot
    return ""


@lru_cache(maxsize=1)  # a letter usually goes to every relay at once
def _sealed(cipher: Cipher, letter: Letter) -> str:
    tags = [["d", letter.slot], ["expiration", str(letter.created_at + KEPT_SECONDS)]]
    event = {"kind": KIND, "created_at": letter.created_at, "tags": tags, "content": letter.text}
    return cipher.seal(derived("key", letter.secret), plain_json.write(event))
