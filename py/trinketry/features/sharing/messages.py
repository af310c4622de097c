"""The messages about links."""

from trinketry.app.effects import LinkKind, ShareMethod
from trinketry.app.message import DataMessage


class SendLink(DataMessage, verb="send"):
    way: ShareMethod
    kind: LinkKind


class Sent(DataMessage, verb="sent"):
    """A link with this code may now be in other hands."""

    code: str


class OpenLink(DataMessage):
    """Open whatever link is in this text."""

    text: str


SharingMessage = SendLink | Sent | OpenLink
