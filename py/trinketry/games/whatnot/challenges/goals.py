"""The goals that only The Whatnot Cabinet has."""

from dataclasses import dataclass
from itertools import combinations

from trinketry.engine.challenges.goals import PLAYER, Goal, Limit
from trinketry.engine.match import Match
from trinketry.games.whatnot.challenges.cards import CARDS
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.components import DIP, EMPTY, LINES, ROWS, Cabinet
from trinketry.games.whatnot.rules.needs import Cells, Curiosity, ShapeNeed
from trinketry.games.whatnot.rules.position import NOBODY, Position
from trinketry.games.whatnot.rules.scoring import best_token
from trinketry.i18n import N_, _, ngettext

_PARTS = {
    "rows": N_("Score {n} or more from rows."),
    "columns": N_("Score {n} or more from columns."),
    "crowns": N_("Score {n} or more from crowns."),
    "curiosities": N_("Score {n} or more from Curiosity cards."),
    "dips": N_("Score {n} or more from Lucky dips."),
    "landscape": N_("Score {n} or more from the landscape."),
}
# How near a cabinet is to each card that a goal names, in the unit that `_nearness` counts for it.
_NEARNESS = {
    "tricolour": N_("{n} of 12 curios in the column for their colour"),
    "blue-moon": N_("{n} of 4 blue curios in one column"),
    "the-cross": N_("{n} of 5 curios of one type in the X"),
    "mixed-rows": N_("{n} of 4 rows with three types"),
    "mixed-columns": N_("{n} of 3 columns with four colours"),
}


def _position(match: Match) -> Position:
    assert isinstance(match.state, Position)
    return match.state


def _can_meet(card: Curiosity, cabinet: Cabinet) -> bool:
    missing = card.missing(cabinet)
    return missing is not None and missing <= cabinet.count(EMPTY)


def _part_ceilings(view: Position, seat: int) -> dict[str, int]:
    """Return, for each row of the score sheet, points that the seat cannot exceed."""
    parts, cabinet = view.breakdown()[seat], view.cabinets[seat]
    tokens, free = [best_token(cabinet, line) for line in range(len(LINES))], cabinet.count(EMPTY)
    cards = (view.box.cards[card] for card in view.open_cards())
    spaces = view.box.landscape
    if view.round == view.rounds:  # the paths that are taken now are the final spaces
        unmoved = view.landscape.count(seat)
        spaces = tuple(
            points
            for points, pawn in zip(spaces, view.columns, strict=True)
            if pawn == seat or (pawn == NOBODY and unmoved)
        )
    pawns = [*view.landscape, *view.columns].count(seat)
    return {
        "rows": sum(tokens[: len(ROWS)]),
        "columns": sum(tokens[len(ROWS) :]),
        "crowns": parts["crowns"] + free,
        "curiosities": parts["curiosities"] + sum(card.points for card in cards if _can_meet(card, cabinet)),
        "dips": parts["dips"] + (view.box.bag(view.players)[DIP] - sum(view.dips) if free else 0),
        "wonder": parts["wonder"] + free,
        "landscape": sum(sorted(spaces, reverse=True)[:pawns]),
    }


def score_ceiling(view: Position, seat: int) -> int:
    return sum(_part_ceilings(view, seat).values())


def _most_that_fit(need: ShapeNeed, cells: Cells, cabinet: Cabinet) -> int:
    curios = [cabinet[cell] for cell in cells if cabinet[cell] != EMPTY]
    return max(size for size in range(len(curios) + 1) if any(map(need.allows, combinations(curios, size))))


def _nearness(card: Curiosity, cabinet: Cabinet) -> int:
    """Count the finished shapes of a need that wants several, or else the curios that fit its best shape."""
    count = 0
    for need in card.needs:
        assert isinstance(need, ShapeNeed)
        fitting = [_most_that_fit(need, cells, cabinet) for cells in need.shapes]
        count += fitting.count(len(need.shapes[0])) if need.times > 1 else max(fitting)
    return count


@dataclass
class Part(Goal):
    """Points in one row of the score sheet."""

    part: str
    target: int

    def text(self) -> str:
        return _(_PARTS[self.part], n=self.target)

    def measure(self, match: Match) -> int:
        return match.state.breakdown()[PLAYER][self.part]

    def best_case(self, match: Match) -> float:
        return _part_ceilings(_position(match), PLAYER)[self.part]


class NoBlanks(Limit):
    target = 0

    def text(self) -> str:
        return _("Score in every row and column.")

    def measure(self, match: Match) -> int:
        return _position(match).tokens[PLAYER].count(0)

    def best_case(self, match: Match) -> float:
        return sum(not best_token(_position(match).cabinets[PLAYER], line) for line in range(len(LINES)))

    def progress(self, match: Match) -> str:
        blanks = self.measure(match)
        return _("no score in {n} of the 7 lines", n=blanks) if blanks else _("no line scored 0")


@dataclass
class ClaimCard(Goal):
    card: str  # its id in `CARDS`
    target = 1

    def text(self) -> str:
        return _("Claim the card “{card}”.", card=_(CARDS[self.card]["name"]))

    def _dealt(self, state: Position) -> tuple[Curiosity, int]:
        """Return the card, and who holds it."""
        dealt = zip((state.box.cards[card] for card in state.cards), state.claims, strict=True)
        return next((card, holder) for card, holder in dealt if card.id == self.card)

    def measure(self, match: Match) -> int:
        return int(self._dealt(_position(match))[1] == PLAYER)

    def best_case(self, match: Match) -> float:
        card, holder = self._dealt(state := _position(match))
        return holder == PLAYER or (holder == NOBODY and _can_meet(card, state.cabinets[PLAYER]))

    def progress(self, match: Match) -> str:
        """Blame a rival only if the player could still have met the card when it was taken."""
        card, holder = self._dealt(state := _position(match))
        if holder == PLAYER:
            return _("you have it")
        if holder != NOBODY:
            taking = (("claimed", number := state.box.cards.index(card)), ("card lost", number))
            then = next(f.state for f in match.frames if any((e.kind, e.piece) in taking for e in f.events))
            assert isinstance(then, Position)
            if _can_meet(card, cabinet := then.cabinets[PLAYER]):
                return _("a rival took it when you had {progress}", progress=self._near(card, cabinet))
        return self._near(card, state.cabinets[PLAYER])

    def _near(self, card: Curiosity, cabinet: Cabinet) -> str:
        return _(_NEARNESS[self.card], n=_nearness(card, cabinet))


@dataclass
class AvoidPath(Limit):
    path: int  # from 1, as the page numbers them
    target = 0

    @property
    def move(self) -> int:
        return steps.COLUMN + self.path - 1

    def text(self) -> str:
        return _("Never take path {number}.", number=self.path)

    def measure(self, match: Match) -> int:
        return sum((frame.actor, frame.step) == (PLAYER, self.move) for frame in match.frames)

    def progress(self, match: Match) -> str:
        times = self.measure(match)
        return ngettext("you took it {n} time", "you took it {n} times", times) if times else _("never taken")
