"""All that can happen to the page. `wire` spells those that a button or a field sends."""

from enum import StrEnum
from typing import NamedTuple

from trinketry.engine.coach.jobs import Request
from trinketry.engine.protocol import Orders
from trinketry.features.online.messages import OnlineMessage
from trinketry.games.whatnot.score_pad.messages import MarkPad


class DialogKind(StrEnum):
    SETTINGS = "settings"
    KEYS = "keys"
    COPY_BY_HAND = "copy-by-hand"
    PASTE_LIBRARY = "paste-library"
    INSTALL = "install"
    MENU = "menu"
    LOG = "log"
    DETAIL = "detail"
    SEATS = "seats"
    TAKE_BACK = "take-back"
    ORDERS = "orders"
    SHARE = "share"
    QR = "qr"
    ONLINE = "online"
    GO_ONLINE = "go-online"
    PERSON = "person"
    JOIN = "join"
    ALTERNATIVES = "alternatives"


class LinkKind(StrEnum):
    GAME = "game"
    POSITION = "position"
    DEAL = "deal"
    INVITATION = "invitation"
    PUZZLE = "puzzle"


class Way(StrEnum):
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


# About the game on the table. With none there, these are stale, and dropped.


class TableCommand(StrEnum):
    UNDO = "undo"
    TAKE_BACK = "undo confirmed"
    HINT = "hint"
    LOOK = "look"
    SKIP = "skip"
    RECAP = "recap"
    REMATCH = "rematch"
    RESEAT = "reseat"
    REPEAT_LESSON = "repeat-lesson"
    GIVE_UP = "give-up"


class Move(NamedTuple):
    move: str


class Draft(NamedTuple):
    """A move being put together, such as a bid."""

    move: str = ""


class DraftOrders(NamedTuple):
    orders: Orders


class LeaveOrders(NamedTuple):
    seat: int
    orders: Orders = ()  # none withdraws them


class Sit(NamedTuple):
    seat: int | None  # None only watches


class PlayAs(NamedTuple):
    """Count this game for a person."""

    key: str


class Tick(NamedTuple):
    """The pause after this frame is over."""

    cursor: int


class Seek(NamedTuple):
    moves: int


class SliderRested(NamedTuple):
    seeks: int


class PlayOn(NamedTuple):
    moves: int


class ReviewSeat(NamedTuple):
    seat: int


class SendLink(NamedTuple):
    way: Way
    kind: LinkKind


TableMessage = (
    TableCommand
    | Move
    | Draft
    | DraftOrders
    | LeaveOrders
    | Sit
    | PlayAs
    | Tick
    | Seek
    | SliderRested
    | PlayOn
    | ReviewSeat
    | SendLink
)


# About starting a game.


class FormCommand(StrEnum):
    START = "start"


class QuickGame(NamedTuple):
    game: str


class PlayDaily(NamedTuple):
    game: str


class SetPlayers(NamedTuple):
    players: int


class SetName(NamedTuple):
    seat: int
    name: str


class SeatPerson(NamedTuple):
    """Give someone a seat, or take them out of the one that they have."""

    name: str


class SetKind(NamedTuple):
    seat: int
    kind: str


class SetOption(NamedTuple):
    name: str
    choice: str


class SetBox(NamedTuple):
    key: str  # empty for the built-in one


StartMessage = (
    FormCommand | SetBox | QuickGame | PlayDaily | SetPlayers | SetName | SeatPerson | SetKind | SetOption
)


# About boxes.


class BoxCommand(StrEnum):
    PLAY = "box play"
    COPY_LINK = "box copy"
    SEND = "box send"
    DOWNLOAD = "box download"
    DUPLICATE = "box duplicate"
    DELETE = "box delete"
    UNDO = "box undo"
    APPLY_TYPED = "box apply"  # the names of categories that wait in their fields
    ADD_LINES = "box add-lines"
    KEEP = "box keep"  # that of the game on the table


class NewBox(NamedTuple):
    game: str
    start: str = ""  # "empty", or nothing for the built-in components


class EditBox(NamedTuple):
    """See `box_edits`."""

    path: str
    json: str


class TypeInBox(NamedTuple):
    """Text that waits in a field of the editor before it goes into the box."""

    field: str
    text: str


class ReplaceBox(NamedTuple):
    older: str  # the key of the box that the one in view replaces


BoxMessage = BoxCommand | NewBox | EditBox | TypeInBox | ReplaceBox


# About the person whose record and puzzles are in view.


class PersonCommand(StrEnum):
    EDIT = "edit-person"
    RENAME = "rename-person"
    RENAME_ONLY = "rename-person apart"
    FORGET = "forget-person"


class ShowPerson(NamedTuple):
    key: str


class NewName(NamedTuple):
    name: str


class SetColour(NamedTuple):
    colour: int


class Join(NamedTuple):
    """Count the person in view and this one as one."""

    key: str


class OwnLibrary(NamedTuple):
    """The owner of an imported file is this device's owner."""

    key: str


class Separate(NamedTuple):
    """Undo a joining, or a forgetting."""

    key: str


class Challenge(NamedTuple):
    game: str
    level: str


PersonMessage = PersonCommand | ShowPerson | NewName | SetColour | Join | OwnLibrary | Separate | Challenge


# About the library.


class LibraryCommand(StrEnum):
    LIST_MORE = "list-more"
    UNDO_DELETE = "restore"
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


class Delete(NamedTuple):
    key: str


class PutBack(NamedTuple):
    name: str


class Import(NamedTuple):
    data: bytes | str  # a file's, or pasted


class Stored(NamedTuple):
    """Another tab has changed this key or, with none, any key may have changed."""

    key: str | None = None


class Persistence(NamedTuple):
    is_granted: bool


class Sent(NamedTuple):
    """A link with this code may now be in other hands."""

    code: str


LibraryMessage = LibraryCommand | Delete | PutBack | Import | Stored | Persistence | Sent


# About the page as a whole.


class PageCommand(StrEnum):
    READY = "ready"  # the first screen has been painted
    CLOSE = "close"
    DISMISS = "dismiss"
    COPIED = "copied"
    UPDATE_READY = "update-ready"
    UPDATE = "update"
    SEEK_UPDATE = "seek-update"
    INSTALLABLE = "installable"
    INSTALL = "install"
    MOVED_ON = "moved-on"  # a tap before Python had loaded was meant for an earlier position
    STUDY = "study"  # nothing has been played for a moment


class Address(NamedTuple):
    """The page has loaded, or the address bar has changed."""

    text: str
    is_from_outside: bool = False  # typed or tapped elsewhere, as against a reload, Back or Forward


class Go(NamedTuple):
    address: str


class Paste(NamedTuple):
    text: str


class Open(NamedTuple):
    kind: DialogKind
    subject: str = ""


class ChangeSetting(NamedTuple):
    name: str
    value: str


class Read(NamedTuple):
    topic: Topic


class ShowMonth(NamedTuple):
    month: int  # twelve times the year, and the month from 0


class CopyText(NamedTuple):
    text: str


class Answered(NamedTuple):
    request: Request
    answer: str


PageMessage = (
    PageCommand | Address | Go | Paste | Open | ChangeSetting | Read | ShowMonth | CopyText | Answered
)

Message = (
    TableMessage
    | StartMessage
    | OnlineMessage
    | BoxMessage
    | MarkPad
    | PersonMessage
    | LibraryMessage
    | PageMessage
)
