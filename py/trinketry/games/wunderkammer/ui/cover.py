"""How home and the lists show Wunderkammer."""

from trinketry.i18n import N_
from trinketry.views.game_view import Cover
from trinketry.views.wunderkammer import items
from trinketry.views.wunderkammer.deck import ITEM_FACES

COVER = Cover(
    N_("Wunderkammer"),
    N_("Outbid your rivals for marvels that belong side by side."),
    N_("By Philip Glofcheskie."),
    items.emblem,
    ITEM_FACES[2].icon,
    variants={("payment", "all"): N_("Every bidder pays")},
)
