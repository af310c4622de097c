"""The messages about the person whose record and puzzles are in view."""

from trinketry.app.message import DataMessage, SimpleMessage


class PersonCommand(SimpleMessage):
    EDIT = "edit-person"
    RENAME = "rename-person"
    RENAME_ONLY = "rename-person apart"
    FORGET = "forget-person"


class ShowPerson(DataMessage, verb="person"):
    key: str


class NewName(DataMessage, verb="new-name"):
    name: str


class SetColour(DataMessage, verb="colour"):
    colour: int


class Join(DataMessage, verb="join"):
    """Count the person in view and this one as one."""

    key: str


class OwnLibrary(DataMessage, verb="own-library"):
    """The owner of an imported file is this device's owner."""

    key: str


class Separate(DataMessage, verb="separate"):
    """Undo a joining, or a forgetting."""

    key: str


class PlayLevel(DataMessage, verb="challenge"):
    """Start a rated game against bots of one level."""

    game: str
    level: str
    box: str  # the name of a built-in one


PersonMessage = PersonCommand | ShowPerson | NewName | SetColour | Join | OwnLibrary | Separate | PlayLevel
