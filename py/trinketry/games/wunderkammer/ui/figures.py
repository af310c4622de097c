"""The pictures on the rules page."""

from collections.abc import Callable

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import ITEMS
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.details import catalogue
from trinketry.games.wunderkammer.ui.items import item_in_words, money_cards, named_categories
from trinketry.games.wunderkammer.ui.shelf import example_shelf
from trinketry.ui.html import Node, div, p

EXAMPLE_ROW = (17, 37, 15)


def _example_row(box: WunderkammerBox) -> tuple[int, ...]:
    """Return an item between the two that suit it best."""
    if box.items == ITEMS:
        return EXAMPLE_ROW
    middle, *others = sorted(box.items, key=lambda item: -box.items[item].bit_count())
    others.sort(key=lambda item: -shared(box, middle, item).bit_count())
    return others[1], middle, others[0]


def _neighbours(box: WunderkammerBox) -> Node:
    row = _example_row(box)
    words = "; ".join(item_in_words(box, item) for item in row)
    return div(".example-row", role="img", aria_label=words)[example_shelf(box, row)]


FIGURES: dict[str, Callable[[WunderkammerBox], Node]] = {
    "categories": lambda box: named_categories(box, (1 << len(box.categories)) - 1),
    "money": lambda box: p(".in-hand")[money_cards(box, box.purse.full)],
    "neighbours": _neighbours,
    "deck": lambda box: catalogue(box, box.items),
}
