"""A box of Wunderkammer, from JSON and back."""

from typing import Any

from trinketry.boxes.reading import BadBox, at, entries, name, once_each, shown, table, whole
from trinketry.games.wunderkammer.box import WunderkammerBox
from trinketry.games.wunderkammer.components import CATEGORIES, ITEMS, PURSE, categories_in
from trinketry.games.wunderkammer.names import ITEM_NAMES, category_key
from trinketry.i18n import _

__all__ = ["built_in", "category_key", "read"]

KEYS = ("purse", "items")
FEWEST_MONEY_CARDS, MOST_MONEY_CARDS, MOST_WORTH, MOST_DENOMINATIONS = 4, 12, 20, 4
FEWEST_ITEMS, MOST_ITEMS = 35, 99
MOST_ON_AN_ITEM, MOST_CATEGORIES = 5, 12


def read(data: dict[str, Any]) -> WunderkammerBox:
    with at(_("purse")):
        purse = _purse(data.get("purse", PURSE))
    if "items" not in data:
        return WunderkammerBox(purse)
    with at(_("items")):
        listed = entries(data["items"], FEWEST_ITEMS, MOST_ITEMS)
    names, keys = {}, {}
    spellings: dict[str, str] = {}
    for number, entry in enumerate(listed, 1):
        with at(_("item {number}", number=number)):
            fields = table(entry, ("name", "categories"))
            names[number] = name(fields["name"])
            with at(_("categories")):
                keys[number] = _categories(fields["categories"], spellings)
    # The built-in categories keep their usual order, and the maker's own follow.
    order = [key for key in CATEGORIES if key in spellings]
    order += [key for key in spellings if key not in CATEGORIES]
    items = {number: sum(1 << order.index(key) for key in own) for number, own in keys.items()}
    return WunderkammerBox(purse, items, [spellings[key] for key in order], names)


def built_in() -> dict[str, Any]:
    """The built-in components, under each key."""
    return {
        "purse": list(PURSE),
        "items": [
            {"name": ITEM_NAMES[item], "categories": [CATEGORIES[bit] for bit in categories_in(mask)]}
            for item, mask in ITEMS.items()
        ],
    }


def _purse(data: object) -> list[int]:
    cards = []
    for number, value in enumerate(entries(data, FEWEST_MONEY_CARDS, MOST_MONEY_CARDS), 1):
        with at(_("card {number}", number=number)):
            cards.append(whole(value, 1, MOST_WORTH))
    if (count := len(set(cards))) > MOST_DENOMINATIONS:
        cause = _("there can be at most {limit} different values, not {count}")
        raise BadBox(cause.format(limit=MOST_DENOMINATIONS, count=count))
    return cards


def _categories(data: object, spellings: dict[str, str]) -> tuple[str, ...]:
    """The keys of an item's categories. `spellings` gains each new one, as it is first written."""
    written = [name(category) for category in entries(data, 1, MOST_ON_AN_ITEM)]
    keys = once_each([category_key(category) for category in written], written)
    for key, category in zip(keys, written, strict=True):
        spellings.setdefault(key, category.strip())
        if len(spellings) > MOST_CATEGORIES:
            cause = _("a deck has at most {limit} categories, and {category} is one more")
            raise BadBox(cause.format(limit=MOST_CATEGORIES, category=shown(category)))
    return keys
