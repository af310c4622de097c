"""What the network sees of one seat against one rival between rounds, to say which will finish ahead."""

from collections.abc import Sequence

from trinketry.bots.wunderkammer.ends import Ends
from trinketry.bots.wunderkammer.network import clip
from trinketry.bots.wunderkammer.purses import purses_of
from trinketry.bots.wunderkammer.weights import Model
from trinketry.games.wunderkammer.box import BUILT_IN

_PURSES = purses_of(BUILT_IN.purse)


class Standing:
    """Each method gives a part of the network's total, for each rival in the order of the seats."""

    def __init__(self, model: Model, players: int, me: int, rounds_left: int, deck_size: int) -> None:
        self._model, self._me, self._stage, self._deck_size = model, me, rounds_left - 1, deck_size
        self.rivals = [seat for seat in range(players) if seat != me]
        self._thirds = [(rival, [seat for seat in self.rivals if seat != rival]) for rival in self.rivals]

    def of_cabinets(self, scores: Sequence[int], ends: Sequence[Ends]) -> list[int]:
        score, own = scores[self._me], ends[self._me]
        return [
            self._model.cabinets.weigh(
                self._stage * 9 + clip(score - scores[rival], 4),
                clip(score - max(map(scores.__getitem__, thirds)), 4) if thirds else 9,
                own.fit - 12,
                ends[rival].fit - 12,
                12 * (own.pairs & ends[rival].pairs).bit_count() // self._deck_size,  # both will want these
            )
            for rival, thirds in self._thirds
        ]

    def of_money(self, purses: Sequence[int], dealer: int) -> list[int]:
        money = [_PURSES.worth[purse] for purse in purses]
        me, stage, totals = self._me, self._stage, []
        for rival, thirds in self._thirds:
            own, theirs = money[me], money[rival]
            total = self._model.money.weigh(
                own,
                theirs,
                own - theirs + 6,
                max(map(money.__getitem__, thirds)) // 2 + 1 if thirds else 0,
                _PURSES.money[purses[me]][0],  # small change
                _PURSES.money[purses[rival]][0],
                (me - dealer) % len(money),
                (rival - dealer) % len(money),
                stage * 6 + (own + 3) // 4,
                stage * 6 + (theirs + 3) // 4,
                stage * 3 + (own > theirs) + (own >= theirs),
            )
            totals.append(total)
        return totals
