"""The record: all that is ever stored of a game."""

import os
import unicodedata
from binascii import crc32
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from trinketry.engine.chain import ChainValue, stirred
from trinketry.engine.protocol import Game, Orders

PERSON = "person"
SEAT_KINDS = (PERSON, "easy", "medium", "hard", "expert")  # codes store the index

ID_BYTES = 6
PUZZLE_ID = "00" * ID_BYTES  # a puzzle's position belongs to no game
SEED_BYTES = 5
SECRET_BYTES = 16
WATCH_BYTES = 64
MAKER_BYTES = 8  # of the id by which a link names the maker of an online table
MAX_SEED = 2**64 - 1
MAX_NAME = 40
MAX_MOVES = 2000
MAX_AMENDMENTS = 2**70 - 1  # the largest number that a code holds

# Unicode's embeddings and overrides, then its isolates.
_BIDI_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_HANGUL_FILLER = "\u1160"  # a letter that shows as a blank


class Purpose(IntEnum):
    """What whoever opens a link is invited to do."""

    CONTINUE = 0
    VIEW = 1
    DEAL = 2


class Setting(IntEnum):
    """What can be changed in mid-game, apart from the moves. Each seat has its own, but for the first."""

    BY_LINK = 0
    KIND = 1
    NAME = 2
    ORDERS = 3
    PLEDGE = 4
    RESIGNED = 5  # These two have only a stamp: of when the seat's own player last handed it to a bot,
    RETURNED = 6  # and of when a person then took it again.


Stamps = Mapping[tuple[Setting, int], int]
"""For a setting and its seat, the number of the amendment that last changed it. One left out has had none."""


class Seat(NamedTuple):
    kind: str = PERSON
    name: str = ""

    @property
    def is_bot(self) -> bool:
        return self.kind != PERSON


class Played(NamedTuple):
    """A move with what sealed it. Equal moves with different values deal differently."""

    move: int
    stir: ChainValue | None = None
    is_keyless: bool = False

    def rank(self) -> tuple[object, ...]:
        """Return a sort key: stirred before unstirred, then the lower value, then the lower move."""
        return self.stir is None, self.stir or (), self.move, self.is_keyless


def new_id() -> str:
    return os.urandom(ID_BYTES).hex()


def new_secret() -> str:
    return os.urandom(SECRET_BYTES).hex()


def rematch_id(game_id: str) -> str:
    return sha256(f"rematch/{game_id}".encode()).digest()[:ID_BYTES].hex()


def new_seed() -> int:
    return int.from_bytes(os.urandom(SEED_BYTES), "big")


def fits_a_name(character: str) -> bool:
    """Whether a name may hold this character. Controls and lone surrogates cannot be shown or stored."""
    return not (character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff")


def is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_NAME and all(map(fits_a_name, value))


def shown_name(name: str) -> str:
    """Return the name without the bidi controls, which could reverse the text that follows it."""
    return name.translate(_BIDI_CONTROLS)


def normalized_name(name: str) -> str:
    """Return a name without its case, extra spaces or invisible characters, and with its accents composed."""
    if not name.isascii():
        name = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name))).replace(
            _HANGUL_FILLER, ""
        )
    return " ".join(name.casefold().split())


def isolated(name: str) -> str:
    """Return the shown name, in bidi isolates if it runs right to left, so that nearby text stays put."""
    shown = shown_name(name)
    runs_leftward = any(unicodedata.bidirectional(character) in ("R", "AL") for character in shown)
    return f"\u2068{shown}\u2069" if runs_leftward else shown


@dataclass(frozen=True)
class Record:
    """ValueError names whatever is wrong with the set-up. The moves are checked by `Match`.

    Cutting `moves` short drops their stirs too. To compare or exchange moves, use `line` and `with_line_of`.
    """

    game: Game
    seats: tuple[Seat, ...]
    options: Mapping[str, str] = field(default_factory=dict)  # those left out take their default
    seed: int = field(default_factory=new_seed)
    id: str = field(default_factory=new_id)
    moves: tuple[int, ...] = ()
    by_link: bool = False
    purpose: Purpose = Purpose.CONTINUE
    amendments: int = 0  # how often the settings have been changed
    orders: Mapping[int, Orders] = field(default_factory=dict)
    stamps: Stamps = field(default_factory=dict)
    stirs: Mapping[int, ChainValue] = field(default_factory=dict)  # by the index of the move
    keyless: frozenset[int] = frozenset()  # the indexes of people's choices that were made with no key
    pledges: Mapping[int, ChainValue] = field(default_factory=dict)  # by seat, for its orders or bot to stir

    def __post_init__(self) -> None:
        game = self.game
        check_players(game, len(self.seats))
        if type(self.seed) is not int or not 0 <= self.seed <= MAX_SEED:
            raise ValueError(f"a seed is a whole number from 0 to 2**64 - 1, not {self.seed!r}")
        for name, value in self.options.items():
            if name not in game.options:
                raise ValueError(f"{game.name} has no option {name!r}")
            if value not in game.options[name]:
                raise ValueError(f"{name} is one of {', '.join(game.options[name])}, not {value!r}")
        for seat in self.seats:
            if seat.kind not in SEAT_KINDS:
                raise ValueError(f"a seat is one of {', '.join(SEAT_KINDS)}, not {seat.kind!r}")
            _check_name(seat.name)
        defaults = {name: values[0] for name, values in game.options.items()}
        object.__setattr__(self, "options", defaults | dict(self.options))
        if self.stirs or self.keyless:
            count = len(self.moves)
            object.__setattr__(self, "stirs", {n: stir for n, stir in self.stirs.items() if n < count})
            object.__setattr__(self, "keyless", frozenset(n for n in self.keyless if n < count))

    @cached_property
    def line(self) -> tuple[Played, ...]:
        """Each move with what sealed it."""
        return tuple(Played(move, self.stirs.get(n), n in self.keyless) for n, move in enumerate(self.moves))

    @property
    def revealed(self) -> tuple[ChainValue, ...]:
        """Every chain value that it stirs or pledges."""
        return *self.stirs.values(), *self.pledges.values()

    @property
    def is_sealed(self) -> bool:
        """Whether some draws came, or will come, from more than the seed."""
        return bool(self.stirs)

    def with_line_of(self, other: "Record") -> "Record":
        """Return these settings with the moves of another record of this game."""
        return replace(self, moves=other.moves, stirs=other.stirs, keyless=other.keyless)

    def digests(self) -> tuple[int, int]:
        """Return checksums of the deal and of the whole line, which tell one game's result from another's."""
        pool = str(self.seed)
        for _, stir in sorted(self.stirs.items()):
            pool = stirred(pool, stir.value)
        deal = f"{self.game.name}/{pool}"
        moves = (f"{move}:{stir.value.hex()}" if stir else str(move) for move, stir, _ in self.line)
        return crc32(deal.encode()), crc32(" ".join([deal, *moves]).encode())

    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.is_bot]

    def has_resigned(self, seat: int) -> bool:
        """Whether a bot has this seat because its own player handed it over."""
        resigned, returned = (self.stamps.get((s, seat), 0) for s in (Setting.RESIGNED, Setting.RETURNED))
        return self.seats[seat].is_bot and resigned > returned

    def is_same_game(self, other: "Record") -> bool:
        return self.id == other.id and self.has_same_deal(other)

    def has_same_deal(self, other: "Record") -> bool:
        mine, theirs = ((r.game, len(r.seats), r.options, r.seed) for r in (self, other))
        return mine == theirs

    def continues(self, other: "Record") -> bool:
        """Whether this is the same game, with all of the other's moves, sealed alike."""
        return self.is_same_game(other) and self.line[: len(other.moves)] == other.line

    def shared_moves(self, other: "Record") -> int:
        """Return how many moves the two have in common before either ends, or they part."""
        pairs = list(zip(self.line, other.line, strict=False))
        return next((n for n, (a, b) in enumerate(pairs) if a != b), len(pairs))

    def settings(self) -> dict[tuple[Setting, int], object]:
        found: dict[tuple[Setting, int], object] = {(Setting.BY_LINK, 0): self.by_link}
        for number, seat in enumerate(self.seats):
            found[Setting.KIND, number], found[Setting.NAME, number] = seat
            found[Setting.ORDERS, number] = self.orders.get(number)
            found[Setting.PLEDGE, number] = self.pledges.get(number)
        return found

    def amended_to(self, changed: "Record") -> "Record":
        """Return `changed`, with a new stamp on each setting in which it differs from this record."""
        number = min(max([self.amendments, *self.stamps.values()]) + 1, MAX_AMENDMENTS)
        before = self.settings()
        stamps = {key: number for key, value in changed.settings().items() if value != before[key]}
        return replace(changed, amendments=number, stamps={**self.stamps, **stamps}) if stamps else changed

    def unamended(self) -> "Record":
        """Drop the orders, pledges and history of changes, to make another game or a link to a position."""
        return replace(self, amendments=0, stamps={}, orders={}, pledges={})

    def rematch(self) -> "Record":
        """Return the next game at this table. Every device derives the same, so friends' rematches merge."""
        seed = sha256(f"rematch/{self.id}/{self.seed}".encode()).digest()[:SEED_BYTES]
        return replace(self.unamended(), id=rematch_id(self.id), seed=int.from_bytes(seed, "big"), moves=())


def check_players(game: Game, players: object) -> None:
    if type(players) is not int or players not in game.players:
        raise ValueError(
            f"{game.name} takes {game.players[0]} to {game.players[-1]} players, not {players!r}"
        )


def _check_name(name: object) -> None:
    if not isinstance(name, str):
        raise ValueError(f"a name is a text, not {name!r}")
    if len(name) > MAX_NAME:
        raise ValueError(f"a name has at most {MAX_NAME} characters, and one has {len(name)}")
    if not all(map(fits_a_name, name)):
        raise ValueError(f"the name {name!r} has a control character in it")
