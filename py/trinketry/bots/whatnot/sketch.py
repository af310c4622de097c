"""A rival's turn, played quickly: it takes the tiles that suit its cabinet best as that stands now."""

from collections.abc import Iterable, Iterator

from trinketry.bots.whatnot.appraiser import Appraiser, Shelves
from trinketry.bots.whatnot.columns import DRAWS, FRESH, PRIVATE
from trinketry.bots.whatnot.grid import Grid
from trinketry.games.whatnot.components import SWEEP
from trinketry.games.whatnot.position import Position


class Sketch:
    def __init__(self, view: Position) -> None:
        self._view = view
        self._starts: dict[int, Shelves] = {}

    def turn(
        self, seat: int, cabinet: Grid | None, column: int, outdoors: list[int], draws: Iterator[int]
    ) -> tuple[Grid, list[int]]:
        """The cabinet and the outdoors after it. A special tile just gives the next curio drawn."""
        if seat not in self._starts:
            self._starts[seat] = Appraiser(self._view, seat, self._view.landscape, self._view.columns).start
        start = self._starts[seat]
        pool = [next(draws) for _ in range(DRAWS[column])] + (outdoors if PRIVATE < column < FRESH else [])
        pool.sort(key=start.gains().__getitem__, reverse=True)
        shelves = start.appraiser.shelves(cabinet or start.cabinet)
        for tile in pool[:2]:
            curio = tile if tile < SWEEP else next(drawn for drawn in draws if drawn < SWEEP)
            shelves = shelves.adding(curio, shelves.ranked(curio)[0][1])
        return shelves.cabinet, outdoors if column == PRIVATE else pool[2:]

    def cards_met(self, cabinets: Iterable[Grid]) -> set[int]:
        cards, open_cards = self._view.box.cards, self._view.open_cards()
        return {card for cabinet in cabinets for card in open_cards if cards[card].is_met(list(cabinet))}
