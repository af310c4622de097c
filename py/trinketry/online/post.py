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
from trinketry.engine.record import Record, Seat
from trinketry.online.membership import Membership
from trinketry.online.seats import (
    Ask,
    Claim,
    Claims,
    Moved,
    joined_claims,
    moved_from_json,
    moved_to_json,
    rows_from_json,
)
from trinketry.plain_json import LARGEST_NUMBER

VERSION = 2
MAX_BYTES = 2560  # the longest text that NIP-44 turns into at most 4,096 characters, which any relay takes

_decoded = lru_cache(maxsize=64)(codec.decode)


class BadPostError(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        super().__init__("posted by a newer version" if newer else "not a post")
        self.newer = newer


class Post(NamedTuple):
    record: Record
    claims: Claims = frozenset()
    has_rematch: bool = False
    moved: Mapping[int, Moved] = {}
    sent: int = 0  # by the same clock as `moved`
    asks: frozenset[Ask] = frozenset()  # on a relay, only its signer's

    @classmethod
    def of(cls, code: str, member: Membership) -> "Post":
        """Return a save's post, which leaves out the moves that are held back."""
        record, asks = _first_moves(code, member.held_from), frozenset(filter(None, [member.own_ask]))
        return cls(record, member.claims, member.has_rematch, member.moved, asks=asks)

    @classmethod
    def from_text(cls, text: str, box: Box, signer: str) -> "Post":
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
            moved = moved_from_json(data["moved"], seats)
            asks = frozenset(
                a for a in rows_from_json(data["asks"], Ask, seats) if a.chain and a.person == signer
            )
            sent = min(max(int(data["sent"]), 0), LARGEST_NUMBER)
            return cls(record, claims, data["rematch"] is True, moved, sent, asks)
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
                "claims": sorted(self.claims),
                "asks": sorted(self.asks),
                "rematch": self.has_rematch,
                "moved": moved_to_json(self.moved),
                "sent": now,
            },
            separators=(",", ":"),
            ensure_ascii=False,
        )

    def own_parts(self, member: Membership) -> "tuple[Post, Post] | None":
        """Return what this device must keep on every relay: its own moves, and what needs its signature.

        That is its claims or its ask, and each change of hands, which friends take only from known players.
        """
        own = member.own_seats()
        if not (own or self.asks):
            return None
        claims = {member.holders[seat]._replace(consent=0) for seat in own}
        claims |= {claim for claim in member.holders.values() if own and claim.consent and claim.number > 1}
        moves = max((self.moved[seat].moves for seat in own if seat in self.moved), default=0)
        blank = replace(self.record.unamended(), seats=(Seat(),) * len(self.record.seats))
        signed = Post(replace(blank, moves=()), frozenset(claims), asks=self.asks)
        return Post(replace(blank, moves=blank.moves[:moves])), signed

    def joined(self, other: "Post") -> "Post":
        """Merge two posts, leaving out their times."""
        return Post(
            standing([self.record, other.record]),
            joined_claims(self.claims | other.claims),
            self.has_rematch or other.has_rematch,
            asks=self.asks | other.asks,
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
