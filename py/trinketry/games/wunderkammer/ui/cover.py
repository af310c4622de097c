"""How home and the lists show Wunderkammer."""

from trinketry.engine.box import FIRST
from trinketry.games.wunderkammer.rules.box import GRAND
from trinketry.games.wunderkammer.ui import items
from trinketry.games.wunderkammer.ui.deck import ITEM_FACES
from trinketry.i18n import N_
from trinketry.ui.game_view import Cover

COVER = Cover(
    N_("Wunderkammer"),
    N_("Outbid your rivals for marvels that belong side by side."),
    N_("By Philip Glofcheskie."),
    items.emblem,
    ITEM_FACES[2].icon,
    variants={("payment", "all"): N_("Every bidder pays")},
    box_titles={GRAND.key: N_("Grand deck"), FIRST: N_("First deck")},
)
