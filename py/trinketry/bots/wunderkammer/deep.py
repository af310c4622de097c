"""A second opinion that looks a round further than the expert, for confirming puzzles.

The expert ends its search with a guess at the rounds to come. Here this round is played out, the next is
dealt and searched, and each move is corrected by how far out the guess was. All moves meet the same luck.
"""

from trinketry.bots import best_of
from trinketry.bots.rng import Dice
from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.evaluator import curation_for, prospects_of, ranked
from trinketry.bots.wunderkammer.round_model import Prospect
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer
from trinketry.games.wunderkammer.steps import PASS

_FUTURES = {2: 24, 3: 16, 4: 8, 5: 4}  # for each move and unit of effort, by the number of players
_CONTENDERS = 5  # the other moves take the correction of the worst of these
_GRAIN = 1 << 16

Line = tuple[int, ...]  # moves from the view
Odds = list[tuple[int, float]]  # moves, each with its chance


def values(view: Wunderkammer, effort: int) -> dict[int, float]:
    """Each legal move's expected final margin, ranked as `bots.assess` ranks them."""
    if effort < 1:
        raise ValueError(f"the effort is at least 1, not {effort}")
    curation = curation_for(view, view.turn)
    if not curation.rounds_left:  # nothing is left to guess, so the effort goes on rarer lines of bidding
        curation.rare = (min(curation.rare) / effort,) * 2
        return ranked(prospects_of(curation))
    prospects, futures = prospects_of(curation), _Futures(view, effort)
    corrections = {move: futures.correction(move) for move in _contenders(view, ranked(prospects))}
    *_, of_worst = corrections.values()
    by_kind = {_kind(view, move): correction for move, correction in corrections.items()}
    for move, (chance, margin) in prospects.items():
        correction = by_kind.get(_kind(view, move), of_worst)
        prospects[move] = Prospect(chance + correction.chance, margin + correction.margin)
    return ranked(prospects)


def _kind(view: Wunderkammer, move: int) -> int:
    """Bids of one total are one kind of move."""
    return view.worth(view.cards_bid(move)) if view.phase == Phase.AUCTION and move != PASS else move


def _contenders(view: Wunderkammer, shallow: dict[int, float]) -> list[int]:
    """The best few kinds of move, and always the pass, from best to worst."""
    kinds: dict[int, int] = {}
    for move in sorted(shallow, key=shallow.__getitem__, reverse=True):
        if len(kinds) < _CONTENDERS - (view.phase == Phase.AUCTION and PASS not in kinds) or move == PASS:
            kinds.setdefault(_kind(view, move), move)
    return list(kinds.values())


class _Futures:
    def __init__(self, view: Wunderkammer, effort: int) -> None:
        self._view, self._effort, self._me = view, effort, view.turn
        self._curation = curation_for(view, view.turn)
        self._odds: dict[Line, Odds] = {}
        self._errors: dict[tuple[object, ...], Prospect] = {}

    def correction(self, move: int) -> Prospect:
        count, chance, margin = self._effort * _FUTURES[self._view.players], 0.0, 0.0
        for future in range(count):
            error = self._error(self._finish_round(move, future), future)
            chance, margin = chance + error.chance, margin + error.margin
        return Prospect(chance / count, margin / count)

    def _dice(self, *purpose: int) -> Dice:
        return Dice((self._effort, *purpose, *self._view.offer))

    def _finish_round(self, move: int, future: int) -> Wunderkammer:
        state, dice = self._view.copy(), self._dice(future, 0)
        line: Line = (move,)
        state.push(move)
        while state.round == self._view.round:
            if line not in self._odds:
                self._odds[line] = self._likely_moves(state)
            line += (_draw(self._odds[line], dice),)
            state.push(line[-1])
        return state

    def _likely_moves(self, state: Wunderkammer) -> Odds:
        """The seat's own move is the expert's, and its rivals do as the expert expects of them."""
        legal = state.legal()
        if len(legal) == 1:
            return [(legal[0], 1.0)]
        if state.turn == self._me or state.phase == Phase.PLACING:
            return [(best_of(ranked(prospects_of(curation_for(state, state.turn)))), 1.0)]
        if state.phase == Phase.PICKING:
            picks = self._curation.likely_picks(state.turn, state.picks)
            return [(state.box.steps.pick + item, chance) for item, chance in picks]
        chance = Auction(curation_for(state, self._me)).chance_of_raise()
        return [(legal[1], chance), (PASS, 1 - chance)]

    def _error(self, state: Wunderkammer, future: int) -> Prospect:
        """What a search of the next round finds, less what the expert guessed before it was dealt."""
        key = (future, state.dealer, *state.hands, *map(tuple, state.cabinets))
        if key not in self._errors:
            guess, dice = self._curation.after_round(state), self._dice(future, 1)
            while state.phase == Phase.EVALUATION:
                state.push(state.box.steps.reveal + state.deck[dice.below(len(state.deck))])
            found = Auction(curation_for(state, self._me)).prospect()
            self._errors[key] = Prospect(found.chance - guess.chance, found.margin - guess.margin)
        return self._errors[key]


def _draw(odds: Odds, dice: Dice) -> int:
    luck = dice.below(_GRAIN) / _GRAIN
    for move, chance in odds:
        if (luck := luck - chance) < 0:
            return move
    return odds[-1][0]
