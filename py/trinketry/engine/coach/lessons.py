"""A short guided deal of a game, played on the real engine."""

from typing import NamedTuple

from trinketry.engine.match import Match
from trinketry.engine.record import Record, Seat
from trinketry.games import MANIFESTS


class Step(NamedTuple):
    move: str
    advice: str = ""  # a step without any plays itself


class Lesson(NamedTuple):
    """It is dealt from the box that new tables get."""

    game: str
    players: int
    seed: int
    steps: tuple[Step, ...]
    farewell: str  # shown once the last step is done

    def step_at(self, moves: int) -> Step | None:
        """Return the step that waits for the learner after so many moves, if there is one."""
        return self.steps[moves] if 0 <= moves < len(self.steps) and self.steps[moves].advice else None

    def progress(self, moves: int) -> tuple[int, int]:
        """Return how many of the learner's steps are done, and how many there are."""
        own = [bool(step.advice) for step in self.steps]
        return sum(own[:moves]), sum(own)

    def match_at(self, moves: int) -> Match:
        seats = (Seat(), *[Seat("easy")] * (self.players - 1))
        match = Match(Record(MANIFESTS[self.game].usual_rules, seats, seed=self.seed))
        for step in self.steps[:moves]:
            match.play(step.move)
        return match

    def advance(self, match: Match) -> None:
        """Play the learner's step, and all that follow it until their next."""
        match.play(self.steps[match.moves_made].move)
        while match.moves_made < len(self.steps) and not self.step_at(match.moves_made):
            match.play(self.steps[match.moves_made].move)


def unguided(moves: str) -> list[Step]:
    """Return steps that play themselves, from moves with commas between them."""
    return [Step(move) for move in moves.split(", ")]
