"""Item cards, category icons and money cards."""

from trinketry.games.wunderkammer.components import CATEGORIES, ITEMS, Money, cards_of, categories_in
from trinketry.i18n import _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, classes, div, span, strong
from trinketry.views.icons import badge
from trinketry.views.wunderkammer.deck import CATEGORY_FACES, ITEM_FACES

ALL = 0xFF


def item_name(item: int) -> str:
    return _(ITEM_FACES[item].name)


def category_list(mask: int) -> str:
    return ", ".join(_(CATEGORY_FACES[category].name) for category in categories_in(mask))


def item_in_words(item: int) -> str:
    return f"{item_name(item)} ({category_list(ITEMS[item])})"


@remembered
def category_icons(mask: int, lit: int = ALL) -> Node:
    """The icons of a set of categories, with those outside `lit` hollow."""
    return span(".categories")[
        (
            badge(
                CATEGORY_FACES[bit].icon,
                classes(["category", CATEGORIES[bit], bit not in categories_in(lit) and "is-unshared"]),
            )
            for bit in categories_in(mask)
        )
    ]


@remembered
def picture(item: int, spot: str | None = None) -> Node:
    tint = CATEGORIES[categories_in(ITEMS[item])[item % 2]]
    return badge(ITEM_FACES[item].icon, f"picture {tint}", spot=spot)


@remembered
def item_face(item: int, lit: int = ALL, spot: str | None = None) -> Node:
    return [
        picture(item, spot),
        strong(".item-name")[item_name(item)],
        span(".flavour")[_(ITEM_FACES[item].flavour)],
        category_icons(ITEMS[item], lit),
    ]


def catalogue_entry(item: int) -> Node:
    """An item in full, for lists."""
    return [item_face(item), span(".category-names")[category_list(ITEMS[item])]]


@remembered
def money_cards(money: Money, spot: str | None = None) -> Node:
    cards = (span(f".money.worth-{value}")[str(value)] for value in cards_of(money))
    return span(".money-cards", data_spot=spot)[cards]


def emblem() -> Element:
    return div(".emblem-fan")[
        (span(".item")[picture(item), category_icons(ITEMS[item])] for item in (2, 7, 37, 46))
    ]
