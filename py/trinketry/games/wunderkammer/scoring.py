"""What neighbours in a cabinet are worth."""

from itertools import pairwise

from trinketry.games.wunderkammer.components import ITEMS, LEFT, RIGHT


def shared(item: int, other: int) -> int:
    """The categories that two items have in common."""
    return ITEMS[item] & ITEMS[other]


def shared_at(cabinet: list[int], item: int, end: int) -> int:
    """The categories that an item would share with its neighbour at that end."""
    return shared(item, cabinet[0 if end == LEFT else -1]) if cabinet else 0


def end_points(cabinet: list[int], item: int) -> tuple[int, int]:
    """What an item would score at the left end, and at the right."""
    return shared_at(cabinet, item, LEFT).bit_count(), shared_at(cabinet, item, RIGHT).bit_count()


def point_tokens(cabinet: list[int]) -> list[int]:
    return [shared(left, right).bit_count() for left, right in pairwise(cabinet)]
