"""Tiles and the cabinet.

A curio's number is `colour * 5 + type`, plus 25 with a crown.
Cells count along the shelves from the top left.
"""

COLOURS = ("red", "yellow", "green", "blue", "purple")
TYPES = ("leaf", "crystal", "bottle", "shell", "animal")

CROWNED = 25
SWEEP = 50
DIP = 51
EMPTY = -1

CURIOS = tuple(f"{colour}-{kind}" for colour in COLOURS for kind in TYPES)
TILES = (*CURIOS, *(f"{curio}-crown" for curio in CURIOS), "sweep", "dip")

CELLS = tuple(f"{column}{row}" for row in "1234" for column in "abc")
ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (9, 10, 11))
COLUMNS = ((0, 3, 6, 9), (1, 4, 7, 10), (2, 5, 8, 11))
LINES = ROWS + COLUMNS

SPACES = 5
LANDSCAPE_POINTS = (3, 2, 1, 0, 0)  # in the built-in box

Cabinet = list[int]


def colour_of(curio: int) -> int:
    return curio % CROWNED // 5


def type_of(curio: int) -> int:
    return curio % 5


def is_curio(tile: int) -> bool:
    return 0 <= tile < SWEEP


def has_crown(tile: int) -> bool:
    return CROWNED <= tile < SWEEP


def full_bag(players: int) -> list[int]:
    """Return how many of each tile the built-in box has for a table of this size."""
    copies, crowned_offsets, specials = (3, 3, 5) if players > 2 else (2, 2, 3)
    crowns = [int((type_of(curio) - colour_of(curio)) % 5 < crowned_offsets) for curio in range(CROWNED)]
    return [*(copies - crown for crown in crowns), *crowns, specials, specials]


def printed_column(rival_card: int) -> int:
    """Return the action column, from 0, on a Rival card. The cards are numbered as plain curios are."""
    return (colour_of(rival_card) + type_of(rival_card)) % SPACES
