"""A reaction on its way between devices: an index into a fixed list, so that it can carry no text."""

from typing import NamedTuple

from trinketry import plain_json
from trinketry.online.post import VERSION

NUDGE = 100  # in place of an index: a reminder for the player who is to move


class Reaction(NamedTuple):
    choice: int
    sent: int  # by the sender's clock

    def to_text(self) -> str:
        return plain_json.write({"version": VERSION, "reaction": self.choice, "sent": self.sent})

    @classmethod
    def from_text(cls, text: str) -> "Reaction | None":
        match plain_json.read(text) if '"reaction"' in text else None:
            case {"reaction": int(choice), "sent": int(sent)}:
                return cls(choice, sent)
        return None
