"""A short guided deal of each game, played on the real engine."""

from typing import NamedTuple

from trinketry.games import GAMES
from trinketry.i18n import N_
from trinketry.match.match import Match
from trinketry.match.record import Record, Seat


class Step(NamedTuple):
    move: str
    advice: str = ""  # a step without any plays itself


class Lesson(NamedTuple):
    game: str
    players: int
    seed: int
    steps: tuple[Step, ...]
    farewell: str

    def step_at(self, moves: int) -> Step | None:
        """The step that waits for the learner after so many moves, if one does."""
        return self.steps[moves] if 0 <= moves < len(self.steps) and self.steps[moves].advice else None

    def progress(self, moves: int) -> tuple[int, int]:
        """How many of the learner's steps are done, out of how many."""
        own = [bool(step.advice) for step in self.steps]
        return sum(own[:moves]), sum(own)

    def match_at(self, moves: int) -> Match:
        seats = (Seat(), *[Seat("easy")] * (self.players - 1))
        match = Match(Record(GAMES[self.game], seats, seed=self.seed))
        for step in self.steps[:moves]:
            match.play(step.move)
        return match

    def advance(self, match: Match) -> None:
        """Play the learner's step, and all that follow it until their next."""
        match.play(self.steps[match.moves_made].move)
        while match.moves_made < len(self.steps) and not self.step_at(match.moves_made):
            match.play(self.steps[match.moves_made].move)


def _unguided(moves: str) -> list[Step]:
    return [Step(move) for move in moves.split(", ")]


_WHATNOT = (
    Step(
        "column 4",
        N_("You are filling a cabinet with curios. Each turn, a path finds you two. Choose path 4."),
    ),
    Step(
        "take green-shell-crown",
        N_("Two more tiles came outdoors. Take the green shell: its crown is a point."),
    ),
    Step("place a1", N_("A curio stays where you put it. Place this one at the top left.")),
    Step("take yellow-shell", N_("Rows care about type: three of a kind score 3. Take the yellow shell.")),
    Step("place b1", N_("Place it beside the green shell. “Row →3” says that the row is on course for 3.")),
    *_unguided("column 5, take red-crystal, place a1, take purple-shell, place c4"),
    *_unguided("column 2, take green-animal, place b4, take purple-leaf-crown, place a4"),
    Step(
        "column 1",
        N_("With two players, each has two pawns. Low paths go first next round, so choose path 1."),
    ),
    Step(
        "discard red-bottle",
        N_("Path 1 draws three tiles, and you discard one. Tap the red bottle, which fits worst."),
    ),
    Step("take red-shell", N_("You keep the other two. Start with the red shell.")),
    Step("place c1", N_("Finish the top row. Three shells score 3; three different types would score 1.")),
    Step("take green-animal"),
    Step("place a2", N_("Columns care about colour: four alike score 4. Place this under the green shell.")),
    Step(
        "column 3",
        N_("A new round, and path 1 has put you first. There is a green tile outdoors: choose path 3."),
    ),
    Step("take green-bottle-crown", N_("Take the green bottle for your green column.")),
    Step("place a3", N_("Place it under the green animal. A cell shows “×” if a tile would spoil a line.")),
    Step(
        "take dip",
        N_("No green is left, but a Lucky dip is: it scores 1 and draws you another tile. Take it."),
    ),
    Step(
        "place a4",
        N_("What luck! This fills the column, and two green bottles claim the Twins card. Place it."),
    ),
)

_WUNDERKAMMER = (
    Step("bid 1", N_("Each round, everyone gets one item. You bid for the right to pick first. Bid 1.")),
    *_unguided("pass, pass"),
    Step(
        "pick 37",
        N_("The others passed, so you pay 1 and pick first. Pick the item with four category icons."),
    ),
    *_unguided("pick 32, pick 7"),
    Step("bid 1", N_("Neighbours score 1 for each category they share. One item here would score 3. Bid 1.")),
    *_unguided("bid 2, pass"),
    Step("bid 2", N_("You have been outbid. New cards add to those you have laid, so raise to 3.")),
    Step("pass"),
    Step(
        "pick 15", N_("First pick again. The arrows show what each item would score. Pick the one worth 3.")
    ),
    *_unguided("pick 27, pick 26"),
    Step("place right", N_("Your cabinet is one row, and it grows at either end. Place this on the right.")),
    *_unguided("place right, place right"),
    Step("pass", N_("All three items would score 2, so last pick will do. Money never comes back: pass.")),
    *_unguided("bid 1, pass, pick 1, pick 9, pick 17, place right, place left"),
    Step("place left", N_("Only the two ends of your row can score. This one does better on the left.")),
)

LESSONS = {
    "whatnot": Lesson(
        "whatnot",
        players=2,
        seed=3249,
        steps=_WHATNOT,
        farewell=N_(
            "A row, a column and a card: enough to start. Play until the cabinets fill. Tips add the rest."
        ),
    ),
    "wunderkammer": Lesson(
        "wunderkammer",
        players=3,
        seed=58,
        steps=_WUNDERKAMMER,
        farewell=N_(
            "After seven rounds the most points wins, and money left breaks a tie. Tips add the rest."
        ),
    ),
}
