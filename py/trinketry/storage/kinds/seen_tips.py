"""The names of the tips that have been shown on this device."""

from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind

SEEN_TIPS = Kind[frozenset[str]](
    "tips",
    N_("tips read"),
    read=lambda _id, data: frozenset(name for name, value in data.items() if value is True),
    write=lambda names: dict.fromkeys(sorted(names), True),
    is_single=True,
    merge=frozenset.union,
)


def load(store: Storage) -> frozenset[str]:
    return store[SEEN_TIPS].get() or frozenset()


def remember(store: Storage, name: str) -> None:
    store[SEEN_TIPS].put("", load(store) | {name})
