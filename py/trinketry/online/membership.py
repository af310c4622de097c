"""What a device keeps of an online table, beside the game's record."""

import re
from collections.abc import Mapping
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from trinketry import plain_json
from trinketry.engine.match import Match
from trinketry.engine.record import SECRET_BYTES, new_id
from trinketry.online.seats import LARGEST_NUMBER, Claim, Moved, rows_from_json, rows_to_json

VERSION = 2


class Setback(StrEnum):
    """What another device's post has taken from this one. It is shown until the player has seen it."""

    NONE = ""
    BEATEN = "beaten"  # to a seat, by someone who took it first
    REPLACED = "replaced"  # in its seat, by someone who knew that it was taken
    DISPLACED = "displaced"  # its move is not in the game


class Membership(NamedTuple):
    secret: str
    device: str
    claims: Mapping[int, Claim] = {}
    moved: Mapping[int, Moved] = {}
    has_rematch: bool = False  # someone has gone on to the next table
    delivered: str = ""  # the `digest` of the latest state that a relay was known to hold
    is_watching: bool = False  # by choice
    setback: Setback = Setback.NONE
    taken_over: Mapping[int, Claim] = {}  # the claims that this device's have replaced
    held_from: int | None = None  # how many moves may be posted, while later ones are held back
    undos: int = 0  # how often a held move was undone, by which tabs tell whose held moves are the latest

    @classmethod
    def new(cls, secret: str) -> "Membership":
        return cls(secret, new_id())

    def for_rematch(self) -> "Membership":
        return self.new(derived("rematch", self.secret)[: 2 * SECRET_BYTES])

    def own_seats(self) -> set[int]:
        return {seat for seat, claim in self.claims.items() if claim.device == self.device}

    def is_taken(self, seat: int) -> bool:
        return seat in self.claims and bool(self.claims[seat].device)

    def taking(self, seat: int, now: int) -> "Membership":
        taken_over = {**self.taken_over, seat: self.claims[seat]} if seat in self.claims else self.taken_over
        return self._claiming(seat, self.device, now)._replace(taken_over=taken_over)

    def leaving(self, seat: int, now: int) -> "Membership":
        """A seat goes back to whoever had it before, in case it was taken by mistake."""
        holder = self.taken_over[seat].device if seat in self.taken_over else ""
        return self._claiming(seat, "" if holder == self.device else holder, now)

    def _claiming(self, seat: int, device: str, now: int) -> "Membership":
        number = min(self.claims[seat].number + 1, LARGEST_NUMBER) if seat in self.claims else 1
        return self._replace(claims={**self.claims, seat: Claim(number, now, device)})

    def posted_moves(self, match: Match) -> int:
        """How many of the match's moves other devices may have seen."""
        return match.moves_made if self.held_from is None else self.held_from

    def holding_back(self, match: Match, held_from: int | None) -> "Membership":
        """Hold back the moves after so many, if they reveal nothing and the turn is still this device's.

        A draw is a frame of chance, so the frames after them must all be those of the seat to move.
        """
        if held_from is not None:
            seat, actors = match.to_move, {frame.actor for frame in match.frames if frame.moves > held_from}
            if seat is None or actors != {seat} or seat not in self.own_seats() or match.seats[seat].is_bot:
                held_from = None
        return self._replace(held_from=held_from)

    def timing(self, match: Match, since: int, now: int) -> "Membership":
        """With each person's choice after so many moves noted as made now."""
        made = {
            seat: Moved(moves, now)
            for seat, moves in last_choices(match).items()
            if moves > since and not match.seats[seat].is_bot
        }
        return self._replace(moved={**self.moved, **made})

    def digest(self, code: str) -> str:
        """A hash that changes whenever this device's post may have."""
        state = [code, rows_to_json(self.claims), self.has_rematch, self.held_from]
        return derived("state", plain_json.write(state))[:16]

    def to_json(self) -> dict[str, Any]:
        rows = {name: rows_to_json(getattr(self, name)) for name in ("claims", "moved", "taken_over")}
        return {"version": VERSION, **self._asdict(), **rows}

    @classmethod
    def from_json(cls, data: Any, seats: int) -> "Membership":
        """Raises KeyError, TypeError or ValueError if it is ill formed."""
        if not re.fullmatch("[0-9a-f]{32}/[0-9a-f]{12}", data["secret"] + "/" + data["device"]):
            raise ValueError("its secret or its device is ill formed")
        data = _migrated(data) if data["version"] == 1 else data
        counts = data["undos"], 0 if data["held_from"] is None else data["held_from"]
        if not all(type(count) is int and 0 <= count <= LARGEST_NUMBER for count in counts):
            raise ValueError("a count is ill formed")
        return cls(
            data["secret"],
            data["device"],
            rows_from_json(data["claims"], Claim, seats),
            rows_from_json(data["moved"], Moved, seats),
            data["has_rematch"] is True,
            str(data["delivered"]),
            data["is_watching"] is True,
            Setback(data["setback"]),
            rows_from_json(data["taken_over"], Claim, seats),
            data["held_from"],
            data["undos"],
        )


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    """Read version 1, whose claims ended with a name. What it delivered was of a kind that nothing reads."""
    claims = {name: [row[:4] for row in data[name]] for name in ("claims", "taken_over")}
    return data | claims | {"delivered": "", "held_from": None, "undos": 0}


def derived(purpose: str, text: str) -> str:
    return sha256(f"trinketry/1/{purpose}/{text}".encode()).hexdigest()


def last_choices(match: Match) -> dict[int, int]:
    """For each seat that has had a choice, how many moves had been made after its latest."""
    return {frame.actor: frame.moves for frame in match.frames if frame.had_choice}
