"""The boxes that this device keeps. A game holds a copy of its own, so nothing here can change one."""

from functools import lru_cache

from trinketry import boxes
from trinketry.games.box import Box
from trinketry.match.record import new_id
from trinketry.storage.store import PREFIX, LenientStore, read_entry, write_object

BOX_PREFIX = PREFIX + "box:"
VERSION = 1
MAX_BOXES = 100


def every(store: LenientStore) -> dict[str, Box]:
    """By their keys, in order of name. One that cannot be read is left untouched."""
    found = {name.removeprefix(BOX_PREFIX): _read(text) for name, text in store.items(BOX_PREFIX).items()}
    readable = [(key, box) for key, box in found.items() if box]
    return dict(sorted(readable, key=lambda pair: (pair[1].name.casefold(), pair[0])))


def get(store: LenientStore, key: str) -> Box | None:
    return _read(store.get(BOX_PREFIX + key))


def put(store: LenientStore, key: str, box: Box) -> bool:
    """False if storage refuses. The box then lasts until the page closes."""
    text = write_object({"version": VERSION, "box": boxes.written(box)})
    store.set(BOX_PREFIX + key, text)
    return store.strict.get(BOX_PREFIX + key) == text


def add(store: LenientStore, box: Box) -> str | None:
    """Its key, which is that of its twin if it has one. None if there are too many boxes."""
    kept = every(store)
    key = next((key for key, other in kept.items() if other == box), None)
    if key is None and len(kept) < MAX_BOXES:
        put(store, key := new_id(), box)
    return key


def remove(store: LenientStore, key: str) -> None:
    store.remove(BOX_PREFIX + key)


@lru_cache(maxsize=2 * MAX_BOXES)
def _read(text: str | None) -> Box | None:
    entry = read_entry(text) or {}
    try:
        return boxes.read_exact(entry.get("box")) if entry.get("version") == VERSION else None
    except boxes.BadBox:
        return None
