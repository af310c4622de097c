"""Tiles. Each is one SVG, which costs the browser far less than boxes within boxes."""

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
from trinketry.games.whatnot.ui.pictures import (
    BAG_ICON,
    CROWN_ICON,
    CURIO_FACES,
    DIP_ICON,
    SWEEP_ICON,
    TYPE_ICONS,
)
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Element, Node, circle, div, path, polygon, text
from trinketry.ui.icons import SIDE, artwork, badge, frame

# Each colour has a mark too: these are its corners, in a square of 100. Red's is a disc.
_MARKS = {
    "yellow": (50, 0, 100, 95, 0, 95),
    "green": (8, 8, 92, 8, 92, 92, 8, 92),
    "blue": (50, -3, 103, 50, 50, 103, -3, 50),
    "purple": (50, 0, 64, 33, 100, 36, 72, 60, 81, 97, 50, 77, 19, 97, 28, 60, 0, 36, 36, 33),
}

_MARGIN = 100  # around a plain tile's icon
_FACE = 100  # the side of a tile's face, in the units of the figures below
_CORNER = "M16 0H34V24Q34 34 24 34H0V16Q0 0 16 0"


def _mark(colour: str, left: int, top: int, size: int) -> Element:
    if colour not in _MARKS:
        return circle(".mark", cx=left + size // 2, cy=top + size // 2, r=size // 2)
    places = ((left, top)[n % 2] + round(share * size / 100) for n, share in enumerate(_MARKS[colour]))
    return polygon(".mark", points=" ".join(map(str, places)))


def _art(icon: str, style: str, left: float, top: float, side: int) -> Element:
    return artwork(icon, class_=style, transform=f"translate({left} {top}) scale({side / SIDE:.4f})")


@remembered
def face(tile: int, spot: str | None = None) -> Node:
    """A tile's picture. Whatever holds it gives its name.

    Where a tile is too small for all of this, the style sheet leaves out the name, and then the picture.
    """
    if tile in (SWEEP, DIP):
        icon, effect = (SWEEP_ICON, _("4 new")) if tile == SWEEP else (DIP_ICON, _("+1, draw"))
        return frame("tile special", 0, 0, _FACE, spot)[
            _art(icon, "emblem", 21, 9, 58), text(".effect", x=50, y=90)[effect]
        ]
    colour, curio = COLOURS[colour_of(tile)], CURIO_FACES[tile % CROWNED]
    crown = has_crown(tile) and [  # within the tile, since WebKit clips to its rounded corners
        circle(".crown-disc", cx=83, cy=17, r=14),
        _art(CROWN_ICON, "crown", 72, 5.5, 22),
    ]
    return frame(f"tile {colour}", 0, 0, _FACE, spot)[
        _art(curio.icon, "curio", 24, 23, 58),
        path(".corner", d=_CORNER),
        _art(TYPE_ICONS[type_of(tile)], "symbol", 5, 5, 25),
        _mark(colour, 79, 79, 14),
        crown,
        text(".caption", x=9, y=92)[_(curio.name)],
    ]


def plain(icon: str, spot: str | None = None) -> Element:
    """A tile with an icon and no colour."""
    return badge(icon, "tile special", _MARGIN, spot)


def swatch(colour: str, style: str = "tile") -> Element:
    """A colour and its mark, with no icon."""
    return frame(f"{style} {colour}", 0, 0, SIDE)[_mark(colour, SIDE // 4, SIDE // 4, SIDE // 2)]


def back(spot: str) -> Element:
    return badge(BAG_ICON, "tile face-down", _MARGIN, spot)


def named(names: str) -> list[int]:
    return [TILES.index(name) for name in names.split()]


def emblem() -> Element:
    shelf = named("red-animal yellow-shell-crown green-leaf blue-bottle purple-crystal")
    return div(".emblem-shelf")[map(face, shelf)]
