"""Questions about who made a sealed game's choices. docs/sealed-deal.md describes the sealed deal."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from trinketry.engine.chain import commitment
from trinketry.engine.match import Match
from trinketry.engine.record import PUZZLE_ID, Record


class Choice(NamedTuple):
    frame: int  # its index in `Match.frames`
    seat: int


def key_changes(match: Match) -> list[Choice]:
    """Return the choices that a seat stirred with another key than the one that it used last."""
    changes, last = [], dict[int, str]()
    for index, frame in enumerate(match.frames):
        if stir := frame.stir:
            if last.get(stir.seat, stir.commitment) != stir.commitment:
                changes.append(Choice(index, stir.seat))
            last[stir.seat] = stir.commitment
    return changes


def keyless_choices(match: Match) -> list[Choice]:
    """Return the choices that were made for a person with no key, as `Match.play` makes them."""
    return [Choice(index, frame.actor) for index, frame in enumerate(match.frames) if frame.is_keyless]


def is_mostly_a_persons(match: Match, seat: int, *, was_a_persons: bool = False) -> bool:
    """Whether people made at least half of a seat's choices, and bots the rest.

    A bot stirs nothing. Nor do standing orders after their first move, so a stir answers for the rest of its
    round. Choices from before the game was sealed are a person's if the seat is known to have had one.
    """
    was_a_persons = was_a_persons or not match.seats[seat].is_bot or main_chain(match, seat) is not None
    lead, stirred_round = 0, None
    for before, frame in pairwise(match.frames):
        if frame.actor == seat and frame.had_choice:
            stirred_round = before.state.round if frame.stir else stirred_round
            is_early = frame.pool == match.frames[0].pool
            is_persons = frame.is_keyless or before.state.round == stirred_round or is_early
            lead += 1 if is_persons else -1
    return was_a_persons and lead >= 0


def main_chain(match: Match, seat: int) -> str | None:
    """Return the commitment of the chain that stirred most of a seat's choices; of equals, the first."""
    used = Counter(frame.stir.commitment for frame in match.frames if frame.stir and frame.actor == seat)
    return max(used, key=used.__getitem__, default=None)


def held_frames(match: Match, secret: bytes | None, seat: int) -> list[bool]:
    """Return, for each frame, whether this key may be shown what the seat knew in private.

    A frame goes with the seat's latest choice, and an unstirred choice is open to any key. Frames before the
    seat's first stir go with that stir, so that a game which is sealed late also hides its past.
    """
    first = next((frame.stir for frame in match.frames if frame.stir and frame.actor == seat), None)
    if first is None or match.id == PUZZLE_ID:
        return [True] * len(match.frames)
    own = secret and commitment(secret, match.id, seat)
    held, is_held, has_stirred = [], first.commitment == own, False
    for frame in match.frames:
        if frame.actor == seat and frame.had_choice and (has_stirred or frame.stir):
            is_held, has_stirred = frame.stir is None or frame.stir.commitment == own, True
        held.append(is_held)
    return held


def last_used(match: Match, seat: int, secrets: Iterable[bytes]) -> bytes | None:
    """Return whichever of these keys the seat last stirred with, or None if it has used none."""
    used = [frame.stir.commitment for frame in match.frames if frame.stir and frame.actor == seat]
    found = {}
    for secret in secrets if used else ():
        if (own := commitment(secret, match.id, seat)) == used[-1]:
            return secret
        found[own] = secret
    return next((found[own] for own in reversed(used) if own in found), None)


def left_orders(record: Record, secret: bytes | None, seat: int) -> bool:
    """Whether the seat's standing orders are this key's. Those with no pledge go with its latest stir."""
    stirs = [stir for _, stir in sorted(record.stirs.items()) if stir.seat == seat]
    revealed = record.pledges.get(seat) or (stirs[-1] if stirs else None)
    return revealed is None or revealed.commitment == (secret and commitment(secret, record.id, seat))


def was_played_for(before: Match, after: Match, seat: int, chain: str) -> bool:
    """Whether a later copy has choices or orders for a seat that the key of this chain may not have made.

    Only that key can reveal a new value, and it does so whenever it chooses or first leaves orders.
    """
    ours, theirs = before.record, after.record
    if _highest_place(theirs, chain) > _highest_place(ours, chain):
        return False
    orders, shared = ours.orders.get(seat), ours.shared_moves(theirs)
    return theirs.orders.get(seat, orders) != orders or any(
        not (orders and last.state.accepts_orders(seat, orders))
        or last.state.follow_orders(orders) != frame.step
        for last, frame in pairwise(after.frames)
        if frame.actor == seat and frame.had_choice and frame.moves > shared
    )


def _highest_place(record: Record, chain: str) -> int:
    return max((value.place for value in record.revealed if value.commitment == chain), default=0)


def uncommitted(record: Record, chains: Collection[tuple[int, str]]) -> set[int]:
    """Return the seats that use a chain which is not among these pairs of a seat and a commitment."""
    return {value.seat for value in record.revealed if (value.seat, value.commitment) not in chains}
