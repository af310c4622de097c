"""The messages about the page as a whole."""

from trinketry.app.dialogs import DialogKind
from trinketry.app.effects import Topic
from trinketry.app.message import DataMessage, SimpleMessage


class PageCommand(SimpleMessage):
    READY = "ready"  # the first screen has been painted
    CLOSE = "close"
    DISMISS = "dismiss"
    COPIED = "copied"
    UPDATE_READY = "update-ready"
    UPDATE = "update"
    SEEK_UPDATE = "seek-update"
    INSTALLABLE = "installable"
    INSTALL = "install"


class Address(DataMessage):
    """The page has loaded, or the address bar has changed."""

    text: str
    is_from_outside: bool = False  # typed or tapped elsewhere, as against a reload, Back or Forward


class Go(DataMessage, verb="go"):
    address: str


class Paste(DataMessage, verb="paste"):
    text: str


class Open(DataMessage, verb="open"):
    kind: DialogKind
    subject: str = ""


class Read(DataMessage):
    """Tell the screen reader about part of the table."""

    topic: Topic


class CopyText(DataMessage, verb="copy-text"):
    text: str


class Stored(DataMessage):
    """Another tab has changed this storage key. With None, any key may have changed."""

    key: str | None = None


PageMessage = PageCommand | Address | Go | Paste | Open | Read | CopyText | Stored
