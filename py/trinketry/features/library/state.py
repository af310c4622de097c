"""What My games remembers in one tab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from trinketry.storage.kind import UnreadableError

if TYPE_CHECKING:
    from trinketry.storage.backup import Importer
    from trinketry.storage.restore import Listed

LIST_PAGE = 30  # the entries that Show more adds to a list


@dataclass
class LibraryState:
    pages_listed: int = 1
    is_storage_at_risk: bool = False  # the browser has not promised to keep it
    can_export: bool = False
    unreadable: Mapping[str, UnreadableError] = field(default_factory=dict)
    deleted: "Sequence[Listed]" = ()


@dataclass
class LibraryWork:
    importing: "Importer | None" = None
    old_seats: dict[str, str] = field(default_factory=dict)  # the last import's; see `Importer.seats`
    just_deleted: list[str] = field(default_factory=list)  # what the notice's Undo would put back
