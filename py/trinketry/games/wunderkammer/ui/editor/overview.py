"""A box of Wunderkammer: its purse, its categories and its items."""

from trinketry.app import wire
from trinketry.features.boxes.document import OpenBox
from trinketry.features.boxes.messages import BoxCommand, TypeInBox
from trinketry.features.boxes.views.controls import menu_field, name_field, set_button
from trinketry.games.wunderkammer.rules import box_format as limits
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.ui.editor import categories
from trinketry.games.wunderkammer.ui.faces import item_name, item_picture
from trinketry.games.wunderkammer.ui.items import category_icons, category_list, money_style, picture
from trinketry.i18n import _
from trinketry.ui.html import (
    Element,
    Node,
    a,
    div,
    h2,
    label,
    li,
    mark,
    p,
    section,
    span,
    strong,
    textarea,
    ul,
)
from trinketry.ui.widgets import action, pictured


def overview(editing: OpenBox, box: WunderkammerBox) -> Node:
    count = len(box.items)
    fresh = {"name": _("Item {number}", number=count + 1), "categories": {}}
    entries = [
        li[a(".entry", href=editing.address(number), data_return=number == editing.last)[_face(box, item)]]
        for item, number in enumerate(editing.document["items"], 1)
    ]
    return [
        _purse(box),
        categories.overview(editing, box),
        section(".card")[
            h2[_("Items")],
            _lines(editing),
            div(".row")[
                action(
                    _("Add these lines"),
                    BoxCommand.ADD_LINES,
                    "primary" if "lines" in editing.own.typed else "",
                ),
                set_button(_("Add an item"), "items/new", fresh, disabled=count == limits.MOST_ITEMS),
            ],
            bool(entries) and ul(".card-list.item-list")[entries],
        ],
    ]


def page(editing: OpenBox, box: WunderkammerBox, number: int) -> Node:
    item, path = list(editing.document["items"]).index(number) + 1, f"items/{number}"
    return [
        div("#preview.preview.item-list")[div(".entry", role="status")[_face(box, item)]],
        section(".card")[
            name_field(editing, f"{path}/name", item_name(box, item).strip("\u2068\u2069")),
            categories.picker(editing, box, number),
        ],
        div(".row")[set_button(_("Remove this item"), path, None)],
    ]


def _lines(editing: OpenBox) -> Element:
    field = textarea(
        "#edit-lines",
        rows="4",
        placeholder=_("Brass owl: birds, metal\nGlass eye: medical"),
        autocomplete="off",
        spellcheck="false",
        data_field=wire.prefix(TypeInBox, "lines"),
        data_reset=editing.resets,
    )
    # HTML drops one line break at the start of a textarea.
    return label(".field.item-lines")[
        span[_("Type or paste items, one on each line: its name, a colon, and its categories.")],
        field["\n" + editing.own.typed.get("lines", "")],
    ]


def _face(box: WunderkammerBox, item: int) -> Node:
    mask, name = box.items[item], strong[item_name(box, item)]
    if not mask:
        return [
            item_picture(box, item, "picture hue-slate", None),
            span(".entry-text")[name, span[mark[_("No category")]]],
        ]
    return [
        picture(box, item),
        span(".entry-text")[name, span[category_list(box, mask)]],
        category_icons(box, mask),
    ]


def _purse(box: WunderkammerBox) -> Element:
    cards = list(box.purse.cards(box.purse.full))
    more = [(str(value), sorted([*cards, value])) for value in range(1, limits.MOST_WORTH + 1)]
    return section(".card")[
        h2[_("Each player’s money")],
        p(".aside")[_("It has 4 to 12 cards, of at most four values. Tap a card to take it out.")],
        div(".own-purse")[
            (
                set_button(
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
