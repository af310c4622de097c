"""Which tables the learnt weights are for."""

from functools import lru_cache

from trinketry.games.wunderkammer.box import BUILT_IN, WunderkammerBox


def is_trained_for(box: WunderkammerBox, _players: int) -> bool:
    """The built-in components, under any names, at a table of any size."""
    return box is BUILT_IN or _only_renames(box)


@lru_cache(maxsize=8)
def _only_renames(box: WunderkammerBox) -> bool:
    return box.has_built_in_purse and _members(box) == _members(BUILT_IN)


def _members(box: WunderkammerBox) -> list[list[int]]:
    """The items of each category, whatever the categories' order."""
    bits = range(len(box.categories))
    return sorted([item for item, mask in box.items.items() if mask >> bit & 1] for bit in bits)
