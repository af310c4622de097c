"""Pictures: those from game-icons.net, which the build puts in a sprite, and our own plain glyphs."""

from functools import cache

from trinketry.games import MANIFESTS
from trinketry.ui.html import Attribute, Classes, Element, div, path, svg, use

SIDE = 512  # of each icon in the sprite

_GLYPHS = {
    "home": "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "up": "M12 19V5M6 11l6-6 6 6",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
    "hint": "M9 18h6M10 21h4M12 3a6 6 0 00-4 10.5c1 1 1 1.5 1 1.5h6s0-.5 1-1.5A6 6 0 0012 3z",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "copy": "M9 9h11v12H9zM5 15H4V3h11v2",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "close": "M6 6l12 12M18 6L6 18",
    "log": "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
    "skip": "M4 6l7 6-7 6zM13 6l7 6-7 6z",
    "rules": "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2v14",
    "settings": "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "seats": "M5 8a3 3 0 106 0 3 3 0 10-6 0M2 20c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 15c2 1 4 2 4 5",
    "keys": "M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14h8",
    "daily": "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "library": "M4 4h16v16H4zM4 12h16M10 8h4M10 16h4",
    "replay": "M8 5l11 7-11 7z",
    "done": "M4 13l5 5L20 7",
    "sound": "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4.5 6 0 12",
    "muted": "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
    "box": "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
    "puzzle": "M4 8h5a3 3 0 115 0h5v4a3 3 0 100 5v4H4z",
    "star": "M12 3l2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.4 6.4-.8z",
    "react": "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9 9.5v.5M15 9.5v.5M8 14q4 5 8 0",
    "screen": "M3 5h18v12H3zM8 21h8M12 17v4",
    "resign": "M5 21V4M5 4h14l-3 4.5 3 4.5H5",
    "orders": "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
}


def artwork(name: str, **attributes: Attribute) -> Element:
    """Return a reference to an icon in the sprite, for use inside an SVG."""
    return use(href=f"#i-{name}", **attributes)


def frame(style: str, left: int, top: int, side: int, spot: str | None = None) -> Element:
    """Return an empty square SVG, whose coordinates are those of an icon."""
    return svg(class_=style, viewBox=f"{left} {top} {side} {side}", aria_hidden="true", data_spot=spot)


@cache
def icon(name: str) -> Element:
    return badge(name, "icon", margin=0)


def badge(name: str, style: str, margin: int = SIDE // 8, spot: str | None = None) -> Element:
    """Draw an icon with a margin, so that the style sheet can give it a background."""
    return frame(style, -margin, -margin, SIDE + 2 * margin, spot)[artwork(name)]


@cache
def glyph(name: str) -> Element:
    return svg(".glyph", viewBox="0 0 24 24", aria_hidden="true")[path(d=_GLYPHS[name])]


def icons_used() -> list[str]:
    """Return the names that the sprite must hold."""
    return sorted(
        {name for manifest in MANIFESTS.values() for name in (manifest.cover.badge, *manifest.view.icons)}
    )


def cover_picture(game: str, *, is_optional: bool = False) -> Element:
    """Draw a game's cover. An optional one is shown only where there is room to spare."""
    style: Classes = ["cover-picture", f"game-{game}", is_optional and "is-optional"]
    return div(class_=style, aria_hidden="true")[MANIFESTS[game].cover.emblem()]
