"""A record as the bytes inside a code. docs/formats.md gives the layout."""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trinketry.engine import link, seal_codec
from trinketry.engine.box import Box
from trinketry.engine.errors import BadLink
from trinketry.engine.payload import Reader, block, pack_digits, unpack_digits, varint
from trinketry.engine.protocol import Game, Orders
from trinketry.engine.record import (
    ID_BYTES,
    MAKER_BYTES,
    MAX_MOVES,
    SEAT_KINDS,
    SECRET_BYTES,
    WATCH_BYTES,
    Purpose,
    Record,
    Seat,
    Setting,
    Stamps,
)
from trinketry.games import GAMES, MANIFESTS

_PURPOSE_BITS = 0b011
_BY_LINK_BIT = 0b100
_ORDERS_SECTION = 1
_STAMPS_SECTION = 16
_SECRET_SECTIONS = {SECRET_BYTES: 17, WATCH_BYTES: 18}  # by their length
_MAKER_SECTION = 19
_SEATS_A_SETTING = 16  # a stamp's first byte holds both
_FIRST_VITAL_SECTION = 128  # a reader may skip an unknown section below this, and no other
_BOX_SECTION = 128
_SEAL_SECTION = 129
_BUILT_IN_SECTION = 130
_BOX_ALONE = bytes([100, 1])  # in place of a game and its edition
CLUB_MARK = bytes([101])  # in place of a game, in a club's code
PAIRING_MARK = bytes([102])  # likewise, in the code that pairs two devices
_LAST_EDITION = 2


class Contents(NamedTuple):
    record: Record
    secret: str  # what opens an online table, if the code is an invitation or a watch link
    maker: str  # the start of the id of whoever made that table, if the code names them


def encode(record: Record, secret: str = "", maker: str = "") -> str:
    game = record.game
    data = bytearray(
        [game.number, game.edition(len(record.seats)), record.purpose | _BY_LINK_BIT * record.by_link]
    )
    data += bytes.fromhex(record.id) + varint(record.seed)
    data += bytes(values.index(record.options[name]) for name, values in game.options.items())
    data.append(len(record.seats))
    for seat in record.seats:
        data += bytes([SEAT_KINDS.index(seat.kind)]) + block(seat.name.encode())
    data += varint(record.amendments) + varint(len(record.moves))
    data += block(pack_digits(record.moves, len(game.moves)))
    for owner, orders in sorted(record.orders.items()):
        data += bytes([_ORDERS_SECTION]) + block(bytes([owner, *orders]))
    if record.stamps != _implied_stamps(record):
        stamps = (
            bytes([setting * _SEATS_A_SETTING + seat]) + varint(stamp)
            for (setting, seat), stamp in sorted(record.stamps.items())
        )
        data += bytes([_STAMPS_SECTION]) + block(b"".join(stamps))
    if record.stirs or record.keyless or record.pledges:
        data += bytes([_SEAL_SECTION]) + block(seal_codec.write(record))
    if game.box.number:
        data += bytes([_BUILT_IN_SECTION]) + block(varint(game.box.number))
    if not game.box.is_built_in:  # last but for the secret, as `without_box` expects
        data += _box_section(game.box.packed)
    if secret:
        data += bytes([_SECRET_SECTIONS[len(secret) // 2]]) + block(bytes.fromhex(secret))
    if secret and maker:
        data += bytes([_MAKER_SECTION]) + block(bytes.fromhex(maker))
    return link.wrap(bytes(data))


def decode(text: str) -> Record:
    """Return the record in a code, link or message. Its moves are not yet checked against the rules."""
    return read(text).record


def read(text: str) -> Contents:
    reader = Reader(link.unwrap(link.find(text)))
    try:
        return _read_record(reader)
    except BadLink:
        raise
    except ValueError as error:
        raise BadLink("nonsense", str(error)) from None


def encode_box(box: Box) -> str:
    return link.wrap(_BOX_ALONE + box.packed)


def decode_box(text: str) -> Box | None:
    """Return the box in a code that holds only a box, or None for any other code."""
    payload = link.unwrap(link.find(text))
    return _unpacked(payload.removeprefix(_BOX_ALONE)) if payload.startswith(_BOX_ALONE) else None


def is_club(code: str) -> bool:
    return link.unwrap(code).startswith(CLUB_MARK)


def is_pairing(code: str) -> bool:
    return link.unwrap(code).startswith(PAIRING_MARK)


def without_box(code: str, packed: bytes) -> str:
    """Remove the box's section from a code that has no secret, so that the box can be kept elsewhere."""
    return link.wrap(link.unwrap(code).removesuffix(_box_section(packed)))


def with_box(bare: str, packed: bytes) -> str:
    """Undo `without_box`."""
    return link.wrap(link.unwrap(bare) + _box_section(packed))


def _box_section(packed: bytes) -> bytes:
    return bytes([_BOX_SECTION]) + block(packed)


def _implied_stamps(record: Record) -> Stamps:
    """Return the stamps of a code that has no section for them.

    Each seat's orders account for one amendment, and any of the others may have been to the seats.
    The section is left out whenever it would say only this. That keeps links short, and gives a record
    one code: saves are compared by their codes, and a puzzle's id is the checksum of its code.
    """
    others = max(record.amendments - len(record.orders), 0)
    stamps = {key: others for key in record.settings() if others and key[0] < Setting.ORDERS}
    return stamps | {(Setting.ORDERS, seat): others + 1 for seat in record.orders if seat < len(record.seats)}


def _one_of(reader: Reader, values: tuple[str, ...]) -> str:
    index = reader.byte()
    if index >= len(values):
        raise BadLink("newer")
    return values[index]


def _read_record(reader: Reader) -> Contents:
    if reader.rest.startswith(_BOX_ALONE):
        raise BadLink("missing", "this link holds a box, and no game")
    if reader.rest.startswith((CLUB_MARK, PAIRING_MARK)):
        raise BadLink("missing", "this link is for a club or for pairing, and holds no game")
    number, edition, flags = reader.take(3)
    game = next((game for game in GAMES.values() if game.number == number), None)
    if game is None or not 1 <= edition <= _LAST_EDITION or flags & ~_BY_LINK_BIT > max(Purpose):
        raise BadLink("newer")
    record = Record(
        game=game,
        purpose=Purpose(flags & _PURPOSE_BITS),
        by_link=bool(flags & _BY_LINK_BIT),
        id=reader.take(ID_BYTES).hex(),
        seed=reader.varint(),
        options={name: _one_of(reader, values) for name, values in game.options.items()},
        seats=tuple(Seat(_one_of(reader, SEAT_KINDS), reader.block().decode()) for _ in range(reader.byte())),
        amendments=reader.varint(),
    )
    count = reader.varint()
    if count > MAX_MOVES:
        raise BadLink("too many moves")
    digits = reader.block()
    (record, secret, maker), seal = _with_sections(record, reader, edition)
    if record.game.edition(len(record.seats)) != edition:
        raise BadLink("newer") if edition > 1 else ValueError("edition 1 has no such table")
    moves = unpack_digits(digits, len(record.game.moves), count)
    if moves is None:
        raise ValueError("it has more moves than it says")
    record = replace(record, moves=tuple(moves))
    return Contents(record if seal is None else seal_codec.read(seal, record), secret, maker)


def _with_sections(record: Record, reader: Reader, edition: int) -> tuple[Contents, bytes | None]:
    """Read the sections. Returns what they hold, and the seal's data to read after the moves."""
    orders: dict[int, Orders] = {}
    game, stamps, secret, maker, seal = record.game, None, "", "", None
    while reader.rest:
        tag, section = reader.byte(), Reader(reader.block())
        if tag == _BOX_SECTION and edition > 1:
            game = _boxed(record.game, section.rest)
        elif tag == _BUILT_IN_SECTION and edition > 1:
            game = _with_built_in(record.game, section.varint())
        elif tag == _SEAL_SECTION:
            seal = section.rest
        elif tag >= _FIRST_VITAL_SECTION:
            raise BadLink("newer")
        elif tag == _ORDERS_SECTION:
            owner = section.byte()
            orders[owner] = tuple(section.rest)
        elif tag == _STAMPS_SECTION:
            stamps = _read_stamps(section, record)
        elif tag == _SECRET_SECTIONS.get(len(section.rest)):
            secret = section.rest.hex()
        elif tag == _MAKER_SECTION and len(section.rest) == MAKER_BYTES:
            maker = section.rest.hex()
    record = replace(record, game=game, orders=orders)
    record = replace(record, stamps=_implied_stamps(record) if stamps is None else stamps)
    return Contents(record, secret, maker), seal


def _with_built_in(game: Game, number: int) -> Game:
    for rules in MANIFESTS[game.name].built_in_boxes.values():
        if rules.box.number == number > 0:
            return rules
    raise BadLink("newer")


@lru_cache(maxsize=32)
def _boxed(game: Game, packed: bytes) -> Game:
    box = _unpacked(packed)
    if box.game != game.name:
        raise ValueError("its box is for another game")
    return game.with_box(box)


def _unpacked(packed: bytes) -> Box:
    from trinketry.engine import boxes  # most games do without it

    try:
        return boxes.unpack(packed)
    except boxes.BadBox as error:
        raise BadLink("newer" if error.is_newer else "nonsense", str(error)) from None


def _read_stamps(reader: Reader, record: Record) -> Stamps:
    events = product((Setting.RESIGNED, Setting.RETURNED), range(len(record.seats)))
    known = {key[0] * _SEATS_A_SETTING + key[1]: key for key in (*record.settings(), *events)}
    stamps = {}
    while reader.rest:
        key, stamp = known.get(reader.byte()), reader.varint()
        if key and stamp:
            stamps[key] = stamp
    return stamps
