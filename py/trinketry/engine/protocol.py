"""The interface between a game's rules and the rest of the engine: `Game` and `State`."""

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
    """A true statement about a position, as data for a view to word. Each game defines its own kinds."""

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
        """Return the seat to move, CHANCE or OVER."""

    @abstractmethod
    def legal(self) -> list[int]:
        """Return the distinct moves open to the seat to move, in step order."""

    @abstractmethod
    def chances(self) -> Chances:
        """Return the possible outcomes and their weights, when the actor is CHANCE."""

    @abstractmethod
    def push(self, step: int) -> list[Event]:
        """Apply a move or an outcome without checking it, and return the events that follow."""

    @abstractmethod
    def seen_by(self, seat: int) -> Self:
        """Return a copy that holds only what this seat can know. Seat -1 is a spectator."""

    @abstractmethod
    def why_illegal(self, move: int) -> str:
        """Say, as a clause, why the seat to move may not make this move."""

    @abstractmethod
    def breakdown(self) -> list[dict[str, int]]:
        """Return each seat's points so far, by part."""

    @abstractmethod
    def standing(self, seat: int) -> tuple[int, ...]:
        """Return a seat's score and then each of the game's tie-breaks. Higher is better."""

    def copy(self) -> Self:
        """Copy immutable attributes and flat lists. A game with nested lists must extend this."""
        twin = object.__new__(type(self))
        twin.__dict__ = {name: v[:] if type(v) is list else v for name, v in self.__dict__.items()}
        return twin

    def disowning(self, may_know: Sequence[bool]) -> Self:
        """Return this position with some face-down moves hidden even from the seat that made them.

        `may_know` has an entry for each move so far that had a secret event, and False hides it.
        """
        return self

    def scores(self) -> list[int]:
        return [sum(parts.values()) for parts in self.breakdown()]

    def tally(self) -> list[list[int]]:
        """Return every seat's points for each part of the score, in the order of the final count."""
        return [list(part) for part in zip(*(parts.values() for parts in self.breakdown()), strict=True)]

    def winners(self) -> list[int]:
        if self.actor() != OVER:
            return []
        standings = [self.standing(seat) for seat in range(self.players)]
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]

    def tie_break_between(self, seat: int, other: int) -> int:
        """Return which tie-break, from 1, parts two seats. 0 if their scores do, or nothing does."""
        pairs = enumerate(zip(self.standing(seat), self.standing(other), strict=True))
        return next((number for number, (ours, theirs) in pairs if ours != theirs), 0)

    def deciding_tie_break(self) -> int:
        """Return which tie-break, from 1, parted the winners from the next best. 0 if none was needed."""
        best, *rest = sorted(range(self.players), key=self.standing, reverse=True)
        behind = [seat for seat in rest if self.standing(seat) != self.standing(best)]
        return self.tie_break_between(best, behind[0]) if behind else 0

    def accepts_orders(self, seat: int, orders: Orders) -> bool:
        """Whether these standing orders are well formed and have not expired."""
        return False

    def follow_orders(self, orders: Orders) -> int | None:
        """Return the move that standing orders make for the seat to move, or None if they make none."""
        return None


def _no_boxes(box: Box) -> "Game":
    raise ValueError(f"{box.game} has only its built-in box")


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
    with_box: Callable[[Any], "Game"] = _no_boxes  # for a box of the game's own kind
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the default comes first
    house_tables: tuple[int, ...] = ()  # numbers of players that edition 1 did not have

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.box == other.box

    def __hash__(self) -> int:
        return hash(self.box)

    def edition(self, players: int) -> int:
        """Return the lowest edition of the code format that can hold a table of this size.

        A stored code must be written again as it was, since a puzzle's id is the checksum of its code.
        """
        return 1 if self.box.is_first and players not in self.house_tables else 2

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
