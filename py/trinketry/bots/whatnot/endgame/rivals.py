"""What the other pawns do in the last round, before the seat's last turn and after it.

Rivals are taken to play for points. One that has two turns left has the first of them sketched.
"""

from collections import defaultdict
from functools import cache
from itertools import cycle

from trinketry.bots.whatnot.columns import PRIVATE, deals, dice_at
from trinketry.bots.whatnot.endgame.finishes import CLAIMS, POINT
from trinketry.bots.whatnot.endgame.scorer import Scorer
from trinketry.bots.whatnot.endgame.state import Standings, Table
from trinketry.bots.whatnot.endgame.turn_odds import Odds, mean_of, mixed
from trinketry.bots.whatnot.grid import Grid
from trinketry.bots.whatnot.rollout import rivals_shelves, sketch
from trinketry.bots.whatnot.valuation import Shelves
from trinketry.games.whatnot.components import CURIOS, SPACES, printed_column
from trinketry.games.whatnot.position import NOBODY, RIVAL, Position
from trinketry.games.whatnot.rival import is_snatched, rival_column

_SKETCHES = 20
_USUAL_OUTDOORS = 3


class Rivals:
    def __init__(self, view: Position, scorer: Scorer, effort: int) -> None:
        self._view, self._scorer, self._effort = view, scorer, effort
        self._shelves = cache(self._shelves_with)
        self.before, self.after = cache(self._before), cache(self._after)

    def _before(self, table: Table) -> dict[Table, float]:
        """The odds of each table that the seat's last turn may start from."""
        tables = {table: 1.0}
        for number, pawn in enumerate(table.waiting[: table.waiting.index(self._view.turn)]):
            if pawn != RIVAL and pawn not in table.waiting[number + 1 :]:
                return self._once_finished(tables)
            later: dict[Table, float] = defaultdict(float)
            for now, chance in tables.items():
                outcomes = self._by_rival_card(now) if pawn == RIVAL else self._by_sketch(now)
                for then in outcomes:
                    later[then] += chance / len(outcomes)
            tables = later
        return tables

    def _once_finished(self, tables: dict[Table, float]) -> dict[Table, float]:
        """After the one rival's last turn. Tables that differ only in its standing become one."""
        standings: dict[Table, Odds] = defaultdict(lambda: defaultdict(float))
        for table, share in tables.items():
            column, banked, odds = self._last_turn(table)
            for left, some in odds.items():
                then = table.moved(column).leaving(column, left)._replace(sketched=None)
                for finish, chance in some.items():
                    standings[then.less_cards(finish & CLAIMS)][(finish & ~CLAIMS) + banked] += share * chance
        chances = {table: mean_of(odds, lambda _: 1.0) for table, odds in standings.items()}
        return {
            table._replace(finished=Standings(mixed([(1 / chance, standings[table])]))): chance
            for table, chance in chances.items()
        }

    def _after(self, table: Table) -> Standings:
        """Once the seat has finished. Several rivals are taken to want different tiles and cards."""
        if not table.waiting:
            return table.finished
        if table.waiting.count(table.waiting[0]) > 1:
            outcomes = self._by_sketch(table)
            return Standings(mixed((1 / len(outcomes), self.after(then).odds) for then in outcomes))
        vague = table._replace(known=(), unseen=_USUAL_OUTDOORS)
        if table.sketched and table != vague:
            return self.after(vague)  # or too many tables would differ
        column, banked, odds = self._last_turn(table)
        own: Odds = defaultdict(float)
        for some in odds.values():
            for finish, chance in some.items():
                own[(finish & ~CLAIMS) + banked] += chance
        return self.after((table if column == PRIVATE else vague).moved(column)).with_rival(own)

    def _last_turn(self, table: Table) -> tuple[int, int, dict[Grid, Odds]]:
        """The next rival's column, what it has banked then, and the odds of its finish."""
        seat, landscape = table.waiting[0], self._view.box.landscape
        cabinet, points = table.sketched or (tuple(self._view.cabinets[seat]), 0)
        turn = self._scorer.last_turn(cabinet, table.cards)
        weight = 2 if table.waiting[1:] and self._view.players == 2 else 1  # what it leaves, the seat gets

        def appeal(column: int) -> float:
            return turn.mean(table.pool(column)) + weight * POINT * landscape[column]

        column = max(table.free(), key=appeal)
        banked = self._scorer.banked(seat, table.moved(column).columns) + points * POINT
        return column, banked, turn.odds(table.pool(column))

    def _by_sketch(self, table: Table) -> list[Table]:
        seat, bag = table.waiting[0], self._scorer.stock.bag
        column = max(table.free(), key=self._view.box.landscape.__getitem__)
        start, outcomes = self._shelves(seat, table.cards), []
        for deal in deals(bag, _SKETCHES * (self._effort + 3) // 4, dice_at(bag, self._effort)):
            outdoors = [*table.known, *deal[len(deal) - table.unseen :]]
            cabinet, left, dips = sketch(start, start.cabinet, column, outdoors, cycle(deal))
            claims, points = self._scorer.claims(cabinet, table.cards)
            then = table.moved(column).less_cards(claims)._replace(sketched=(cabinet, points + dips))
            outcomes.append(then.with_outdoors(left))
        return outcomes

    def _shelves_with(self, seat: int, cards: int) -> Shelves:
        view = self._view.copy()
        view.outdoors, view.hand = self._scorer.stock.curios, []  # so that it values them all
        view.claims = [NOBODY if cards >> slot & 1 else view.turn for slot in range(len(view.cards))]
        return rivals_shelves(view, seat)

    def _by_rival_card(self, table: Table) -> list[Table]:
        """The table after each card that the solo Rival may turn over."""
        outcomes, earliest = [], table.cards & -table.cards
        for card in range(len(CURIOS)):
            if card not in self._view.rival_cards:
                known = tuple(tile for tile in table.known if not is_snatched(tile, card))
                then = table.moved(rival_column(card, table.columns))
                then = then.less_cards(earliest if printed_column(card) == SPACES - 1 else 0)
                outcomes.append(
                    then._replace(known=known, unseen=table.unseen + len(table.known) - len(known))
                )
        return outcomes
