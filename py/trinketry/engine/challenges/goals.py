"""`Goal`, and the goals that suit any game. Each game's `challenges/goals.py` adds its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from trinketry.engine.match import Match
from trinketry.engine.protocol import OVER
from trinketry.games import MANIFESTS
from trinketry.i18n import N_, _, ngettext

PLAYER = 0  # the seat that the goals are about


class Goal(ABC):
    """Something to have achieved by the end of a game, judged by one number."""

    target: int
    shortfall = N_("{n} of {target} points")  # the words for a number that is below the target

    @abstractmethod
    def text(self) -> str:
        """Say what to do, as a sentence."""

    @abstractmethod
    def measure(self, match: Match) -> int:
        """Return the number as it stands, from what every seat can see."""

    @abstractmethod
    def best_case(self, match: Match) -> float:
        """Return a bound that the final number cannot beat, from the player's view of an unfinished game."""

    def amount(self, number: int) -> str:
        """Put a number that has reached the target into a few words."""
        return ngettext("{n} point", "{n} points", number)

    def progress(self, match: Match) -> str:
        """Say how the goal stands. A number that falls short is given with the target."""
        if (number := self.measure(match)) < self.target:
            return _(self.shortfall, n=number, target=self.target)
        return self.amount(number)

    def accepts(self, number: float) -> bool:
        return number >= self.target

    def is_met(self, match: Match) -> bool:
        return self.accepts(self.measure(match))

    def is_in_reach(self, match: Match) -> bool:
        """Whether nothing has yet ruled the goal out. It may still prove impossible."""
        return self.is_met(match) if match.state.actor() == OVER else self.accepts(self.best_case(match))


class Limit(Goal):
    """A goal whose number must not exceed the target."""

    def best_case(self, match: Match) -> float:
        return self.measure(match)

    def accepts(self, number: float) -> bool:
        return number <= self.target


@dataclass
class Score(Goal):
    target: int

    def text(self) -> str:
        return _("Score {n} or more.", n=self.target)

    def measure(self, match: Match) -> int:
        return match.scores()[PLAYER]

    def best_case(self, match: Match) -> float:
        return MANIFESTS[match.game.name].score_ceiling(match.state, PLAYER)


@dataclass
class WinBy(Goal):
    target: int

    def text(self) -> str:
        return _("Win by {n} or more.", n=self.target)

    def measure(self, match: Match) -> int:
        own, *others = match.scores()
        return own - max(others)

    def best_case(self, match: Match) -> float:
        return MANIFESTS[match.game.name].score_ceiling(match.state, PLAYER) - max(match.scores()[1:])

    def progress(self, match: Match) -> str:
        if (lead := self.measure(match)) < 0:
            own, *others = match.scores()
            return _("your {own} to a rival’s {best}", own=own, best=max(others))
        if not lead:
            return _("level on points")
        if lead < self.target:
            return _("ahead by {n} of the {target} needed", n=lead, target=self.target)
        return ngettext("{n} point ahead", "{n} points ahead", lead)


@dataclass
class Win(WinBy):
    """A win by a tie-break counts, and so does a shared one."""

    target: int = 0

    def text(self) -> str:
        return _("Win the game.")

    def is_met(self, match: Match) -> bool:
        return PLAYER in match.winners()
