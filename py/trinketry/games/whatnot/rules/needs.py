"""Curiosity cards and their needs: the conditions that a cabinet must meet to claim one."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from trinketry.games.whatnot.rules.components import (
    COLOURS,
    COLUMNS,
    CROWNED,
    EMPTY,
    ROWS,
    SWEEP,
    TYPES,
    Cabinet,
    colour_of,
    type_of,
)

Cells = tuple[int, ...]

NEIGHBOURS = (*((cell, cell + 1) for cell in range(12) if cell % 3 < 2), *((c, c + 3) for c in range(9)))
DIAGONALS = ((0, 4, 8), (3, 7, 11), (2, 4, 6), (5, 7, 9))
SQUARES = tuple((cell, cell + 1, cell + 3, cell + 4) for cell in (0, 1, 3, 4, 6, 7))
SHAPES: dict[str, Sequence[Cells]] = {
    "row": ROWS,
    "column": COLUMNS,
    "diagonal": DIAGONALS,
    "square": SQUARES,
    "pair": NEIGHBOURS,
}

TRAITS = {"colour": colour_of, "type": type_of}
VALUES_OF_A_TRAIT = 5

# The curios that show each thing that a card can name.
SHOWING = {
    **{name: frozenset(c for c in range(SWEEP) if colour_of(c) == n) for n, name in enumerate(COLOURS)},
    **{name: frozenset(range(n, SWEEP, len(TYPES))) for n, name in enumerate(TYPES)},
    "crown": frozenset(range(CROWNED, SWEEP)),
}
VARIETIES = {"colours": colour_of, "types": type_of}
FAVOURITES = {"one-colour": colour_of, "one-type": type_of}
_TRAIT_COUNTED = VARIETIES | FAVOURITES
COUNTABLE = (*VARIETIES, *FAVOURITES, *SHOWING)


class ShapeNeed(NamedTuple):
    """Needs `times` full shapes of one kind, or one list of cells, whose curios pass every test."""

    shape: str | Cells
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    only: str = ""
    times: int = 1

    @property
    def shapes(self) -> Sequence[Cells]:
        return SHAPES[self.shape] if isinstance(self.shape, str) else (self.shape,)

    def allows(self, curios: Sequence[int]) -> bool:
        """Whether these curios could all be in one shape."""
        for trait in self.same:
            if len(set(map(TRAITS[trait], curios))) > 1:
                return False
        for trait in self.different:
            if len(set(map(TRAITS[trait], curios))) < len(curios):
                return False
        return not self.only or SHOWING[self.only].issuperset(curios)

    def is_met(self, cabinet: Cabinet) -> bool:
        found = 0
        for cells in self.shapes:
            curios = [cabinet[cell] for cell in cells]
            found += EMPTY not in curios and self.allows(curios)
        return found >= self.times

    def missing(self, cabinet: Cabinet) -> int | None:
        """Return a lower bound on the curios still needed, or None if it can no longer be met."""
        gaps = [
            {cell for cell in cells if cabinet[cell] == EMPTY}
            for cells in self.shapes
            if self.allows([cabinet[cell] for cell in cells if cabinet[cell] != EMPTY])
            and not (self.different and len(cells) > VALUES_OF_A_TRAIT)
        ]
        return min((len(set().union(*some)) for some in combinations(gaps, self.times)), default=None)


class CountNeed(NamedTuple):
    """Needs at least `number` of something, anywhere in the cabinet."""

    number: int
    of: str  # one of COUNTABLE

    def counted(self, cabinet: Cabinet) -> int:
        if self.of in SHOWING:
            return sum(map(SHOWING[self.of].__contains__, cabinet))
        values = [_TRAIT_COUNTED[self.of](curio) for curio in cabinet if curio != EMPTY]
        return len(set(values)) if self.of in VARIETIES else max(map(values.count, set(values)), default=0)

    def is_met(self, cabinet: Cabinet) -> bool:
        return self.counted(cabinet) >= self.number

    def missing(self, cabinet: Cabinet) -> int | None:
        short = max(self.number - self.counted(cabinet), 0)
        is_too_varied = self.of in VARIETIES and self.number > VALUES_OF_A_TRAIT
        return None if is_too_varied or short > cabinet.count(EMPTY) else short


Need = ShapeNeed | CountNeed


class Curiosity(NamedTuple):
    id: str
    name: str
    points: int
    needs: tuple[Need, ...]

    def is_met(self, cabinet: Cabinet) -> bool:
        return all(need.is_met(cabinet) for need in self.needs)

    def missing(self, cabinet: Cabinet) -> int | None:
        """Return a lower bound on the curios still needed, or None if it can no longer be met."""
        counts = [need.missing(cabinet) for need in self.needs]
        return None if None in counts else max(filter(None, counts), default=0)
