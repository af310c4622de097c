"""Finding a person's unfinished try at a challenge."""

from collections.abc import Iterable

from trinketry.storage.kinds.people import People
from trinketry.storage.kinds.save import Save


def player_of(save: Save, known: People) -> str | None:
    return known.at(save.summary.seats, save.mine, save.people)[0]


def unfinished(saves: Iterable[Save], name: str, person: str, known: People) -> list[Save]:
    tries = (save for save in saves if save.challenge == name and not save.is_finished)
    return [save for save in tries if player_of(save, known) == person]
