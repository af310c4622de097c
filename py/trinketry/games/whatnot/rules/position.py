"""The state of a game of The Whatnot Cabinet: its stack of tasks, its scores and each seat's view."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Self

from trinketry.engine.protocol import AUTOMA, CHANCE, OVER, State
from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import (
    CELLS,
    EMPTY,
    LINES,
    ROWS,
    SPACES,
    TILES,
    has_crown,
    type_of,
)
from trinketry.games.whatnot.rules.scoring import NO_TOKEN

# Beside seats, these may stand on a space or hold a Curiosity card.
NOBODY = -1
RIVAL = AUTOMA


class Task(IntEnum):
    # Chance
    PICK_FIRST = auto()
    DEAL_CURIOSITY = auto()
    DEAL_WONDER = auto()
    TURN_RIVAL_CARD = auto()
    DRAW_CURIO_OUTDOORS = auto()
    DRAW_OUTDOORS = auto()
    DRAW_IN_PRIVATE = auto()
    DRAW_IN_VIEW = auto()
    DRAW_FOR_DIP = auto()
    # Decisions
    CHOOSE_COLUMN = auto()
    DISCARD = auto()
    TAKE_KEPT = auto()
    TAKE_ONE_LEAVE_ONE = auto()
    TAKE_OUTDOORS = auto()
    PLACE = auto()
    # Upkeep, which takes no step
    START_ROUND = auto()
    NEXT_PAWN = auto()
    CLEAR_OUTDOORS = auto()
    DISCARD_SWEEP = auto()
    LOSE_CURIOSITY = auto()
    END_TURN = auto()


DRAWS = frozenset(task for task in Task if Task.DRAW_CURIO_OUTDOORS <= task <= Task.DRAW_FOR_DIP)

_FRESH_OUTDOORS = (Task.CLEAR_OUTDOORS, *[Task.DRAW_OUTDOORS] * 4)
_GAIN_TWO = (Task.TAKE_OUTDOORS, Task.TAKE_OUTDOORS)

ACTION_COLUMNS = (
    (*[Task.DRAW_IN_PRIVATE] * 3, Task.DISCARD, Task.TAKE_KEPT, Task.TAKE_KEPT),
    (Task.DRAW_IN_VIEW, Task.DRAW_IN_VIEW, Task.TAKE_ONE_LEAVE_ONE, Task.TAKE_OUTDOORS),
    (Task.DRAW_OUTDOORS, *_GAIN_TWO),
    (Task.DRAW_OUTDOORS, Task.DRAW_OUTDOORS, *_GAIN_TWO),
    (*_FRESH_OUTDOORS, *_GAIN_TWO),
)
SWEEP_TASKS = (*_FRESH_OUTDOORS, Task.DISCARD_SWEEP, Task.TAKE_OUTDOORS)


class Position(State):
    box: WhatnotBox

    def __init__(self, players: int, box: WhatnotBox = BUILT_IN) -> None:
        self.box = box
        self.players = players
        self.round = 0
        self.rounds = 6 if players > 2 else 3
        self.tasks: list[Task] = []  # the next is last
        self.turn = NOBODY

        self.bag = box.bag(players)  # a count for each tile, as is `discards`
        self.discards = [0] * len(TILES)
        self.secrets: list[tuple[int, int]] = []  # (seat, tile) of the discards made face down
        self.hidden = 0  # in one seat's view: how many of `bag` are really other seats' secrets
        self.outdoors: list[int] = []
        self.hand: list[int] = []
        self.hand_is_private = False
        self.held = EMPTY  # the curio that waits for a cell

        self.landscape = [NOBODY] * SPACES  # pawns yet to act
        self.columns = [NOBODY] * SPACES  # pawns that have acted
        self.cards: list[int] = []  # Curiosity cards, as dealt
        self.claims: list[int] = []  # who has each of them
        self.wonder = EMPTY
        self.rival_cards: list[int] = []  # those turned over

        self.cabinets = [[EMPTY] * len(CELLS) for _ in range(players)]
        self.tokens = [[NO_TOKEN] * len(LINES) for _ in range(players)]
        self.dips = [0] * players

    def actor(self) -> int:
        if not self.tasks:
            return OVER
        return CHANCE if self.tasks[-1] < Task.CHOOSE_COLUMN else self.turn

    def bag_size(self) -> int:
        return sum(self.bag) - self.hidden

    def open_cards(self) -> list[int]:
        return [card for card, holder in zip(self.cards, self.claims, strict=True) if holder == NOBODY]

    def copy(self) -> Self:
        twin = super().copy()
        twin.cabinets = [cabinet[:] for cabinet in self.cabinets]
        twin.tokens = [tokens[:] for tokens in self.tokens]
        return twin

    def seen_by(self, seat: int) -> Self:
        """Return the seat's view, in which tiles that others saw in private count as still in the bag."""
        view = self.copy()
        unseen = [tile for owner, tile in self.secrets if owner != seat]
        view.secrets = [secret for secret in self.secrets if secret[0] == seat]
        for tile in unseen:
            view.discards[tile] -= 1
        if self.hand_is_private and self.turn != seat:
            unseen += self.hand
            view.hand = []
        for tile in unseen:
            view.bag[tile] += 1
        view.hidden += len(unseen)
        return view

    def disowning(self, may_know: Sequence[bool]) -> Self:
        twin, no_seat = self.copy(), self.players
        since_refill = may_know[len(may_know) - len(self.secrets) :]
        twin.secrets = [
            (owner if is_known else no_seat, tile)
            for (owner, tile), is_known in zip(self.secrets, since_refill, strict=True)
        ]
        return twin

    def breakdown(self) -> list[dict[str, int]]:
        return [self._parts(seat) for seat in range(self.players)]

    def standing(self, seat: int) -> tuple[int, ...]:
        nearest = self.landscape.index(seat) if seat in self.landscape else SPACES
        return sum(self._parts(seat).values()), self.tokens[seat].count(0), -nearest

    def _parts(self, seat: int) -> dict[str, int]:
        curios = [curio for curio in self.cabinets[seat] if curio != EMPTY]
        tokens = [max(token, 0) for token in self.tokens[seat]]
        claimed = [card for card, holder in zip(self.cards, self.claims, strict=True) if holder == seat]
        spaces = [space for space, pawn in enumerate(self.landscape) if pawn == seat and not self.tasks]
        return {
            "rows": sum(tokens[: len(ROWS)]),
            "columns": sum(tokens[len(ROWS) :]),
            "crowns": sum(map(has_crown, curios)),
            "curiosities": sum(self.box.cards[card].points for card in claimed),
            "dips": self.dips[seat],
            "wonder": sum(type_of(curio) == self.wonder for curio in curios),
            "landscape": sum(self.box.landscape[space] for space in spaces),
        }
