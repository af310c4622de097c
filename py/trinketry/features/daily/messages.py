"""The messages of the daily deal."""

from trinketry.app.message import DataMessage
from trinketry.engine.coach.jobs import Request


class PlayDaily(DataMessage, verb="daily"):
    game: str


class ShowMonth(DataMessage, verb="month"):
    month: int  # twelve times the year, and the month from 0


class ParMoved(DataMessage):
    """The expert has made one more move of a daily deal. The answer is the new code."""

    request: Request
    answer: str


DailyMessage = PlayDaily | ShowMonth | ParMoved
