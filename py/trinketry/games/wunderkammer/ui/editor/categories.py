"""A Wunderkammer deck's categories: their list, and the choice of them for one item."""

from collections.abc import Mapping

from trinketry.engine.record import isolated, shown_name
from trinketry.features.boxes.document import Document, OpenBox
from trinketry.features.boxes.messages import BoxCommand, EditBox
from trinketry.features.boxes.views.controls import deferred_field, set_button
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.box_format import MOST_CATEGORIES, MOST_ON_AN_ITEM
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.games.wunderkammer.ui.items import category_icons
from trinketry.i18n import _, ngettext
from trinketry.ui.html import Element, Node, div, fieldset, h2, label, legend, li, p, section, span, ul
from trinketry.ui.widgets import action


def shown_category(name: str) -> str:
    """Return a built-in category's name in the player's language, and any other as it is."""
    return _(key.capitalize()) if (key := category_key(name)) in CATEGORIES else name


def category_counts(document: Document) -> dict[int, int]:
    """Return how many items have each category."""
    items = document["items"].values()
    return {n: sum(n in item["categories"] for item in items) for n in document["categories"]}


def overview(editing: OpenBox, box: WunderkammerBox) -> Element:
    counts, icons = category_counts(editing.document), _icons(editing, box)
    rows = [_row(editing, number, icons[number], count) for number, count in counts.items()]
    return section(".card")[
        h2[_("Categories")],
        bool(rows) and ul(".category-rows")[rows],
        _new_category(editing, "new-category"),
    ]


def picker(editing: OpenBox, box: WunderkammerBox, item: int) -> Node:
    chosen, icons = editing.document["items"][item]["categories"], _icons(editing, box)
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


def _icons(editing: OpenBox, box: WunderkammerBox) -> Mapping[int, Node]:
    """Return each category's icon by its number. One that no item has yet has none."""
    icons = {category_key(name): category_icons(box, 1 << bit) for bit, name in enumerate(box.categories)}
    return {number: icons.get(category_key(name)) for number, name in editing.document["categories"].items()}


def _row(editing: OpenBox, number: int, icon: Node, count: int) -> Element:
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
