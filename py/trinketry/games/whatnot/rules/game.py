"""The rules of The Whatnot Cabinet: legal moves, chance, and the effect of each step.

In events, `piece` is a tile, a Curiosity card or a Rival card, and `place` is a cell, a line or an action
column.
"""

from trinketry.engine.protocol import Chances, Event, Game
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import (
    CELLS,
    CURIOS,
    DIP,
    EMPTY,
    LINES,
    SPACES,
    SWEEP,
    TILES,
    TYPES,
    printed_column,
)
from trinketry.games.whatnot.rules.position import (
    ACTION_COLUMNS,
    DRAWS,
    NOBODY,
    RIVAL,
    SWEEP_TASKS,
    Position,
    Task,
)
from trinketry.games.whatnot.rules.rival import is_snatched, rival_column
from trinketry.games.whatnot.rules.scoring import NO_TOKEN, best_token, is_full

CARDS_DEALT = 5


class Whatnot(Position):
    def __init__(self, players: int, box: WhatnotBox = BUILT_IN) -> None:
        super().__init__(players, box)
        self._schedule(*[Task.DEAL_CURIOSITY] * CARDS_DEALT, Task.DEAL_WONDER, Task.START_ROUND)
        if players == 1:
            self.landscape[:4] = RIVAL, 0, RIVAL, 0
        else:
            self._schedule(Task.PICK_FIRST)

    def legal(self) -> list[int]:
        match self.tasks[-1] if self.tasks else None:
            case Task.PLACE:
                return [steps.PLACE + cell for cell, tile in enumerate(self.cabinets[self.turn]) if tile < 0]
            case Task.TAKE_OUTDOORS:
                return sorted({steps.TAKE + tile for tile in self.outdoors})
            case Task.CHOOSE_COLUMN:
                return [steps.COLUMN + n for n, pawn in enumerate(self.columns) if pawn == NOBODY]
            case Task.TAKE_KEPT | Task.TAKE_ONE_LEAVE_ONE:
                return sorted({steps.TAKE + tile for tile in self.hand})
            case Task.DISCARD:
                return sorted({steps.DISCARD + tile for tile in self.hand})
        return []

    def chances(self) -> Chances:
        match self.tasks[-1]:
            case Task.PICK_FIRST:
                return Chances("first", [(steps.FIRST + seat, 1) for seat in range(self.players)])
            case Task.DEAL_CURIOSITY:
                deck = [card for card in range(len(self.box.cards)) if card not in self.cards]
                return Chances("curiosity", [(self._first_card_step() + card, 1) for card in deck])
            case Task.DEAL_WONDER:
                return Chances("wonder", [(steps.WONDER + kind, 1) for kind in range(len(TYPES))])
            case Task.TURN_RIVAL_CARD:
                deck = [card for card in range(len(CURIOS)) if card not in self.rival_cards]
                return Chances("rival", [(steps.RIVAL_CARD + card, 1) for card in deck])
        bag = self.bag[:SWEEP] if self.tasks[-1] == Task.DRAW_CURIO_OUTDOORS else self.bag
        return Chances("bag", [(steps.DRAW + tile, count) for tile, count in enumerate(bag) if count])

    def why_illegal(self, move: int) -> str:
        verb, due = steps.MOVES[move].split()[0], steps.MOVES[self.legal()[0]].split()[0]
        if verb != due:
            return f"a '{due}' move is due"
        if verb == "column":
            return f"column {move - steps.COLUMN + 1} is taken"
        if verb == "place":
            return f"{CELLS[move - steps.PLACE]} is full"
        outdoors = self.tasks[-1] == Task.TAKE_OUTDOORS
        return "that tile is not outdoors" if outdoors else "that tile is not among those drawn"

    def push(self, step: int) -> list[Event]:
        events: list[Event] = []
        match task := self.tasks.pop():
            case _ if task in DRAWS:
                self._draw(task, step - steps.DRAW, events)
            case Task.PLACE:
                self.cabinets[self.turn][step - steps.PLACE] = self.held
                events.append(Event("placed", self.turn, self.held, step - steps.PLACE))
                self.held = EMPTY
            case Task.TAKE_OUTDOORS | Task.TAKE_KEPT | Task.TAKE_ONE_LEAVE_ONE:
                self._take(task, step - steps.TAKE, events)
            case Task.CHOOSE_COLUMN:
                self._move_pawn(step - steps.COLUMN, events)
                self._schedule(*ACTION_COLUMNS[step - steps.COLUMN], Task.END_TURN)
            case Task.DISCARD:
                self._discard_face_down(step - steps.DISCARD, events)
            case Task.TURN_RIVAL_CARD:
                self._play_rival(step - steps.RIVAL_CARD, events)
            case Task.DEAL_CURIOSITY:
                self.cards.append(step - self._first_card_step())
                self.claims.append(NOBODY)
                events.append(Event("curiosity", piece=self.cards[-1]))
            case Task.DEAL_WONDER:
                self.wonder = step - steps.WONDER
                events.append(Event("wonder", piece=self.wonder))
            case Task.PICK_FIRST:
                self._set_turn_order(step - steps.FIRST, events)
        self._run_upkeep(events)
        return events

    def _first_card_step(self) -> int:
        return steps.CURIOSITY if self.box.is_built_in else steps.OWN_CURIOSITY

    def _schedule(self, *tasks: Task) -> None:
        """Queue these tasks, in order, ahead of those already due."""
        self.tasks.extend(reversed(tasks))

    def _run_upkeep(self, events: list[Event]) -> None:
        """Run the automatic tasks, until a move or a chance outcome is due."""
        while self.tasks and self.tasks[-1] >= Task.START_ROUND:
            match self.tasks.pop():
                case Task.END_TURN:
                    self._end_turn(events)
                case Task.NEXT_PAWN:
                    self._next_pawn(events)
                case Task.CLEAR_OUTDOORS:
                    self._discard_outdoors(self.outdoors[:])
                    events.append(Event("cleared"))
                case Task.DISCARD_SWEEP:
                    self.discards[SWEEP] += 1
                case Task.LOSE_CURIOSITY if NOBODY in self.claims:
                    slot = self.claims.index(NOBODY)
                    self.claims[slot] = RIVAL
                    events.append(Event("card lost", RIVAL, self.cards[slot]))
                case Task.START_ROUND:
                    self.round += 1
                    draw = Task.DRAW_CURIO_OUTDOORS if self.round == 1 else Task.DRAW_OUTDOORS
                    self._schedule(*[draw] * 4, Task.NEXT_PAWN)
                    events.append(Event("round", amount=self.round))
        if self.tasks and self.tasks[-1] in DRAWS and not self.bag_size():
            self._refill_bag(events)

    def _set_turn_order(self, first: int, events: list[Event]) -> None:
        order = [(first + n) % self.players for n in range(self.players)]
        if self.players == 2:
            order += order[::-1]
        self.landscape[: len(order)] = order
        events.append(Event("first", first))

    def _next_pawn(self, events: list[Event]) -> None:
        self.turn = next((pawn for pawn in self.landscape if pawn != NOBODY), NOBODY)
        if self.turn != NOBODY:
            self._schedule(Task.TURN_RIVAL_CARD if self.turn == RIVAL else Task.CHOOSE_COLUMN, Task.NEXT_PAWN)
            return
        self.landscape, self.columns = self.columns, self.landscape
        if self.round < self.rounds:
            self._schedule(Task.CLEAR_OUTDOORS, Task.START_ROUND)
        else:
            events.append(Event("over"))

    def _move_pawn(self, column: int, events: list[Event], rival_card: int = -1) -> None:
        self.landscape[self.landscape.index(self.turn)] = NOBODY
        self.columns[column] = self.turn
        events.append(Event("column", self.turn, rival_card, column))

    def _draw(self, task: Task, tile: int, events: list[Event]) -> None:
        self.bag[tile] -= 1
        if task == Task.DRAW_FOR_DIP:
            events.append(Event("dipped", self.turn, tile))
            self._gain(tile, events)
        elif task in (Task.DRAW_IN_PRIVATE, Task.DRAW_IN_VIEW):
            self.hand.append(tile)
            self.hand_is_private = task == Task.DRAW_IN_PRIVATE
            events.append(Event("drew", self.turn, tile, secret=self.hand_is_private))
        else:
            self.outdoors.append(tile)
            events.append(Event("found", piece=tile))

    def _refill_bag(self, events: list[Event]) -> None:
        self.bag = [left + discarded for left, discarded in zip(self.bag, self.discards, strict=True)]
        self.discards = [0] * len(TILES)
        self.secrets = []
        self.hidden = 0
        events.append(Event("refilled"))

    def _discard_face_down(self, tile: int, events: list[Event]) -> None:
        self.hand.remove(tile)
        self.discards[tile] += 1
        self.secrets.append((self.turn, tile))
        events.append(Event("discarded", self.turn, tile, secret=True))

    def _discard_outdoors(self, tiles: list[int]) -> None:
        for tile in tiles:
            self.outdoors.remove(tile)
            self.discards[tile] += 1

    def _take(self, task: Task, tile: int, events: list[Event]) -> None:
        (self.outdoors if task == Task.TAKE_OUTDOORS else self.hand).remove(tile)
        events.append(Event("took", self.turn, tile))
        if task == Task.TAKE_ONE_LEAVE_ONE:
            self.outdoors.append(self.hand.pop())
            events.append(Event("left", self.turn, self.outdoors[-1]))
        self._gain(tile, events)

    def _gain(self, tile: int, events: list[Event]) -> None:
        if tile == SWEEP:
            self._schedule(*SWEEP_TASKS)
        elif tile == DIP:
            self.dips[self.turn] += 1
            self._schedule(Task.DRAW_FOR_DIP)
            events.append(Event("kept dip", self.turn, amount=1))
        else:
            self.held = tile
            self._schedule(Task.PLACE)

    def _end_turn(self, events: list[Event]) -> None:
        cabinet, tokens = self.cabinets[self.turn], self.tokens[self.turn]
        for line in range(len(LINES)):
            if tokens[line] == NO_TOKEN and is_full(cabinet, line):
                tokens[line] = best_token(cabinet, line)
                events.append(Event("token", self.turn, place=line, amount=tokens[line]))
        for slot, card in enumerate(self.cards):
            if self.claims[slot] == NOBODY and self.box.cards[card].is_met(cabinet):
                self.claims[slot] = self.turn
                events.append(Event("claimed", self.turn, card, amount=self.box.cards[card].points))

    def _play_rival(self, card: int, events: list[Event]) -> None:
        self.rival_cards.append(card)
        events.append(Event("rival card", RIVAL, card))
        self._move_pawn(rival_column(card, self.columns), events, card)
        wanted = [tile for tile in self.outdoors if is_snatched(tile, card)]
        self._discard_outdoors(wanted)
        events.extend(Event("snatched", RIVAL, tile) for tile in wanted)
        if self.round > 1 and printed_column(card) == SPACES - 1:
            self._schedule(Task.LOSE_CURIOSITY)
        self._schedule(*[Task.DRAW_OUTDOORS] * len(wanted))


def _game(box: WhatnotBox) -> Game:
    own_cards = () if box.is_built_in else tuple(f"curiosity {card.id}" for card in box.cards)
    return Game(
        name="whatnot",
        number=1,
        box=box,
        players=range(1, 5),
        moves=steps.MOVES,
        outcomes=steps.OUTCOMES + own_cards,
        start=lambda players, _options: Whatnot(players, box),
        with_box=_game,
    )


WHATNOT = _game(BUILT_IN)
