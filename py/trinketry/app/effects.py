"""What an update asks of the outside world. Answers come back as messages."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from trinketry.engine.coach.jobs import Request
from trinketry.page.messages import LinkKind, Message, Topic, Way

if TYPE_CHECKING:
    from trinketry.online.traffic import Order


class Navigate(NamedTuple):
    address: str
    replace: bool = False


class Wait(NamedTuple):
    milliseconds: int
    reply: Message


class Think(NamedTuple):
    """Its reply is `Answered`."""

    request: Request


class ThinkAside(NamedTuple):
    """In a worker of its own, so that no bot waits. Its reply is `Answered`, with no answer if it fails."""

    request: Request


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


Command = Navigate | Wait | Think | ThinkAside | Copy | Share | Download | Relay | Alert | KeepAwake | Service
"""The effects that the shell carries out. `views.presentation` deals with the others."""


class Show(NamedTuple):
    """These frames have just come into view: tell of them, and move their pieces."""

    frames: range


class ReadOut(NamedTuple):
    topic: Topic


class PassOn(NamedTuple):
    """Copy or share the table's link, with a few words."""

    way: Way
    kind: LinkKind


class Focus(Enum):
    NEXT_CHOICE = auto()


Effect = Command | Show | ReadOut | PassOn | Focus
