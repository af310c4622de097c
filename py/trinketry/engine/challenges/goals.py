"""`Goal`, and the goals that suit any game. Each game's `challenges/goals.py` adds its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from trinketry.engine.match import Match
from trinketry.i18n import _, ngettext

PLAYER = 0  # the seat that the goals are about


class Goal(ABC):
    """Something to have achieved by the end of a game, judged by one number."""

    target: int

    @abstractmethod
    def text(self) -> str:
        """Say what to do, as a sentence."""

    @abstractmethod
    def measure(self, match: Match) -> int:
        """Return the number as it stands, from what every seat can see."""

    def progress(self, match: Match) -> str:
        """Put that number into a few words."""
        return ngettext("{n} point", "{n} points", self.measure(match))

    def is_met(self, match: Match) -> bool:
        return self.measure(match) >= self.target


class Limit(Goal):
    """A goal whose number must not exceed the target."""

    def is_met(self, match: Match) -> bool:
        return self.measure(match) <= self.target


@dataclass
class Score(Goal):
    target: int

    def text(self) -> str:
        return _("Score {n} or more.", n=self.target)

    def measure(self, match: Match) -> int:
        return match.scores()[PLAYER]


@dataclass
class WinBy(Goal):
    target: int

    def text(self) -> str:
        return _("Win by {n} or more.", n=self.target)

    def measure(self, match: Match) -> int:
        own, *others = match.scores()
        return own - max(others)

    def progress(self, match: Match) -> str:
        if (lead := self.measure(match)) > 0:
            return ngettext("{n} point ahead", "{n} points ahead", lead)
        return ngettext("{n} point behind", "{n} points behind", -lead) if lead else _("level on points")


@dataclass
class Win(WinBy):
    """A win by a tie-break counts, and so does a shared one."""

    target: int = 0

    def text(self) -> str:
        return _("Win the game.")

    def is_met(self, match: Match) -> bool:
        return PLAYER in match.winners()
