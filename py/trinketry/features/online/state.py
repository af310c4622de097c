"""What online tables remember in one tab."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from trinketry.i18n import N_

if TYPE_CHECKING:
    from trinketry.online.courier import Courier
    from trinketry.online.mail import DraftPost, Reader
    from trinketry.online.mailbox import Content, TableMail
    from trinketry.online.overflow import Page
    from trinketry.online.post import Post
    from trinketry.online.traffic import Letter


REACTIONS = (  # posts carry the index, so only add at the end
    ("👋", N_("Hello!")),
    ("👏", N_("Well played!")),
    ("😮", N_("Wow!")),
    ("😅", N_("Oops!")),
    ("🤔", N_("Let me think…")),
    ("🤝", N_("Good game!")),
)


class Shown(NamedTuple):
    """A reaction on the screen."""

    key: str  # its table's
    seat: int
    choice: int
    time: int


@dataclass
class RecentReactions:
    shown: list[Shown] = field(default_factory=list)
    times: list[int] = field(default_factory=list)  # of everyone's recent reactions


@dataclass
class Lobby:
    guest_name: str = ""  # as typed
    is_host: dict[str, bool] = field(default_factory=dict)  # by key, of tables made or joined in this tab


@dataclass
class Inbox:
    """What has been read at one table."""

    set_aside: "dict[str, Letter]" = field(default_factory=dict)  # by slot, until a page or a consent comes
    pages: "dict[str, Page]" = field(default_factory=dict)  # by slot
    last: "tuple[object, Content] | None" = None  # what was read last, and what it gave
    admitted: "dict[tuple[str, str], Post]" = field(default_factory=dict)  # the latest, by signer and slot


@dataclass
class Relaying:
    courier: "Courier | None" = None  # made for the first online table
    readers: "dict[str, Reader]" = field(default_factory=dict)  # by secret, of mailboxes that are not tables
    watched: frozenset[str] = frozenset()  # the games that the shared screen reads in the library's place
    attended: str | None = None  # the key of the table that is followed for being in view
    bot_awaited: str = ""  # the code at which another device should be playing a bot
    is_refresh_due: bool = False
    warnings: set[str] = field(default_factory=set)  # each is given once
    checked: set[str] = field(default_factory=set)  # the keys of the finished tables checked since the start
    mail: "dict[str, tuple[object, TableMail]]" = field(default_factory=dict)  # each with what it came from
    reaction: "tuple[Shown, DraftPost] | None" = None  # this device's latest
    last_reactions: dict[str, int] = field(default_factory=dict)  # by id, the time in each player's latest
    last_nudges: dict[str, int] = field(default_factory=dict)  # by key, when this player was last nudged
    inboxes: dict[str, Inbox] = field(default_factory=dict)  # by secret
    name_typed_at: str | None = None  # the key of the lobby in which a name is typed and not saved
