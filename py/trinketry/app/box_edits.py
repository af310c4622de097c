"""Changing one thing in a box."""

from typing import Any

from trinketry import boxes
from trinketry.games.box import Box


def in_full(box: Box) -> dict[str, Any]:
    """Its JSON, with the built-in components under each key that it leaves out."""
    usual, own = boxes.built_in(box.game), boxes.written(box)
    return usual | own | ({"tiles": usual["tiles"] | own["tiles"]} if "tiles" in own else {})


def edited(box: Box, path: str, value: object) -> Box:
    """Set what is at a path such as "items/3/name". None removes it, and an index past the end adds it.

    Raises BadBox if the result would be no box, and LookupError if the path leads nowhere.
    """
    data = in_full(box)
    parent: Any = data
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("/"))
    for step in steps:
        parent = parent[step]
    _set(parent, last, value)
    return boxes.read(_without_the_usual(data))


def _set(parent: Any, key: int | str, value: object) -> None:
    if value is None:
        del parent[key]
    elif isinstance(key, int) and key >= len(parent):
        parent.append(value)
    else:
        parent[key] = value


def _without_the_usual(data: dict[str, Any]) -> dict[str, Any]:
    """So that its links stay short."""
    usual = boxes.built_in(data["game"])
    if "tiles" in data:
        bags = {size: {tile: n for tile, n in bag.items() if n} for size, bag in data["tiles"].items()}
        data["tiles"] = {size: bag for size, bag in bags.items() if bag != usual["tiles"][size]}
    return {key: value for key, value in data.items() if value not in (usual.get(key), {})}
