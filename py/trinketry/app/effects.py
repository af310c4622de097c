"""What an update asks of the outside world. Answers come back as messages."""

from enum import Enum, auto
from typing import NamedTuple

from trinketry.app.messages import LinkKind, Message, Topic, Way
from trinketry.coach.jobs import Request


class Navigate(NamedTuple):
    address: str
    replace: bool = False


class Wait(NamedTuple):
    milliseconds: int
    reply: Message


class Think(NamedTuple):
    """Its reply is `Answered`."""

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


class Service(Enum):
    """Something that only the browser can do."""

    PERSIST = auto()
    CHECK_PERSISTENCE = auto()
    INSTALL = auto()
    WARM_UP = auto()
    CHECK_FOR_UPDATE = auto()
    UPDATE = auto()
    CHOOSE_FILE = auto()


Command = Navigate | Wait | Think | Copy | Share | Download | Service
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
