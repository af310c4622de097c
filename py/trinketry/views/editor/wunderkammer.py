"""A box of Wunderkammer: its purse and its items."""

from typing import Any

from trinketry.app.screens import Route, Screen
from trinketry.boxes import wunderkammer as limits
from trinketry.boxes.reading import MAX_NAME
from trinketry.games.wunderkammer.box import WunderkammerBox
from trinketry.games.wunderkammer.components import categories_in
from trinketry.i18n import _
from trinketry.views.editor.controls import menu_field, name_field, setter, typing_into
from trinketry.views.html import (
    Element,
    Node,
    a,
    button,
    div,
    fieldset,
    h2,
    input_element,
    label,
    legend,
    li,
    p,
    section,
    span,
    strong,
    ul,
)
from trinketry.views.widgets import pictured
from trinketry.views.wunderkammer.faces import category_name, item_name
from trinketry.views.wunderkammer.items import category_icons, category_list, money_style, picture


def overview(key: str, box: WunderkammerBox, last: int | None) -> Node:
    count = len(box.items)
    fresh = {"name": _("Item {number}", number=count + 1), "categories": [box.categories[0]]}
    entries = (
        li[a(".entry", href=Route(Screen.BOX, key, item).address, data_return=item == last)[_face(box, item)]]
        for item in box.items
    )
    return [
        _purse(box),
        section(".card")[
            h2[_("Items")],
            setter(
                _("Add an item"), f"items/{limits.MOST_ITEMS}", fresh, disabled=count == limits.MOST_ITEMS
            ),
            ul(".card-list.item-list")[entries],
        ],
    ]


def page(box: WunderkammerBox, data: dict[str, Any], index: int) -> Node:
    item, path = index + 1, f"items/{index}"
    if item not in box.items:
        return None
    own = categories_in(box.items[item])
    toggles = (
        setter(
            [category_icons(box, 1 << bit), category_name(box, bit)],
            f"{path}/categories",
            [name for other, name in enumerate(box.categories) if (other in own) != (other == bit)],
            aria_pressed=str(bit in own).lower(),
        )
        for bit in range(len(box.categories))
    )
    adding = typing_into(f"{path}/categories/{limits.MOST_ON_AN_ITEM}")
    # With the categories in its id, the field is a new and empty one once they have changed.
    field = f"new-category-{box.items[item]}-{len(box.categories)}"
    return [
        div("#preview.preview.item-list")[div(".entry", role="status")[_face(box, item)]],
        section(".card")[
            name_field(_("Name"), f"{path}/name", item_name(box, item).strip("\u2068\u2069")),
            fieldset(".switch.wrapping.category-picker")[legend[_("Categories")], div[toggles]],
            div(".fields")[
                label(".field")[
                    span[_("A new category")],
                    input_element(
                        id=field, type="text", maxlength=MAX_NAME, autocomplete="off", data_enter=adding
                    ),
                ],
                button(".button", type="button", data_do=adding, data_value_of=field)[_("Add")],
            ],
        ],
        div(".row")[setter(_("Remove this item"), path, None)],
    ]


def _face(box: WunderkammerBox, item: int) -> Node:
    words = span(".entry-text")[strong[item_name(box, item)], span[category_list(box, box.items[item])]]
    return [picture(box, item), words, category_icons(box, box.items[item])]


def _purse(box: WunderkammerBox) -> Element:
    cards = list(box.purse.cards(box.purse.full))
    more = [(str(value), sorted([*cards, value])) for value in range(1, limits.MOST_WORTH + 1)]
    return section(".card")[
        h2[_("Each player’s money")],
        p(".aside")[_("It has 4 to 12 cards, of at most four values. Tap a card to take it out.")],
        div(".own-purse")[
            (
                setter(
                    pictured(
                        _("Take out a {value}", value=value), span(class_=money_style(box, value))[str(value)]
                    ),
                    "purse",
                    [*cards[:index], *cards[index + 1 :]],
                    "bare",
                )
                for index, value in enumerate(cards)
            )
        ],
        div(".fields")[menu_field(_("Add a card worth"), "purse", [("…", cards), *more], cards)],
    ]
