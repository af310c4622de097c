"""What neighbours in a cabinet are worth."""

from itertools import pairwise

from trinketry.games.wunderkammer.components import ITEMS, LEFT


def shared(item: int, other: int) -> int:
    """The categories that two items have in common."""
    return ITEMS[item] & ITEMS[other]


def shared_at(cabinet: list[int], item: int, end: int) -> int:
    """The categories that an item would share with its neighbour at that end."""
    return shared(item, cabinet[0 if end == LEFT else -1]) if cabinet else 0


def point_tokens(cabinet: list[int]) -> list[int]:
    return [shared(left, right).bit_count() for left, right in pairwise(cabinet)]
