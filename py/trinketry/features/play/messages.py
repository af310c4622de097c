"""The messages about the open game. They are ignored if no game is open."""

from trinketry.app.message import DataMessage, SimpleMessage, WorkerReply
from trinketry.engine.protocol import Orders


class TableCommand(SimpleMessage):
    UNDO = "undo"
    TAKE_BACK = "undo confirmed"
    HINT = "hint"
    LOOK = "look"
    SKIP = "skip"
    RECAP = "recap"
    MOVED_ON = "moved-on"  # a tap before Python had loaded was meant for an earlier position


class Move(DataMessage, verb="move"):
    move: str

    ignores_double_click = True


class Draft(DataMessage, verb="draft"):
    """A move being put together, such as a bid."""

    move: str = ""


class DraftOrders(DataMessage, verb="draft-orders"):
    orders: Orders


class LeaveOrders(DataMessage, verb="leave-orders"):
    seat: int
    orders: Orders = ()  # empty to withdraw them


class Tick(DataMessage):
    """The pause after this frame is over."""

    cursor: int


class PlayOn(DataMessage, verb="play-on"):
    """Start a practice game from the position after so many moves."""

    moves: int


class BotMoved(WorkerReply):
    """A bot has chosen its move."""


class Hinted(WorkerReply):
    """The expert has a hint, as the JSON of an `Advice`."""


PlayMessage = TableCommand | Move | Draft | DraftOrders | LeaveOrders | Tick | PlayOn | BotMoved | Hinted
