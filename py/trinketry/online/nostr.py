"""One connection's orders and reports as the frames of the Nostr protocol (NIP-01)."""

from functools import lru_cache
from typing import Any, Protocol, assert_never

from trinketry import plain_json
from trinketry.online import keys, refusals, signature
from trinketry.online.contact import Trouble
from trinketry.online.traffic import (
    Answered,
    Closed,
    Fetch,
    Letter,
    Outgoing,
    Query,
    Receipt,
    Report,
    Subscribe,
    Unsubscribe,
)
from trinketry.plain_json import LARGEST_NUMBER

KIND = 36417  # addressable, and not in the NIPs' index of kinds
KEPT_SECONDS = 60 * 24 * 3600
MAX_FRAME = 16_000
BATCH = 100  # events for each `Fetch`

_EVENT_FIELDS = ("id", "pubkey", "created_at", "kind", "tags", "content", "sig")
_NO_EVENT = "0" * 64


class Cipher(signature.Signer, Protocol):
    """Signatures and NIP-44. Keys are in hexadecimal, events are JSON, and a read key encrypts to itself."""

    def seal(self, post_key: str, read_key: str, event: str) -> str:
        """Encrypt the content of an unsigned event, and sign it."""

    def open(self, read_key: str, event: str) -> str:
        """Decrypt an event's content. The text is empty if the signature or the key is wrong."""


class Conversation:
    def __init__(self, line: int, cipher: Cipher) -> None:
        self._line, self._cipher = line, cipher
        self._secrets: dict[str, str] = {}  # by their public keys
        self._requests: dict[type | str, int] = {}  # the latest of each type, and each paged secret's first
        self._last_event = _NO_EVENT
        self._awaits_receipt = False

    def write(self, order: Outgoing) -> list[str]:
        """Return the frames that carry out an order."""
        match order:
            case Letter():
                event = _sealed(self._cipher, order._replace(line=0))
                self._last_event, self._awaits_receipt = plain_json.read(event)["id"], True
                return [f'["EVENT",{event}]']
            case Subscribe():
                paged = [secret for secret in self._secrets.values() if secret in self._requests]
                self._secrets = {keys.author(secret): secret for secret in (*order.secrets, *paged)}
                authors = sorted(author for author, secret in self._secrets.items() if secret not in paged)
                return self._request(Subscribe, order.request, authors)  # no `since`, as clocks differ
            case Fetch(_, request, secret, until):
                self._secrets[author := keys.author(secret)] = secret
                if until is None:
                    return self._request(secret, request, [author], limit=BATCH)
                return self._request(Fetch, request, [author], limit=BATCH, until=until)
            case Unsubscribe(_, secret):
                self._secrets.pop(keys.author(secret), None)
                return self._close(secret)
            case Query():
                wanted = self._last_event if order.for_last_letter else _NO_EVENT
                return self._request(Query, order.request, sorted(self._secrets), ids=[wanted])
            case _:
                assert_never(order)

    def read(self, frame: str) -> Report | None:
        """Return the report in a frame, or None if it is ill formed or of no use."""
        match plain_json.read(frame) if len(frame) <= MAX_FRAME else None:
            case ["EVENT", _, dict(event)]:
                return self._letter(event)
            case ["EOSE", name, *_] if request := self._request_named(name):
                return Answered(self._line, request)
            case ["CLOSED", name, *rest] if request := self._request_named(name):
                return Closed(self._line, request, str(rest[0]) if rest else "")
            case ["OK", self._last_event, bool(is_accepted), *rest]:
                return self._receipt(str(rest[0]) if rest else "", is_accepted=is_accepted)
            case ["NOTICE", str(reason), *_] if refusals.trouble_in(reason) is not Trouble.FAILING:
                return self._receipt(reason, is_accepted=False)  # some relays refuse with no `OK`
        return None

    def _request(self, purpose: type | str, request: int, authors: list[str], **more: object) -> list[str]:
        """Return the frames of a request, which replaces the last with the same purpose."""
        closing, self._requests[purpose] = self._close(purpose), request
        return [
            *closing,
            plain_json.write(["REQ", str(request), {"kinds": [KIND], "authors": authors, **more}]),
        ]

    def _close(self, purpose: type | str) -> list[str]:
        request = self._requests.pop(purpose, None)
        return [plain_json.write(["CLOSE", str(request)])] if request else []

    def _request_named(self, name: object) -> int | None:
        return next((request for request in self._requests.values() if str(request) == name), None)

    def _receipt(self, reason: str, *, is_accepted: bool) -> Receipt | None:
        if not self._awaits_receipt:
            return None
        self._awaits_receipt = False
        return Receipt(self._line, is_accepted or refusals.prefix(reason) == "duplicate", reason)

    def _letter(self, event: dict[str, Any]) -> Letter | None:
        match event:
            case {"kind": kind, "pubkey": str(author), "created_at": int(time), "tags": list(tags)}:
                secret, slot = self._secrets.get(author), next(filter(None, map(_slot, tags)), "")
                if secret and slot and kind == KIND and 0 <= time < LARGEST_NUMBER:
                    signed = plain_json.write({name: event.get(name) for name in _EVENT_FIELDS})
                    signer, text = _opened(self._cipher, secret, signed)
                    if text:
                        return Letter(self._line, secret, slot, time, text, signer=signer)
        return None


def _slot(tag: object) -> str:
    match tag:
        case ["d", str(slot), *_]:
            return slot
    return ""


@lru_cache(maxsize=1)  # a letter usually goes to every relay at once
def _sealed(cipher: Cipher, letter: Letter) -> str:
    tags = [["d", letter.slot], ["expiration", str(letter.created_at + KEPT_SECONDS)]]
    key, text = letter.key, letter.text
    content = signature.signed(cipher, key, keys.author(letter.secret), text) if key else text
    event = {"kind": KIND, "created_at": letter.created_at, "tags": tags, "content": content}
    return cipher.seal(keys.post_key(letter.secret), keys.read_key(letter.secret), plain_json.write(event))


@lru_cache(maxsize=32)  # every relay sends the same event, and checking a signature is slow
def _opened(cipher: Cipher, secret: str, event: str) -> tuple[str, str]:
    return signature.checked(cipher, keys.author(secret), cipher.open(keys.read_key(secret), event))
