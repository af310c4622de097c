"""The pictures on the tiles and the board. Icons are from game-icons.net."""

from typing import NamedTuple

from trinketry.i18n import N_

# In the order of TYPES. Slanted, pointed, upright, fanned and dotted: the outlines differ even at 14 px.
TYPE_ICONS: tuple[str, ...] = ("oak-leaf", "cut-diamond", "spiral-bottle", "scallop", "flat-paw-print")

SWEEP_ICON = "broom"
DIP_ICON = "present"
CROWN_ICON = "queen-crown"
BAG_ICON = "swap-bag"
RIVAL_ICON = "raven"


class CurioFace(NamedTuple):
    name: str  # short enough to print on its tile
    icon: str


# In the order of CURIOS: a leaf, a crystal, a bottle, a shell and an animal of each colour.
CURIO_FACES: tuple[CurioFace, ...] = (
    CurioFace(N_("Maple"), "maple-leaf"),
    CurioFace(N_("Garnet"), "rupee"),
    CurioFace(N_("Potion"), "health-potion"),
    CurioFace(N_("Auger"), "spiral-shell"),
    CurioFace(N_("Fox"), "fox"),
    CurioFace(N_("Ginkgo"), "ginkgo-leaf"),
    CurioFace(N_("Citrine"), "crystal-cluster"),
    CurioFace(N_("Cordial"), "brandy-bottle"),
    CurioFace(N_("Scallop"), "scallop"),
    CurioFace(N_("Duck"), "duck"),
    CurioFace(N_("Monstera"), "monstera-leaf"),
    CurioFace(N_("Emerald"), "emerald"),
    CurioFace(N_("Tonic"), "spiral-bottle"),
    CurioFace(N_("Abalone"), "sewed-shell"),
    CurioFace(N_("Frog"), "frog"),
    CurioFace(N_("Linden"), "linden-leaf"),
    CurioFace(N_("Topaz"), "floating-crystal"),
    CurioFace(N_("Ink"), "potion-ball"),
    CurioFace(N_("Mussel"), "mussel"),
    CurioFace(N_("Elephant"), "elephant"),
    CurioFace(N_("Chestnut"), "chestnut-leaf"),
    CurioFace(N_("Amethyst"), "crystal-growth"),
    CurioFace(N_("Syrup"), "drink-me"),
    CurioFace(N_("Nautilus"), "nautilus-shell"),
    CurioFace(N_("Rabbit"), "rabbit"),
)
