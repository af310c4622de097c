"""The messages about the game on the table. With none there, they are stale and are dropped."""

from trinketry.app.message import DataMessage, SimpleMessage
from trinketry.engine.coach.jobs import Request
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
    orders: Orders = ()  # none withdraws them


class Tick(DataMessage):
    """The pause after this frame is over."""

    cursor: int


class PlayOn(DataMessage, verb="play-on"):
    """Start a practice game from the position after so many moves."""

    moves: int


class BotMoved(DataMessage):
    """A bot has chosen its move."""

    request: Request
    answer: str


class Hinted(DataMessage):
    """The expert has a hint, as the JSON of an `Advice`."""

    request: Request
    answer: str


PlayMessage = TableCommand | Move | Draft | DraftOrders | LeaveOrders | Tick | PlayOn | BotMoved | Hinted
