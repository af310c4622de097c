"""The errors that callers are expected to handle."""

from typing import Literal

LinkFault = Literal[
    "missing",
    "damaged",
    "newer",
    "several",
    "too long",
    "too many moves",
    "nonsense",
    "bad seal",
    "unclaimed",
]

_LINK_MESSAGES: dict[LinkFault, str] = {
    "missing": "no game code was found here: if this is a link, it is damaged or incomplete",
    "damaged": "this link is damaged or incomplete",
    "newer": "this link was made by a newer version of Trinketry: update to open it",
    "several": "there are two or more different links here: give just one",
    "too long": "this text is too long for a link: the limit is 8,000 characters",
    "too many moves": "this record is too long: the limit is 2,000 moves",
    "nonsense": "this link is damaged: it does not hold a possible game",
    "bad seal": "this link is damaged: its sealed deal does not fit its moves",
    "unclaimed": "this link changes an online game in a way that none of its players is known to have",
}


class IllegalMove(ValueError):
    """A move that cannot be read or cannot be played now. The match is unchanged."""


class BadSealError(IllegalMove):
    """A recorded move with a chain value that it could not have had."""


class BadLink(ValueError):
    """A text that holds no game to open. `reason` names the cause for programs."""

    def __init__(self, reason: LinkFault, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return _LINK_MESSAGES[self.reason] + (f" ({self.detail})" if self.detail else "")
