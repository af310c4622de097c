"""Wunderkammer's part of the box editor: changes to a deck's items and categories.

In a document, each item refers to its categories by their numbers:

    {"categories": {2: "birds"}, "items": {1: {"name": "Owl", "categories": {2: True}}}}
"""

from collections import Counter
from collections.abc import Iterator

from trinketry.engine.boxes.reading import BadBox, Json, check_unique, look_alike_key
from trinketry.engine.record import isolated
from trinketry.features.boxes.document import BoxEditor, Document
from trinketry.features.boxes.versions import count_changed
from trinketry.games.wunderkammer.rules.box_format import (
    MOST_CATEGORIES,
    MOST_ITEMS,
    category_look_key,
    too_many_categories,
)
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.games.wunderkammer.ui.editor import item_lines, views
from trinketry.games.wunderkammer.ui.editor.views import category_counts, shown_category
from trinketry.i18n import _, ngettext
from trinketry.storage.kinds.own_boxes import OwnBox


class WunderkammerEditor(BoxEditor):
    parts = "items"
    page = staticmethod(views.page)
    overview = staticmethod(views.overview)

    def full_json(self, own: OwnBox) -> Json:
        """Also list the categories, with those that no item has yet."""
        names = {category_key(name): name for name in (*own.categories, *own.box.categories)}
        return super().full_json(own) | {"categories": list(names.values())}

    def to_document(self, own: OwnBox) -> Document:
        document = super().to_document(own)
        numbers = {category_key(name): number for number, name in document["categories"].items()}
        for item in document["items"].values():
            item["categories"] = {numbers[category_key(name)]: True for name in item["categories"]}
        return document

    def from_document(self, document: Document) -> Json:
        data = super().from_document(document)
        names = dict(sorted(data.pop("categories").items()))
        check_unique(list(map(category_key, names.values())), list(names.values()))
        if len(names) > MOST_CATEGORIES:
            raise BadBox(_("a deck has at most {limit} categories", limit=MOST_CATEGORIES))
        data["items"] = [
            item | {"categories": [names[n] for n in item["categories"]]} for item in data["items"]
        ]
        return data

    def edit(self, document: Document, path: str, value: object) -> str | None:
        match path.split("/"):
            case ["categories", number]:
                _remove_category(document, int(number))
                return _("The category was removed.")
            case ["items", item, "categories", number]:
                _set_category(document["items"][int(item)], int(number), is_on=bool(value))
                return None
        return super().edit(document, path, value)

    def apply_name(self, document: Document, field: str, name: str, numbers: Iterator[int]) -> str | None:
        """Add or rename a category. A list, such as "birds, metal", stands for each of its categories.

        A field is "new-category", "new-category/ITEM" or "rename/NUMBER".
        """
        kind, _slash, digits = field.partition("/")
        number = int(digits) if digits.isdecimal() else 0
        first, *others = item_lines.split_categories(name) or [name]
        if kind == "new-category":
            items = [document["items"][number]] if number in document["items"] else []
            others = [first, *others]
        elif number in document["categories"] and name != shown_category(document["categories"][number]):
            items = [item for item in document["items"].values() if number in item["categories"]]
        else:
            return None
        outcome = None if kind == "new-category" else _rename_category(document, number, first)
        for other in others:
            category = _add_category(document, other, numbers)
            for item in items:
                _set_category(item, category, is_on=True)
        return outcome

    def add_lines(self, document: Document, text: str, numbers: Iterator[int]) -> str:
        lines, items, known = item_lines.read(text), document["items"], set(document["categories"])
        if (count := len(items) + len(lines)) > MOST_ITEMS:
            cause = _("a deck has at most {limit} items, and this one would have {count}")
            raise BadBox(cause.format(limit=MOST_ITEMS, count=count))
        new_uses: dict[str, list[int]] = {}
        for line in lines:
            categories = sorted({_add_category(document, name, numbers) for name in line.categories})
            items[next(numbers)] = {"name": line.name, "categories": dict.fromkeys(categories, True)}
            for number in categories:
                if number not in known:
                    new_uses.setdefault(document["categories"][number], []).append(line.number)
        if new_uses and (count := len(document["categories"])) > MOST_CATEGORIES:
            raise too_many_categories(count, new_uses, lambda number: _("line {number}", number=number))
        counts = Counter(look_alike_key(item["name"]) for item in items.values())
        repeated = {isolated(line.name): 0 for line in lines if counts[look_alike_key(line.name)] > 1}
        notes = [
            ngettext("{n} item added.", "{n} items added.", len(lines)),
            _("In the deck more than once: {list}.", list=", ".join(repeated)) if repeated else "",
            _("New categories: {list}.", list=", ".join(map(isolated, new_uses)))
            if known and new_uses
            else "",
            self.summary(document),
        ]
        return " ".join(filter(None, notes))

    def summary(self, document: Document) -> str:
        """List each category with its count of items, so that a misspelling stands out."""
        ranked = sorted(category_counts(document).items(), key=lambda pair: -pair[1])
        listed = ", ".join(f"{_label(document, number)} ({items})" for number, items in ranked)
        return listed and _("Items in each category: {list}.", list=listed)

    def differences(self, old: Json, new: Json) -> list[str]:
        count = count_changed(map(_comparable, old["items"]), map(_comparable, new["items"]))
        found = [ngettext("{n} item", "{n} items", count)] if count else []
        return found if old["purse"] == new["purse"] else [*found, _("the money")]


def _set_category(item: Json, category: int, *, is_on: bool) -> None:
    kept = item["categories"].keys() - {category}
    item["categories"] = dict.fromkeys(sorted(kept | {category} if is_on else kept), True)


def _add_category(document: Document, name: str, numbers: Iterator[int]) -> int:
    """Return the number of the category that looks like this name, adding it if there is none."""
    number = _look_alike(document["categories"], name)
    if number is None:
        document["categories"][number := next(numbers)] = _spelling(name)
    return number


def _rename_category(document: Document, number: int, name: str) -> str | None:
    """Rename a category. If another looks like the new name, merge into that one and say so."""
    twin = _look_alike({n: other for n, other in document["categories"].items() if n != number}, name)
    if twin is None:
        document["categories"][number] = _spelling(name)
        return None
    for item in document["items"].values():
        if number in item["categories"]:
            _set_category(item, twin, is_on=True)
    _remove_category(document, number)
    return _("The two categories are now one: {name}.", name=_label(document, twin))


def _remove_category(document: Document, number: int) -> None:
    del document["categories"][number]
    for item in document["items"].values():
        item["categories"].pop(number, None)


def _look_alike(categories: dict[int, str], name: str) -> int | None:
    """Return the number of the first category whose name, or its translation, looks like this one."""
    for number, other in categories.items():
        if category_look_key(name) in map(category_look_key, (other, shown_category(other))):
            return number
    return None


def _spelling(name: str) -> str:
    """Spell a built-in category so that it keeps its picture and its translation."""
    return key if (key := look_alike_key(name)) in CATEGORIES else name


def _label(document: Document, category: int) -> str:
    return isolated(shown_category(document["categories"][category]))


def _comparable(item: Json) -> tuple[object, ...]:
    return item["name"], frozenset(map(look_alike_key, item["categories"]))


EDITOR = WunderkammerEditor()
