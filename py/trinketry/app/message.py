"""The base classes of messages. A message is something that has happened: a tap, a timer or an answer.

Each feature lists its own in `messages.py`, and handles them in the `handlers.py` beside it.
"""

from enum import StrEnum
from typing import ClassVar

from trinketry.app.value import Value
from trinketry.engine.coach.jobs import Request

VERBS: "dict[str, SimpleMessage | type[DataMessage]]" = {}
"""The messages that a control can send, by verb, from the features that have been imported."""


def _register(verb: str, meaning: "SimpleMessage | type[DataMessage]") -> None:
    if VERBS.setdefault(verb, meaning) is not meaning:
        raise ValueError(f"two messages have the verb {verb!r}")


class SimpleMessage(StrEnum):
    """Messages that carry no data. Each one's value is its verb: its name in the markup."""

    def __init__(self, verb: str) -> None:
        _register(verb, self)


class DataMessage(Value):
    """A message with fields. It needs a verb if a control sends it."""

    verb: ClassVar[str]
    ignores_double_click: ClassVar[bool] = False  # if so, two quick taps on its button send it once

    def __init_subclass__(cls, verb: str = "") -> None:
        super().__init_subclass__()
        if verb:
            cls.verb = verb
            _register(verb, cls)


class WorkerReply(DataMessage):
    """The answer to a `Think` effect. `Job` says what each kind of answer holds."""

    request: Request
    answer: str


Message = SimpleMessage | DataMessage
