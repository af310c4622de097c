"""What setting up remembers in one tab."""

from dataclasses import dataclass, field


@dataclass
class LinkGuest:
    """Someone who has opened a game by link, and has yet to say which seat is theirs."""

    names: dict[str, str] = field(default_factory=dict)  # as typed, by the game's key
