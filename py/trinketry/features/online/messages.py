"""The messages of online tables."""

from typing import TYPE_CHECKING

from trinketry.app.message import DataMessage, SimpleMessage

if TYPE_CHECKING:
    from trinketry.online.traffic import Report


class OnlineCommand(SimpleMessage):
    INVITE = "invite"  # to a new game, as the form has it
    GO_ONLINE = "go-online"
    GO_BY_LINK = "go-by-link"
    FILL_SEATS = "fill-seats"
    RENAME = "rename"
    RESEAT = "online reseat"
    REMATCH = "online rematch"
    UNDERSTOOD = "understood"
    WAKE = "wake"  # the page is back in view, or the network has returned
    OFFLINE = "offline"
    TRY_AGAIN = "try-again"
    REFRESH = "refresh"  # how long ago things happened
    NOTIFY = "notify"
    MAY_NOTIFY = "may-notify"
    MAY_NOT_NOTIFY = "may-not-notify"


class GuestName(DataMessage, verb="guest-name"):
    name: str


class Offer(DataMessage, verb="offer"):
    """Give a seat that nobody holds to a bot, open it to a friend, or play it here too."""

    seat: int
    kind: str


class TakeSeat(DataMessage):
    seat: int | None  # None only watches


class BotOverdue(DataMessage):
    code: str


class Heard(DataMessage):
    reports: "tuple[Report, ...]"


OnlineMessage = OnlineCommand | GuestName | Offer | TakeSeat | BotOverdue | Heard
