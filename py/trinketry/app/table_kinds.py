"""The kinds of table, and what each allows."""

from enum import Enum
from typing import NamedTuple

from trinketry.storage.kinds.save import Save


class Policy(NamedTuple):
    is_saved: bool = True  # in the library, and so in My record
    hints: bool = True
    undo: bool = True
    take_backs: bool = True  # undo past a draw or another player's choice, marked as help
    reseating: bool = True
    bots_think: bool = True
    has_friends: bool = False  # on other devices, whose moves come as news
    passes_links: bool = False  # others learn of a move only from its link


_UNSAVED = Policy(
    is_saved=False, hints=False, undo=False, take_backs=False, reseating=False, bots_think=False
)


class Mode(Enum):
    HERE = "here", Policy()
    BY_LINK = "by link", Policy(hints=False, take_backs=False, has_friends=True, passes_links=True)
    ONLINE = "online", Policy(hints=False, take_backs=False, has_friends=True)
    DAILY = "daily", Policy(reseating=False)
    LESSON = "lesson", _UNSAVED
    PUZZLE = "puzzle", _UNSAVED
    VIEWING = "viewing", _UNSAVED

    def __init__(self, _label: str, policy: Policy) -> None:
        self.policy = policy

    @classmethod
    def of(cls, save: Save) -> "Mode":
        if save.online:
            return cls.ONLINE
        if save.summary.by_link:
            return cls.BY_LINK
        return cls.DAILY if save.daily else cls.HERE
