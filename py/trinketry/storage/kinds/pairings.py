"""Each person's pairing with their other devices, under their public id. None is exported."""

from typing import Any, NamedTuple

from trinketry.i18n import N_
from trinketry.storage.kind import Kind, UnreadableError, fits, is_text, like

TAKEN_KEPT = 500


class Pairing(NamedTuple):
    person: str  # their id among this device's people
    secret: str  # of the mailbox that their devices share
    device: str
    former_ids: tuple[str, ...] = ()  # the public ids that those devices had for them before
    taken: tuple[str, ...] = ()  # marks of the clubs and tables that have been here, so that none comes twice
    is_answered: bool = False  # another device has been heard from


_SHAPE = {
    "person": is_text,
    "secret": like("[0-9a-f]{32}"),
    "device": like("[0-9a-f]{12}"),
    "former_ids": [like("[0-9a-f]{64}")],
    "taken": [str],
    "is_answered": bool,
}


def _read(public_id: str, data: dict[str, Any]) -> Pairing:
    if not (fits(data, _SHAPE) and fits(public_id, like("[0-9a-f]{64}"))):
        raise UnreadableError
    found = Pairing._make(data[field] for field in Pairing._fields)
    return found._replace(former_ids=tuple(found.former_ids), taken=tuple(found.taken))


PAIRINGS = Kind[Pairing]("pairing", N_("paired devices"), _read, Pairing._asdict)
