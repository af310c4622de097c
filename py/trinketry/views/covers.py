"""What home and the lists show of each game. They load nothing else of its view."""

from collections.abc import Callable
from typing import NamedTuple

from trinketry.i18n import N_
from trinketry.views.html import Node
from trinketry.views.whatnot import pictures, tiles
from trinketry.views.wunderkammer import items
from trinketry.views.wunderkammer.deck import ITEM_FACES


class Cover(NamedTuple):
    """Texts are marked for translation but not yet translated."""

    title: str
    blurb: str
    credit: str
    emblem: Callable[[], Node]
    badge: str  # one icon, for lists


COVERS = {
    "whatnot": Cover(
        N_("The Whatnot Cabinet"),
        N_("Gather leaves, shells and crystals, and arrange them just so."),
        N_("By Steve Finn and Eduardo Baraf."),
        tiles.emblem,
        pictures.TYPE_ICONS[3],
    ),
    "wunderkammer": Cover(
        N_("Wunderkammer"),
        N_("Outbid your rivals for marvels that belong side by side."),
        N_("By Philip Glofcheskie."),
        items.emblem,
        ITEM_FACES[2].icon,
    ),
}
