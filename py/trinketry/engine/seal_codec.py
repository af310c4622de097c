"""The section of a code that holds a sealed deal. docs/sealed-deal.md gives the layout."""

from dataclasses import replace

from trinketry.engine.chain import CHAIN_LENGTH, VALUE_BYTES, Chain, ChainValue
from trinketry.engine.errors import BadLink
from trinketry.engine.payload import Reader, block, pack_digits, unpack_digits, varint
from trinketry.engine.record import Record

_Spot = tuple[int, int]  # a chain's index in the section, and a place in that chain


def write(record: Record) -> bytes:
    """Encode the section. Of each chain it holds only the latest value that the record uses."""
    pledges = [pledge for _, pledge in sorted(record.pledges.items())]
    numbers: dict[tuple[int, str], int] = {}
    latest: dict[int, ChainValue] = {}

    def number_of(revealed: ChainValue) -> int:
        return numbers.setdefault((revealed.seat, revealed.commitment), len(numbers) + 1)

    digits, marks = [0] * len(record.moves), set(record.keyless)
    for move, stir in sorted(record.stirs.items()):
        number = digits[move] = number_of(stir)
        if stir.place > (latest[number].place if number in latest else 0) + 1:
            marks.add(move)
        latest[number] = stir
    for pledge in pledges:
        number = number_of(pledge)
        if number not in latest or pledge.place > latest[number].place:
            latest[number] = pledge
    return b"".join(
        [
            varint(len(latest)),
            *(bytes([revealed.seat]) + revealed.value for revealed in latest.values()),
            block(pack_digits(digits, len(latest) + 1)),
            block(b"".join(map(varint, sorted(marks)))),
            *(varint(number_of(pledge)) + varint(pledge.place) for pledge in pledges),
        ]
    )


def read(data: bytes, record: Record) -> Record:
    """Add the section's values to a record. `Match` checks that each belongs to a choice of its seat."""
    try:
        return _read(Reader(data), record)
    except ValueError as error:
        raise BadLink("bad seal", str(error)) from None


def _read(reader: Reader, record: Record) -> Record:
    heads = [(reader.byte(), reader.take(VALUE_BYTES)) for _ in range(reader.varint())]
    if any(seat >= len(record.seats) for seat, _ in heads):
        raise ValueError("a chain is for a seat that the table does not have")
    digits = unpack_digits(reader.block(), len(heads) + 1, len(record.moves))
    marks = _read_marks(Reader(reader.block()))
    if digits is None or any(move >= len(digits) for move in marks):
        raise ValueError("it seals more moves than the game has")

    places = [0] * len(heads)
    stirs: dict[int, _Spot] = {}
    for move, digit in enumerate(digits):
        if digit:
            places[digit - 1] += 2 if move in marks else 1
            stirs[move] = digit - 1, places[digit - 1]
    pledges: dict[int, _Spot] = {}
    while reader.rest:
        index, place = reader.varint() - 1, reader.varint()
        if index not in range(len(heads)) or not place:
            raise ValueError("a pledge is of no value in it")
        if heads[index][0] in pledges:
            raise ValueError("a seat has two pledges")
        pledges[heads[index][0]] = index, place
        places[index] = max(places[index], place)

    chains = _chains(heads, places)
    return replace(
        record,
        stirs={move: chains[index].at(place) for move, (index, place) in stirs.items()},
        keyless=frozenset(marks - stirs.keys()),
        pledges={seat: chains[index].at(place) for seat, (index, place) in pledges.items()},
    )


def _read_marks(reader: Reader) -> set[int]:
    marks = set()
    while reader.rest:
        marks.add(reader.varint())
    return marks


def _chains(heads: list[tuple[int, bytes]], places: list[int]) -> list[Chain]:
    if 0 in places:
        raise ValueError("it has a value that no move uses")
    if max(places, default=0) > CHAIN_LENGTH:
        raise ValueError(f"a chain has only {CHAIN_LENGTH} values")
    chains = [Chain(seat, value, place) for (seat, value), place in zip(heads, places, strict=True)]
    if len({(chain.seat, chain.commitment) for chain in chains}) < len(chains):
        raise ValueError("it uses a value twice")
    return chains
