"""A hint, in a form that the page can hold without loading the bots."""

import json
from typing import NamedTuple

from trinketry.engine.protocol import Fact

LEAD = "lead"  # a fact of any game: tenths of a point by which the expert prefers the move to the next best


class Advice(NamedTuple):
    move: str
    reasons: tuple[Fact, ...] = ()

    @classmethod
    def from_json(cls, text: str) -> "Advice":
        move, reasons = json.loads(text)
        return cls(move, tuple(Fact(*reason) for reason in reasons))
