"""The names and pictures of Wunderkammer's items and of Whatnot's tiles."""

import json

from tests.support import ROOT
from trinketry.games.whatnot.rules.components import TYPES
from trinketry.games.whatnot.ui import tiles
from trinketry.games.wunderkammer.rules.components import CATEGORIES, GRAND_ITEMS, ITEMS
from trinketry.games.wunderkammer.ui.deck import CATEGORY_FACES, ITEM_FACES

ICON_SET = ROOT / "node_modules/@iconify-json/game-icons/icons.json"
FACES = [*ITEM_FACES.values(), *CATEGORY_FACES]
WHATNOT_ICONS = [*tiles.TYPE_ICONS, *(v for name, v in vars(tiles).items() if name.endswith("_ICON"))]


def test_every_item_and_category_has_a_face():
    assert list(ITEM_FACES) == list(ITEMS | GRAND_ITEMS)
    assert tuple(face.name.lower() for face in CATEGORY_FACES) == CATEGORIES


def test_no_two_faces_share_anything():
    assert len({face.name for face in FACES}) == len({face.icon for face in FACES}) == 76
    assert len({face.flavour for face in ITEM_FACES.values()}) == 68


def test_words_fit_a_small_card():
    for face in ITEM_FACES.values():
        assert len(face.name) <= 22
        assert max(map(len, face.name.split())) <= 11
        assert 0 < len(face.flavour) <= 80


def test_whatnot_pictures_are_distinct():
    assert len(tiles.TYPE_ICONS) == len(TYPES)
    assert len(set(WHATNOT_ICONS)) == len(WHATNOT_ICONS)


def test_every_picture_is_in_the_icon_set():
    known = json.loads(ICON_SET.read_text(encoding="utf-8"))["icons"].keys()
    assert {*WHATNOT_ICONS, *(face.icon for face in FACES)} - known == set()
