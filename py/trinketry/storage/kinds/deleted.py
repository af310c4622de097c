"""Deleted entries of any kind, kept for a week in case they are wanted back."""

from binascii import crc32
from typing import Any, NamedTuple

from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind, UnreadableError, fits

KEPT_SECONDS = 7 * 24 * 3600


class Deleted(NamedTuple):
    when: int  # the first field, so that a full store evicts the oldest first
    key: str  # the id that the entry had
    text: str  # as it was stored, readable or not
    kind: str  # the name of its `Kind`

    @property
    def name(self) -> str:
        """Its id among the deleted entries. It hashes the text, since one key can be deleted twice."""
        return f"{crc32((self.key + self.text).encode(errors='replace')):08x}"


def _read(_id: str, data: dict[str, Any]) -> Deleted:
    data = {"kind": "game"} | data
    if not fits(data, {"when": int, "key": str, "text": str, "kind": str}):
        raise UnreadableError
    return Deleted._make(data[name] for name in Deleted._fields)


DELETED = Kind[Deleted]("deleted", N_("deleted things"), _read, Deleted._asdict)


def discard(store: Storage, kind: Kind[Any], key: str, now: int) -> Deleted | None:
    """Move an entry to the recently deleted. None if it did not exist."""
    if (text := store[kind].text(key)) is None:
        return None
    store[kind].remove(key)
    entry = Deleted(now, key, text, kind.name)
    store[DELETED].put(entry.name, entry)
    return entry


def is_stored(store: Storage, name: str) -> bool:
    """Whether a deleted entry is in the store, rather than only in memory."""
    return name not in store[DELETED].unsaved


def put_back(store: Storage, kind: Kind[Any], entry: Deleted, key: str | None = None) -> bool:
    """Restore an entry under its old id, or under `key`. False if that is taken or there is no room."""
    collection, key = store[kind], entry.key if key is None else key
    if collection.has(key) or collection.room() <= 0:
        return False
    store[DELETED].evict(entry.name)  # so that the two copies need not fit together
    if not collection.put_text(key, entry.text):
        store[DELETED].put(entry.name, entry)
        return False
    if key in collection.unsaved:  # the next visit must still find it here
        store[DELETED].put(entry.name, entry)
    else:
        store[DELETED].remove(entry.name)
    return True


def every(store: Storage, kind: Kind[Any] | None = None) -> list[Deleted]:
    """Return the deleted entries of one kind, or of all, the latest first."""
    found = (entry for entry in store[DELETED].every().values() if kind is None or entry.kind == kind.name)
    return sorted(found, key=lambda entry: -entry.when)


def forget(store: Storage, before: float = float("inf")) -> None:
    """Permanently remove the entries that were deleted before a time."""
    names = [name for name, entry in store[DELETED].every().items() if entry.when < before]
    for name in names:
        store[DELETED].remove(name)
    if names:
        store.boxes.remove_unused()
