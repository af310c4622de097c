"""The views of a Wunderkammer box: its purse, its categories and its items."""

from collections.abc import Mapping

from trinketry.app import wire
from trinketry.engine.record import isolated, shown_name
from trinketry.features.boxes.document import Document, OpenBox
from trinketry.features.boxes.messages import BoxCommand, EditBox, TypeInBox
from trinketry.features.boxes.views.controls import deferred_field, menu_field, name_field, set_button
from trinketry.games.wunderkammer.rules import box_format as limits
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.box_format import MOST_CATEGORIES, MOST_ON_AN_ITEM
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.games.wunderkammer.ui.faces import item_name, item_picture
from trinketry.games.wunderkammer.ui.items import category_icons, category_list, money_style, picture
from trinketry.i18n import _, ngettext
from trinketry.ui.html import (
    Element,
    Node,
    a,
    div,
    fieldset,
    h2,
    label,
    legend,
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
        _category_list(editing, box),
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
            _category_picker(editing, box, number),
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


def shown_category(name: str) -> str:
    """Return a built-in category's name in the player's language, and any other as it is."""
    return _(key.capitalize()) if (key := category_key(name)) in CATEGORIES else name


def category_counts(document: Document) -> dict[int, int]:
    """Return how many items have each category."""
    items = document["items"].values()
    return {n: sum(n in item["categories"] for item in items) for n in document["categories"]}


def _category_list(editing: OpenBox, box: WunderkammerBox) -> Element:
    counts, icons = category_counts(editing.document), _icons_by_number(editing, box)
    rows = [_category_row(editing, number, icons[number], count) for number, count in counts.items()]
    return section(".card")[
        h2[_("Categories")],
        bool(rows) and ul(".category-rows")[rows],
        _new_category(editing, "new-category"),
    ]


def _category_picker(editing: OpenBox, box: WunderkammerBox, item: int) -> Node:
    chosen, icons = editing.document["items"][item]["categories"], _icons_by_number(editing, box)
    is_full = len(chosen) >= MOST_ON_AN_ITEM
    toggles = [
        set_button(
            [icons[number], isolated(shown_category(name))],
            f"items/{item}/categories/{number}",
            number not in chosen,
            id=f"category-{number}",
            aria_pressed=str(number in chosen).lower(),
            disabled=is_full and number not in chosen,
        )
        for number, name in editing.document["categories"].items()
    ]
    limit = _("An item has at most {limit} categories.", limit=MOST_ON_AN_ITEM) if is_full else ""
    return [
        bool(toggles) and fieldset(".switch.wrapping.category-picker")[legend[_("Categories")], div[toggles]],
        _new_category(editing, f"new-category/{item}", limit),
    ]


def _icons_by_number(editing: OpenBox, box: WunderkammerBox) -> Mapping[int, Node]:
    """Return each category's icon by its number. One that no item has yet has none."""
    icons = {category_key(name): category_icons(box, 1 << bit) for bit, name in enumerate(box.categories)}
    return {number: icons.get(category_key(name)) for number, name in editing.document["categories"].items()}


def _category_row(editing: OpenBox, number: int, icon: Node, count: int) -> Element:
    name, field = shown_category(editing.document["categories"][number]), f"rename/{number}"
    title = _("Name of the category {name}", name=isolated(name))
    return li(id=f"category-{number}")[
        icon or span(".categories"),
        deferred_field(editing, field, shown_name(name), aria_label=title),
        action(_("Rename"), BoxCommand.APPLY_TYPED)
        if field in editing.own.typed
        else span(".aside")[ngettext("{n} item", "{n} items", count)],
        action(
            _("Remove {name}", name=isolated(name)),
            EditBox(f"categories/{number}", "null"),
            "tool bare",
            "delete",
        ),
    ]


def _new_category(editing: OpenBox, field: str, limit: str = "") -> Node:
    """Return the field for a new category or, if there is no room for one, the reason."""
    if len(editing.document["categories"]) >= MOST_CATEGORIES:
        limit = limit or _("A deck has at most {limit} categories.", limit=MOST_CATEGORIES)
    if limit and field not in editing.own.typed:
        return p(".aside")[limit]
    return div(".fields.new-category")[
        label(".field")[span[_("A new category")], deferred_field(editing, field)],
        action(_("Add"), BoxCommand.APPLY_TYPED, id="add-category"),
    ]
