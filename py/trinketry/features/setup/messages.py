"""The messages that start a game or change its seats."""

from trinketry.app.message import DataMessage, SimpleMessage


class SetupCommand(SimpleMessage):
    START = "start"
    RESEAT = "reseat"
    REMATCH = "rematch"


class QuickGame(DataMessage, verb="quick"):
    """Start a game with the seats and options of the last one."""

    game: str


class Sit(DataMessage, verb="sit"):
    seat: int | None  # None only watches


class NameMyself(DataMessage, verb="name-myself"):
    """Type the name for the seat that is about to be chosen in a game by link."""

    name: str


class Resign(DataMessage, verb="resign"):
    """The player has confirmed that a bot should finish the game for them."""

    seat: int


class PlayAs(DataMessage, verb="play-as"):
    """Count this game for a person."""

    key: str


class SetPlayers(DataMessage, verb="form players"):
    players: int


class SetName(DataMessage, verb="form name"):
    seat: int
    name: str


class SeatPerson(DataMessage, verb="form person"):
    """Give someone a seat, or take them out of the one that they have."""

    name: str


class SetKind(DataMessage, verb="form kind"):
    seat: int
    kind: str


class SetOption(DataMessage, verb="form option"):
    name: str
    choice: str


class SetBox(DataMessage, verb="form box"):
    key: str  # as in `SeatingForm.box`


SetupMessage = (
    SetupCommand
    | QuickGame
    | Sit
    | NameMyself
    | Resign
    | PlayAs
    | SetPlayers
    | SetName
    | SeatPerson
    | SetKind
    | SetOption
    | SetBox
)
