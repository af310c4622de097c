"""How a game from a link or a file joins the library without replacing anything."""

from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from trinketry.app.library import Library
from trinketry.app.save import Save, UnreadableSaveError
from trinketry.match import codec
from trinketry.match.errors import BadLink
from trinketry.match.match import Match
from trinketry.match.record import Record

MAX_BRANCHES = 20


class LibraryFullError(Exception):
    """There is no room for another game, or for another branch of this one."""


class Kinship(IntEnum):
    """What an arrival is to a saved game, the closest first."""

    SAME = auto()
    LATER = auto()
    OLDER = auto()
    PARTED = auto()
    NEW = auto()


class Merged(NamedTuple):
    kinship: Kinship
    save: Save
    shared_moves: int


def merge(library: Library, match: Match, arrival: Save) -> Merged:
    """Store `arrival`, the envelope of `match`, or add what it knows to the saved game that it belongs to."""
    record = match.record
    relatives, free_keys = _branches(library, record)
    nearest = min(relatives, key=lambda kin: (kin.kinship, -kin.shared_moves), default=None)
    if nearest and nearest.kinship != Kinship.PARTED:
        saved = nearest.save
        save = replace(
            saved,
            mine=saved.mine or arrival.mine,
            sent=max(saved.sent, arrival.sent),
            assisted=saved.assisted or arrival.assisted,
            daily=saved.daily or arrival.daily,
        )
        if nearest.kinship == Kinship.LATER:
            seen = saved.seen if saved.mine else nearest.shared_moves  # a watcher has no last turn
            save = replace(save, played=max(saved.played, arrival.played), seen=seen)
        if nearest.kinship != Kinship.OLDER:
            save = save.holding(match)
        return nearest if save == saved else nearest._replace(save=library.put(save))
    if not free_keys or library.room() <= 0:
        raise LibraryFullError
    save = library.put(replace(arrival, key=free_keys[0]).holding(match))
    return Merged(Kinship.PARTED, save, nearest.shared_moves) if nearest else Merged(Kinship.NEW, save, 0)


def known_seats(library: Library, record: Record) -> tuple[int, ...] | None:
    """The seats that this device plays in any branch of the game, if it has one."""
    return next((kin.save.mine for kin in _branches(library, record)[0]), None)


def _branches(library: Library, record: Record) -> tuple[list[Merged], list[str]]:
    """Branches of a game share its id, so that later links still find the one that they continue."""
    relatives, free_keys = [], []
    for key in (record.id, *(f"{record.id}-{n}" for n in range(2, MAX_BRANCHES + 1))):
        try:
            if save := library.get(key):
                relatives.append(_compare(record, save))
            else:
                free_keys.append(key)
        except (UnreadableSaveError, BadLink):
            continue
    return relatives, free_keys


def _compare(record: Record, save: Save) -> Merged:
    saved = codec.decode(save.code)
    if not record.has_same_deal(saved):
        return Merged(Kinship.PARTED, save, 0)
    pairs = list(zip(record.moves, saved.moves, strict=False))
    shared = next((n for n, (theirs, ours) in enumerate(pairs) if theirs != ours), len(pairs))
    if shared < len(pairs):
        return Merged(Kinship.PARTED, save, shared)
    if record == saved:
        return Merged(Kinship.SAME, save, shared)
    is_older = (len(record.moves), record.amendments) < (len(saved.moves), saved.amendments)
    return Merged(Kinship.OLDER if is_older else Kinship.LATER, save, shared)
