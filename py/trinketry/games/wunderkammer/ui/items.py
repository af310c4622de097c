"""Item cards, category icons and money cards."""

from trinketry.games.wunderkammer.rules.box import BUILT_IN, WunderkammerBox
from trinketry.games.wunderkammer.rules.components import categories_in
from trinketry.games.wunderkammer.rules.purse import Money
from trinketry.games.wunderkammer.ui.faces import (
    category_badge,
    category_name,
    hues,
    item_name,
    item_picture,
    known_face,
)
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, classes, div, span, strong

ALL = -1  # as a mask
_ROOMY = 4  # icons that fit a card at their full size


def category_list(box: WunderkammerBox, mask: int) -> str:
    return ", ".join(category_name(box, bit) for bit in categories_in(mask))


def item_in_words(box: WunderkammerBox, item: int) -> str:
    return f"{item_name(box, item)} ({category_list(box, box.items[item])})"


@remembered
def category_icons(box: WunderkammerBox, mask: int, lit: int = ALL) -> Node:
    """The icons of a set of categories, with those outside `lit` hollow."""
    return span(class_=["categories", mask.bit_count() > _ROOMY and "is-crowded"])[
        (
            category_badge(
                box, bit, classes(["category", hues(box)[bit], not lit >> bit & 1 and "is-unshared"])
            )
            for bit in categories_in(mask)
        )
    ]


@remembered
def picture(box: WunderkammerBox, item: int, spot: str | None = None) -> Node:
    bits = categories_in(box.items[item])
    return item_picture(box, item, f"picture {hues(box)[bits[item % 2 % len(bits)]]}", spot)


def name_style(box: WunderkammerBox, item: int) -> str:
    """The built-in names were written to fit a card. Any other may have to break."""
    return "item-name" if known_face(box, item) else "item-name is-own"


@remembered
def item_face(box: WunderkammerBox, item: int, lit: int = ALL, spot: str | None = None) -> Node:
    face = known_face(box, item)
    return [
        picture(box, item, spot),
        strong(class_=name_style(box, item))[item_name(box, item)],
        span(".flavour")[face and _(face.flavour)],
        category_icons(box, box.items[item], lit),
    ]


def catalogue_entry(box: WunderkammerBox, item: int) -> Node:
    """An item in full, for lists."""
    return [item_face(box, item), span(".category-names")[category_list(box, box.items[item])]]


def money_style(box: WunderkammerBox, value: int) -> str:
    return classes(["money", f"note-{box.purse.denominations.index(value)}", value > 9 and "is-wide"])


@remembered
def money_cards(box: WunderkammerBox, money: Money, spot: str | None = None) -> Node:
    cards = (span(class_=money_style(box, value))[str(value)] for value in box.purse.cards(money))
    return span(".money-cards", data_spot=spot)[cards]


def emblem() -> Element:
    return div(".emblem-fan")[
        (
            span(".item")[picture(BUILT_IN, item), category_icons(BUILT_IN, BUILT_IN.items[item])]
            for item in (2, 7, 37, 46)
        )
    ]
