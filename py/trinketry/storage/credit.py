"""Whom each seat of a sealed game counts for, when it was not played by one person throughout."""

from collections.abc import Sequence

from trinketry.engine import seal
from trinketry.engine.match import Match
from trinketry.engine.record import PERSON, Seat
from trinketry.online.membership import Membership

USUAL_BOT = Seat("medium")


def credited_seats(
    match: Match, member: Membership | None, stand_ins: Sequence[int]
) -> tuple[tuple[Seat, ...], dict[int, str]]:
    """Give each seat to whoever made most of its choices, or resigned it. Return any public ids too."""
    record, seats, public_ids = match.record, [], {}
    for number, seat in enumerate(match.seats):
        claims = (
            [c for c in member.claims if c.seat == number and (c.chain or c.is_unsigned)] if member else []
        )
        was_a_persons, has_resigned = bool(claims) or number in stand_ins, record.has_resigned(number)
        if not (has_resigned or seal.is_mostly_a_persons(match, number, was_a_persons=was_a_persons)):
            seats.append(seat if seat.is_bot else USUAL_BOT)  # the record keeps no earlier level
            continue
        name = seat.name
        if member and claims and (holder := member.holders.get(number)):
            chain = None if has_resigned else seal.main_chain(match, number)
            claim = next((claim for claim in claims if claim.chain == chain), holder)
            public_ids[number] = claim.person
            if claim.person != holder.person:
                name = member.names.get(claim.person, name)
        seats.append(Seat(PERSON, name))
    return tuple(seats), public_ids


def seats_to_name(match: Match, member: Membership | None, stand_ins: Sequence[int]) -> tuple[Seat, ...]:
    """Return the seats as the result names them, or none if each counts for whoever has it now."""
    named, claims = [], member.claims if member else ()
    for number, credited in enumerate(credited_seats(match, member, stand_ins)[0]):
        seat = match.seats[number]
        has_sat = number in stand_ins or any(c.seat == number and c.chain for c in claims)
        if credited.is_bot and (has_sat or seal.main_chain(match, number) is not None):
            named.append(Seat(credited.kind))  # a bot does not win under the name of the person who left
        else:
            named.append(credited if credited.is_bot or credited.name != seat.name else seat)
    return () if tuple(named) == match.seats else tuple(named)
