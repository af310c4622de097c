"""The pictures on the rules page."""

from collections.abc import Callable

from trinketry.games.wunderkammer.box import WunderkammerBox
from trinketry.games.wunderkammer.components import CATEGORIES, FULL_HAND, ITEMS
from trinketry.views.html import Node, div, li, p, ul
from trinketry.views.wunderkammer.details import catalogue
from trinketry.views.wunderkammer.items import category_icons, category_list, item_in_words, money_cards
from trinketry.views.wunderkammer.seats import row_of_items

EXAMPLE_ROW = (17, 37, 15)


def _categories(box: WunderkammerBox) -> Node:
    masks = [1 << bit for bit in range(len(CATEGORIES))]
    return ul(".category-key")[(li[category_icons(mask), category_list(mask)] for mask in masks)]


def _neighbours(box: WunderkammerBox) -> Node:
    return div(".example-row", role="img", aria_label="; ".join(map(item_in_words, EXAMPLE_ROW)))[
        row_of_items(EXAMPLE_ROW)
    ]


FIGURES: dict[str, Callable[[WunderkammerBox], Node]] = {
    "categories": _categories,
    "money": lambda _box: p(".in-hand")[money_cards(FULL_HAND)],
    "neighbours": _neighbours,
    "deck": lambda _box: catalogue(ITEMS),
}
