"""The pictures on the rules page."""

from collections.abc import Callable

from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import CROWNED, LINES, SPACES
from trinketry.games.whatnot.rules.scoring import best_token
from trinketry.games.whatnot.ui.cards import card_face
from trinketry.games.whatnot.ui.details import census
from trinketry.games.whatnot.ui.journey import path_face
from trinketry.games.whatnot.ui.tiles import face, named, portrait
from trinketry.games.whatnot.ui.words import curio_name, tile_list, tile_name
from trinketry.i18n import _
from trinketry.ui.html import Node, details, li, ol, p, span, strong, summary, ul
from trinketry.ui.widgets import coin, unseen


def _tiles(box: WhatnotBox) -> Node:
    curios = ul(".gallery")[
        (li[portrait(curio), unseen(f"{curio_name(curio)}: {tile_name(curio)}")] for curio in range(CROWNED))
    ]
    specimens = ul(".specimens")[
        (li[face(tile), tile_name(tile)] for tile in named("red-bottle-crown sweep dip"))
    ]
    titles = {2: _("The bag for one or two players"), 3: _("The bag for three or four players")}
    return [
        curios,
        p(".aside")[
            _(
                "On the table, a curio shows only what scores: its type’s symbol, its colour’s mark and "
                "any crown. Tap a cabinet to see these pictures."
            )
        ],
        specimens,
        (
            details[summary[title], census(box.bag(players))]
            for players, title in titles.items()
            if box.bag(players) != BUILT_IN.bag(players)
        ),
    ]


def _columns(box: WhatnotBox) -> Node:
    return ol(".paths")[(li(".path")[strong[str(path + 1)], path_face(path)] for path in range(SPACES))]


def _lines(box: WhatnotBox) -> Node:
    def example(line: int, caption: str, names: str) -> Node:
        tiles = named(names)
        placed = dict(zip(LINES[line], tiles, strict=True))
        token = best_token([placed.get(cell, -1) for cell in range(12)], line)
        return li[span(".example")[map(face, tiles), unseen(tile_list(tiles)), coin(token)], caption]

    return [
        ul(".examples")[
            example(0, _("A row of one type"), "red-shell blue-shell yellow-shell"),
            example(0, _("A row of three types"), "green-leaf red-animal green-bottle"),
            example(0, _("Any other row"), "purple-leaf blue-leaf red-crystal"),
        ],
        ul(".examples.upright")[
            example(4, _("A column of one colour"), "green-leaf green-shell green-leaf green-animal"),
            example(4, _("A column of four colours"), "red-bottle yellow-leaf blue-bottle purple-shell"),
            example(4, _("Any other column"), "blue-animal blue-crystal red-shell yellow-leaf"),
        ],
        p(".aside")[
            _(
                "When you have a tile to place, a cell shows the points of any line or card that it would "
                "complete. Tap the name above your cabinet to see what it would do to each line."
            )
        ],
    ]


def _curiosities(box: WhatnotBox) -> Node:
    return ul(".card-list")[(li(".curiosity")[card_face(card)] for card in box.cards)]


FIGURES: dict[str, Callable[[WhatnotBox], Node]] = {
    "tiles": _tiles,
    "columns": _columns,
    "lines": _lines,
    "curiosities": _curiosities,
}
