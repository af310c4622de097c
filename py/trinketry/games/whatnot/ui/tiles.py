"""Tiles, and the pictures on them and on the board. Icons are from game-icons.net.

Each tile is one SVG, which costs the browser far less than boxes within boxes.
"""

from typing import NamedTuple

from trinketry.games.whatnot.rules.components import (
    COLOURS,
    CROWNED,
    DIP,
    SWEEP,
    TILES,
    colour_of,
    has_crown,
    type_of,
)
from trinketry.i18n import N_, _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, circle, div, path, polygon, text
from trinketry.ui.icons import SIDE, artwork, badge, frame

# In the order of TYPES. Slanted, pointed, upright, fanned and dotted: the outlines differ even at 14 px.
TYPE_ICONS: tuple[str, ...] = ("oak-leaf", "cut-diamond", "spiral-bottle", "scallop", "flat-paw-print")

SWEEP_ICON = "broom"
DIP_ICON = "present"
CROWN_ICON = "queen-crown"
BAG_ICON = "swap-bag"
RIVAL_ICON = "raven"

# Each colour has a mark too: these are its corners, in a square of 100. Red's is a disc.
_MARKS = {
    "yellow": (50, 0, 100, 95, 0, 95),
    "green": (8, 8, 92, 8, 92, 92, 8, 92),
    "blue": (50, -3, 103, 50, 50, 103, -3, 50),
    "purple": (50, 0, 64, 33, 100, 36, 72, 60, 81, 97, 50, 77, 19, 97, 28, 60, 0, 36, 36, 33),
}

SPECIAL_ICONS = {SWEEP: SWEEP_ICON, DIP: DIP_ICON}

_MARGIN = 100  # around a plain tile's icon
_FACE = 100  # the side of a tile's face, in the units of the figures below
_CORNER = "M16 0H34V24Q34 34 24 34H0V16Q0 0 16 0"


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


def _mark(colour: str, left: int, top: int, size: int) -> Element:
    if colour not in _MARKS:
        return circle(".mark", cx=left + size // 2, cy=top + size // 2, r=size // 2)
    places = ((left, top)[n % 2] + round(share * size / 100) for n, share in enumerate(_MARKS[colour]))
    return polygon(".mark", points=" ".join(map(str, places)))


def _art(icon: str, style: str, left: float, top: float, side: int) -> Element:
    return artwork(icon, class_=style, transform=f"translate({left} {top}) scale({side / SIDE:.4f})")


def _crown(tile: int) -> Node:
    """Draw a tile's crown, if any. It stays within the tile, since WebKit clips to the rounded corners."""
    return has_crown(tile) and [
        circle(".crown-disc", cx=83, cy=17, r=14),
        _art(CROWN_ICON, "crown", 72, 5.5, 22),
    ]


@remembered
def face(tile: int, spot: str | None = None) -> Node:
    """Draw a tile with only what scores: its colour, type and crown. Whatever holds it gives its name."""
    if tile in SPECIAL_ICONS:
        return plain(SPECIAL_ICONS[tile], spot)
    colour = COLOURS[colour_of(tile)]
    return frame(f"tile {colour}", 0, 0, _FACE, spot)[
        _art(TYPE_ICONS[type_of(tile)], "symbol", 14, 20, 62), _mark(colour, 77, 77, 17), _crown(tile)
    ]


@remembered
def portrait(curio: int) -> Node:
    """Draw a curio for a closer look: its own picture and name, with its type in a corner."""
    colour, picture = COLOURS[colour_of(curio)], CURIO_FACES[curio % CROWNED]
    return frame(f"tile portrait {colour}", 0, 0, _FACE)[
        _art(picture.icon, "curio", 24, 23, 58),
        path(".corner", d=_CORNER),
        _art(TYPE_ICONS[type_of(curio)], "symbol", 5, 5, 25),
        _mark(colour, 79, 79, 14),
        _crown(curio),
        text(".caption", x=9, y=92)[_(picture.name)],
    ]


def plain(icon: str, spot: str | None = None) -> Element:
    """Draw a tile with an icon and no colour."""
    return badge(icon, "tile special", _MARGIN, spot)


def swatch(colour: str, style: str = "tile") -> Element:
    """Draw a colour and its mark, with no icon."""
    return frame(f"{style} {colour}", 0, 0, SIDE)[_mark(colour, SIDE // 4, SIDE // 4, SIDE // 2)]


def back(spot: str) -> Element:
    return badge(BAG_ICON, "tile face-down", _MARGIN, spot)


def named(names: str) -> list[int]:
    return [TILES.index(name) for name in names.split()]


def emblem() -> Element:
    shelf = named("red-animal yellow-shell-crown green-leaf blue-bottle purple-crystal")
    return div(".emblem-shelf")[map(portrait, shelf)]
