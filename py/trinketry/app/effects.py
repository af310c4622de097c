"""Effects: what a handler asks the browser to do, as data. Any answer comes back as a message."""

from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

from trinketry.app.message import Message, WorkerReply
from trinketry.app.value import Value
from trinketry.engine.coach.jobs import Request

if TYPE_CHECKING:
    from trinketry.online.traffic import Order


class LinkKind(StrEnum):
    GAME = "game"
    POSITION = "position"
    DEAL = "deal"
    INVITATION = "invitation"
    WATCH = "watch"
    PUZZLE = "puzzle"


class ShareMethod(StrEnum):
    """How the player has chosen to send a link."""

    COPY = "copy"
    SHARE = "share"
    QR = "qr"


class Topic(StrEnum):
    """What can be read out to a screen reader."""

    TURN = "turn"
    CABINET = "cabinet"
    OFFER = "offer"
    SCORES = "scores"
    HINT = "hint"
    UNDONE = "undone"
    REVIEWED = "reviewed"


class Navigate(Value):
    address: str
    replace: bool = False


class Wait(Value):
    milliseconds: int
    reply: Message


class Think(Value):
    """Send a request to the bots' worker."""

    request: Request
    reply: type[WorkerReply]


class ThinkInBackground(Value):
    """Like `Think`, in a second worker, so that no bot waits. The answer is empty on failure."""

    request: Request
    reply: type[WorkerReply]


class Copy(Value):
    text: str
    replies: tuple[Message, ...]  # sent once it has been copied


class Share(Value):
    text: str
    url: str = ""
    file: str = ""  # a name under which to send the text as a file, where that can be done
    replies: tuple[Message, ...] = ()  # sent once it is shared, and not if the player cancels


class SharePicture(Value):
    """Share a table of figures as a picture, or else save it."""

    name: str
    title: str
    subtitle: str
    rows: tuple[tuple[str, ...], ...]  # the first has the columns' titles


class Download(Value):
    name: str
    text: str


class Relay(Value):
    """Carry out the courier's orders to the relays. Replies come back as `Heard` messages."""

    orders: "tuple[Order, ...]"


class Alert(Value):
    """Tell the player that a game waits for them, if they are not looking at the page."""

    title: str
    text: str
    address: str
    sounds: bool
    notifies: bool


class KeepAwake(Value):
    """Keep the screen on, or let it sleep again."""

    is_wanted: bool


class Service(Enum):
    """A request to the browser that needs no data."""

    PERSIST = auto()
    CHECK_PERSISTENCE = auto()
    INSTALL = auto()
    WARM_UP = auto()
    CHECK_FOR_UPDATE = auto()
    UPDATE = auto()
    CHOOSE_FILE = auto()
    ASK_TO_NOTIFY = auto()
    REFRESH_LATER = auto()
    STUDY_LATER = auto()
    STOP_STUDYING = auto()


Command = (
    Navigate
    | Wait
    | Think
    | ThinkInBackground
    | Copy
    | Share
    | SharePicture
    | Download
    | Relay
    | Alert
    | KeepAwake
    | Service
)
"""The effects that the shell carries out. `page.presentation` deals with the others."""


class Show(Value):
    """Announce and animate the frames that have just come into view."""

    frames: range


class ReadOut(Value):
    topic: Topic


class ShareLink(Value):
    """Copy or share the table's link, with a line of text to go with it."""

    way: ShareMethod
    kind: LinkKind


class Focus(Enum):
    NEXT_CHOICE = auto()


Effect = Command | Show | ReadOut | ShareLink | Focus
