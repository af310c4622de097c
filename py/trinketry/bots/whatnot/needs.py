"""What the network is told about each colour and type: how plentiful it is, and what waits for it.

A need is a tuple of inputs. Each constant is where a family of them starts.
"""

from trinketry.bots.whatnot.grid import TYPE
from trinketry.bots.whatnot.supply import Supply

Need = tuple[int, ...]

_SHARE = 0  # of the bag
_COUNT = _SHARE + 2 * 16  # in the bag
_CROWNS = _COUNT + 2 * 7  # the share of the bag that has it and a crown
_WONDER = _CROWNS + 2 * 5
_TIME = _WONDER + 1  # the empty cells
LINE = _TIME + 2 * 13  # the state of a line that it would keep going
CARD = LINE + 2 * 8  # a card's hint: see goals.py
HINTS = 40
NEEDS = CARD + 16 * HINTS


def bare_needs(supply: Supply, wonder: int, trait: int, empties: int) -> list[Need]:
    """The five needs of a trait, before any line or card has been read."""
    return [
        (
            _SHARE + trait * 16 + supply.share(count, 32, 15),
            _COUNT + trait * 7 + min(count, 6),
            _CROWNS + trait * 5 + supply.share(supply.crowned[trait][value], 40, 4),
            *[_WONDER] * (trait == TYPE and value == wonder),
            _TIME + trait * 13 + empties,
        )
        for value, count in enumerate(supply.counts[trait])
    ]
