"""Reading the reason that a relay gives in `OK`, `CLOSED` or `NOTICE`, and remembering its bans."""

import re

from trinketry.online.contact import Trouble

FIRST_BAN = 3600  # seconds for which a relay is left alone
LATER_BAN = 24 * 3600

_BANS = {"auth-required", "banned", "blocked", "mute", "pow", "restricted"}
_ABOUT_TIME = re.compile(r"created_at|timestamp|creation date|too old|future|expired", re.IGNORECASE)

Bans = dict[str, int]
"""For each relay that has banned this device, the time until which it is left alone."""


def prefix(reason: str) -> str:
    """Return the machine-readable word of NIP-01 that begins a reason. strfry puts "ERROR: " before it."""
    return reason.removeprefix("ERROR: ").partition(":")[0].strip().lower()


def is_ban(reason: str) -> bool:
    """Whether the relay does not want this device, so that asking again would only annoy it."""
    return prefix(reason) in _BANS


def trouble_in(reason: str) -> Trouble:
    if is_ban(reason):
        return Trouble.REFUSING
    if prefix(reason) == "invalid":
        return Trouble.WRONG_CLOCK if _ABOUT_TIME.search(reason) else Trouble.REFUSING
    return Trouble.RATE_LIMITED if prefix(reason) == "rate-limited" else Trouble.FAILING


def note_ban(bans: Bans, relay: str, now: int) -> int:
    """Record a ban, and return for how many seconds the relay is to be left alone."""
    seconds = LATER_BAN if relay in bans else FIRST_BAN
    bans[relay] = now + seconds
    return seconds
