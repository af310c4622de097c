"""Says which boxes the learnt weights apply to. Importing this loads no weights."""

from functools import lru_cache

from trinketry.games.wunderkammer.rules.box import BUILT_IN, WunderkammerBox


def is_trained_for(box: WunderkammerBox, _players: int) -> bool:
    """Whether the box has the built-in components, under any names. Every table size is trained."""
    return box is BUILT_IN or _only_renames(box)


@lru_cache(maxsize=8)
def _only_renames(box: WunderkammerBox) -> bool:
    return box.has_built_in_purse and _members(box) == _members(BUILT_IN)


def _members(box: WunderkammerBox) -> list[list[int]]:
    """Return the items of each category, in a form that ignores the categories' order."""
    bits = range(len(box.categories))
    return sorted([item for item, mask in box.items.items() if mask >> bit & 1] for bit in bits)
