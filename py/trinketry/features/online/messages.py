"""The messages of online tables."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from trinketry.online.traffic import Report


class OnlineCommand(StrEnum):
    INVITE = "invite"  # to a new game, as the form has it
    GO_ONLINE = "go-online"
    GO_BY_LINK = "go-by-link"
    FILL_SEATS = "fill-seats"
    RENAME = "rename"
    UNDERSTOOD = "understood"
    WAKE = "wake"  # the page is back in view, or the network has returned
    OFFLINE = "offline"
    TRY_AGAIN = "try-again"
    REFRESH = "refresh"  # how long ago things happened
    NOTIFY = "notify"
    MAY_NOTIFY = "may-notify"
    MAY_NOT_NOTIFY = "may-not-notify"


class GuestName(NamedTuple):
    name: str


class Offer(NamedTuple):
    """Give a seat that nobody holds to a bot, open it to a friend, or play it here too."""

    seat: int
    kind: str


class BotOverdue(NamedTuple):
    code: str


class Heard(NamedTuple):
    reports: "tuple[Report, ...]"


OnlineMessage = OnlineCommand | GuestName | Offer | BotOverdue | Heard
