"""Tiles. Each is one SVG, which costs the browser far less than boxes within boxes."""

from trinketry.games.whatnot.components import COLOURS, DIP, SWEEP, TILES, colour_of, has_crown, type_of
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, circle, div, polygon
from trinketry.views.icons import SIDE, artwork, badge, frame
from trinketry.views.whatnot.pictures import BAG_ICON, CROWN_ICON, DIP_ICON, SWEEP_ICON, TYPE_ICONS

# Each colour has a mark too: these are its corners, in a square of 100. Red's is a disc.
_MARKS = {
    "yellow": (50, 0, 100, 95, 0, 95),
    "green": (8, 8, 92, 8, 92, 92, 8, 92),
    "blue": (50, -3, 103, 50, 50, 103, -3, 50),
    "purple": (50, 0, 64, 33, 100, 36, 72, 60, 81, 97, 50, 77, 19, 97, 28, 60, 0, 36, 36, 33),
}

_MARGIN = 100  # around a tile's icon


def _mark(colour: str, left: int, top: int, size: int) -> Element:
    if colour not in _MARKS:
        return circle(".mark", cx=left + size // 2, cy=top + size // 2, r=size * 46 // 100)
    places = ((left, top)[n % 2] + share * size // 100 for n, share in enumerate(_MARKS[colour]))
    return polygon(".mark", points=" ".join(map(str, places)))


@remembered
def face(tile: int, spot: str | None = None) -> Node:
    """A tile's picture. Whatever holds it gives its name."""
    if tile in (SWEEP, DIP):
        return plain(SWEEP_ICON if tile == SWEEP else DIP_ICON, spot)
    colour = COLOURS[colour_of(tile)]
    crown = has_crown(tile) and [  # within the tile, since WebKit clips to its rounded corners
        circle(".crown-disc", cx=480, cy=6, r=116),
        artwork(CROWN_ICON, class_="crown", transform="translate(390 -84) scale(.35)"),
    ]
    # A curio sits a little off centre, away from its mark.
    return frame(f"tile {colour}", -_MARGIN - 6, -_MARGIN - 20, SIDE + 2 * _MARGIN, spot)[
        artwork(TYPE_ICONS[type_of(tile)]), _mark(colour, -56, -70, 112), crown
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
    shelf = named("red-leaf yellow-crystal-crown green-bottle blue-shell purple-animal")
    return div(".emblem-shelf")[map(face, shelf)]
