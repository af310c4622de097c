"""Predicts the other pawns' turns in the last round, before the seat's final turn and after it.

Rivals are assumed to maximise their points. One with two turns left plays the first by a greedy rollout.
"""

from collections import defaultdict
from functools import cache
from itertools import cycle

from trinketry.games.whatnot.bots.columns import PRIVATE, rng_at, shuffles
from trinketry.games.whatnot.bots.endgame.finishes import CLAIMS, POINT
from trinketry.games.whatnot.bots.endgame.scorer import Scorer
from trinketry.games.whatnot.bots.endgame.state import BestRival, EndgameState
from trinketry.games.whatnot.bots.endgame.turn_odds import Odds, mean_of, mixed
from trinketry.games.whatnot.bots.grid import Grid
from trinketry.games.whatnot.bots.rollout import greedy_turn, rival_node
from trinketry.games.whatnot.bots.valuation import CabinetNode
from trinketry.games.whatnot.rules.components import CURIOS, SPACES, printed_column
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Position
from trinketry.games.whatnot.rules.rival import is_snatched, rival_column

_ROLLOUTS = 20
_USUAL_OUTDOORS = 3


class Rivals:
    def __init__(self, view: Position, scorer: Scorer, effort: int) -> None:
        self._view, self._scorer, self._effort = view, scorer, effort
        self._nodes = cache(self._node_with)
        self.before, self.after = cache(self._before), cache(self._after)

    def _before(self, state: EndgameState) -> dict[EndgameState, float]:
        """Return the chance of each state that the seat's final turn may start from."""
        states = {state: 1.0}
        for number, pawn in enumerate(state.waiting[: state.waiting.index(self._view.turn)]):
            if pawn != RIVAL and pawn not in state.waiting[number + 1 :]:
                return self._once_finished(states)
            later: dict[EndgameState, float] = defaultdict(float)
            for now, chance in states.items():
                outcomes = self._by_rival_card(now) if pawn == RIVAL else self._by_rollout(now)
                for then in outcomes:
                    later[then] += chance / len(outcomes)
            states = later
        return states

    def _once_finished(self, states: dict[EndgameState, float]) -> dict[EndgameState, float]:
        """Play the only rival's final turn, merging the states that differ only in its score."""
        standings: dict[EndgameState, Odds] = defaultdict(lambda: defaultdict(float))
        for state, share in states.items():
            column, banked, odds = self._last_turn(state)
            for left, some in odds.items():
                then = state.moved(column).leaving(column, left)._replace(rolled_out=None)
                for finish, chance in some.items():
                    standings[then.less_cards(finish & CLAIMS)][(finish & ~CLAIMS) + banked] += share * chance
        chances = {state: mean_of(odds, lambda _: 1.0) for state, odds in standings.items()}
        return {
            state._replace(finished=BestRival(mixed([(1 / chance, standings[state])]))): chance
            for state, chance in chances.items()
        }

    def _after(self, state: EndgameState) -> BestRival:
        """Return the best rival's final score, once the seat has finished. Rivals count as independent."""
        if not state.waiting:
            return state.finished
        if state.waiting.count(state.waiting[0]) > 1:
            outcomes = self._by_rollout(state)
            return BestRival(mixed((1 / len(outcomes), self.after(then).odds) for then in outcomes))
        vague = state._replace(known=(), unseen=_USUAL_OUTDOORS)
        if state.rolled_out and state != vague:
            return self.after(vague)  # forgetting the outdoors keeps the cache small
        column, banked, odds = self._last_turn(state)
        own: Odds = defaultdict(float)
        for some in odds.values():
            for finish, chance in some.items():
                own[(finish & ~CLAIMS) + banked] += chance
        return self.after((state if column == PRIVATE else vague).moved(column)).with_rival(own)

    def _last_turn(self, state: EndgameState) -> tuple[int, int, dict[Grid, Odds]]:
        """Return the next rival's column, its banked points, and the odds of its finish."""
        seat, landscape = state.waiting[0], self._view.box.landscape
        cabinet, points = state.rolled_out or (tuple(self._view.cabinets[seat]), 0)
        turn = self._scorer.last_turn(cabinet, state.cards)
        weight = 2 if state.waiting[1:] and self._view.players == 2 else 1  # what it leaves, the seat gets

        def appeal(column: int) -> float:
            return turn.mean(state.offer(column)) + weight * POINT * landscape[column]

        column = max(state.free(), key=appeal)
        banked = self._scorer.banked(seat, state.moved(column).columns) + points * POINT
        return column, banked, turn.odds(state.offer(column))

    def _by_rollout(self, state: EndgameState) -> list[EndgameState]:
        seat, bag = state.waiting[0], self._scorer.stock.bag
        column = max(state.free(), key=self._view.box.landscape.__getitem__)
        start, outcomes = self._nodes(seat, state.cards), []
        for deal in shuffles(bag, _ROLLOUTS * (self._effort + 3) // 4, rng_at(bag, self._effort)):
            outdoors = [*state.known, *deal[len(deal) - state.unseen :]]
            cabinet, left, dips = greedy_turn(start, start.cabinet, column, outdoors, cycle(deal))
            claims, points = self._scorer.claims(cabinet, state.cards)
            then = state.moved(column).less_cards(claims)._replace(rolled_out=(cabinet, points + dips))
            outcomes.append(then.with_outdoors(left))
        return outcomes

    def _node_with(self, seat: int, cards: int) -> CabinetNode:
        view = self._view.copy()
        view.outdoors, view.hand = self._scorer.stock.curios, []  # so that it values them all
        view.claims = [NOBODY if cards >> slot & 1 else view.turn for slot in range(len(view.cards))]
        return rival_node(view, seat)

    def _by_rival_card(self, state: EndgameState) -> list[EndgameState]:
        """Return the state after each card that the solo Rival may turn over."""
        outcomes, earliest = [], state.cards & -state.cards
        for card in range(len(CURIOS)):
            if card not in self._view.rival_cards:
                known = tuple(tile for tile in state.known if not is_snatched(tile, card))
                then = state.moved(rival_column(card, state.columns))
                then = then.less_cards(earliest if printed_column(card) == SPACES - 1 else 0)
                outcomes.append(
                    then._replace(known=known, unseen=state.unseen + len(state.known) - len(known))
                )
        return outcomes
