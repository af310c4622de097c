"""Changes to a box's document, made in place. `box_document.with_document` then checks the result."""

from collections.abc import Iterator
from typing import Any

from trinketry.engine.boxes import BadBox
from trinketry.engine.boxes.categories import appearance, shown_category
from trinketry.features.boxes.box_document import Document
from trinketry.games.wunderkammer.rules.box_format import MOST_CATEGORIES, MOST_ITEMS, too_many_categories
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.ui.editor import item_lines
from trinketry.i18n import _


def set_value(document: Document, path: str, value: object) -> None:
    """Set what is at a path such as "items/3/name". None removes it, and an index past a list's end adds it.

    Raises LookupError if the path leads nowhere.
    """
    parent: Any = document
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("/"))
    for step in steps:
        parent = parent[step]
    if value is None:
        del parent[last]
    elif isinstance(parent, list) and isinstance(last, int) and last >= len(parent):
        parent.append(value)
    else:
        parent[last] = value


def set_category(item: dict[str, Any], category: int, *, is_on: bool) -> None:
    kept = item["categories"].keys() - {category}
    item["categories"] = dict.fromkeys(sorted(kept | {category} if is_on else kept), True)


def add_category(document: Document, name: str, numbers: Iterator[int]) -> int:
    """Return the number of the category that looks like this name, adding it if there is none."""
    number = _look_alike(document["categories"], name)
    if number is None:
        document["categories"][number := next(numbers)] = _spelling(name)
    return number


def rename_category(document: Document, number: int, name: str) -> int | None:
    """Rename a category. If another looks like the new name, merge into that one and return its number."""
    twin = _look_alike({n: other for n, other in document["categories"].items() if n != number}, name)
    if twin is None:
        document["categories"][number] = _spelling(name)
        return None
    for item in document["items"].values():
        if number in item["categories"]:
            set_category(item, twin, is_on=True)
    remove_category(document, number)
    return twin


def remove_category(document: Document, number: int) -> None:
    del document["categories"][number]
    for item in document["items"].values():
        item["categories"].pop(number, None)


def add_lines(document: Document, text: str, numbers: Iterator[int]) -> int:
    """Add an item for each line of text, with any new categories, and return how many. Raises BadBox."""
    lines, items, known = item_lines.read(text), document["items"], set(document["categories"])
    if len(items) + len(lines) > MOST_ITEMS:
        raise BadBox(
            _(
                "a deck has at most {limit} items, and this one would have {count}",
                limit=MOST_ITEMS,
                count=len(items) + len(lines),
            )
        )
    new_uses: dict[str, list[int]] = {}
    for line in lines:
        categories = sorted({add_category(document, name, numbers) for name in line.categories})
        items[next(numbers)] = {"name": line.name, "categories": dict.fromkeys(categories, True)}
        for number in categories:
            if number not in known:
                new_uses.setdefault(document["categories"][number], []).append(line.number)
    if new_uses and (count := len(document["categories"])) > MOST_CATEGORIES:
        raise too_many_categories(count, new_uses, lambda number: _("line {number}", number=number))
    return len(lines)


def category_counts(document: Document) -> dict[int, int]:
    """Return how many items have each category."""
    items = document["items"].values()
    return {n: sum(n in item["categories"] for item in items) for n in document["categories"]}


def _look_alike(categories: dict[int, str], name: str) -> int | None:
    wanted = appearance(name)
    return next(
        (
            n
            for n, other in categories.items()
            if wanted in (appearance(other), appearance(shown_category(other)))
        ),
        None,
    )


def _spelling(name: str) -> str:
    """Spell a built-in category so that it keeps its picture and its translation."""
    return key if (key := appearance(name)) in CATEGORIES else name
