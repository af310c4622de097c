"""What a device keeps of an online table, beside the game's record."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from trinketry import plain_json
from trinketry.engine import seal
from trinketry.engine.match import Match
from trinketry.engine.record import MAKER_BYTES, SECRET_BYTES, Record, Setting, is_name, new_id
from trinketry.online import seats
from trinketry.online.seats import Ask, Claim, Claims, Moved
from trinketry.plain_json import LARGEST_NUMBER

VERSION = 2
MAX_ASKS = 10
_OPTIONAL = ("ended", "maker")  # stored only when they have a value


class Setback(StrEnum):
    """What another device's post has taken from this one. It is shown until the player has seen it."""

    NONE = ""
    BEATEN = "beaten"  # to a seat, by someone who took it first
    REFUSED = "refused"  # a seat that it asked for, by its holder
    REPLACED = "replaced"  # in its seat, with a player's consent
    DISPLACED = "displaced"  # its move is not in the game
    PLAYED_FOR = "played-for"  # a choice or orders that it did not make are in the game


class Membership(NamedTuple):
    secret: str  # from an invitation or a watch link; empty in a copy that follows no relay
    device: str
    claims: Claims = frozenset()
    asks: frozenset[Ask] = frozenset()
    declined: frozenset[Ask] = frozenset()  # on this device
    own: frozenset[str] = frozenset()  # the ids among the claims and asks whose keys are on this device
    names: Mapping[str, str] = {}  # by id, of those who have lost their seat to someone else
    retired: Mapping[str, int] = {}  # by id, the keys that are no longer heard, and the moves made by then
    moved: Mapping[int, Moved] = {}
    has_rematch: bool = False  # someone has gone on to the next table
    delivered: str = ""  # the `digest` of the latest state that a relay was known to hold
    is_watching: bool = False  # by choice
    has_news: bool = False  # an ending or a rematch has come while the table was out of view
    setback: Setback = Setback.NONE
    handovers: tuple[int, ...] = ()  # the seats that have changed hands, until the player has seen that
    held_from: int | None = None  # how many moves may be posted, while later ones are held back
    undos: int = 0  # how often a held move was undone, by which tabs tell whose held moves are the latest
    ended: int = 0  # when the last move was made, by the clock of the device that made it
    maker: str = ""  # the start of the id of whoever made the table, if that is known

    @classmethod
    def new(cls, secret: str, maker: str = "") -> "Membership":
        return cls(secret, new_id()).made_by(maker)

    def made_by(self, person: str) -> "Membership":
        """Name this person as the table's maker, if it has no maker and no claim yet."""
        return self if self.maker or self.claims else self._replace(maker=person[: 2 * MAKER_BYTES])

    def for_rematch(self) -> "Membership":
        return self.new(derived("rematch", self.secret)[: 2 * SECRET_BYTES])

    @property
    def is_invited(self) -> bool:
        """Whether this device has the invitation, and so the key to post."""
        return len(self.secret) == 2 * SECRET_BYTES

    @property
    def holders(self) -> Mapping[int, Claim]:
        return seats.holders(self.claims)

    def is_own(self, person: str) -> bool:
        return person in self.own or person == self.device

    def own_seats(self) -> set[int]:
        return {seat for seat, c in self.holders.items() if self.is_own(c.person) and not c.is_reservation}

    def is_taken(self, seat: int) -> bool:
        return seat in seats.taken(self.claims)

    def reserved_for(self, seat: int) -> str:
        """Return the id of the person for whom a rematch keeps this seat, or "" if it is not kept."""
        return claim.person if (claim := self.holders.get(seat)) and claim.is_reservation else ""

    def may_take(self, seat: int) -> bool:
        """Whether this device needs nobody's consent to take a free seat."""
        return self.reserved_for(seat) in ("", *self.own)

    @property
    def has_begun(self) -> bool:
        """Whether someone has moved at this table, or been let in by another player."""
        return bool(self.moved) or any(c.consent and c.giver != c.person for c in self.claims)

    @property
    def signer(self) -> str:
        """The id under which this device posts. It is empty if it has never sat down or asked to."""
        if ask := self.own_ask:
            return ask.person
        own = (claim for claim in self.claims if self.is_own(claim.person) and not claim.is_reservation)
        best = min(own, key=lambda c: (c != self.holders.get(c.seat), not c.giver, c.rank()), default=None)
        return best.person if best else ""

    def next_number(self, seat: int) -> int:
        return min(self.holders[seat].number + 1, LARGEST_NUMBER) if seat in self.holders else 1

    def next_time(self, now: int) -> int:
        """Return a time for a new claim or ask that is later than all known ones, whatever the clocks say."""
        rows: list[Claim | Ask] = [*self.claims, *self.asks]
        return min(max([now, *(row.time + 1 for row in rows)]), LARGEST_NUMBER)

    def with_rows(self, claims: Iterable[Claim] = (), asks: Iterable[Ask] = ()) -> "Membership":
        """Merge claims and asks. Of a person's asks the latest is kept, until its seat changes hands."""
        merged = self._replace(claims=seats.joined_claims([*self.claims, *claims]))
        live = [ask for ask in {*self.asks, *asks} if ask.number >= merged.next_number(ask.seat)]
        live.sort(key=lambda ask: (ask.person in self.own, ask.time, ask))
        latest = {ask.person: ask for ask in live}
        kept = frozenset([ask for ask in live if ask == latest[ask.person]][-MAX_ASKS:])
        retired = {
            key: moves for key, moves in self.retired.items() if key not in seats.seated(merged.claims)
        }
        return merged._replace(asks=kept, declined=self.declined & kept, retired=retired)

    @property
    def own_ask(self) -> Ask | None:
        own = (ask for ask in self.asks if ask.person in self.own and not self.own_seats())
        return max(own, key=lambda ask: ask.time, default=None) if self.asks else None

    def questions(self) -> list[Ask]:
        """Return the asks that this device's player may answer, and has not."""
        asks = self.asks - self.declined if self.own_seats() else ()
        return sorted(a for a in asks if a.number == self.next_number(a.seat) and a.person not in self.own)

    def fits(self, ours: Record, theirs: Record, claims: Claims = frozenset()) -> bool:
        """Whether another copy of the game seals its new choices with chains that claims have committed to.

        Until the seats are filled anything fits, since the game may have begun by link on other keys.
        """
        if not all(map(self.is_taken, ours.people())):
            return True
        chains = {(value.seat, value.commitment) for value in ours.revealed}
        chains |= {(claim.seat, claim.chain) for claim in self.claims | claims}
        unsigned = {seat for seat, claim in self.holders.items() if claim.is_unsigned}
        return seal.uncommitted(theirs, chains) <= unsigned and theirs.keyless <= ours.keyless

    def fits_link(self, ours: Record, theirs: Record) -> bool:
        """Whether a copy from an unsigned link `fits`, changes no seat, and adds no retired key's move."""
        seating = (
            key for key in theirs.stamps if key[0] not in (Setting.NAME, Setting.ORDERS, Setting.PLEDGE)
        )
        is_reseated = any(theirs.stamps[key] > ours.stamps.get(key, 0) for key in seating)
        retired = {c.chain for c in self.claims if c.person in self.retired}
        is_late = any(s.commitment in retired and ours.stirs.get(n) != s for n, s in theirs.stirs.items())
        return self.fits(ours, theirs) and not is_late and not (is_reseated and self.has_begun)

    def posted_moves(self, match: Match) -> int:
        """Return how many of the match's moves other devices may have seen."""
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
        """Return it with each person's choice after so many moves noted as made now."""
        made = {
            seat: Moved(moves, now)
            for seat, moves in last_choices(match).items()
            if moves > since and not match.seats[seat].is_bot
        }
        return self._replace(moved={**self.moved, **made})

    def digest(self, code: str) -> str:
        """Return a hash that changes whenever this device's post may have."""
        return _digest(code, self.claims, self.own_ask, self.has_rematch, self.held_from)

    def to_json(self) -> dict[str, Any]:
        sets = {name: sorted(getattr(self, name)) for name in ("claims", "asks", "declined", "own")}
        fields = {name: value for name, value in self._asdict().items() if value or name not in _OPTIONAL}
        return {"version": VERSION, **fields, **sets, "moved": seats.moved_to_json(self.moved)}

    @classmethod
    def from_json(cls, data: Any, count: int) -> "Membership":
        """Parse it for a table of `count` seats. Raises KeyError, TypeError or ValueError."""
        texts = "/".join((data["secret"], data["device"], data.get("maker", "")))
        if not re.fullmatch("([0-9a-f]{32}|[0-9a-f]{128}|)/[0-9a-f]{12}/([0-9a-f]{16}|)", texts):
            raise ValueError("its secret, its device or its maker is ill formed")
        data = _migrated(data) if data["version"] == 1 else data
        counts = (
            data["undos"],
            data.get("ended", 0),
            0 if data["held_from"] is None else data["held_from"],
            *data["retired"].values(),
        )
        if not all(type(number) is int and 0 <= number <= LARGEST_NUMBER for number in counts):
            raise ValueError("a count is ill formed")
        return cls(
            data["secret"],
            data["device"],
            seats.rows_from_json(data["claims"], Claim, count),
            seats.rows_from_json(data["asks"], Ask, count),
            seats.rows_from_json(data["declined"], Ask, count),
            frozenset(map(str, data["own"])),
            {person: name for person, name in data["names"].items() if is_name(name)},
            dict(data["retired"]),
            seats.moved_from_json(data["moved"], count),
            data["has_rematch"] is True,
            str(data["delivered"]),
            data["is_watching"] is True,
            data["has_news"] is True,
            Setback(data["setback"]),
            tuple(seat for seat in range(count) if seat in data["handovers"]),
            data["held_from"],
            data["undos"],
            data.get("ended", 0),
            data.get("maker", ""),
        )


@lru_cache(maxsize=64)  # it is asked for several times after every message
def _digest(code: str, claims: Claims, *rest: object) -> str:
    return derived("state", plain_json.write([code, sorted(claims), *rest]))[:16]


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    """Read version 1, whose claims named a device. What it delivered was of a kind that nothing reads."""
    claims = [
        [seat, number, time, _as_device(device), "", 0, "", _as_device(device) or "0" * 12, ""]
        for seat, number, time, device, _ in data["claims"]
    ]
    return Membership("", "").to_json() | data | {"claims": claims, "delivered": ""}


def _as_device(text: str) -> str:
    """Turn any text into a valid device id, since another client could call its device anything."""
    return text if re.fullmatch("([0-9a-f]{12})?", text) else derived("device", text)[:12]


def derived(purpose: str, text: str) -> str:
    return sha256(f"trinketry/1/{purpose}/{text}".encode()).hexdigest()


def last_choices(match: Match) -> dict[int, int]:
    """Return, for each seat that has had a choice, how many moves had been made after its latest."""
    return {frame.actor: frame.moves for frame in match.frames if frame.had_choice}
