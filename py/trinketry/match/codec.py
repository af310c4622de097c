"""A record as the bytes inside a code. docs/formats.md gives the layout."""

from dataclasses import replace
from typing import NamedTuple

from trinketry.games import EDITIONS
from trinketry.games.protocol import Game, Orders
from trinketry.match import link
from trinketry.match.errors import BadLink
from trinketry.match.record import (
    ID_BYTES,
    MAX_MOVES,
    SEAT_KINDS,
    SECRET_BYTES,
    Purpose,
    Record,
    Seat,
    Setting,
    Stamps,
)

_PURPOSE_BITS = 0b011
_BY_LINK_BIT = 0b100
_ORDERS_SECTION = 1
_STAMPS_SECTION = 16
_SECRET_SECTION = 17
_SEATS_A_SETTING = 16  # a stamp's first byte holds both
_FIRST_VITAL_SECTION = 128  # a reader may skip an unknown section below this, and no other


class Contents(NamedTuple):
    record: Record
    secret: str  # an online table's, if the code is an invitation


def encode(record: Record, secret: str = "") -> str:
    game = record.game
    data = bytearray([game.number, game.edition, record.purpose | _BY_LINK_BIT * record.by_link])
    data += bytes.fromhex(record.id) + _varint(record.seed)
    data += bytes(values.index(record.options[name]) for name, values in game.options.items())
    data.append(len(record.seats))
    for seat in record.seats:
        data += bytes([SEAT_KINDS.index(seat.kind)]) + _block(seat.name.encode())
    number = 0
    for move in reversed(record.moves):
        number = number * len(game.moves) + move
    data += _varint(record.amendments) + _varint(len(record.moves))
    data += _block(number.to_bytes((number.bit_length() + 7) // 8, "big"))
    for owner, orders in sorted(record.orders.items()):
        data += bytes([_ORDERS_SECTION]) + _block(bytes([owner, *orders]))
    if record.stamps != _implied_stamps(record):
        stamps = (
            bytes([setting * _SEATS_A_SETTING + seat]) + _varint(stamp)
            for (setting, seat), stamp in sorted(record.stamps.items())
        )
        data += bytes([_STAMPS_SECTION]) + _block(b"".join(stamps))
    if secret:
        data += bytes([_SECRET_SECTION]) + _block(bytes.fromhex(secret))
    return link.wrap(bytes(data))


def decode(text: str) -> Record:
    """The record in a code, link or message. Its moves are not yet checked against the rules."""
    return read(text).record


def read(text: str) -> Contents:
    reader = _Reader(link.unwrap(link.find(text)))
    try:
        return _read_record(reader)
    except BadLink:
        raise
    except ValueError as error:
        raise BadLink("nonsense", str(error)) from None


def _implied_stamps(record: Record) -> Stamps:
    """What a code with no stamps means. The first release wrote none, only the count of amendments.

    Each seat's orders account for one amendment, and any of the others may have been to the seats.
    """
    others = max(record.amendments - len(record.orders), 0)
    stamps = {key: others for key in record.settings() if others and key[0] != Setting.ORDERS}
    return stamps | {(Setting.ORDERS, seat): others + 1 for seat in record.orders if seat < len(record.seats)}


def _varint(number: int) -> bytes:
    data = bytearray()
    while number > 0x7F:
        data.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*data, number])


def _block(data: bytes) -> bytes:
    return _varint(len(data)) + data


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, count: int) -> bytes:
        if count > len(self.rest):
            raise ValueError("it ends too soon")
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def byte(self) -> int:
        return self.take(1)[0]

    def varint(self) -> int:
        number = 0
        for shift in range(0, 70, 7):
            byte = self.byte()
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise ValueError("a number in it is too long")

    def block(self) -> bytes:
        return self.take(self.varint())

    def one_of(self, values: tuple[str, ...]) -> str:
        index = self.byte()
        if index >= len(values):
            raise BadLink("newer")
        return values[index]


def _read_record(reader: _Reader) -> Contents:
    number, edition, flags = reader.take(3)
    game = next((game for game in EDITIONS if (game.number, game.edition) == (number, edition)), None)
    if game is None or flags & ~_BY_LINK_BIT > max(Purpose):
        raise BadLink("newer")
    record = Record(
        game=game,
        purpose=Purpose(flags & _PURPOSE_BITS),
        by_link=bool(flags & _BY_LINK_BIT),
        id=reader.take(ID_BYTES).hex(),
        seed=reader.varint(),
        options={name: reader.one_of(values) for name, values in game.options.items()},
        seats=tuple(Seat(reader.one_of(SEAT_KINDS), reader.block().decode()) for _ in range(reader.byte())),
        amendments=reader.varint(),
        moves=_read_moves(reader, game),
    )
    return _with_sections(record, reader)


def _read_moves(reader: _Reader, game: Game) -> tuple[int, ...]:
    count = reader.varint()
    if count > MAX_MOVES:
        raise BadLink("too many moves")
    number = int.from_bytes(reader.block(), "big")
    moves = []
    for _ in range(count):
        number, move = divmod(number, len(game.moves))
        moves.append(move)
    if number:
        raise ValueError("it has more moves than it says")
    return tuple(moves)


def _with_sections(record: Record, reader: _Reader) -> Contents:
    orders: dict[int, Orders] = {}
    stamps, secret = None, ""
    while reader.rest:
        tag, section = reader.byte(), _Reader(reader.block())
        if tag >= _FIRST_VITAL_SECTION:
            raise BadLink("newer")
        if tag == _ORDERS_SECTION:
            owner = section.byte()
            orders[owner] = tuple(section.rest)
        elif tag == _STAMPS_SECTION:
            stamps = _read_stamps(section, record)
        elif tag == _SECRET_SECTION and len(section.rest) == SECRET_BYTES:
            secret = section.rest.hex()
    record = replace(record, orders=orders)
    return Contents(replace(record, stamps=_implied_stamps(record) if stamps is None else stamps), secret)


def _read_stamps(reader: _Reader, record: Record) -> Stamps | None:
    """None if they are ill formed: the first release opens such a code, so every later one must."""
    known = {setting * _SEATS_A_SETTING + seat: (setting, seat) for setting, seat in record.settings()}
    stamps = {}
    try:
        while reader.rest:
            key, stamp = known.get(reader.byte()), reader.varint()
            if key and stamp:
                stamps[key] = stamp
    except ValueError:
        return None
    return stamps
