"""What pairing remembers in one tab. A handshake's keys are never stored, so a reload ends it."""

from dataclasses import dataclass, field

from trinketry.online.pairing.handshake import Guest, Host
from trinketry.online.pairing.mail import Parts, SlotMail


@dataclass
class PairingState:
    name: str = ""  # as typed
    side: Host | Guest | None = None


@dataclass
class PairingWork:
    parts: Parts = field(default_factory=Parts)
    basis: tuple[object, ...] = ()  # changes whenever `mail` may have
    mail: dict[str, SlotMail] = field(default_factory=dict)  # each pairing's, by its secret
