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
from trinketry.ui.html import Classes, Element, Node, classes, div, li, p, rect, span, strong, svg, text, ul

ALL = -1  # as a mask
_ROOMY = 4  # icons that fit a card at their full size

_CARD_WIDTH, _CARD_HEIGHT = 13, 16  # of a money card in a stack, in SVG units
_STACK_PITCH = _CARD_WIDTH + 1
_STACK_RISE = 4  # of the tallest stack that the box allows


def category_list(box: WunderkammerBox, mask: int) -> str:
    return ", ".join(category_name(box, bit) for bit in categories_in(mask))


def item_in_words(box: WunderkammerBox, item: int) -> str:
    return f"{item_name(box, item)} ({category_list(box, box.items[item])})"


@remembered
def category_icons(box: WunderkammerBox, mask: int, lit: int = ALL, offered: tuple[int, ...] = ()) -> Node:
    """Draw the icons of a set of categories, with those outside `lit` marked as unshared.

    `offered` has a mask for each item on offer. An icon then gets the class `is-compared`, and `on-N` if
    item N has it too, so that the style sheet can show that item's matches while it is touched.
    """

    def icon(bit: int) -> Element:
        style: Classes = ["category", hues(box)[bit], not lit >> bit & 1 and "is-unshared"]
        style.append(bool(offered) and "is-compared")
        style += [f"on-{n}" for n, other in enumerate(offered) if other >> bit & 1]
        return category_badge(box, bit, classes(style))

    # If any item needs smaller icons then all get them, or the richest would look the weakest.
    is_small = any(other.bit_count() > _ROOMY for other in box.items.values())
    return span(class_=["categories", is_small and "is-small", mask.bit_count() > _ROOMY and "is-crowded"])[
        map(icon, categories_in(mask))
    ]


def named_categories(box: WunderkammerBox, mask: int) -> Element:
    """Draw each category's icon beside its name."""
    return ul(".category-key")[
        (
            li[category_badge(box, bit, f"category {hues(box)[bit]}"), category_name(box, bit)]
            for bit in categories_in(mask)
        )
    ]


@remembered
def picture(box: WunderkammerBox, item: int, spot: str | None = None) -> Node:
    bits = categories_in(box.items[item])
    return item_picture(box, item, f"picture {hues(box)[bits[item % 2 % len(bits)]]}", spot)


@remembered
def item_face(box: WunderkammerBox, item: int, lit: int = ALL, spot: str | None = None) -> Node:
    """Draw what a card on offer shows: its picture, name and categories."""
    return [
        picture(box, item, spot),
        strong(".item-name")[item_name(box, item)],
        category_icons(box, box.items[item], lit),
    ]


@remembered
def catalogue_entry(box: WunderkammerBox, item: int) -> Node:
    """Draw an item in full, with its flavour text and the names of its categories."""
    face = known_face(box, item)
    return [
        picture(box, item),
        strong(".item-name")[item_name(box, item)],
        face and p(".flavour")[_(face.flavour)],
        named_categories(box, box.items[item]),
    ]


def money_style(box: WunderkammerBox, value: int) -> str:
    return classes(["money", f"note-{box.purse.denominations.index(value)}", value > 9 and "is-wide"])


@remembered
def money_cards(box: WunderkammerBox, money: Money, spot: str | None = None) -> Node:
    cards = (span(class_=money_style(box, value))[str(value)] for value in box.purse.cards(money))
    return span(".money-cards", data_spot=spot)[cards]


@remembered
def money_stacks(box: WunderkammerBox, money: Money, spot: str) -> Node:
    """Draw money as one picture: a stack for each denomination, with every card's edge showing."""
    step = _STACK_RISE / max(2, max(box.purse.full) - 1)
    kinds = [kind for kind, count in enumerate(money) if count]
    shapes: list[Node] = []
    for column, kind in enumerate(kinds):
        left = column * _STACK_PITCH
        tops = [round(_STACK_RISE - card * step, 1) for card in range(money[kind])]
        shapes += [
            rect(class_=f"note-{kind}", x=left, y=str(top), width=_CARD_WIDTH, height=_CARD_HEIGHT, rx=2)
            for top in tops
        ]
        value, x, y = box.purse.denominations[kind], left + _CARD_WIDTH / 2, tops[-1] + _CARD_HEIGHT - 3
        shapes.append(text(class_=value > 9 and "is-wide", x=f"{x:g}", y=f"{y:g}")[str(value)])
    view = f"-.5 -.5 {len(kinds) * _STACK_PITCH} {_CARD_HEIGHT + _STACK_RISE + 1}"
    return bool(kinds) and svg(".stacks", viewBox=view, data_spot=spot)[shapes]


def emblem() -> Element:
    return div(".emblem-fan")[
        (
            span(".item")[picture(BUILT_IN, item), category_icons(BUILT_IN, BUILT_IN.items[item])]
            for item in (2, 7, 37, 46)
        )
    ]
