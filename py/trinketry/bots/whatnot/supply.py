"""How plentiful each colour, type and curio is in the bag, in the few steps that the network knows."""

from trinketry.bots.whatnot.odds import Bag
from trinketry.games.whatnot.components import CROWNED, DIP, SWEEP

COARSE = (0, 0, 1, 1, 2, 3, 3, 3)  # from eight steps to four


class Supply:
    def __init__(self, bag: Bag) -> None:
        size = sum(bag)

        def share(count: int, scale: int, top: int) -> int:
            return min((count * scale + size - 1) // size, top)

        counts = [bag[curio] + bag[curio + CROWNED] for curio in range(CROWNED)]
        crowns = sum(bag[CROWNED:SWEEP])
        self.curios = [share(count, 40, 4) for count in counts]
        self.traits = (
            [share(sum(counts[5 * colour : 5 * colour + 5]), 20, 7) for colour in range(5)],
            [share(sum(counts[kind::5]), 20, 7) for kind in range(5)],
        )
        self.crowns = share(crowns, 20, 7)
        self.bonuses = share(crowns + bag[DIP], 16, 7)
