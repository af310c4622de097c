"""A row of items, and the matches between them."""

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.items import ALL, category_icons, item_face
from trinketry.ui.cache import remembered
from trinketry.ui.html import Node, span

_LONG = 5  # items


@remembered
def growing_shelf(box: WunderkammerBox, cabinet: tuple[int, ...], newest: int) -> Node:
    """The two ends can still score, and the match made by the `newest` item stays marked."""
    parts: list[Node] = []
    for index, item in enumerate(cabinet):
        if index:
            pair = cabinet[index - 1], item
            parts.append(_match(box, *pair, "is-new" if newest in pair else ""))
        is_end = index in (0, len(cabinet) - 1)
        parts.append(_exhibit(box, item, "is-end" if is_end else ""))
    return span(
        class_=["shelf", "is-growing" if cabinet else "is-empty", len(cabinet) >= _LONG and "is-long"]
    )[parts]


@remembered
def finished_shelf(box: WunderkammerBox, cabinet: tuple[int, ...], counted: int = 0) -> Node:
    """During the final count, pair number `counted` from the left is lit, and later ones wait."""
    parts: list[Node] = []
    lit = cabinet[counted - 1 : counted + 1] if counted else ()
    for index, item in enumerate(cabinet):
        if index:
            style = "is-new" if index == counted else "is-uncounted" if 0 < counted < index else ""
            parts.append(_match(box, cabinet[index - 1], item, style))
        if item in lit:
            parts.append(_exhibit(box, item, "is-lit", shared(box, *lit)))
        else:
            parts.append(_exhibit(box, item, "" if counted else "is-shown"))
    return span(".shelf")[parts]


@remembered
def counted_pair(box: WunderkammerBox, left: int, right: int) -> Node:
    """The pair being counted, enlarged, for a cabinet that is too narrow to show it well in the row."""
    first, second = (_exhibit(box, item, "is-lit", shared(box, left, right)) for item in (left, right))
    return span(".shelf.is-enlarged")[first, _match(box, left, right, "is-new"), second]


@remembered
def _exhibit(box: WunderkammerBox, item: int, style: str, lit: int = ALL) -> Node:
    return span(class_=["exhibit", style], data_spot=f"shelved-{item}")[
        span(".exhibit-face")[item_face(box, item, lit)]
    ]


@remembered
def _match(box: WunderkammerBox, left: int, right: int, style: str) -> Node:
    both = shared(box, left, right)
    sign = "+" if style == "is-new" else ""
    return span(class_=["match", style, not both and "is-blank"], data_spot=f"match-{left}-{right}")[
        span(".match-points")[f"{sign}{both.bit_count()}"], bool(both) and category_icons(box, both)
    ]
