"""Judges a Curiosity card from its JSON and the names of tiles, with none of the game's code."""

from collections import Counter
from typing import Any

Cabinet = dict[str, str]  # tiles by cell, both in the rules' notation
Json = dict[str, Any]

_PART = {"colour": 0, "type": 1}  # of a tile's name
# Each shape as steps right and down from its first cell.
_PATTERNS = {
    "row": [[(0, 0), (1, 0), (2, 0)]],
    "column": [[(0, 0), (0, 1), (0, 2), (0, 3)]],
    "diagonal": [[(0, 0), (1, 1), (2, 2)], [(0, 0), (-1, 1), (-2, 2)]],
    "square": [[(0, 0), (1, 0), (0, 1), (1, 1)]],
    "pair": [[(0, 0), (1, 0)], [(0, 0), (0, 1)]],
}


def meets(cabinet: Cabinet, card: Json) -> bool:
    tiles = {cell: tile.split("-") for cell, tile in cabinet.items()}
    return all(
        _count(list(tiles.values()), need["of"]) >= need["count"]
        if "count" in need
        else _shapes(tiles, need) >= need.get("times", 1)
        for need in card["needs"]
    )


def _count(tiles: list[list[str]], of: str) -> int:
    if of in ("colours", "types"):
        return len({tile[_PART[of[:-1]]] for tile in tiles})
    if of.startswith("one-"):
        return max(Counter(tile[_PART[of[4:]]] for tile in tiles).values(), default=0)
    return sum(of in tile for tile in tiles)


def _shapes(tiles: dict[str, list[str]], need: Json) -> int:
    places = [need["shape"]]
    if isinstance(need["shape"], str):
        places = [
            [f"{chr(ord(cell[0]) + right)}{int(cell[1]) + down}" for right, down in pattern]
            for cell in tiles
            for pattern in _PATTERNS[need["shape"]]
        ]
    return sum(_passes([tiles[cell] for cell in cells], need) for cells in places if {*cells} <= tiles.keys())


def _passes(tiles: list[list[str]], need: Json) -> bool:
    kinds = {trait: len({tile[part] for tile in tiles}) for trait, part in _PART.items()}
    return (
        all(kinds[trait] == 1 for trait in need.get("same", ()))
        and all(kinds[trait] == len(tiles) for trait in need.get("different", ()))
        and ("only" not in need or all(need["only"] in tile for tile in tiles))
    )
