"""Searches one round further than the expert, to confirm puzzles.

The expert ends its search with a forecast of the later rounds. Here this round is played out, the next is
dealt and searched, and each move is corrected by the forecast's error. All moves use the same random samples.
"""

from trinketry.engine.bots import best_of
from trinketry.engine.bots.rng import Rng
from trinketry.games.wunderkammer.bots.auction import Auction
from trinketry.games.wunderkammer.bots.evaluator import move_payoffs, ranked
from trinketry.games.wunderkammer.bots.round_model import RoundModel
from trinketry.games.wunderkammer.bots.value_model import Payoff
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.steps import PASS

_FUTURES = {2: 24, 3: 16, 4: 8, 5: 4}  # for each move and unit of effort, by the number of players
_CONTENDERS = 5  # the other moves take the correction of the worst of these
_GRAIN = 1 << 16

Path = tuple[int, ...]  # moves from the view
Odds = list[tuple[int, float]]  # moves, each with its chance


def values(view: Wunderkammer, effort: int) -> dict[int, float]:
    """Return each legal move's expected final margin, ranked as `bots.assess` ranks them."""
    if effort < 1:
        raise ValueError(f"the effort is at least 1, not {effort}")
    model = RoundModel(view, view.turn)
    if not model.rounds_left:  # nothing is left to guess, so the effort goes on rarer lines of bidding
        model.bid_cutoffs = (min(model.bid_cutoffs) / effort,) * 2
        return ranked(move_payoffs(model))
    payoffs, futures = move_payoffs(model), _Futures(view, effort)
    corrections = {move: futures.correction(move) for move in _contenders(view, ranked(payoffs))}
    *_, of_worst = corrections.values()
    by_kind = {_kind(view, move): correction for move, correction in corrections.items()}
    for move, (chance, margin) in payoffs.items():
        correction = by_kind.get(_kind(view, move), of_worst)
        payoffs[move] = Payoff(chance + correction.chance, margin + correction.margin)
    return ranked(payoffs)


def _kind(view: Wunderkammer, move: int) -> int:
    """Return a key that is the same for bids of the same total."""
    return view.worth(view.cards_bid(move)) if view.phase == Phase.AUCTION and move != PASS else move


def _contenders(view: Wunderkammer, shallow: dict[int, float]) -> list[int]:
    """Return the best few distinct moves, always with the pass, from best to worst."""
    kinds: dict[int, int] = {}
    for move in sorted(shallow, key=shallow.__getitem__, reverse=True):
        if len(kinds) < _CONTENDERS - (view.phase == Phase.AUCTION and PASS not in kinds) or move == PASS:
            kinds.setdefault(_kind(view, move), move)
    return list(kinds.values())


class _Futures:
    def __init__(self, view: Wunderkammer, effort: int) -> None:
        self._view, self._effort, self._me = view, effort, view.turn
        self._model = RoundModel(view, view.turn)
        self._odds: dict[Path, Odds] = {}
        self._errors: dict[tuple[object, ...], Payoff] = {}

    def correction(self, move: int) -> Payoff:
        count, chance, margin = self._effort * _FUTURES[self._view.players], 0.0, 0.0
        for future in range(count):
            error = self._error(self._finish_round(move, future), future)
            chance, margin = chance + error.chance, margin + error.margin
        return Payoff(chance / count, margin / count)

    def _rng(self, *purpose: int) -> Rng:
        return Rng((self._effort, *purpose, *self._view.offer))

    def _finish_round(self, move: int, future: int) -> Wunderkammer:
        state, rng = self._view.copy(), self._rng(future, 0)
        line: Path = (move,)
        state.push(move)
        while state.round == self._view.round:
            if line not in self._odds:
                self._odds[line] = self._likely_moves(state)
            line += (_draw(self._odds[line], rng),)
            state.push(line[-1])
        return state

    def _likely_moves(self, state: Wunderkammer) -> Odds:
        """Return the next move's odds: the expert's choice for the seat, and its prediction for a rival."""
        legal = state.legal()
        if len(legal) == 1:
            return [(legal[0], 1.0)]
        if state.turn == self._me or state.phase == Phase.PLACING:
            return [(best_of(ranked(move_payoffs(RoundModel(state, state.turn)))), 1.0)]
        if state.phase == Phase.PICKING:
            picks = self._model.likely_picks(state.turn, state.picks)
            return [(state.box.steps.pick + item, chance) for item, chance in picks]
        chance = Auction(RoundModel(state, self._me)).chance_of_raise()
        return [(legal[1], chance), (PASS, 1 - chance)]

    def _error(self, state: Wunderkammer, future: int) -> Payoff:
        """Return the payoff from a search of the next round, less the forecast from before it was dealt."""
        key = (future, state.dealer, *state.hands, *map(tuple, state.cabinets))
        if key not in self._errors:
            guess, rng = self._model.after_round(state), self._rng(future, 1)
            while state.phase == Phase.EVALUATION:
                state.push(state.box.steps.reveal + state.deck[rng.below(len(state.deck))])
            found = Auction(RoundModel(state, self._me)).payoff()
            self._errors[key] = Payoff(found.chance - guess.chance, found.margin - guess.margin)
        return self._errors[key]


def _draw(odds: Odds, rng: Rng) -> int:
    luck = rng.below(_GRAIN) / _GRAIN
    for move, chance in odds:
        if (luck := luck - chance) < 0:
            return move
    return odds[-1][0]
