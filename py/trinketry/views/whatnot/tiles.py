"""Tiles. Each colour has a mark too, which the style sheet draws."""

from trinketry.games.whatnot.components import COLOURS, DIP, SWEEP, TILES, colour_of, has_crown, type_of
from trinketry.views.html import Element, Node, div, span
from trinketry.views.icons import icon
from trinketry.views.memory import remembered
from trinketry.views.whatnot.pictures import BAG_ICON, CROWN_ICON, DIP_ICON, SWEEP_ICON, TYPE_ICONS


@remembered
def face(tile: int, spot: str | None = None) -> Node:
    """A tile's picture. Whatever holds it gives its name."""
    if tile in (SWEEP, DIP):
        picture = icon(SWEEP_ICON if tile == SWEEP else DIP_ICON)
        return span(".tile.special", data_spot=spot)[picture]
    crown = has_crown(tile) and span(".crown")[icon(CROWN_ICON)]
    picture = icon(TYPE_ICONS[type_of(tile)])
    return span(class_=["tile", COLOURS[colour_of(tile)]], data_spot=spot)[picture, crown]


def back(spot: str) -> Element:
    return span(".tile.face-down", data_spot=spot)[icon(BAG_ICON)]


def named(names: str) -> list[int]:
    return [TILES.index(name) for name in names.split()]


def emblem() -> Element:
    shelf = named("red-leaf yellow-crystal-crown green-bottle blue-shell purple-animal")
    return div(".emblem-shelf")[map(face, shelf)]
