"""The rules of Multiply."""

from typing import Self

from trinketry.engine.box import Box
from trinketry.engine.protocol import CHANCE, OVER, Chances, Event, Game, State

CARDS, FACES = (1, 2, 3, 4), (1, 2, 3, 4, 5, 6)
FIRST_ROLL = len(CARDS)  # the steps of chance are numbered on from the moves


class MultiplyBox(Box):
    game = "multiply"


class Multiply(State):
    box, rounds = MultiplyBox(), len(CARDS)

    def __init__(self, players: int) -> None:
        self.players, self.round = players, 1
        self.rolls: list[int] = []
        self.hands: list[tuple[int, ...]] = [CARDS] * players
        self.played: list[tuple[int, ...]] = [()] * players

    def actor(self) -> int:
        waiting = (seat for seat, cards in enumerate(self.played) if len(cards) < len(self.rolls))
        return next(waiting, CHANCE if len(self.rolls) < self.rounds else OVER)

    def legal(self) -> list[int]:
        return [CARDS.index(card) for card in self.hands[seat]] if (seat := self.actor()) >= 0 else []

    def chances(self) -> Chances:
        return Chances("die", [(FIRST_ROLL + index, 1) for index in range(len(FACES))])

    def push(self, step: int) -> list[Event]:
        if step >= FIRST_ROLL:
            self.rolls.append(FACES[step - FIRST_ROLL])
            self.round = len(self.rolls)
            return [Event("round", piece=self.rolls[-1], amount=self.round)]
        seat, card = self.actor(), CARDS[step]
        self.hands[seat] = tuple(other for other in self.hands[seat] if other != card)
        self.played[seat] += (card,)
        return [Event("played", seat, card, amount=card * self.rolls[-1])]

    def seen_by(self, seat: int) -> Self:
        return self.copy()  # nothing is secret

    def why_illegal(self, move: int) -> str:
        return "that card has been played"

    def breakdown(self) -> list[dict[str, int]]:
        return [{"cards": sum(map(int.__mul__, cards, self.rolls))} for cards in self.played]

    def standing(self, seat: int) -> tuple[int, ...]:
        return (self.scores()[seat],)


MULTIPLY = Game(
    name="multiply",
    number=99,
    box=Multiply.box,
    players=range(2, 3),
    moves=tuple(f"play {card}" for card in CARDS),
    outcomes=tuple(f"roll {face}" for face in FACES),
    start=lambda players, _options: Multiply(players),
)
