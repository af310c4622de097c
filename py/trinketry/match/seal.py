"""Questions about who made a sealed game's choices. docs/sealed-deal.md describes the sealed deal."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from trinketry.match.chain import ChainValue, commitment
from trinketry.match.match import Match
from trinketry.match.record import Record


class Choice(NamedTuple):
    frame: int  # its index in `Match.frames`
    seat: int


def key_changes(match: Match) -> list[Choice]:
    """The choices that a seat stirred with another key than the one that it used last."""
    changes, last = [], dict[int, str]()
    for index, frame in enumerate(match.frames):
        if stir := frame.stir:
            if last.get(stir.seat, stir.commitment) != stir.commitment:
                changes.append(Choice(index, stir.seat))
            last[stir.seat] = stir.commitment
    return changes


def keyless_choices(match: Match) -> list[Choice]:
    """The choices that were made for a person with no key, as `Match.play` makes them."""
    return [Choice(index, frame.actor) for index, frame in enumerate(match.frames) if frame.is_keyless]


def held_seat(match: Match, secret: bytes, seat: int, frame: int) -> bool:
    """Whether this key held the seat at that frame, and so may be shown what the seat did in private.

    What a seat did before its first stir goes to the key of that stir, and to any key if there is none yet.
    """
    stirs = [(index, f.stir) for index, f in enumerate(match.frames) if f.stir and f.actor == seat]
    so_far = [stir for index, stir in stirs if index <= frame]
    return not stirs or _is_from(secret, match.record, so_far[-1] if so_far else stirs[0][1])


def left_orders(record: Record, secret: bytes, seat: int) -> bool:
    """Whether the seat's standing orders are this key's. Those with no pledge go with its latest stir."""
    stirs = [stir for _, stir in sorted(record.stirs.items()) if stir.seat == seat]
    revealed = record.pledges.get(seat) or (stirs[-1] if stirs else None)
    return revealed is None or _is_from(secret, record, revealed)


def uncommitted(record: Record, commitments: Mapping[int, Collection[str]], since: int = 0) -> set[int]:
    """The seats that use a chain which is not among their commitments, after the first `since` moves."""
    used = [stir for move, stir in record.stirs.items() if move >= since] + list(record.pledges.values())
    return {value.seat for value in used if value.commitment not in commitments.get(value.seat, ())}


def _is_from(secret: bytes, record: Record, revealed: ChainValue) -> bool:
    return revealed.commitment == commitment(secret, record.id, revealed.seat)
