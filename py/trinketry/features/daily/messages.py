"""The messages of the daily deal."""

from trinketry.app.message import DataMessage, WorkerReply


class PlayDaily(DataMessage, verb="daily"):
    game: str


class ShowMonth(DataMessage, verb="month"):
    month: int  # as `month_of` counts them


class ParMoved(WorkerReply):
    """The expert has made one more move of a daily deal. The answer is the new code."""


DailyMessage = PlayDaily | ShowMonth | ParMoved
