"""A set of a club's rows, which merges as a join."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from trinketry.online.club.rows import Row, parsed

E = TypeVar("E")

MAX_MEMBERS = 200
MAX_RESULTS = 20_000
# The page refuses at the limits above. These leave room for withdrawals, and for entries made at one time.
MAX_BOARD_ROWS, MAX_HISTORY_ROWS = 3000, 25_000


class Ledger:
    """The row that stands for each key. It never changes, so whatever is worked out from it can be cached."""

    def __init__(self, rows: Mapping[str, Row] = {}) -> None:
        self.rows = rows
        self._entries: dict[type, list[Any]] = {}

    @classmethod
    def from_text(cls, text: str) -> "Ledger":
        """Undo `to_text`. Raises BadRowError."""
        return cls().joined(map(parsed, text.split()))

    def to_text(self) -> str:
        return " ".join(row.text for row in self.rows.values())

    def joined(self, rows: Iterable[Row]) -> "Ledger":
        """Merge rows, in any order. It returns this same ledger if they add nothing."""
        merged, has_changed = dict(self.rows), False
        for row in rows:
            held = merged.get(key := row.key)
            limit = MAX_HISTORY_ROWS if row.is_history else MAX_BOARD_ROWS
            if row.beats(held) if held else len(merged) < limit:
                merged[key], has_changed = row, True
        return Ledger(merged) if has_changed else self

    def current(self, now: int) -> "Ledger":
        """Return it without the rows that have expired."""
        kept = {key: row for key, row in self.rows.items() if row.is_current(now)}
        return self if len(kept) == len(self.rows) else Ledger(kept)

    def every(self, kind: type[E]) -> list[E]:
        if kind not in self._entries:
            self._entries[kind] = [row.entry for row in self.rows.values() if isinstance(row.entry, kind)]
        return self._entries[kind]

    @cached_property
    def texts(self) -> frozenset[str]:
        return frozenset(row.text for row in self.rows.values())

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Ledger) and self.rows == other.rows)

    def __hash__(self) -> int:
        return hash(self.texts)
