"""What the score pad shows in one tab."""

from dataclasses import dataclass, field

from trinketry.games.whatnot.score_pad.history import History
from trinketry.games.whatnot.score_pad.stored import Pad


@dataclass
class PadState:
    pad: Pad = field(default_factory=Pad)  # as it is stored
    history: History = ()  # this tab's changes
