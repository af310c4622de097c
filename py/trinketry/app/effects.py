"""What an update asks of the outside world. Those with a `reply` come back as that message."""

from typing import NamedTuple


class Navigate(NamedTuple):
    """Show this address. One that answers a change of address always replaces it."""

    address: str
    replace: bool = False


class Wait(NamedTuple):
    milliseconds: int
    reply: str


class Think(NamedTuple):
    request: str
    reply: str


class Show(NamedTuple):
    """These frames have just come into view: tell of them, and move their pieces."""

    frames: range


class ReadOut(NamedTuple):
    topic: str


class Copy(NamedTuple):
    text: str
    reply: str = "copied"


class Share(NamedTuple):
    text: str
    url: str = ""
    file: str = ""  # a name under which to send the text as a file, where that can be done


class Download(NamedTuple):
    name: str
    text: str


class Ask(NamedTuple):
    """One of the browser's favours: "persist", "check for update", "update", "warm up" or "choose file"."""

    favour: str


Effect = Navigate | Wait | Think | Show | ReadOut | Copy | Share | Download | Ask
