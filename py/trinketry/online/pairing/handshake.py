"""How two devices that share a code agree on a private mailbox, and on a check code that proves it.

The host commits to its fresh key before it sees the guest's, and reveals it to one guest alone. So someone
else who has the code cannot search for a key that gives the same check code, and has one guess in a million.
"""

import os
import re
from enum import Enum, auto

from trinketry.engine import link
from trinketry.engine.chain import KEY_BYTES
from trinketry.engine.codec import PAIRING_MARK
from trinketry.engine.errors import BadLink
from trinketry.engine.public_key import public_key, shared_secret
from trinketry.engine.record import SECRET_BYTES
from trinketry.online.membership import derived
from trinketry.online.pairing.mail import HEADING, Parts, Texts, in_parts
from trinketry.online.traffic import Letter

LINK_VERSION = 1
LIFE = 300  # seconds for which a code works
LAST_WORD = 60  # seconds more, in which to tell the other device how it ended

_CLOSED, _READY, _DONE = (f"{HEADING} {word}" for word in ("closed", "ready", "done"))


def code_of(secret: str) -> str:
    return link.wrap(PAIRING_MARK + bytes([LINK_VERSION]) + bytes.fromhex(secret))


def secret_in(code: str) -> str:
    """Read a code that begins with `PAIRING_MARK`. Raises BadLink."""
    data = link.unwrap(code).removeprefix(PAIRING_MARK)
    if data and data[0] > LINK_VERSION:
        raise BadLink("newer")
    if len(data) != 1 + SECRET_BYTES or data[0] != LINK_VERSION:
        raise BadLink("damaged")
    return data[1:].hex()


class HandshakeOutcome(Enum):
    PAIRED = auto()
    CANCELLED = auto()  # on this device
    EXPIRED = auto()
    CLOSED = auto()  # by the host
    TAKEN = auto()  # by another guest


class Side:
    """What the host and the guest have in common."""

    def __init__(self, secret: str, now: int) -> None:
        self.secret, self.began = secret, now
        self.check_code = ""
        self.is_confirmed = False  # on this device, that both show the same check code
        self.outcome: HandshakeOutcome | None = None
        self._key = os.urandom(KEY_BYTES)
        self._public = public_key(self._key)
        self._private = ""  # the secret of the mailbox that only the two can read
        self._has_finished = False  # the outcome has reached a relay, or `LAST_WORD` has passed

    def end(self, outcome: HandshakeOutcome) -> None:
        self.outcome = self.outcome or outcome

    def check_time(self, now: int) -> None:
        if not -LAST_WORD < now - self.began < LIFE:
            self.end(HandshakeOutcome.EXPIRED)
        self._has_finished |= abs(now - self.began) >= LIFE + LAST_WORD

    def _agree(self, other: str, host: str, guest: str) -> bool:
        """Derive the private mailbox and the check code. False if `other` is no public key."""
        if (shared := shared_secret(self._key, bytes.fromhex(other))) is None:
            return False
        both = f"{self.secret}/{host}/{guest}"
        self._private = derived("pairing-private", f"{both}/{shared.hex()}")[: 2 * SECRET_BYTES]
        self.check_code = f"{int(derived('pairing-check', both), 16) % 10**6:06}"
        return True


class Host(Side):
    """The device that shows the code."""

    def __init__(self, secret: str, now: int, person: str) -> None:
        super().__init__(secret, now)
        self.person = person
        self.parcel = ""  # the caller sets this once both devices have confirmed
        self._guest, self._is_guest_ready = "", False

    @property
    def is_parcel_due(self) -> bool:
        return self.is_confirmed and self._is_guest_ready and not (self.parcel or self.outcome)

    def texts(self) -> dict[str, Texts]:
        """Return the mailboxes to follow, by secret, with what to post in each."""
        if self.outcome:
            return {} if self._has_finished else {self.secret: {"host": _CLOSED}}
        if not self._guest:
            return {self.secret: {"host": f"{HEADING} open {_commitment(self._public)}"}}
        chosen = f"{HEADING} chosen {self._public} {self._guest}"
        return {self.secret: {"host": chosen}, self._private: in_parts("parcel", self.parcel)}

    def read(self, letter: Letter) -> None:
        if self.outcome:
            self._has_finished |= letter.text == _CLOSED
        elif letter.secret == self._private:
            self._is_guest_ready |= letter.text == _READY
            if letter.text == _DONE and self.parcel:
                self.end(HandshakeOutcome.PAIRED)
        elif not self._guest and (keys := _keys_in(letter, "answer", 1)):
            self._guest = keys[0] if self._agree(keys[0], self._public, keys[0]) else ""


class Guest(Side):
    """The device that has opened the code."""

    def __init__(self, secret: str, now: int) -> None:
        super().__init__(secret, now)
        self.person: str | None = None  # whom the key is for, or None for someone new to this device
        self.parcel = ""  # once it has come
        self._commitment, self._parts = "", Parts()

    def texts(self) -> dict[str, Texts]:
        """Return the mailboxes to follow, by secret, with what to post in each."""
        if self.outcome:
            is_due = self.outcome is HandshakeOutcome.PAIRED and not self._has_finished
            return {self._private: {"guest": _DONE}} if is_due else {}
        if self._private:
            return {self.secret: {}, self._private: {"guest": _READY} if self.is_confirmed else {}}
        answer = {self._public[:16]: f"{HEADING} answer {self._public}"}
        return {self.secret: answer if self._commitment else {}}

    def read(self, letter: Letter) -> None:
        if self.outcome:
            self._has_finished |= letter.text == _DONE
        elif letter.secret == self._private:
            if whole := self._parts.add(letter):
                self.parcel = whole[1]
        elif letter.text == _CLOSED:
            self.end(HandshakeOutcome.CLOSED)
        elif keys := _keys_in(letter, "open", 1):
            self._commitment = self._commitment or keys[0]
        elif not self._private and (keys := _keys_in(letter, "chosen", 2)):
            host, guest = keys
            if guest != self._public:
                self.end(HandshakeOutcome.TAKEN)
            elif _commitment(host) == self._commitment:
                self._agree(host, host, guest)


def _commitment(public: str) -> str:
    return derived("pairing-commitment", public)


def _keys_in(letter: Letter, word: str, count: int) -> tuple[str, ...]:
    found = re.fullmatch(f"{HEADING} {word}" + " ([0-9a-f]{64})" * count, letter.text)
    return found.groups() if found else ()
