"""The last table's drawing, which js/early.js shows before Python has loaded."""

from contextlib import suppress

from trinketry.storage import people, settings, taught
from trinketry.storage.library import GAME_PREFIX, Library
from trinketry.storage.save import Save, UnreadableSaveError
from trinketry.storage.store import DRAWING_KEY, StoreError, read_object, write_object

VERSION = 1


def is_stored(library: Library, save: Save) -> bool:
    """Whether a return visit would open just this."""
    with suppress(UnreadableSaveError):
        return not library.unsaved and library.get(save.key) == save
    return False


def keep(library: Library, key: str, release: str, drawn: dict[str, object]) -> None:
    """It comes with the stored texts that it was made from, so that any change puts it out of date."""
    store = library.store.strict
    sources = {name: store.get(name) for name in (GAME_PREFIX + key, settings.KEY, people.KEY, taught.KEY)}
    kept = {"version": VERSION, "release": release, "key": key, "sources": sources, **drawn}
    with suppress(StoreError):
        store.set(DRAWING_KEY, write_object(kept))


def drop_if_stale(library: Library) -> None:
    """Or it would keep the names at a deleted game."""
    store = library.store.strict
    sources = (read_object(store.get(DRAWING_KEY)) or {}).get("sources")
    if isinstance(sources, dict) and any(store.get(key) != text for key, text in sources.items()):
        store.remove(DRAWING_KEY)
