"""The tips that this device has been given."""

from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

KEY = PREFIX + "tips"
VERSION = 1


def load(store: Store) -> frozenset[str]:
    return frozenset(name for name, value in (read_object(store.get(KEY)) or {}).items() if value is True)


def remember(store: LenientStore, name: str) -> None:
    store.set(KEY, write_object({"version": VERSION, **(read_object(store.get(KEY)) or {}), name: True}))
