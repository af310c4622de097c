"""Listing and putting back the deleted entries of every kind."""

from contextlib import suppress
from typing import NamedTuple

from trinketry.engine.errors import BadLink
from trinketry.engine.record import new_id
from trinketry.i18n import _
from trinketry.storage import branches
from trinketry.storage.collection import Storage
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds import deleted
from trinketry.storage.kinds.deleted import DELETED, Deleted
from trinketry.storage.kinds.save import SAVES, Save
from trinketry.storage.library import Library
from trinketry.storage.registry import KINDS

_KINDS = {kind.name: kind for kind in KINDS}


class Listed(NamedTuple):
    name: str  # its id among the deleted
    what: Save | str  # a game, or the title of anything else
    when: int
    is_stored: bool  # False if it is held only in memory


def listed(store: Storage, count: int) -> list[Listed]:
    """Return the entries that were deleted last."""
    return [
        Listed(entry.name, _described(store, entry), entry.when, deleted.is_stored(store, entry.name))
        for entry in deleted.every(store)[:count]
    ]


def _described(store: Storage, entry: Deleted) -> Save | str:
    kind = _KINDS.get(entry.kind)
    with suppress(UnreadableError):
        value = kind and store[kind].parse(entry.key, entry.text)
        if isinstance(value, Save):
            return value
        if kind and kind.title:
            return kind.title(value)
    return _("A game that cannot be opened") if kind is SAVES else _("Something that cannot be opened")


def put_back(library: Library, entry: Deleted) -> bool:
    """Restore an entry, replacing nothing. False if there is no room for it."""
    store, kind = library.store, _KINDS.get(entry.kind)
    if kind is None:
        return False
    if not store[kind].has(entry.key):
        is_back = deleted.put_back(store, kind, entry)
        library.changed(kind.key(entry.key))
        return is_back
    if kind is SAVES:
        return _merge_game(library, entry)
    return deleted.put_back(store, kind, entry, new_id())


def _merge_game(library: Library, entry: Deleted) -> bool:
    """Merge a deleted game with the copy that has since come back by a link or an import."""
    try:
        save = library.games.parse(entry.key, entry.text)
        added = branches.add(library, *Save.replayed(SAVES.to_json(save)))
    except (branches.NoRoomError, UnreadableError, BadLink):
        return False
    if added.save.key not in library.games.unsaved:
        library.store[DELETED].remove(entry.name)
    return True
