"""What neighbours in a cabinet are worth."""

from itertools import pairwise

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT


def shared(box: WunderkammerBox, item: int, other: int) -> int:
    """Return the mask of the categories that two items have in common."""
    return box.items[item] & box.items[other]


def shared_at(box: WunderkammerBox, cabinet: list[int], item: int, end: int) -> int:
    """Return the mask of the categories that an item would share with its neighbour at that end."""
    return shared(box, item, cabinet[0 if end == LEFT else -1]) if cabinet else 0


def end_points(box: WunderkammerBox, cabinet: list[int], item: int) -> tuple[int, int]:
    """Return what an item would score at the left end, and at the right."""
    return shared_at(box, cabinet, item, LEFT).bit_count(), shared_at(box, cabinet, item, RIGHT).bit_count()


def point_tokens(box: WunderkammerBox, cabinet: list[int]) -> list[int]:
    """Return the points of each pair of neighbours, from the left."""
    return [shared(box, left, right).bit_count() for left, right in pairwise(cabinet)]
