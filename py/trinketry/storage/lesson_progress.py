"""How far each lesson has been taken on this device."""

from trinketry.match.match import Match
from trinketry.storage.store import PREFIX, LenientStore, Store, read_object, write_object

KEY = PREFIX + "lessons"
VERSION = 1


def moves_made(store: Store, game: str) -> int:
    moves = (read_object(store.get(KEY)) or {}).get(game)
    return moves if type(moves) is int else 0


def remember(store: LenientStore, match: Match) -> None:
    stored = read_object(store.get(KEY)) or {}
    store.set(KEY, write_object({"version": VERSION, **stored, match.game.name: match.moves_made}))
