"""What online tables remember in one tab."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trinketry.online.courier import Courier


@dataclass
class Lobby:
    guest_name: str = ""  # as typed


@dataclass
class Relaying:
    courier: "Courier | None" = None  # made for the first online table
    attended: str | None = None  # the key of the table that is followed for being in view
    bot_awaited: str = ""  # the code at which another device should be playing a bot
    is_refresh_due: bool = False
    has_met_newer: bool = False
    name_typed_at: str | None = None  # the key of the lobby in which a name is typed and not saved
