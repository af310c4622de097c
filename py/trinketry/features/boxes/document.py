"""A box as the editor sees it: its JSON in full, with each card, item and category under a lasting number.

Addresses, controls and Undo name things by those numbers, so they stay right when something else is removed.

    {"name": "Ours", "purse": [1, 1, 2, 5], "categories": {2: "birds"},
     "items": {1: {"name": "Owl", "categories": {2: True}}}}
    {"name": "Ours", "landscape": [3, 2, 1], "tiles": {...}, "curiosities": {1: {...}}}
"""

from dataclasses import replace
from typing import Any

from trinketry.engine import boxes
from trinketry.engine.box import Box
from trinketry.engine.boxes.reading import once_each
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.box_format import MOST_CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.i18n import _
from trinketry.storage.kinds.own_boxes import OwnBox

Document = dict[str, Any]

PARTS = {"whatnot": "curiosities", "wunderkammer": "items"}  # the key of each game's cards or items


def in_full(box: Box) -> dict[str, Any]:
    """Return a box's JSON, with the built-in components under each key that it leaves out."""
    usual, own = boxes.built_in(box.game), boxes.written(box)
    return usual | own | ({"tiles": usual["tiles"] | own["tiles"]} if "tiles" in own else {})


def document_of(own: OwnBox) -> Document:
    """Return a new document, which the caller may change."""
    document, key, names = in_full(own.box), PARTS[own.box.game], _category_names(own)
    parts, numbers = document[key], own.numbers
    if not len(set(numbers)) == len(numbers) == len(parts) + len(names):
        numbers = tuple(range(1, len(parts) + len(names) + 1))
    document[key] = dict(zip(numbers, parts, strict=False))
    if key == "items":
        document["categories"] = dict(zip(numbers[len(parts) :], names, strict=True))
        by_key = {category_key(name): number for number, name in document["categories"].items()}
        for item in parts:
            item["categories"] = {by_key[category_key(name)]: True for name in item["categories"]}
    return document


def with_document(own: OwnBox, document: Document) -> OwnBox:
    """Return the box as the document has it. Raises BadBox, or KeyError if an item's category is gone."""
    data, key = dict(document), PARTS[own.box.game]
    parts, categories = dict(sorted(data[key].items())), dict(sorted(data.pop("categories", {}).items()))
    names = tuple(categories.values())
    once_each(list(map(category_key, names)), names)
    if len(names) > MOST_CATEGORIES:
        raise boxes.BadBox(_("a deck has at most {limit} categories", limit=MOST_CATEGORIES))
    data[key] = [
        part | {"categories": [categories[n] for n in part["categories"]]} if key == "items" else part
        for part in parts.values()
    ]
    box = boxes.read_exact(_without_built_in(data), is_draft=True)
    highest = max(next_number(own, document), next_number(own, document_of(own))) - 1
    numbers = (*parts, *categories)
    if numbers == tuple(range(1, highest + 1)):  # which is what no numbers mean
        numbers, highest = (), 0
    return replace(own, box=box, categories=names, numbers=numbers, last_number=highest)


def next_number(own: OwnBox, document: Document) -> int:
    """Return a number that nothing in this box has ever had."""
    return 1 + max([own.last_number, *document[PARTS[own.box.game]], *document.get("categories", ())])


def _category_names(own: OwnBox) -> list[str]:
    if not isinstance(own.box, WunderkammerBox):
        return []
    return list({category_key(name): name for name in (*own.categories, *own.box.categories)}.values())


def _without_built_in(data: dict[str, Any]) -> dict[str, Any]:
    """Leave out whatever is the same as the built-in components, so that links stay short."""
    usual = boxes.built_in(data["game"])
    if "tiles" in data:
        bags = {size: {tile: n for tile, n in bag.items() if n} for size, bag in data["tiles"].items()}
        data["tiles"] = {size: bag for size, bag in bags.items() if bag != usual["tiles"][size]}
    return {key: value for key, value in data.items() if value not in (usual.get(key), {})}
