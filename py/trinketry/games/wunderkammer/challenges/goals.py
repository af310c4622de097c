"""The goals that only Wunderkammer has."""

from dataclasses import dataclass

from trinketry.engine.challenges.goals import PLAYER, Goal
from trinketry.engine.match import Match
from trinketry.games.wunderkammer.rules.components import MARINE
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import point_tokens
from trinketry.i18n import N_, _, ngettext


def _state(match: Match) -> Wunderkammer:
    assert isinstance(match.state, Wunderkammer)
    return match.state


def _pairs(match: Match) -> list[int]:
    return point_tokens(_state(match).box, _state(match).cabinets[PLAYER])


def _next_cabinets(view: Wunderkammer, seat: int) -> list[list[int]]:
    """Return each cabinet that the seat may have once it has placed an item of the present offer."""
    cabinet = view.cabinets[seat]
    if view.phase < Phase.AUCTION or len(cabinet) == view.round:
        return [cabinet]
    items = [view.picks[seat]] if view.picks[seat] else view.unpicked()
    return [grown for item in items for grown in ([item, *cabinet], [*cabinet, item])]


def _best_pairs(view: Wunderkammer, seat: int) -> list[list[int]]:
    """Return the pairs' points in each of those cabinets, with the most possible for each pair to come."""
    most = max(mask.bit_count() for mask in view.box.items.values())
    known = (point_tokens(view.box, cabinet) for cabinet in _next_cabinets(view, seat))
    return [[*pairs, *[most] * (view.rounds - 1 - len(pairs))] for pairs in known]


def score_ceiling(view: Wunderkammer, seat: int) -> int:
    return max(map(sum, _best_pairs(view, seat)))


def _marine_runs(view: Wunderkammer, cabinet: list[int]) -> list[int]:
    """Return the lengths of the runs of Marine items. The first and the last are those at the ends, or 0."""
    marks = "".join("m" if view.box.items[item] & MARINE else " " for item in cabinet)
    return [len(run) for run in marks.split(" ")]


@dataclass
class Keep(Goal):
    target: int
    shortfall = N_("{n} of {target} in money")

    def text(self) -> str:
        return _("End with {n} or more in money.", n=self.target)

    def measure(self, match: Match) -> int:
        return _state(match).money_left(PLAYER)

    def best_case(self, match: Match) -> float:
        """Count a leading bid as spent, since only a rival can then save the player from paying it."""
        state = _state(match)
        laid = state.worth(state.laid[PLAYER])
        is_spent = state.payment == "all" or laid == state.high_bid
        return state.money_left(PLAYER) - laid * is_spent

    def amount(self, number: int) -> str:
        return _("{n} in money", n=number)


@dataclass
class PickFirst(Goal):
    target: int
    shortfall = N_("{n} of {target} first picks")

    def text(self) -> str:
        return _("Pick first in {n} or more rounds.", n=self.target)

    def measure(self, match: Match) -> int:
        events = (event for frame in match.frames for event in frame.events)
        return sum((event.kind, event.seat) == ("won", PLAYER) for event in events)

    def best_case(self, match: Match) -> float:
        state = _state(match)
        return self.measure(match) + (PLAYER in state.bidders()) + state.rounds - state.round

    def amount(self, number: int) -> str:
        return ngettext("{n} round", "{n} rounds", number)


@dataclass
class BestPair(Goal):
    target: int
    shortfall = N_("{n} of {target} for the best pair")

    def text(self) -> str:
        return _("Score {n} with one pair of neighbours.", n=self.target)

    def measure(self, match: Match) -> int:
        return max(_pairs(match), default=0)

    def best_case(self, match: Match) -> float:
        return max(map(max, _best_pairs(_state(match), PLAYER)))

    def amount(self, number: int) -> str:
        return _("best pair {n}", n=number)


@dataclass
class EveryPair(Goal):
    target: int
    shortfall = N_("{n} of {target} for the worst pair")

    def text(self) -> str:
        return _("Score {n} or more with every pair of neighbours.", n=self.target)

    def measure(self, match: Match) -> int:
        return min(_pairs(match), default=0)

    def best_case(self, match: Match) -> float:
        return max(map(min, _best_pairs(_state(match), PLAYER)))

    def amount(self, number: int) -> str:
        return _("worst pair {n}", n=number)

    def progress(self, match: Match) -> str:
        return super().progress(match) if _pairs(match) else _("no pairs")


@dataclass
class MarineRun(Goal):
    target: int
    shortfall = N_("{n} of {target} side by side")

    def text(self) -> str:
        return _("Line up {n} Marine items side by side.", n=self.target)

    def measure(self, match: Match) -> int:
        return max(_marine_runs(_state(match), _state(match).cabinets[PLAYER]))

    def best_case(self, match: Match) -> float:
        state = _state(match)

        def longest(cabinet: list[int]) -> int:
            runs = _marine_runs(state, cabinet)
            return max(*runs, max(runs[0], runs[-1]) + state.rounds - len(cabinet))

        return max(map(longest, _next_cabinets(state, PLAYER)))

    def amount(self, number: int) -> str:
        return _("{n} side by side", n=number)
