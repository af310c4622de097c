"""Encoding numbers and byte strings for a code's payload, as docs/formats.md defines."""

from collections.abc import Sequence


def varint(number: int) -> bytes:
    data = bytearray()
    while number > 0x7F:
        data.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*data, number])


def block(data: bytes) -> bytes:
    return varint(len(data)) + data


def pack_digits(digits: Sequence[int], base: int) -> bytes:
    """Pack digits, the least significant first, into a big-endian number."""
    number = 0
    for digit in reversed(digits):
        number = number * base + digit
    return number.to_bytes((number.bit_length() + 7) // 8, "big")


def unpack_digits(data: bytes, base: int, count: int) -> list[int] | None:
    """Undo `pack_digits`. None if the number has more than `count` digits."""
    number, digits = int.from_bytes(data, "big"), []
    for _ in range(count):
        number, digit = divmod(number, base)
        digits.append(digit)
    return None if number else digits


class Reader:
    """Reads a payload from its start. Raises ValueError if it is cut short or malformed."""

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
