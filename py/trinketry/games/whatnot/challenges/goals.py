"""The goals that only The Whatnot Cabinet has."""

from dataclasses import dataclass

from trinketry.engine.challenges.goals import PLAYER, Goal, Limit
from trinketry.engine.match import Match
from trinketry.games.whatnot.challenges.cards import CARDS
from trinketry.games.whatnot.rules import steps
from trinketry.games.whatnot.rules.position import NOBODY, Position
from trinketry.i18n import N_, _, ngettext

_PARTS = {
    "rows": N_("Score {n} or more from rows."),
    "columns": N_("Score {n} or more from columns."),
    "crowns": N_("Score {n} or more from crowns."),
    "curiosities": N_("Score {n} or more from Curiosity cards."),
    "dips": N_("Score {n} or more from Lucky dips."),
    "landscape": N_("Score {n} or more from the landscape."),
}


def _position(match: Match) -> Position:
    assert isinstance(match.state, Position)
    return match.state


@dataclass
class Part(Goal):
    """Points in one row of the score sheet."""

    part: str
    target: int

    def text(self) -> str:
        return _(_PARTS[self.part], n=self.target)

    def measure(self, match: Match) -> int:
        return match.state.breakdown()[PLAYER][self.part]


class NoBlanks(Limit):
    target = 0

    def text(self) -> str:
        return _("Score in every row and column.")

    def measure(self, match: Match) -> int:
        return _position(match).tokens[PLAYER].count(0)

    def progress(self, match: Match) -> str:
        blanks = self.measure(match)
        return (
            ngettext("{n} line scored 0", "{n} lines scored 0", blanks) if blanks else _("no line scored 0")
        )


@dataclass
class Claim(Goal):
    card: str  # its id in `CARDS`
    target = 1

    def text(self) -> str:
        return _("Claim the card “{card}”.", card=_(CARDS[self.card]["name"]))

    def _holder(self, match: Match) -> int:
        state = _position(match)
        return state.claims[[state.box.cards[card].id for card in state.cards].index(self.card)]

    def measure(self, match: Match) -> int:
        return int(self._holder(match) == PLAYER)

    def progress(self, match: Match) -> str:
        words = {PLAYER: _("you have it"), NOBODY: _("nobody has it")}
        return words.get(self._holder(match), _("a rival has it"))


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
        return ngettext("taken {n} time", "taken {n} times", times) if times else _("never taken")
