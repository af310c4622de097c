"""The rows of which a club is made, and their text: a letter, the fields in base64, and any signature."""

import re
import struct
from binascii import a2b_base64, b2a_base64
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple, assert_never

from trinketry.engine.public_key import sign
from trinketry.engine.record import is_name, normalized_name
from trinketry.games import GAMES
from trinketry.online import signature
from trinketry.online.signature import Signer

DAY = 24 * 3600
TABLE_LIFE, DAILY_LIFE = 14 * DAY, 2 * DAY  # after which their rows are dropped
MOST_SKEW = 2 * DAY  # by which such a row may be dated ahead
LAST_TIME, MOST_COUNT = 2**32 - 1, 2**16 - 1

REF_DIGITS = 12  # a seat names its person by the start of their id
GUEST, BOT = "0" * REF_DIGITS, "0" * (REF_DIGITS - 1) + "1"
NO_GAME = "0" * 12


class Member(NamedTuple):
    by: str  # in every row that has it, the public id of the person who signs the row
    joined: int
    time: int
    link: str  # the `tag` of the link that they last used
    has_left: bool
    name: str


class Opening(NamedTuple):
    """A table that a member has opened. Its secret follows from the club's and from `id`."""

    by: str
    id: str
    time: int
    link: str
    game: str
    box: int  # the number of a built-in box
    players: int
    after: str = NO_GAME  # the id of the game whose players it takes on
    invited: tuple[str, ...] = ()  # by seat; with none, it is for anyone


class Start(NamedTuple):
    """A table has no seat left."""

    id: str
    time: int  # its opening's


class DailyScore(NamedTuple):
    by: str
    time: int
    day: int  # as `date.toordinal` gives it
    game: str
    score: int
    is_helped: bool


class Finish(NamedTuple):
    person: str  # a ref, GUEST or BOT
    score: int
    place: int  # from 1
    has_resigned: bool = False


class ClubResult(NamedTuple):
    by: str  # empty for a club's table, whose players all make the same row
    id: str
    time: int
    game: str
    moves: int
    revision: int  # goes up when a player corrects the ending
    ending: int  # a digest of the moves
    seats: tuple[Finish, ...]


class Withdrawal(NamedTuple):
    by: str
    id: str
    time: int


class Identity(NamedTuple):
    """A member's statement of whether two members are one person. The newcomer's own is the claim."""

    by: str
    newcomer: str  # these two are refs
    former: str
    time: int
    is_same: bool


class Course(IntEnum):
    REPLACES = 0  # the member has made a new link
    FOLLOWS = 1  # they have opened a new one
    STAYS = 2  # they keep this one, though another member has replaced it


class LinkChoice(NamedTuple):
    """What a member has done about one of the club's links. It says nothing of any other link."""

    by: str
    time: int
    link: str  # its `tag`
    course: Course


Entry = LinkChoice | Member | Opening | Start | DailyScore | ClubResult | Withdrawal | Identity

_MEMBER, _OPENING = struct.Struct(">32sII4s?"), struct.Struct(">32s6sI4sBBB6s")
_START, _WITHDRAWAL = struct.Struct(">6sI"), struct.Struct(">32s6sI")
_DAILY, _RESULT = struct.Struct(">32sIIBH?"), struct.Struct(">6sIBHHI")
_FINISH, _REF = struct.Struct(">6sHB"), struct.Struct("6s")
_IDENTITY, _LINK_CHOICE = struct.Struct(">32s6s6sI?"), struct.Struct(">32sI4sB")
_RESIGNED = 128  # added to a place
_ROW = re.compile(r"([a-z])([A-Za-z0-9+/]{1,320})(\.[A-Za-z0-9+/]{86})?")
_GAME_NAMES = {game.number: name for name, game in GAMES.items()}


class BadRowError(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        super().__init__("written by a newer version" if newer else "not a row")
        self.newer = newer


class Row(NamedTuple):
    text: str
    entry: Entry

    @property
    def key(self) -> str:
        """What the row is about. A club keeps one row for each key."""
        match entry := self.entry:
            case ClubResult():
                return result_key(entry.id)
            case Member():
                return member_key(entry.by)
            case Opening():
                return f"o{entry.id}{entry.by}"
            case Start():
                return f"s{entry.id}"
            case DailyScore():
                return f"d{entry.day}{entry.game}{entry.by}"
            case Withdrawal():
                return f"w{entry.id}{entry.by}"
            case Identity():
                return f"i{entry.newcomer}{entry.former}{entry.by}"
            case LinkChoice():
                return choice_key(entry.link, entry.by)
        assert_never(entry)

    def beats(self, other: "Row") -> bool:
        """Whether this row stands in place of another with its key. The order is total."""
        return (self._rank(), self.text) > (other._rank(), other.text)

    def _rank(self) -> tuple[int, ...]:
        entry = self.entry
        if isinstance(entry, ClubResult):
            return bool(entry.by), entry.moves, entry.revision, -entry.time
        return (entry.time if isinstance(entry, Member | Start | Identity | LinkChoice) else -entry.time,)

    @property
    def signer(self) -> str:
        """The id of whoever must sign the row, if anyone must."""
        return "" if isinstance(self.entry, Start) else self.entry.by

    @property
    def is_history(self) -> bool:
        return isinstance(self.entry, (ClubResult, Withdrawal))

    def is_current(self, now: int) -> bool:
        """Whether the row is still kept. Only tables and daily results expire."""
        entry = self.entry
        if isinstance(entry, LinkChoice):  # nobody could answer one from the far future
            return entry.time - now <= MOST_SKEW
        if not isinstance(entry, Opening | Start | DailyScore):
            return True
        return -MOST_SKEW <= now - entry.time < (DAILY_LIFE if isinstance(entry, DailyScore) else TABLE_LIFE)


def ref(person: str) -> str:
    return person[:REF_DIGITS]


def member_key(person: str) -> str:
    return f"m{person}"


def choice_key(tag: str, person: str) -> str:
    return f"l{tag}{person}"


def result_key(game_id: str) -> str:
    return f"r{game_id}"


def is_history_key(key: str) -> bool:
    return key.startswith(("r", "w"))


def written(entry: Entry) -> Row:
    """Return an entry's row, with no signature."""
    match entry:
        case Member():
            letter, data = "m", _packed(_MEMBER, *entry[:5]) + entry.name.encode()
        case Opening():
            head = _packed(_OPENING, *entry[:4], GAMES[entry.game].number, *entry[5:8])
            letter, data = "o", head + bytes.fromhex("".join(entry.invited))
        case Start():
            letter, data = "s", _packed(_START, *entry)
        case DailyScore():
            letter, data = "d", _packed(_DAILY, *entry[:3], GAMES[entry.game].number, *entry[4:])
        case ClubResult():
            head = _packed(_RESULT, entry.id, entry.time, GAMES[entry.game].number, *entry[4:7])
            seats = b"".join(
                _packed(_FINISH, s.person, s.score, s.place + _RESIGNED * s.has_resigned) for s in entry.seats
            )
            letter, data = "e" if entry.by else "r", bytes.fromhex(entry.by) + head + seats
        case Withdrawal():
            letter, data = "w", _packed(_WITHDRAWAL, *entry)
        case Identity():
            letter, data = "i", _packed(_IDENTITY, *entry)
        case LinkChoice():
            letter, data = "l", _packed(_LINK_CHOICE, *entry)
        case _:
            assert_never(entry)
    return Row(letter + _encoded(data), entry)


def parsed(text: str) -> Row:
    """Read a row. Its signature is not checked. Raises BadRowError."""
    if not (found := _ROW.fullmatch(text)):
        raise BadRowError
    try:
        row = Row(text, _entry(found[1], _decoded(found[2])))
    except BadRowError:
        raise
    except (ValueError, struct.error):
        raise BadRowError from None
    if bool(found[3]) != bool(row.signer):
        raise BadRowError
    return row


def signed(row: Row, key: bytes, club_id: str) -> Row:
    """Add a person's signature. It holds in this club alone, under any of its links."""
    mark = sign(key, signature.event_id(row.signer, f"club/{club_id}", row.text))
    return row._replace(text=f"{row.text}.{_encoded(mark)}")


@lru_cache(maxsize=256)  # every relay may send the same outdated row
def is_authentic(row: Row, cipher: Signer, club_id: str) -> bool:
    """Whether a row's signature, if it has one, is right. The cipher is many times quicker than Python."""
    body, _dot, mark = row.text.partition(".")
    message = row.signer + _decoded(mark).hex() + body
    return not mark or bool(signature.checked(cipher, f"club/{club_id}", message)[0])


def _entry(letter: str, data: bytes) -> Entry:
    match letter:
        case "r":
            return _result("", data)
        case "e":
            return _result(data[:32].hex(), data[32:])
        case "m":
            name = data[_MEMBER.size :].decode()
            if not (is_name(name) and normalized_name(name)):
                raise BadRowError
            return Member._make([*_unpacked(_MEMBER, data[: _MEMBER.size]), name])
        case "o":
            by, game_id, time, link, number, box, players, after = _unpacked(_OPENING, data[: _OPENING.size])
            invited = tuple(person.hex() for (person,) in _REF.iter_unpack(data[_OPENING.size :]))
            if players not in GAMES[game := _game(number)].players or len(invited) > players:
                raise BadRowError
            return Opening(by, game_id, time, link, game, box, players, after, invited)
        case "s":
            return Start(*_unpacked(_START, data))
        case "d":
            by, time, day, number, score, is_helped = _unpacked(_DAILY, data)
            return DailyScore(by, time, day, _game(number), score, is_helped)
        case "w":
            return Withdrawal(*_unpacked(_WITHDRAWAL, data))
        case "i":
            return Identity(*_unpacked(_IDENTITY, data))
        case "l":
            by, time, link, course = _unpacked(_LINK_CHOICE, data)
            return LinkChoice(by, time, link, Course(course))
    raise BadRowError(newer=True)


def _result(by: str, data: bytes) -> ClubResult:
    game_id, time, number, moves, revision, ending = _RESULT.unpack_from(data)
    seats = tuple(
        Finish(p.hex(), score, place % _RESIGNED, place >= _RESIGNED)
        for p, score, place in _FINISH.iter_unpack(data[_RESULT.size :])
    )
    game, people = _game(number), [seat.person for seat in seats if seat.person not in (GUEST, BOT)]
    has_places = all(1 <= seat.place <= len(seats) for seat in seats)
    if not (len(seats) in GAMES[game].players and has_places and len(set(people)) == len(people)):
        raise BadRowError
    return ClubResult(by, game_id.hex(), time, game, moves, revision, ending, seats)


def _game(number: int) -> str:
    if number not in _GAME_NAMES:
        raise BadRowError(newer=True)
    return _GAME_NAMES[number]


def _packed(layout: struct.Struct, *fields: object) -> bytes:
    return layout.pack(*(bytes.fromhex(field) if isinstance(field, str) else field for field in fields))


def _unpacked(layout: struct.Struct, data: bytes) -> list[Any]:
    return [field.hex() if isinstance(field, bytes) else field for field in layout.unpack(data)]


def _encoded(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return a2b_base64(text + "=" * (-len(text) % 4))
