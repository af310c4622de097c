"""What one of the solo Rival's cards does."""

from collections.abc import Sequence

from trinketry.games.whatnot.components import SPACES, colour_of, is_curio, printed_column, type_of
from trinketry.games.whatnot.position import NOBODY


def rival_column(card: int, columns: Sequence[int]) -> int:
    """The printed column or, if that is taken, the next free one to the right."""
    rightwards = [(printed_column(card) + n) % SPACES for n in range(SPACES)]
    return next(column for column in rightwards if columns[column] == NOBODY)


def is_snatched(tile: int, card: int) -> bool:
    return is_curio(tile) and (colour_of(tile) == colour_of(card) or type_of(tile) == type_of(card))
