"""How home and the lists show The Whatnot Cabinet."""

from trinketry.games.whatnot.ui import pictures, tiles
from trinketry.i18n import N_
from trinketry.ui.game_view import Cover

COVER = Cover(
    N_("The Whatnot Cabinet"),
    N_("Gather leaves, shells and crystals, and arrange them just so."),
    N_("By Steve Finn and Eduardo Baraf."),
    tiles.emblem,
    pictures.TYPE_ICONS[3],
    curtain=(
        N_("Curtain for path 1"),
        N_("In Whatnot on a shared screen, path 1’s tiles stay hidden until their player taps Look."),
    ),
)
