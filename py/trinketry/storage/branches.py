"""How a game from a link, a file or the deleted games joins the library. `engine.merge` does the merging."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from trinketry.engine import codec
from trinketry.engine.errors import BadLink
from trinketry.engine.match import Match
from trinketry.engine.merge import merge
from trinketry.engine.record import Record, Seat
from trinketry.storage.kind import UnreadableError
from trinketry.storage.kinds.save import Save
from trinketry.storage.library import Library

MAX_BRANCHES = 20


class NoRoomError(Exception):
    """There is no room for another game, or for another branch of this one."""


class Outcome(Enum):
    """What an arrival was to the saved game."""

    NEW = auto()
    SAME = auto()
    LATER = auto()
    OLDER = auto()
    COMBINED = auto()  # each had something that the other lacked
    PARTED = auto()


class Added(NamedTuple):
    outcome: Outcome
    save: Save
    match: Match
    shared_moves: int  # with the nearest saved branch
    seats_before: tuple[Seat, ...]


class Branch(NamedTuple):
    save: Save
    record: Record


def saved_branches(library: Library, game_id: str) -> tuple[list[Branch], list[str]]:
    """Return a game's readable saves, and the keys that are free for more."""
    found, free_keys = [], []
    for key in (game_id, *(f"{game_id}-{n}" for n in range(2, MAX_BRANCHES + 1))):
        with suppress(UnreadableError, BadLink):
            if save := library.get(key):
                found.append(Branch(save, codec.decode(save.code)))
            else:
                free_keys.append(key)
    return found, free_keys


def add(library: Library, match: Match, arrival: Save) -> Added:
    """Merge a game into its saved branches. `arrival` is the save that it came in. Errors change nothing."""
    record = match.record
    namesakes, free_keys = saved_branches(library, record.id)
    saved = [branch for branch in namesakes if branch.record.is_same_game(record)]
    if any(save.online and not save.online.fits_link(ours, record) for save, ours in saved):
        raise BadLink("unclaimed")
    if saved and arrival.online:  # it must not cost this device a seat that it has by link
        arrival = arrival._replace(online=None, guessed=True)
    tips = merge([record, *(branch.record for branch in saved)])
    tip = next(tip for tip in tips if tip.continues(record))
    merged = match.with_settings(tip) if tip.line == record.line else Match.checked(tip)
    continued = [branch for branch in saved if tip.continues(branch.record)]
    shared = max((record.shared_moves(branch.record) for branch in saved), default=0)

    if continued:
        outcome = _outcome(merged.record, record, continued[0].record)
        before = continued[0].save
    elif free_keys and library.games.room() > 0:
        outcome = Outcome.PARTED if namesakes else Outcome.NEW
        before = _new_branch(arrival._replace(key=free_keys[0]), match, saved)
    else:
        raise NoRoomError
    merged.play_automatic_moves()
    copies = [*continued, Branch(arrival, record)]
    save = _merged_save(merged, before, copies)
    if outcome == Outcome.LATER and not save.mine:  # a watcher has no last turn
        save = save._replace(seen=shared)
    if save != before or not continued:
        save = library.put(save)
    for twin in continued[1:]:  # an undo has taken it back to where it parted
        library.remove(twin.save.key)
    for branch in saved:
        if branch not in continued:
            _share_settings(library, branch, tip)
    return Added(outcome, save, merged, shared, before.summary.seats)


def _holds_all(copy: Record, merged: Record) -> bool:
    """Whether a copy has all the moves and settings of the merged game, as a player would see them."""
    return (copy.line, copy.settings()) == (merged.line, merged.settings())


def _outcome(merged: Record, arrival: Record, saved: Record) -> Outcome:
    if _holds_all(saved, merged):
        return Outcome.SAME if _holds_all(arrival, merged) else Outcome.OLDER
    return Outcome.LATER if _holds_all(arrival, merged) else Outcome.COMBINED


def _new_branch(arrival: Save, match: Match, saved: list[Branch]) -> Save:
    """Return a new branch's save, with the seats that this device has in the others."""
    known = next((branch.save for branch in saved if not branch.save.guessed), None)
    if known is None or not arrival.guessed:
        return arrival
    return _seated_as(arrival, known)._replace(seen=match.last_move_by(known.mine))


def _seated_as(save: Save, other: Save) -> Save:
    save = save._replace(mine=other.mine, guessed=other.guessed, people=other.people)
    return save._replace(ceded=other.ceded, stand_ins=other.stand_ins)


def _merged_save(match: Match, save: Save, copies: list[Branch]) -> Save:
    """Return the save of a merged game, combining the seats and marks of all its copies."""
    record, before = match.record, save.code
    for other, _record in copies:
        if not other.guessed and (save.guessed or (other.mine and not (save.mine or save.ceded))):
            save = _seated_as(save, other)
        save = save._replace(
            sent=max(save.sent, other.sent),
            assisted=save.assisted or other.assisted,
            practice=save.practice or other.practice,
            daily=save.daily or other.daily,
            challenge=save.challenge or other.challenge,
            online=save.online or other.online,
            late=save.late or (other.late and not save.daily),
        )
    save = save.holding(match)
    if save.code != before:
        save = save._replace(played=max(copy.save.played for copy in copies))
    # A copy that has travelled, and has seen every amendment, leaves nothing to send.
    whole = (c for c in copies if _holds_all(c.record, record) and c.record.amendments == record.amendments)
    is_by_link = match.by_link and not save.online
    return save._replace(unsent=is_by_link and all(copy.save.unsent for copy in whole))


def _share_settings(library: Library, branch: Branch, tip: Record) -> None:
    """Give another branch the seats and orders that were settled for all of them. That is no news to send."""
    record = tip.with_line_of(branch.record)
    if record != branch.record:
        with suppress(BadLink):
            match = Match.checked(record)
            match.play_automatic_moves()
            if match.code() != branch.save.code:
                library.put(branch.save.holding(match)._replace(unsent=branch.save.unsent))
