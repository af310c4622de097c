"""How much more a box's bag yields than the built-in one, which is the only one that the network has seen."""

from functools import lru_cache

from trinketry.games.whatnot.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.components import COLOURS, DIP, SWEEP, TYPES
from trinketry.games.whatnot.needs import SHOWING

# Points for each empty cell, fitted roughly to final scores with lopsided bags.
_PER_DIP, _PER_SWEEP = 1.7, 0.8  # for one such tile to each curio
_PER_MATCH = 1.3  # for the chance that two curios share a colour, or a type


@lru_cache(maxsize=32)
def extra_per_cell(box: WhatnotBox, players: int, wonder: int) -> float:
    """It is the same for every move, so it corrects forecasts and changes no choice."""
    return _richness(box.bag(players), wonder) - _richness(BUILT_IN.bag(players), wonder)


def _richness(bag: list[int], wonder: int) -> float:
    size = sum(bag[:SWEEP])
    counts = {name: sum(bag[curio] for curio in curios) for name, curios in SHOWING.items()}
    matches = sum(counts[name] ** 2 for name in (*COLOURS, *TYPES)) / size
    points = counts["crown"] + counts[TYPES[wonder]] + _PER_DIP * bag[DIP] + _PER_SWEEP * bag[SWEEP]
    return (points + _PER_MATCH * matches) / size
