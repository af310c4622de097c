"""The messages of puzzles."""

from trinketry.app.message import DataMessage, SimpleMessage, WorkerReply


class PuzzleCommand(SimpleMessage):
    GIVE_UP = "give-up"


class TryMove(DataMessage):
    move: str


class Solved(WorkerReply):
    """The expert has worked out a puzzle that came by link."""


class AnswerExplained(WorkerReply):
    """The reasons for a puzzle's answer are known."""


PuzzleMessage = PuzzleCommand | TryMove | Solved | AnswerExplained
