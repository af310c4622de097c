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
    NUDGE = "nudge"
    NUDGE_COPIED = "nudge copied"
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
    """In the lobby, give a seat that nobody holds to a bot, open it to a friend, or play it here too."""

    seat: int
    kind: str


class TakeSeat(DataMessage):
    seat: int | None  # None only watches


class AskForSeat(DataMessage, verb="ask"):
    seat: int


class Answer(DataMessage, verb="answer"):
    """A player's answer to someone who has asked for a seat."""

    agrees: int  # 1 or 0
    seat: int
    person: str


class GiveToBot(DataMessage, verb="to-bot"):
    """The player has confirmed that a bot should play their own seat, or one that keeps the table waiting."""

    seat: int


class React(DataMessage, verb="react"):
    choice: int


class ReactionOver(DataMessage):
    key: str
    seat: int


class TakeOldSeats(DataMessage):
    """Take the seats that a device had in an older export."""

    key: str
    device: str


class BotOverdue(DataMessage):
    code: str


class Heard(DataMessage):
    reports: "tuple[Report, ...]"


OnlineMessage = (
    OnlineCommand
    | GuestName
    | Offer
    | TakeSeat
    | AskForSeat
    | Answer
    | GiveToBot
    | React
    | ReactionOver
    | TakeOldSeats
    | BotOverdue
    | Heard
)
