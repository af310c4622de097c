"""A post: all that one device tells the others of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trinketry import plain_json
from trinketry.engine import codec
from trinketry.engine.box import Box
from trinketry.engine.errors import BadLink
from trinketry.engine.merge import standing
from trinketry.engine.record import PERSON, Record, Seat
from trinketry.online.membership import Membership
from trinketry.online.overflow import Page, Pages, split, whole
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
    ended: int = 0  # as in `Membership`. It is passed on unchanged, so that all players date a result alike.
    has_pages: bool = False

    @classmethod
    def of(cls, code: str, member: Membership) -> "Post":
        """Return a save's post, which leaves out the moves that are held back."""
        record, asks = _first_moves(code, member.held_from), frozenset(filter(None, [member.own_ask]))
        return cls(record, member.claims, member.has_rematch, member.moved, asks=asks, ended=member.ended)

    @classmethod
    def from_text(cls, text: str, box: Box, signer: str, pages: Pages) -> "Post":
        """Read a post at a table with this box. Its moves and its claims' signatures are not yet checked.

        Raises BadPostError or MissingPageError.
        """
        data = plain_json.read(text)
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version != VERSION:
            raise BadPostError(newer=type(version) is int and version > VERSION)
        try:
            data = whole(data, pages)
            if not isinstance(data["names"], list):
                raise TypeError
            code = data["code"] if box.is_built_in else codec.with_box(data["code"], box.packed)
            record = _named(_decoded(code), data["names"])
            seats = len(record.seats)
            claims = rows_from_json(data["claims"], Claim, seats)
            moved = moved_from_json(data["moved"], seats)
            asks = frozenset(a for a in rows_from_json(data["asks"], Ask, seats) if a.person == signer)
            sent, ended = (
                min(max(int(time), 0), LARGEST_NUMBER) for time in (data["sent"], data.get("ended", 0))
            )
            return cls(
                record, claims, data["rematch"] is True, moved, sent, asks, ended, data["earlier"] != ""
            )
        except BadLink as error:
            raise BadPostError(newer=error.reason == "newer") from None
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            raise BadPostError from None

    def to_texts(self, now: int) -> tuple[str, list[Page]]:
        """Write the post's JSON, and any pages that it needs.

        The box is left out, since the invitation has it. Names are shorter unescaped than inside the code.
        """
        record, box = self.record, self.record.game.box
        code = codec.encode(_named(record, [""] * len(record.seats)))
        fields = {
            "version": VERSION,
            "code": code if box.is_built_in else codec.without_box(code, box.packed),
            "names": [seat.name for seat in record.seats],
            "claims": sorted(self.claims, key=lambda claim: (claim.time, claim)),
            "asks": sorted(self.asks),
            "rematch": self.has_rematch,
            "moved": moved_to_json(self.moved),
            "sent": now,
        }
        return split(fields | {"ended": self.ended} if self.ended else fields)

    def own_parts(self, member: Membership) -> "tuple[Post, Post] | None":
        """Return what this device must keep on every relay: its moves and consents, and what it must sign.

        That is its ask or its claims. With consent, one that replaces another answers for the former key.
        """
        own = member.own_seats()
        if not (own or self.asks):
            return None
        claims = {c if c.number > 1 else c.without_consent() for s, c in member.holders.items() if s in own}
        moves = max((self.moved[seat].moves for seat in own if seat in self.moved), default=0)
        blank = replace(self.record.unamended(), seats=(Seat(),) * len(self.record.seats))
        signed = Post(replace(blank, moves=()), frozenset(claims), asks=self.asks)
        given = frozenset(claim for claim in member.holders.values() if claim.giver in member.own)
        return Post(replace(blank, moves=blank.moves[:moves]), given), signed

    def joined(self, *others: "Post") -> "Post":
        """Merge posts, leaving out their times."""
        posts = self, *others
        return Post(
            standing([post.record for post in posts]),
            joined_claims(self.claims.union(*(post.claims for post in others))),
            any(post.has_rematch for post in posts),
            asks=self.asks.union(*(post.asks for post in others)),
        )

    def covers(self, other: "Post") -> bool:
        """Whether the other has nothing to add."""
        ours, theirs = self.record, other.record
        if len(theirs.moves) > len(ours.moves) or other.has_rematch > self.has_rematch:
            return False
        if not (other.asks <= self.asks and _gist(other.claims) <= _gist(self.claims)):
            return False
        if ours.continues(theirs) and _has_no_other_settings(theirs, ours):  # as nearly always
            return True
        return standing([ours, theirs]) == standing([ours])


def _has_no_other_settings(record: Record, ours: Record) -> bool:
    """Whether each of a record's settings is older than ours, or the same as ours, or was never made."""
    settings, unset = ours.settings(), (None, "", PERSON)
    return (
        record.amendments <= ours.amendments
        and all(stamp <= ours.stamps.get(key, 0) for key, stamp in record.stamps.items())
        and all(
            value == settings[key]
            or (value in unset and key not in record.stamps)
            or record.stamps.get(key, 0) < ours.stamps.get(key, 0)
            for key, value in record.settings().items()
        )
    )


@lru_cache(maxsize=64)
def _gist(claims: Claims) -> frozenset[tuple[object, bool]]:
    """Return what some claims tell, leaving out who gave each consent, since one is enough."""
    return frozenset((c.terms, is_agreed) for c in claims for is_agreed in (False, bool(c.giver)))


@lru_cache(maxsize=64)
def _first_moves(code: str, count: int | None) -> Record:
    record = _decoded(code)
    return record if count is None else replace(record, moves=record.moves[:count])


def _named(record: Record, names: Sequence[str]) -> Record:
    seats = tuple(seat._replace(name=name) for seat, name in zip(record.seats, names, strict=True))
    return replace(record, seats=seats)
