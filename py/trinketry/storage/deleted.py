"""Deleted games, kept for a week in case they are wanted back. docs/formats.md gives the layout."""

from binascii import crc32
from typing import NamedTuple

from trinketry.match.errors import BadLink
from trinketry.storage.library import DELETED_PREFIX, GAME_PREFIX, Library
from trinketry.storage.save import Save, UnreadableSaveError
from trinketry.storage.store import LenientStore, StoreError, read_entry, read_object, write_object

VERSION = 1
KEPT_SECONDS = 7 * 24 * 3600


class Deleted(NamedTuple):
    key: str  # that the game had
    text: str  # as it was stored, readable or not
    when: int

    @property
    def name(self) -> str:
        """One game can be deleted twice, at different moves."""
        return f"{crc32((self.key + self.text).encode(errors='replace')):08x}"

    @property
    def save(self) -> Save | None:
        try:
            return Save.from_text(self.key, self.text)
        except UnreadableSaveError:
            return None


def forget(store: LenientStore, game: Deleted) -> None:
    store.remove(DELETED_PREFIX + game.name)


def discard(library: Library, key: str, now: int) -> Deleted | None:
    """Take a game out of the library, if it is there, and keep it here."""
    unsaved = library.unsaved.get(key)
    text = write_object(unsaved.to_json()) if unsaved else library.store.get(GAME_PREFIX + key)
    if text is None:
        return None
    library.remove(key)
    game = Deleted(key, text, now)
    if game.save:  # it may have ended in a release that kept no results
        library.results.note(game.save)
    library.store.set(DELETED_PREFIX + game.name, write_object({"version": VERSION, **game._asdict()}))
    return game


def put_back(library: Library, game: Deleted) -> bool:
    """False if there is no room for it."""
    from trinketry.storage import branches  # the first screen does without it

    try:
        if library.has(game.key):
            branches.add(library, *Save.replayed(read_entry(game.text)))
        elif library.room() > 0:
            _write_back(library, game)
        else:
            return False
    except (branches.NoRoomError, UnreadableSaveError, BadLink):
        return False
    forget(library.store, game)
    return True


def _write_back(library: Library, game: Deleted) -> None:
    """Word for word if it fits. If not, a readable game can at least last until the page closes."""
    try:
        library.store.insist(GAME_PREFIX + game.key, game.text)
    except StoreError:
        library.put(Save.from_text(game.key, game.text))
    library.refresh(game.key)


def every(store: LenientStore) -> list[Deleted]:
    """The latest first."""
    found = []
    for text in store.items(DELETED_PREFIX).values():
        data = read_object(text) or {}
        fields = [data.get(name) for name in Deleted._fields]
        if data.get("version") == VERSION and list(map(type, fields)) == [str, str, int]:
            found.append(Deleted._make(fields))
    return sorted(found, key=lambda game: -game.when)


def forget_old(store: LenientStore, now: int) -> None:
    for game in every(store):
        if now - game.when > KEPT_SECONDS:
            forget(store, game)
