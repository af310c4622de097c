"""The goals that only Wunderkammer has."""

from dataclasses import dataclass
from itertools import groupby

from trinketry.engine.challenges.goals import PLAYER, Goal
from trinketry.engine.match import Match
from trinketry.games.wunderkammer.rules.components import MARINE
from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import point_tokens
from trinketry.i18n import _, ngettext


def _state(match: Match) -> Wunderkammer:
    assert isinstance(match.state, Wunderkammer)
    return match.state


def _pairs(match: Match) -> list[int]:
    return point_tokens(_state(match).box, _state(match).cabinets[PLAYER])


@dataclass
class Keep(Goal):
    target: int

    def text(self) -> str:
        return _("End with {n} or more in money.", n=self.target)

    def measure(self, match: Match) -> int:
        return _state(match).money_left(PLAYER)

    def progress(self, match: Match) -> str:
        return _("{n} in money", n=self.measure(match))


@dataclass
class PickFirst(Goal):
    target: int

    def text(self) -> str:
        return _("Pick first in {n} or more rounds.", n=self.target)

    def measure(self, match: Match) -> int:
        events = (event for frame in match.frames for event in frame.events)
        return sum((event.kind, event.seat) == ("won", PLAYER) for event in events)

    def progress(self, match: Match) -> str:
        return ngettext("{n} round", "{n} rounds", self.measure(match))


@dataclass
class BestPair(Goal):
    target: int

    def text(self) -> str:
        return _("Score {n} with one pair of neighbours.", n=self.target)

    def measure(self, match: Match) -> int:
        return max(_pairs(match), default=0)

    def progress(self, match: Match) -> str:
        return _("best pair {n}", n=self.measure(match)) if _pairs(match) else _("no pairs")


@dataclass
class EveryPair(Goal):
    target: int

    def text(self) -> str:
        return _("Score {n} or more with every pair of neighbours.", n=self.target)

    def measure(self, match: Match) -> int:
        return min(_pairs(match), default=0)

    def progress(self, match: Match) -> str:
        return _("worst pair {n}", n=self.measure(match)) if _pairs(match) else _("no pairs")


@dataclass
class MarineRun(Goal):
    target: int

    def text(self) -> str:
        return _("Line up {n} Marine items side by side.", n=self.target)

    def measure(self, match: Match) -> int:
        state = _state(match)
        runs = groupby(state.box.items[item] & MARINE for item in state.cabinets[PLAYER])
        return max((len(list(run)) for is_marine, run in runs if is_marine), default=0)

    def progress(self, match: Match) -> str:
        return _("{n} side by side", n=self.measure(match))
