"""A box of The Whatnot Cabinet: its cards, its landscape and its tiles."""

from typing import Any

from trinketry.features.boxes.document import OpenBox
from trinketry.features.boxes.views.controls import menu, menu_field, numbers, set_button
from trinketry.games.whatnot.rules import box_format as limits
from trinketry.games.whatnot.rules.box import WhatnotBox
from trinketry.games.whatnot.rules.components import COLOURS, CROWNED, DIP, SWEEP, TILES
from trinketry.games.whatnot.ui.cards import card_face
from trinketry.games.whatnot.ui.editor.card import warning
from trinketry.games.whatnot.ui.pictures import TYPE_ICONS
from trinketry.games.whatnot.ui.tiles import swatch
from trinketry.games.whatnot.ui.words import COLOUR_NAMES, TYPE_NAMES, tile_name
from trinketry.i18n import _
from trinketry.ui.html import (
    Element,
    Node,
    a,
    details,
    div,
    h2,
    h3,
    li,
    section,
    summary,
    table_element,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from trinketry.ui.icons import icon
from trinketry.ui.widgets import unseen


def overview(editing: OpenBox, box: WhatnotBox) -> Node:
    spaces = numbers(range(limits.MOST_POINTS + 1))
    titles = {"1-2": _("The bag for one or two players"), "3-4": _("The bag for three or four players")}
    return [
        section(".card")[
            h2[_("Curiosity cards")],
            set_button(
                _("Add a card"),
                "curiosities/new",
                _new_card(box),
                disabled=len(box.cards) == limits.MOST_CARDS,
            ),
            bool(box.cards)
            and ul(".card-list")[
                (
                    li[
                        a(
                            ".curiosity",
                            href=editing.address(number),
                            data_return=number == editing.last,
                        )[card_face(card)],
                        warning(box, card),
                    ]
                    for number, card in zip(editing.document["curiosities"], box.cards, strict=True)
                )
            ],
        ],
        section(".card")[
            h2[_("Landscape points")],
            div(".fields")[
                (
                    menu_field(_("Space {number}", number=n + 1), f"landscape/{n}", spaces, box.landscape[n])
                    for n in range(3)
                )
            ],
        ],
        section(".card")[
            h2[_("Tiles")], (_bag(size, titles[size], box.bag(n)) for size, n in limits.PLAYERS.items())
        ],
    ]


def _new_card(box: WhatnotBox) -> dict[str, Any]:
    ids = {card.id for card in box.cards}
    number = next(n for n in range(len(ids) + 1, 2 * len(ids) + 2) if f"card-{n}" not in ids)
    name = _("Card {number}", number=number)
    return {"id": f"card-{number}", "name": name, "points": 2, "needs": [{"shape": ["b2"]}]}


def _bag(size: str, title: str, bag: list[int]) -> Element:
    def count(tile: int) -> Element:
        choices = numbers(range(limits.MOST_OF_A_CURIO + 1))
        return td[menu(f"tiles/{size}/{TILES[tile]}", choices, bag[tile], aria_label=tile_name(tile))]

    def grid(first: int) -> Element:
        heads = [th(scope="col")[icon(TYPE_ICONS[kind]), unseen(_(TYPE_NAMES[kind]))] for kind in range(5)]
        rows = [
            tr[
                th(scope="row")[swatch(colour), unseen(_(COLOUR_NAMES[n]))],
                (count(first + n * 5 + kind) for kind in range(5)),
            ]
            for n, colour in enumerate(COLOURS)
        ]
        return table_element(".counts")[thead[tr[th[unseen(_("Colour"))], heads]], tbody[rows]]

    specials = numbers(range(limits.MOST_OF_A_SPECIAL + 1))
    return details(id=f"bag-{size}")[
        summary[_("{title}: {count} curios", title=title, count=sum(bag[:SWEEP]))],
        h3[_("With no crown")],
        grid(0),
        h3[_("With a crown")],
        grid(CROWNED),
        div(".fields")[
            (menu_field(tile_name(t), f"tiles/{size}/{TILES[t]}", specials, bag[t]) for t in (SWEEP, DIP))
        ],
    ]
