"""The messages of My boxes and the editor."""

from trinketry.app.message import DataMessage, SimpleMessage


class BoxCommand(SimpleMessage):
    PLAY = "box play"
    COPY_LINK = "box copy"
    SEND = "box send"
    DOWNLOAD = "box download"
    DUPLICATE = "box duplicate"
    DELETE = "box delete"
    UNDO = "box undo"
    APPLY_TYPED = "box apply"  # put the names that wait in their fields into the box
    ADD_LINES = "box add-lines"
    KEEP = "box keep"  # add the box of the game on the table to My boxes


class NewBox(DataMessage, verb="new-box"):
    game: str
    start: str = ""  # "empty", the name of a built-in box, or nothing for the one that new tables get


class EditBox(DataMessage, verb="edit-box"):
    """Set what is at a path in the box to a JSON value. See `BoxEditor.edit`."""

    path: str
    json: str


class EditText(DataMessage, verb="edit-text"):
    """Set what is at a path in the box to a text."""

    path: str
    text: str


class TypeInBox(DataMessage, verb="type-in-box"):
    """Text that waits in a field of the editor before it goes into the box."""

    field: str
    text: str


class ReplaceBox(DataMessage, verb="replace-box"):
    older: str  # the key of the box that the one in view replaces


BoxMessage = BoxCommand | NewBox | EditBox | EditText | TypeInBox | ReplaceBox
