"""Judges a Curiosity card from its JSON and the names of tiles, with none of the game's code."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import Any

Cabinet = dict[str, str]  # tiles by cell, both in the rules' notation
Json = dict[str, Any]

CELLS = [column + row for row in "1234" for column in "abc"]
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


def _places(need: Json, first_cells: Iterable[str]) -> list[list[str]]:
    """List the cells of each shape that starts at one of these. Some lie outside the cabinet."""
    if not isinstance(need["shape"], str):
        return [need["shape"]]
    return [
        [f"{chr(ord(cell[0]) + right)}{int(cell[1]) + down}" for right, down in pattern]
        for cell in first_cells
        for pattern in _PATTERNS[need["shape"]]
    ]


def _shapes(tiles: dict[str, list[str]], need: Json) -> int:
    full = (cells for cells in _places(need, tiles) if {*cells} <= tiles.keys())
    return sum(_passes([tiles[cell] for cell in cells], need) for cells in full)


def _passes(tiles: list[list[str]], need: Json) -> bool:
    kinds = {trait: len({tile[part] for tile in tiles}) for trait, part in _PART.items()}
    return (
        all(kinds[trait] == 1 for trait in need.get("same", ()))
        and all(kinds[trait] == len(tiles) for trait in need.get("different", ()))
        and ("only" not in need or all(need["only"] in tile for tile in tiles))
    )


def lacks(cabinet: Cabinet, card: Json) -> list[int | None]:
    """Return, for each need, the fewest more curios that could meet it, or None if none could."""
    tiles, empty = {cell: tile.split("-") for cell, tile in cabinet.items()}, len(CELLS) - len(cabinet)
    found: list[int | None] = []
    for need in card["needs"]:
        if "count" in need:
            short = max(need["count"] - _count(list(tiles.values()), need["of"]), 0)
            found.append(short if short <= empty else None)
            continue
        places = [cells for cells in _places(need, CELLS) if {*cells} <= {*CELLS}]
        begun = [(cells, [tiles[cell] for cell in cells if cell in tiles]) for cells in places]
        gaps = [{*cells} - tiles.keys() for cells, held in begun if not held or _passes(held, need)]
        ways = combinations(gaps, need.get("times", 1))
        found.append(min((len(set().union(*way)) for way in ways), default=None))
    return found
