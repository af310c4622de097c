"""Who holds each seat of an online table, and when each last moved."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar, get_type_hints

from trinketry.engine.record import MAX_NAME, fits_a_name

LARGEST_NUMBER = 2**53 - 1


class Claim(NamedTuple):
    number: int  # one more than that of the claim that it replaces
    time: int
    device: str  # empty if the seat was given up


class Moved(NamedTuple):
    moves: int  # how many had been made after the seat's last choice
    time: int


Row = TypeVar("Row", Claim, Moved)


def stronger(one: Claim, other: Claim) -> Claim:
    """Of equals the earlier stands, so a device that has heard from nobody cannot unseat anyone."""
    return min(one, other, key=lambda claim: (-claim.number, claim.time, claim.device))


def joined_claims(ours: Mapping[int, Claim], theirs: Mapping[int, Claim]) -> dict[int, Claim]:
    return {**ours, **{seat: stronger(claim, ours.get(seat, claim)) for seat, claim in theirs.items()}}


def rows_to_json(rows: Mapping[int, tuple[object, ...]]) -> list[list[object]]:
    return [[seat, *rows[seat]] for seat in sorted(rows)]


def rows_from_json(data: Any, kind: type[Row], seats: int) -> dict[int, Row]:
    """Raises ValueError unless it is a list of such rows, each led by a seat."""
    types = [int, *get_type_hints(kind).values()]
    if not isinstance(data, list):
        raise ValueError("not a list")
    for row in data:
        if not (isinstance(row, list) and list(map(type, row)) == types and all(map(_fits, row))):
            raise ValueError("a row is ill formed")
        if row[0] >= seats:
            raise ValueError("there is no such seat")
    return {seat: kind(*values) for seat, *values in data}


def _fits(value: int | str) -> bool:
    if isinstance(value, int):
        return 0 <= value <= LARGEST_NUMBER
    return len(value) <= MAX_NAME and all(map(fits_a_name, value))
