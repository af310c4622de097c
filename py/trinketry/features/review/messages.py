"""The messages of replays and reviews."""

from trinketry.app.message import DataMessage, SimpleMessage, WorkerReply


class ReviewCommand(SimpleMessage):
    REFRESH = "refresh-replay"  # the game in view has changed
    STUDY = "study"  # nothing has been played for a moment


class Seek(DataMessage, verb="seek"):
    moves: int


class SliderRested(DataMessage):
    """The timer set by a move of the slider has run out."""

    seeks: int


class ReviewSeat(DataMessage, verb="review-seat"):
    seat: int


class Graded(WorkerReply):
    """One decision has been graded."""


class Explained(WorkerReply):
    """It is known how one decision compares with the best move."""


class Studied(WorkerReply):
    """A background review has ended. The answer is empty if it failed or was stopped."""


ReviewMessage = ReviewCommand | Seek | SliderRested | ReviewSeat | Graded | Explained | Studied
