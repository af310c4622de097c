"""What the page may say about its connection to the relays."""

from enum import Enum, auto
from typing import NamedTuple


class Trouble(Enum):
    """Why posts do not get through a relay, or through any of them."""

    UNREACHABLE = auto()
    RATE_LIMITED = auto()
    WRONG_CLOCK = auto()  # this device's
    FAILING = auto()  # for a reason that may pass
    REFUSING = auto()  # for a reason that waiting will not mend


class Contact(NamedTuple):
    """The state of this tab's contact with the relays."""

    trouble: Trouble | None = None  # None while any relay works, or has yet to be tried
    has_heard: bool = False  # what they hold of the table in view
    unfollowed: frozenset[str] = frozenset()  # the keys of the games in play that are past the limit
