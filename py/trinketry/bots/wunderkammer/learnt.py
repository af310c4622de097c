"""Judges by the learnt weights. It is only for the tables that trained.py names."""

from collections.abc import Sequence

from trinketry.bots.wunderkammer.curation import Curation, Placing
from trinketry.bots.wunderkammer.habits import situation
from trinketry.bots.wunderkammer.rating import as_bits, dot, ends_features, exp2, purse_features
from trinketry.bots.wunderkammer.weights import habits_for, weights_for
from trinketry.games.wunderkammer.components import ROUNDS
from trinketry.games.wunderkammer.rules import Wunderkammer

_HARD_ERRORS = {"winner": 0.85, "all": 1.25}  # each puts hard about midway between medium and expert


class Learnt(Curation):
    rare = 0.004, 0.03

    def __init__(self, view: Wunderkammer, me: int) -> None:
        self.error = _HARD_ERRORS[view.payment]
        self._weights = weights_for(view.players, view.payment, ROUNDS - view.round)
        self._habits = habits_for(view.players, view.payment)
        self._deck = as_bits(view.deck)
        super().__init__(view, me, self._weights.point)

    def judge_ends(self, one: int, other: int) -> tuple[float, list[float]]:
        ends = ends_features(one, other, self._deck)
        return dot(self._weights.ends, ends) / self.point, ends

    def money_odds(self, purses: tuple[int, ...], dealer: int) -> list[float]:
        own, rival = self._weights.own_purse, self._weights.rival_purse
        return [
            exp2(dot(own if seat == self.me else rival, purse_features(purses, dealer, seat)))
            for seat in range(len(purses))
        ]

    def chance_of_raise(self, bidders: int, at_risk: float, fair: float, laid: int, total: int) -> float:
        return self._habits[situation(bidders, self.rounds_left, at_risk, fair, laid, total)] / 256

    def expected_scores(self, placed: Sequence[Placing], purses: Sequence[int], dealer: int) -> list[float]:
        return [
            placing.score
            + dot(self._weights.points_to_come, placing.ends + purse_features(purses, dealer, seat))
            for seat, placing in enumerate(placed)
        ]
