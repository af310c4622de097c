"""A row of items, and the matches between them."""

from itertools import pairwise

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.items import ALL, category_icons, picture
from trinketry.ui.cache import remembered
from trinketry.ui.html import Node, span


@remembered
def growing_shelf(
    box: WunderkammerBox,
    cabinet: tuple[int, ...],
    newest: int,
    lit: int,
    offered: tuple[int, ...],
    *,
    with_figures: bool,
) -> Node:
    """Draw a row in play. Only its ends can still score, so only they show their categories.

    The match made by the `newest` item is marked. `lit` and `offered` are as in `category_icons`.
    """
    parts: list[Node] = []
    for index, item in enumerate(cabinet):
        if index:
            pair = cabinet[index - 1], item
            style = "is-new" if newest in pair else ""
            parts.append(_match(box, *pair, style, with_figure=with_figures, with_icons=False))
        is_end = index in (0, len(cabinet) - 1)
        parts.append(_open_card(box, item, lit, offered) if is_end else _plain_card(box, item))
    return span(class_=["shelf", "is-growing" if cabinet else "is-empty", f"length-{len(cabinet)}"])[parts]


@remembered
def finished_shelf(
    box: WunderkammerBox, cabinet: tuple[int, ...], counted: int, *, with_figures: bool
) -> Node:
    """Draw a full row. During the final count, pair number `counted` is lit, and later matches wait."""
    parts: list[Node] = []
    pair = cabinet[counted - 1 : counted + 1] if counted else ()
    for index, item in enumerate(cabinet):
        if 0 < counted < index:
            parts.append(span(".match.is-uncounted"))
        elif index:
            is_new = index == counted
            style, with_figure = "is-new" if is_new else "", with_figures or is_new
            parts.append(
                _match(box, cabinet[index - 1], item, style, with_figure=with_figure, with_icons=not counted)
            )
        parts.append(_open_card(box, item, shared(box, *pair)) if item in pair else _plain_card(box, item))
    return span(".shelf")[parts]


def example_shelf(box: WunderkammerBox, row: tuple[int, ...]) -> Node:
    """Draw a short row for the rules page, with every category and every match spelt out."""
    parts: list[Node] = [_open_card(box, row[0])]
    for left, right in pairwise(row):
        parts += [_match(box, left, right, "", with_figure=True, with_icons=True), _open_card(box, right)]
    return span(".shelf")[parts]


@remembered
def _open_card(box: WunderkammerBox, item: int, lit: int = ALL, offered: tuple[int, ...] = ()) -> Node:
    return span(".exhibit.is-open", data_spot=f"shelved-{item}")[
        picture(box, item), category_icons(box, box.items[item], lit, offered)
    ]


@remembered
def _plain_card(box: WunderkammerBox, item: int) -> Node:
    return span(".exhibit", data_spot=f"shelved-{item}")[picture(box, item)]


@remembered
def _match(
    box: WunderkammerBox, left: int, right: int, style: str, *, with_figure: bool, with_icons: bool
) -> Node:
    """Draw what two neighbours score. With neither figure nor icons, the style sheet draws a dot a point."""
    both = shared(box, left, right)
    count, sign = both.bit_count(), "+" if style == "is-new" else ""
    form = "is-badge" if with_figure or (with_icons and both) else f"dots-{count}"
    return span(class_=["match", style, form, not both and "is-blank"], data_spot=f"match-{left}-{right}")[
        with_figure and span(".match-points")[f"{sign}{count}"],
        with_icons and bool(both) and category_icons(box, both),
    ]
