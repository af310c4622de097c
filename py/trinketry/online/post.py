"""A post: all that one device knows of a table."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from trinketry import plain_json
from trinketry.match import codec
from trinketry.match.errors import BadLink
from trinketry.match.merge import standing
from trinketry.match.record import Record
from trinketry.online.membership import Membership
from trinketry.online.seats import LARGEST_NUMBER, Claim, Moved, joined_claims, rows_from_json, rows_to_json

VERSION = 1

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
        return cls(_decoded(code), member.claims, member.has_rematch, member.moved)

    @classmethod
    def from_text(cls, text: str) -> "Post":
        """Its moves are not yet checked against the rules."""
        data = plain_json.read(text)
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version != VERSION:
            raise BadPostError(newer=type(version) is int and version > VERSION)
        try:
            record = _decoded(data["code"])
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
        """Names are not escaped, since a relay may take only 4,096 characters."""
        return json.dumps(
            {
                "version": VERSION,
                "code": codec.encode(self.record),
                "claims": rows_to_json(self.claims),
                "rematch": self.has_rematch,
                "moved": rows_to_json(self.moved),
                "sent": now,
            },
            separators=(",", ":"),
            ensure_ascii=False,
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
