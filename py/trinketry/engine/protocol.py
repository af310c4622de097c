"""What a game's rules offer to the layers above."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from trinketry.engine.box import Box

CHANCE = -1
OVER = -2
AUTOMA = -3  # in an event, the seat of an opponent that the rules themselves play

Orders = tuple[int, ...]
"""An absent player's standing orders: numbers from 0 to 255 that only the game can read."""


class Event(NamedTuple):
    """Something that happened. Each game says what `piece` and `place` number for each `kind`."""

    kind: str
    seat: int = -1
    piece: int = -1
    place: int = -1
    amount: int = 0
    secret: bool = False  # only `seat` may know the piece


class Fact(NamedTuple):
    """Something true of a position, which words may then be put to. Each game says what its kinds hold."""

    kind: str
    piece: int = -1
    place: int = -1
    amount: int = 0
    seat: int = -1
    other: int = -1  # a second piece or amount, to compare with


class Chances(NamedTuple):
    """What chance may do next: (step, weight) pairs in step order, and the source they come from."""

    source: str
    outcomes: list[tuple[int, int]]


class State(ABC):
    """A position. It holds no randomness and nothing about the future."""

    box: Box
    players: int
    round: int
    rounds: int

    @abstractmethod
    def actor(self) -> int:
        """The seat to move, CHANCE or OVER."""

    @abstractmethod
    def legal(self) -> list[int]:
        """The distinct moves open to the seat to move, in step order."""

    @abstractmethod
    def chances(self) -> Chances:
        """The outcomes open to chance, when it is the actor."""

    @abstractmethod
    def push(self, step: int) -> list[Event]:
        """Take a move or an outcome, unchecked."""

    @abstractmethod
    def seen_by(self, seat: int) -> Self:
        """A copy that holds only what this seat can know."""

    @abstractmethod
    def why_illegal(self, move: int) -> str:
        """Why the seat to move may not make this move, as a clause."""

    @abstractmethod
    def breakdown(self) -> list[dict[str, int]]:
        """Each seat's points so far, by part."""

    @abstractmethod
    def standing(self, seat: int) -> tuple[int, ...]:
        """The score and then each of the game's tie-breaks. Higher is better."""

    def copy(self) -> Self:
        """Enough for attributes that are immutable or flat lists. A game copies its nested lists itself."""
        twin = object.__new__(type(self))
        twin.__dict__ = {name: v[:] if type(v) is list else v for name, v in self.__dict__.items()}
        return twin

    def disowning(self, may_know: Sequence[bool]) -> Self:
        """This position, with some face-down moves hidden even from the seat that made them.

        `may_know` has an entry for each move so far that had a secret event, and False hides it.
        """
        return self

    def scores(self) -> list[int]:
        return [sum(parts.values()) for parts in self.breakdown()]

    def tally(self) -> list[list[int]]:
        """The score in the order that it is counted at the end: for each part, every seat's points."""
        return [list(part) for part in zip(*(parts.values() for parts in self.breakdown()), strict=True)]

    def winners(self) -> list[int]:
        if self.actor() != OVER:
            return []
        standings = [self.standing(seat) for seat in range(self.players)]
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]

    def deciding_tie_break(self) -> int:
        """Which tie-break, counted from 1, parted the winners from the next best. 0 if none had to."""
        best, *rest = sorted({self.standing(seat) for seat in range(self.players)}, reverse=True)
        return next(n for n in range(len(best)) if best[n] != rest[0][n]) if rest else 0

    def accepts_orders(self, seat: int, orders: Orders) -> bool:
        """Whether these standing orders are well formed and have not expired."""
        return False

    def follow_orders(self, orders: Orders) -> int | None:
        """The move that accepted orders make for the seat to move, if they say."""
        return None


@dataclass(frozen=True, eq=False)
class Game:
    """One game with one box. Records store `number` and the numbers of moves, so neither may change."""

    name: str
    number: int
    box: Box
    players: range
    moves: tuple[str, ...]
    outcomes: tuple[str, ...]  # numbered on from the moves
    start: Callable[[int, Mapping[str, str]], State]
    with_box: Callable[[Any], "Game"]  # for a box of the game's own kind
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the default comes first
    house_tables: tuple[int, ...] = ()  # numbers of players that edition 1 did not have

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.box == other.box

    def __hash__(self) -> int:
        return hash(self.box)

    def edition(self, players: int) -> int:
        """The edition in the code of such a table: the lowest that can hold it.

        A stored code must be written again as it was, since a puzzle's id is the checksum of its code.
        """
        return 1 if self.box.is_built_in and players not in self.house_tables else 2

    @property
    def usual_players(self) -> int:
        return next(count for count in self.players if count > 1 and count not in self.house_tables)

    @cached_property
    def steps(self) -> tuple[str, ...]:
        return self.moves + self.outcomes

    @cached_property
    def step_numbers(self) -> dict[str, int]:
        return {text: number for number, text in enumerate(self.steps)}

    def new_state(self, players: int, **options: str) -> State:
        return self.start(players, {name: values[0] for name, values in self.options.items()} | options)
