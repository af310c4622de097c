"""How a box's items and categories look. A built-in name brings its picture and its translation."""

from functools import lru_cache

from trinketry.engine.record import isolated, shown_name
from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import CATEGORIES
from trinketry.games.wunderkammer.rules.names import category_key
from trinketry.games.wunderkammer.ui.deck import CATEGORY_FACES, ITEM_FACES, Face
from trinketry.i18n import _
from trinketry.ui.html import Element, path, text
from trinketry.ui.icons import badge, frame

_ITEMS = {face.name: face for face in ITEM_FACES.values()}
_CATEGORIES = dict(zip(CATEGORIES, CATEGORY_FACES, strict=True))
_HUES = (*CATEGORIES, "hue-pink", "hue-slate", "hue-olive", "hue-ink")

# For a maker's own categories. Each has an outline of its own, since they are drawn very small.
_SHAPES = (
    "M5 12a7 7 0 1014 0 7 7 0 10-14 0",  # disc
    "M12 4l9 15H3z",  # triangle
    "M12 2.5l2.6 6.6 7 .4-5.4 4.5 1.8 6.9-6-3.9-6 3.9L7.8 14 2.4 9.5l7-.4z",  # star
    "M6 6h12v12H6z",  # square
    "M14 3.5a8.7 8.7 0 106.5 12A7.5 7.5 0 0114 3.5z",  # crescent
    "M15 2L5 14h6l-2 8 10-12h-6z",  # bolt
    "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z",  # heart
    "M4 6h16v4H4zM4 14h16v4H4z",  # bars
    "M7 4l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5z",  # saltire
    "M3 12a9 9 0 1018 0 9 9 0 10-18 0M6.5 12a5.5 5.5 0 1111 0 5.5 5.5 0 11-11 0",  # ring
    "M5 4h14l-6 8 6 8H5l6-8z",  # hourglass
    "M4 4h7l9 8-9 8H4l8-8z",  # chevron
)
_BELL_JAR = "M6 18.5v-8a6 6 0 0112 0v8M4.5 19h15M11.3 3.6h1.4"


def item_name(box: WunderkammerBox, item: int) -> str:
    name = box.item_names[item]
    return _(name) if name in _ITEMS else isolated(name)


def known_face(box: WunderkammerBox, item: int) -> Face | None:
    return _ITEMS.get(box.item_names[item])


def item_picture(box: WunderkammerBox, item: int, style: str, spot: str | None) -> Element:
    """Draw an item. One that a player has invented is its initial under a bell jar."""
    if face := known_face(box, item):
        return badge(face.icon, style, margin=0, spot=spot)
    name = shown_name(box.item_names[item]).strip()
    initial = next(filter(str.isalnum, name), name[:1]).upper()[:1]
    return frame(f"{style} is-own", 0, 0, 24, spot)[path(d=_BELL_JAR), text(x=12, y=16)[initial]]


def category_name(box: WunderkammerBox, bit: int) -> str:
    face = _CATEGORIES.get(_keys(box)[bit])
    return _(face.name) if face else isolated(box.categories[bit])


def category_badge(box: WunderkammerBox, bit: int, style: str) -> Element:
    if face := _CATEGORIES.get(_keys(box)[bit]):
        return badge(face.icon, style)
    return frame(style, 0, 0, 24)[path(d=_SHAPES[bit], fill="currentColor")]


@lru_cache(maxsize=8)
def hues(box: WunderkammerBox) -> list[str]:
    """Return each category's colour class. Invented categories take the colours that are left."""
    free = (hue for hue in _HUES if hue not in CATEGORIES or hue not in _keys(box))
    return [key if key in CATEGORIES else next(free) for key in _keys(box)]


@lru_cache(maxsize=8)
def _keys(box: WunderkammerBox) -> list[str]:
    return [category_key(name) for name in box.categories]
