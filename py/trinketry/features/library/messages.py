"""The messages of My games."""

from trinketry.app.message import DataMessage, SimpleMessage


class LibraryCommand(SimpleMessage):
    LIST_MORE = "list-more"
    UNDO_DELETE = "undo-delete"
    FORGET_DELETED = "forget-deleted"
    CLEAR_OLD = "clear-old"
    DOWNLOAD = "export"
    COPY = "export copy"
    SEND = "export send"
    COPIED = "export copied"
    CHOOSE_FILE = "choose-file"
    FILE_TOO_LARGE = "file-too-large"
    FILE_UNREADABLE = "file-unreadable"
    IMPORT_MORE = "import-more"


class Delete(DataMessage, verb="delete"):
    key: str

    ignores_double_click = True


class PutBack(DataMessage, verb="restore"):
    name: str


class Import(DataMessage, verb="import-text"):
    data: bytes | str  # a file's, or pasted


class Persistence(DataMessage):
    """The browser has said whether it will keep our storage."""

    is_granted: bool


LibraryMessage = LibraryCommand | Delete | PutBack | Import | Persistence
