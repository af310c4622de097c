"""The messages of replays and reviews."""

from trinketry.app.message import DataMessage, SimpleMessage
from trinketry.engine.coach.jobs import Request


class ReviewCommand(SimpleMessage):
    REFRESH = "refresh-replay"  # the game in view has changed
    STUDY = "study"  # nothing has been played for a moment


class Seek(DataMessage, verb="seek"):
    moves: int


class SliderRested(DataMessage):
    seeks: int


class ReviewSeat(DataMessage, verb="review-seat"):
    seat: int


class Graded(DataMessage):
    """One decision has been graded."""

    request: Request
    answer: str


class Explained(DataMessage):
    """The reasons for the best move at one decision are known."""

    request: Request
    answer: str


class Studied(DataMessage):
    """A background review has ended. The answer is empty if it failed or was stopped."""

    request: Request
    answer: str


ReviewMessage = ReviewCommand | Seek | SliderRested | ReviewSeat | Graded | Explained | Studied
