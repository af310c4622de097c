"""Reading and writing the entries of any kind, so that no write fails in silence.

An entry that the store refuses is held in memory, reported by `Storage.trouble`, and written once it fits.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from trinketry.storage.kind import Json, Kind, UnreadableError
from trinketry.storage.shared_boxes import SharedBoxes
from trinketry.storage.store import DRAWING_KEY, Store, StoreError, read_entry, write_object

T = TypeVar("T")


class Refusal(Enum):
    BLOCKED = auto()
    FULL = auto()
    OCCUPIED = auto()  # by an entry that this version cannot read, and must not replace


class WriteFailure(NamedTuple):
    refusal: Refusal
    labels: tuple[str, ...]  # of the kinds that have unsaved entries


class Unsaved(NamedTuple):
    """An entry that the store refused, and that is held in memory."""

    value: Any
    replaces: str | None  # the text that was stored when the write was refused
    unknown: Mapping[str, Any]  # JSON whose unknown fields are to be written with it
    refusal: Refusal


class Collection(Generic[T]):
    """The entries of one kind. A kind with a single entry has it under the empty id."""

    def __init__(self, storage: "Storage", kind: Kind[T]) -> None:
        self.kind, self._storage, self._store = kind, storage, storage.raw
        self.unsaved: dict[str, Unsaved] = {}
        self.changes = 0  # goes up whenever any entry may have changed
        self._parsed: dict[str, tuple[str, T]] = {}  # by id, with the text that each came from
        self._listing: dict[str, T | UnreadableError] | None = None
        self._readable: dict[str, T] | None = None

    def read(self, entry_id: str = "") -> T | None:
        """Return an entry as it is now, whatever other tabs have done. Raises UnreadableError."""
        return self._current(entry_id, self._store.get(self.kind.key(entry_id)))

    def get(self, entry_id: str = "") -> T | None:
        """Like `read`, but an unreadable entry counts as missing."""
        try:
            return self.read(entry_id)
        except UnreadableError:
            return None

    def has(self, entry_id: str = "") -> bool:
        """Whether an entry exists under this id, readable or not."""
        return entry_id in self.unsaved or self._store.get(self.kind.key(entry_id)) is not None

    def every(self) -> Mapping[str, T]:
        """Return the readable entries by id. It is the same object until one of them changes."""
        if self._readable is None:
            self._readable = {k: v for k, v in self._entries().items() if not isinstance(v, UnreadableError)}
        return self._readable

    def unreadable(self) -> dict[str, UnreadableError]:
        return {k: v for k, v in self._entries().items() if isinstance(v, UnreadableError)}

    def room(self) -> int:
        return self.kind.limit - len(self._entries())

    def text(self, entry_id: str = "") -> str | None:
        """Return an entry as it is stored or, if it is unsaved, as it would be."""
        if unsaved := self.unsaved.get(entry_id):
            return write_object(self.kind.to_json(unsaved.value, unsaved.unknown))
        return self._store.get(self.kind.key(entry_id))

    def put(self, entry_id: str, value: T, unknown: Mapping[str, Any] = {}) -> bool:
        """Write an entry, with any unknown fields of `unknown`. False if it could only be held in memory."""
        is_stored = self._write(entry_id, value, unknown)
        self._update_listing(entry_id, value)
        if is_stored:
            self._storage.retry()
        return is_stored

    def put_text(self, entry_id: str, text: str) -> bool:
        """Restore an entry from its `text`. False if it is unreadable and also does not fit."""
        with suppress(StoreError):
            for key, box in self._storage.boxes.needed_by(text).items():
                self._storage.write(key, box)
            self._storage.write(self.kind.key(entry_id), text)
            self.refresh(entry_id)
            return True
        try:
            self.put(entry_id, self.parse(entry_id, text), read_entry(text) or {})
        except UnreadableError:
            return False
        return True

    def remove(self, entry_id: str = "") -> None:
        self._store.remove(self.kind.key(entry_id))
        self.unsaved.pop(entry_id, None)
        self._parsed.pop(entry_id, None)
        self._update_listing(entry_id, None)
        self._storage.retry()

    def evict(self, entry_id: str) -> None:
        """Move an entry from the store into memory, to free its room."""
        if (value := self.get(entry_id)) is not None:
            self.unsaved[entry_id] = Unsaved(value, None, {}, Refusal.FULL)
        self._store.remove(self.kind.key(entry_id))

    def refresh(self, entry_id: str | None) -> None:
        """Take note that one entry, or with None any entry, has changed in the store."""
        if entry_id is None or self._listing is None:
            self._listing = self._readable = None
            self.changes += 1
        else:
            self._update_listing(entry_id, self._entry(entry_id, self._store.get(self.kind.key(entry_id))))

    def retry(self) -> bool:
        """Write the unsaved entries, the latest first. False as soon as the store refuses one."""
        for entry_id in reversed(list(self.unsaved)):
            with suppress(UnreadableError):
                self.read(entry_id)  # this merges it with whatever another tab has written
            held = self.unsaved.get(entry_id)
            if held and held.refusal is not Refusal.OCCUPIED and not self._write(entry_id, held.value, {}):
                return False
        return True

    def parse(self, entry_id: str, text: str) -> T:
        """Return the value in a stored text. Raises UnreadableError."""
        data = read_entry(text)
        return self.kind.from_json(entry_id, self._storage.boxes.resolved(data) if '"rest"' in text else data)

    def _stored(self, entry_id: str, text: str | None) -> T | None:
        if text is None:
            return None
        if self._parsed.get(entry_id, (None,))[0] != text:
            self._parsed[entry_id] = text, self.parse(entry_id, text)
        return self._parsed[entry_id][1]

    def _current(self, entry_id: str, text: str | None) -> T | None:
        """Return an entry's value, merging an unsaved one with any later write by another tab."""
        held = self.unsaved.get(entry_id)
        if held is None:
            return self._stored(entry_id, text)
        value: T = held.value
        if text != held.replaces:  # another tab has written it since
            theirs = self._stored(entry_id, text)
            if theirs is not None:
                value = self.kind.merge(value, theirs) if self.kind.merge else theirs
            self.unsaved[entry_id] = held._replace(value=value, replaces=text)
            if value == theirs:
                del self.unsaved[entry_id]
        return value

    def _entry(self, entry_id: str, text: str | None) -> T | UnreadableError | None:
        try:
            return self._current(entry_id, text)
        except UnreadableError as error:
            return error

    def _entries(self) -> dict[str, T | UnreadableError]:
        if self._listing is None:
            prefix = self.kind.key()
            texts: dict[str, str | None] = dict.fromkeys(self.unsaved)
            texts |= {key[len(prefix) :]: text for key, text in self._store.items(prefix).items()}
            if self.kind.is_single:
                texts = {"": texts.get("")}
            found = ((entry_id, self._entry(entry_id, text)) for entry_id, text in texts.items())
            self._listing = {entry_id: entry for entry_id, entry in found if entry is not None}
        return self._listing

    def _update_listing(self, entry_id: str, entry: T | UnreadableError | None) -> None:
        """Record a changed or removed entry in the cached listing."""
        self.changes += 1
        self._readable = None
        if self._listing is not None:
            self._listing.pop(entry_id, None)
            if entry is not None:
                self._listing[entry_id] = entry

    def _write(self, entry_id: str, value: T, unknown: Mapping[str, Any]) -> bool:
        key, held = self.kind.key(entry_id), self.unsaved.pop(entry_id, None)
        before, refusal = self._store.get(key), None
        unknown = {**unknown, **(held.unknown if held else {}), **(read_entry(before) or {})}
        try:
            self._stored(entry_id, before)
        except UnreadableError as error:
            refusal = Refusal.OCCUPIED if error.newer or self.kind.keeps_damaged else None
        if refusal is None:
            try:
                text = self._storage.write_json(key, self.kind.to_json(value, unknown))
            except StoreError as error:
                refusal = Refusal.BLOCKED if error.blocked else Refusal.FULL
            else:
                self._parsed[entry_id] = text, value
                return True
        self.unsaved[entry_id] = Unsaved(value, before, unknown, refusal)
        return False


class Storage:
    """One tab's view of the store: `storage[KIND]` is that kind's collection."""

    def __init__(self, store: Store, expendable: Kind[Any]) -> None:
        """When the store is full, `expendable` entries are evicted in sort order to make room."""
        self.raw, self.boxes = store, SharedBoxes(store)
        self._collections: dict[Kind[Any], Collection[Any]] = {}
        self._expendable = self[expendable]

    def __getitem__(self, kind: Kind[T]) -> Collection[T]:
        if kind not in self._collections:
            self._collections[kind] = Collection(self, kind)
        return self._collections[kind]

    @property
    def trouble(self) -> WriteFailure | None:
        """Why some entries are held only in memory, and of which kinds. None if all are stored."""
        troubled = [collection for collection in self._essential() if collection.unsaved]
        if not troubled:
            return None
        refusals = {held.refusal for collection in troubled for held in collection.unsaved.values()}
        labels = tuple(dict.fromkeys(collection.kind.label for collection in troubled))
        return WriteFailure(next(refusal for refusal in Refusal if refusal in refusals), labels)

    def changed(self, key: str | None) -> None:
        """Take note that another tab has changed a key or, with None, that any key may have changed."""
        self.boxes.restore(key)
        for kind, collection in self._collections.items():
            if key is None:
                collection.refresh(None)
            elif (entry_id := kind.id_in(key)) is not None:
                collection.refresh(entry_id)
        self.retry()

    def retry(self) -> None:
        """Write what is unsaved, until the store refuses again."""
        all(collection.retry() for collection in self._essential() if collection.unsaved)

    @contextmanager
    def dropping_what_does_not_fit(self) -> Iterator[None]:
        """Drop, rather than hold in memory, what the store has no room for. Imports use this."""
        before = {collection: set(collection.unsaved) for collection in self._essential()}
        yield
        for collection in self._essential():
            for entry_id in collection.unsaved.keys() - before.get(collection, ()):
                if collection.unsaved[entry_id].refusal is not Refusal.BLOCKED:
                    del collection.unsaved[entry_id]
                    collection.refresh(entry_id)

    def write_json(self, key: str, data: Json) -> str:
        """Write an entry, and any box that it shares with others. Returns its text, or raises StoreError."""
        data, boxes = self.boxes.shared(data)
        for box_key, box_text in boxes.items():
            if self.raw.get(box_key) != box_text:
                self.write(box_key, box_text)
        self.write(key, text := write_object(data))
        return text

    def write(self, key: str, text: str) -> None:
        """Write a text, making room for it if need be. Raises StoreError."""
        steps = self._making_room(key, text)
        while True:
            try:
                return self.raw.set(key, text)
            except StoreError as error:
                if error.blocked or not next(steps, False):
                    raise

    def _making_room(self, key: str, text: str) -> Iterator[bool]:
        """Free some room at each step: the cached drawing, expendable entries, then boxes that are unused."""
        if self.raw.get(DRAWING_KEY) is not None:
            self.raw.remove(DRAWING_KEY)
            yield True
        spare = self._expendable
        if spare.kind.id_in(key) is None:
            for entry_id, _entry in sorted(spare.every().items(), key=lambda item: item[1]):
                if entry_id not in spare.unsaved:
                    spare.evict(entry_id)
                    yield True
            if self.boxes.remove_unused(text):
                yield True

    def _essential(self) -> list[Collection[Any]]:
        return [collection for collection in self._collections.values() if collection is not self._expendable]
