"""How home, the lists and an invitation show Wunderkammer."""

from trinketry.engine.box import FIRST
from trinketry.games.wunderkammer.rules.box import BUILT_IN, GRAND
from trinketry.games.wunderkammer.ui import items
from trinketry.games.wunderkammer.ui.deck import ITEM_FACES
from trinketry.i18n import N_
from trinketry.ui.game_view import Cover, Illustration
from trinketry.ui.html import Element, Node, div, span
from trinketry.ui.widgets import coin

_COMPASS, _AMPHORA = 21, 26


def _card(item: int, lit: int = items.ALL) -> Element:
    return span(".item")[
        items.picture(BUILT_IN, item), items.category_icons(BUILT_IN, BUILT_IN.items[item], lit)
    ]


def _bid() -> Node:
    cards = (span(class_=items.money_style(BUILT_IN, value))[value] for value in (1, 2, 5))
    return div(".sample.sample-bid")[cards]


def _ends() -> Node:
    return div(".sample")[span(".sample-end")["+"], _card(_COMPASS), span(".sample-end")["+"]]


def _neighbours() -> Node:
    shared = BUILT_IN.items[_COMPASS] & BUILT_IN.items[_AMPHORA]
    return div(".sample")[_card(_COMPASS, shared), _card(_AMPHORA, shared), coin(shared.bit_count())]


COVER = Cover(
    N_("Wunderkammer"),
    N_("Outbid your rivals for marvels that belong side by side."),
    N_("By Philip Glofcheskie."),
    items.emblem,
    ITEM_FACES[2].icon,
    minutes=15,
    goal=N_("Line up items so that neighbours’ icons match. Most points wins."),
    how_to_win=(
        Illustration(_bid, N_("Bid money to pick your item first.")),
        Illustration(_ends, N_("Add it to either end of your row.")),
        Illustration(_neighbours, N_("Each icon that neighbours share scores 1.")),
    ),
    variants={("payment", "all"): N_("Every bidder pays")},
    box_titles={GRAND.key: N_("Grand deck"), FIRST: N_("First deck")},
    box_notes={
        GRAND.key: N_("Items have 1 to 5 categories, so scores spread out and ties are rarer."),
        FIRST: N_("Items have 2 to 4 categories, so scores stay close."),
    },
)
