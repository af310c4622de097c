"""The frozen numbers of edition 1's steps. Each constant is where a verb's steps start."""

from trinketry.games.whatnot.rules.box import CURIOSITIES
from trinketry.games.whatnot.rules.components import CELLS, CURIOS, SPACES, TILES, TYPES

MOVES = (
    *(f"column {number}" for number in range(1, SPACES + 1)),
    *(f"discard {tile}" for tile in TILES),
    *(f"take {tile}" for tile in TILES),
    *(f"place {cell}" for cell in CELLS),
)
OUTCOMES = (
    *(f"first {seat}" for seat in range(4)),
    *(f"curiosity {card.id}" for card in CURIOSITIES),
    *(f"wonder {kind}" for kind in TYPES),
    *(f"draw {tile}" for tile in TILES),
    *(f"rival {card}" for card in CURIOS),
)

COLUMN = 0
DISCARD = COLUMN + SPACES
TAKE = DISCARD + len(TILES)
PLACE = TAKE + len(TILES)
FIRST = PLACE + len(CELLS)
CURIOSITY = FIRST + 4
WONDER = CURIOSITY + len(CURIOSITIES)
DRAW = WONDER + len(TYPES)
RIVAL_CARD = DRAW + len(TILES)
OWN_CURIOSITY = RIVAL_CARD + len(CURIOS)  # any other box's cards come last, so that no other number moves
