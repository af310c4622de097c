"""The messages of puzzles."""

from trinketry.app.message import DataMessage, SimpleMessage
from trinketry.engine.coach.jobs import Request


class PuzzleCommand(SimpleMessage):
    GIVE_UP = "give-up"


class TryMove(DataMessage):
    move: str


class Solved(DataMessage):
    """The expert has worked out a puzzle that came by link."""

    request: Request
    answer: str


class AnswerExplained(DataMessage):
    """The reasons for a puzzle's answer are known."""

    request: Request
    answer: str


PuzzleMessage = PuzzleCommand | TryMove | Solved | AnswerExplained
