"""How many moves of each game's lesson have been made on this device."""

from trinketry.engine.match import Match
from trinketry.i18n import N_
from trinketry.storage.collection import Storage
from trinketry.storage.kind import Kind

LESSON_PROGRESS = Kind[dict[str, int]](
    "lessons",
    N_("lessons"),
    read=lambda _id, data: {game: n for game, n in data.items() if game != "version" and type(n) is int},
    write=dict,
    is_single=True,
)


def moves_made(store: Storage, game: str) -> int:
    return (store[LESSON_PROGRESS].get() or {}).get(game, 0)


def remember(store: Storage, match: Match) -> None:
    lessons = store[LESSON_PROGRESS]
    lessons.put("", (lessons.get() or {}) | {match.game.name: match.moves_made})
