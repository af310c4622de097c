"""The boxes that this device keeps. A game holds a copy of its own, so nothing here can change one."""

from trinketry import boxes
from trinketry.games.box import Box
from trinketry.i18n import N_, _, ngettext
from trinketry.match.record import isolated, new_id
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Export, Kind, UnreadableError

MAX_BOXES = 100


def every(store: Storage) -> dict[str, Box]:
    """Return the readable boxes by their keys, in order of name."""
    return dict(sorted(store[BOXES].every().items(), key=lambda pair: (pair[1].name.casefold(), pair[0])))


def get(store: Storage, key: str) -> Box | None:
    return store[BOXES].get(key)


def put(store: Storage, key: str, box: Box) -> bool:
    """Store a box. False if storage refuses, and the box then lasts until the page closes."""
    return store[BOXES].put(key, box)


def add(store: Storage, box: Box) -> str | None:
    """Store a box unless it is here already, and return its key. None if there are too many boxes."""
    key = _key_for(store, box)
    if not store[BOXES].has(key):
        if store[BOXES].room() <= 0:
            return None
        put(store, key, box)
    return key


def remove(store: Storage, key: str) -> None:
    store[BOXES].remove(key)


def _key_for(store: Storage, box: Box) -> str:
    return next((key for key, other in store[BOXES].every().items() if other == box), None) or new_id()


def _read(data: object) -> Box:
    try:
        return boxes.read_exact(data)
    except boxes.BadBox as error:
        raise UnreadableError(str(error), newer=error.is_newer) from None


BOXES = Kind[Box](
    "box",
    N_("boxes"),
    read=lambda _id, data: _read(data["box"]),
    write=lambda box: {"box": boxes.written(box)},
    limit=MAX_BOXES,
    title=lambda box: _("The box {name}", name=isolated(box.name)),
    export=Export(
        "boxes",
        lambda n: ngettext("{n} box", "{n} boxes", n),
        find_id=_key_for,
        write=boxes.written,
        read=_read,
    ),
)
