"""What online tables remember in one tab."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trinketry.online.courier import Courier
    from trinketry.online.mail import Reader
    from trinketry.online.traffic import Letter


@dataclass
class Lobby:
    guest_name: str = ""  # as typed
    is_host: dict[str, bool] = field(default_factory=dict)  # by key, of tables made or joined in this tab


@dataclass
class Relaying:
    courier: "Courier | None" = None  # made for the first online table
    readers: "dict[str, Reader]" = field(default_factory=dict)  # by secret, of mailboxes that are not tables
    attended: str | None = None  # the key of the table that is followed for being in view
    bot_awaited: str = ""  # the code at which another device should be playing a bot
    is_refresh_due: bool = False
    warnings: set[str] = field(default_factory=set)  # each is given once
    checked: set[str] = field(default_factory=set)  # the keys of the finished tables checked since the start
    set_aside: "dict[tuple[str, str], Letter]" = field(default_factory=dict)  # strangers', by secret and slot
    name_typed_at: str | None = None  # the key of the lobby in which a name is typed and not saved
