"""Deleted games, kept for a week in case they are wanted back. docs/formats.md gives the layout."""

from binascii import crc32
from typing import NamedTuple

from trinketry.app.library import DELETED_PREFIX
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.app.store import LenientStore, read_object, write_object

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
            return Save.from_json(self.key, read_object(self.text))
        except UnreadableSaveError:
            return None


def keep(store: LenientStore, game: Deleted) -> None:
    store.set(DELETED_PREFIX + game.name, write_object({"version": VERSION, **game._asdict()}))


def forget(store: LenientStore, game: Deleted) -> None:
    store.remove(DELETED_PREFIX + game.name)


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
