"""What an update asks of the outside world. Answers come back as messages."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from trinketry.app.message import Message
from trinketry.engine.coach.jobs import Request

if TYPE_CHECKING:
    from trinketry.online.traffic import Order


class LinkKind(StrEnum):
    GAME = "game"
    POSITION = "position"
    DEAL = "deal"
    INVITATION = "invitation"
    PUZZLE = "puzzle"


class ShareMethod(StrEnum):
    """How a link leaves this device."""

    COPY = "copy"
    SHARE = "share"
    QR = "qr"


class Topic(StrEnum):
    """What a screen reader can be told."""

    TURN = "turn"
    CABINET = "cabinet"
    OFFER = "offer"
    SCORES = "scores"
    HINT = "hint"
    UNDONE = "undone"
    REVIEWED = "reviewed"


class Navigate(NamedTuple):
    address: str
    replace: bool = False


class Wait(NamedTuple):
    milliseconds: int
    reply: Message


class Think(NamedTuple):
    """Have the bots' worker answer a request."""

    request: Request
    reply: Callable[[Request, str], Message]  # from the request and its answer


class ThinkInBackground(NamedTuple):
    """Like `Think`, in a worker of its own, so that no bot waits. The answer is empty if that fails."""

    request: Request
    reply: Callable[[Request, str], Message]


class Copy(NamedTuple):
    text: str
    replies: tuple[Message, ...]  # once it has been copied


class Share(NamedTuple):
    text: str
    url: str = ""
    file: str = ""  # a name under which to send the text as a file, where that can be done
    replies: tuple[Message, ...] = ()  # once it has been sent, and not if the sheet is closed


class Download(NamedTuple):
    name: str
    text: str


class Relay(NamedTuple):
    """Its replies are `Heard`."""

    orders: "tuple[Order, ...]"


class Alert(NamedTuple):
    """Call the player back to a game, if they are not looking at the page."""

    title: str
    text: str
    address: str
    sounds: bool
    notifies: bool


class KeepAwake(NamedTuple):
    """Keep the screen on, or let it sleep again."""

    is_wanted: bool


class Service(Enum):
    """Something that only the browser can do."""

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
    | Download
    | Relay
    | Alert
    | KeepAwake
    | Service
)
"""The effects that the shell carries out. `page.presentation` deals with the others."""


class Show(NamedTuple):
    """These frames have just come into view: tell of them, and move their pieces."""

    frames: range


class ReadOut(NamedTuple):
    topic: Topic


class ShareLink(NamedTuple):
    """Copy or share the table's link, with a few words."""

    way: ShareMethod
    kind: LinkKind


class Focus(Enum):
    NEXT_CHOICE = auto()


Effect = Command | Show | ReadOut | ShareLink | Focus
