"""A post: all that one device tells the others of a table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trinketry import plain_json
from trinketry.engine import codec
from trinketry.engine.box import Box
from trinketry.engine.errors import BadLink
from trinketry.engine.merge import standing
from trinketry.engine.record import Record
from trinketry.online.membership import Membership
from trinketry.online.seats import LARGEST_NUMBER, Claim, Moved, joined_claims, rows_from_json, rows_to_json

VERSION = 2
MAX_BYTES = 2560  # the longest text that NIP-44 turns into at most 4,096 characters, which any relay takes

_decoded = lru_cache(maxsize=64)(codec.decode)


class BadPostError(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        super().__init__("posted by a newer version" if newer else "not a post")
        self.newer = newer


class Post(NamedTuple):
    record: Record
    claims: Mapping[int, Claim] = {}
    has_rematch: bool = False
    moved: Mapping[int, Moved] = {}
    sent: int = 0  # by the same clock as `moved`

    @classmethod
    def of(cls, code: str, member: Membership) -> "Post":
        """A save's post, which leaves out the moves that are held back."""
        return cls(_first_moves(code, member.held_from), member.claims, member.has_rematch, member.moved)

    @classmethod
    def from_text(cls, text: str, box: Box) -> "Post":
        """Read a post at a table with this box. Its moves are not yet checked against the rules."""
        data = plain_json.read(text)
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version != VERSION:
            raise BadPostError(newer=type(version) is int and version > VERSION)
        try:
            if not isinstance(data["names"], list):
                raise TypeError
            code = data["code"] if box.is_built_in else codec.with_box(data["code"], box.packed)
            record = _named(_decoded(code), data["names"])
            seats = len(record.seats)
            claims = rows_from_json(data["claims"], Claim, seats)
            moved = rows_from_json(data["moved"], Moved, seats)
            sent = min(max(int(data["sent"]), 0), LARGEST_NUMBER)
            return cls(record, claims, data["rematch"] is True, moved, sent)
        except BadLink as error:
            raise BadPostError(newer=error.reason == "newer") from None
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            raise BadPostError from None

    def to_text(self, now: int) -> str:
        """Write the post's JSON, as briefly as `MAX_BYTES` needs.

        The box is left out, since the invitation has it. Names are shorter unescaped than inside the code.
        """
        record, box = self.record, self.record.game.box
        code = codec.encode(_named(record, [""] * len(record.seats)))
        return json.dumps(
            {
                "version": VERSION,
                "code": code if box.is_built_in else codec.without_box(code, box.packed),
                "names": [seat.name for seat in record.seats],
                "claims": rows_to_json(self.claims),
                "rematch": self.has_rematch,
                "moved": rows_to_json(self.moved),
                "sent": now,
            },
            separators=(",", ":"),
            ensure_ascii=False,
        )

    def own_part(self, device: str) -> "Post | None":
        """A device's claims, and the moves up to its last choice. None if it holds no seat."""
        claims = {seat: claim for seat, claim in self.claims.items() if claim.device == device}
        moves = max((self.moved[seat].moves for seat in claims if seat in self.moved), default=0)
        return (
            Post(replace(self.record.unamended(), moves=self.record.moves[:moves]), claims)
            if claims
            else None
        )

    def joined(self, other: "Post") -> "Post":
        """All that both hold, but for times."""
        return Post(
            standing([self.record, other.record]),
            joined_claims(self.claims, other.claims),
            self.has_rematch or other.has_rematch,
        )

    def covers(self, other: "Post") -> bool:
        """Whether the other has nothing to add."""
        return self.joined(other) == self.joined(self)


@lru_cache(maxsize=64)
def _first_moves(code: str, count: int | None) -> Record:
    record = _decoded(code)
    return record if count is None else replace(record, moves=record.moves[:count])


def _named(record: Record, names: Sequence[str]) -> Record:
    seats = tuple(seat._replace(name=name) for seat, name in zip(record.seats, names, strict=True))
    return replace(record, seats=seats)
