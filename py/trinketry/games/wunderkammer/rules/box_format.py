"""A box of Wunderkammer, from JSON and back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from trinketry.engine.boxes.reading import (
    BadBox,
    BoxFormat,
    at,
    check_int,
    check_list,
    check_name,
    check_object,
    check_unique,
    look_alike_key,
    quoted,
)
from trinketry.games.wunderkammer.rules.box import BUILT_IN, WunderkammerBox
from trinketry.games.wunderkammer.rules.components import CATEGORIES, PURSE, categories_in
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.i18n import _, ngettext

FEWEST_MONEY_CARDS, MOST_MONEY_CARDS, MOST_WORTH, MOST_DENOMINATIONS = 4, 12, 20, 4
FEWEST_ITEMS, MOST_ITEMS = 35, 99
MOST_ON_AN_ITEM, MOST_CATEGORIES = 5, 12
RAREST_NAMED = 3


def _read(data: dict[str, Any], is_draft: bool) -> WunderkammerBox:
    purse = _purse(data.get("purse", PURSE))
    if "items" not in data:
        return WunderkammerBox(purse)
    listed = check_list(data["items"], 0 if is_draft else FEWEST_ITEMS, MOST_ITEMS, _("the items"))
    names, keys = {}, {}
    spellings: dict[str, str] = {}
    for number, entry in enumerate(listed, 1):
        with at(_("item {number}", number=number)):
            fields = check_object(entry, ("name", "categories"))
            names[number] = check_name(fields["name"])
            keys[number] = _categories(fields["categories"], 0 if is_draft else 1, spellings)
    if len(spellings) > MOST_CATEGORIES:
        uses = {spelt: [n for n, own in keys.items() if key in own] for key, spelt in spellings.items()}
        raise too_many_categories(len(uses), uses, lambda number: _("item {number}", number=number))
    # The built-in categories keep their usual order, and the maker's own follow.
    order = [key for key in CATEGORIES if key in spellings]
    order += [key for key in spellings if key not in CATEGORIES]
    items = {number: sum(1 << order.index(key) for key in own) for number, own in keys.items()}
    return WunderkammerBox(purse, items, [spellings[key] for key in order], names)


def _missing(box: WunderkammerBox) -> list[str]:
    found = []
    if (short := FEWEST_ITEMS - len(box.items)) > 0:
        found.append(ngettext("It needs {n} more item.", "It needs {n} more items.", short))
    if bare := sum(not mask for mask in box.items.values()):
        found.append(ngettext("{n} item has no category.", "{n} items have no category.", bare))
    return found


def too_many_categories(count: int, uses: Mapping[str, Sequence[int]], place: Callable[[int], str]) -> BadBox:
    """Return an error that names the least used categories, since one of those is likely a misspelling."""
    fewest = min(map(len, uses.values()))
    rarest = [f"{quoted(spelt)} ({place(used[0])})" for spelt, used in uses.items() if len(used) == fewest]
    names = ", ".join(rarest[:RAREST_NAMED]) + (", …" if rarest[RAREST_NAMED:] else "")
    return BadBox(
        _(
            "a deck has at most {limit} categories, not {count}; the least used: {names}",
            limit=MOST_CATEGORIES,
            count=count,
            names=names,
        )
    )


def components(box: WunderkammerBox) -> dict[str, Any]:
    """Return the `purse` and `items` of any box as JSON, a built-in one included."""
    return {
        "purse": box.purse.cards(box.purse.full),
        "items": [
            {"name": box.item_names[item], "categories": [box.categories[bit] for bit in categories_in(mask)]}
            for item, mask in box.items.items()
        ],
    }


def _place(path: Sequence[str | int]) -> str:
    match path:
        case ("items", int(index), *_rest):
            return _("item {number}", number=index + 1)
    return ""


def category_look_key(name: str) -> str:
    """Return a key that is the same for spellings such as "sea life", "Sea-life" and "sealife"."""
    key = look_alike_key(name)
    return key.replace(" ", "").replace("-", "") or key


def _unify_categories(data: dict[str, Any]) -> dict[str, Any]:
    """Return a box's JSON with look-alike categories spelt in one way. What is ill-formed is left as it is.

    Only new boxes pass through here. A stored or linked one may count look-alikes as two categories, and its
    games must keep their scores.
    """
    spellings = {category_look_key(key): key for key in CATEGORIES}

    def spelt(name: object) -> object:
        if not isinstance(name, str):
            return name
        key = category_look_key(name)
        first = spellings.setdefault(key, name) if key else ""
        return name if category_key(name) == category_key(first) else first

    def item(entry: object) -> object:
        if isinstance(entry, dict) and isinstance(entry.get("categories"), list | tuple):
            return entry | {"categories": list(map(spelt, entry["categories"]))}
        return entry

    items = data.get("items")
    return data | {"items": list(map(item, items))} if isinstance(items, list | tuple) else data


def _changes_in(box: WunderkammerBox) -> dict[str, Any]:
    first = components(BUILT_IN)
    return {key: value for key, value in components(box).items() if value != first[key]}


FORMAT = BoxFormat(
    ("purse", "items"), lambda: components(BUILT_IN), _read, _missing, _place, _unify_categories, _changes_in
)


def _purse(data: object) -> list[int]:
    listed = check_list(data, FEWEST_MONEY_CARDS, MOST_MONEY_CARDS, _("the cards in the purse"))
    cards = [check_int(value, 1, MOST_WORTH, _("a card in the purse")) for value in listed]
    if (count := len(set(cards))) > MOST_DENOMINATIONS:
        cause = _("the purse can have at most {limit} different values, not {count}")
        raise BadBox(cause.format(limit=MOST_DENOMINATIONS, count=count))
    return cards


def _categories(data: object, fewest: int, spellings: dict[str, str]) -> tuple[str, ...]:
    """Return the keys of an item's categories. `spellings` gains each new one, as it is first written."""
    listed = check_list(data, fewest, MOST_ON_AN_ITEM, _("its categories"))
    with at(_("one of its categories")):
        written = [check_name(category) for category in listed]
    keys = check_unique([category_key(category) for category in written], written)
    for key, category in zip(keys, written, strict=True):
        spellings.setdefault(key, category.strip())
    return keys
