"""The last table's drawing, which js/early.js shows before Python has loaded."""

from contextlib import suppress

from trinketry.storage.kinds import people, seen_tips, settings
from trinketry.storage.kinds.save import SAVES, Save, UnreadableSaveError
from trinketry.storage.library import Library
from trinketry.storage.store import DRAWING_KEY, StoreError, read_object, write_object

VERSION = 1


def is_stored(library: Library, save: Save) -> bool:
    """Whether a return visit would open just this."""
    with suppress(UnreadableSaveError):
        return not library.store.trouble and library.get(save.key) == save
    return False


def keep(library: Library, key: str, release: str, drawn: dict[str, object]) -> None:
    """Cache a drawing with the stored texts that it was made from, so that any change outdates it."""
    store = library.store.store
    names = SAVES.key(key), settings.SETTINGS.key(), people.PEOPLE.key(), seen_tips.SEEN_TIPS.key()
    sources = {name: store.get(name) for name in names}
    kept = {"version": VERSION, "release": release, "key": key, "sources": sources, **drawn}
    with suppress(StoreError):
        store.set(DRAWING_KEY, write_object(kept))


def drop_if_stale(library: Library) -> None:
    """Delete the cached page when its sources change, so that no deleted game's names remain."""
    store = library.store.store
    sources = (read_object(store.get(DRAWING_KEY)) or {}).get("sources")
    if isinstance(sources, dict) and any(store.get(key) != text for key, text in sources.items()):
        store.remove(DRAWING_KEY)
