"""Curiosity cards and the Wonder card."""

from collections.abc import Sequence

from trinketry.games.whatnot.components import COLOURS
from trinketry.games.whatnot.curiosities import CURIOSITIES
from trinketry.games.whatnot.position import NOBODY, RIVAL
from trinketry.games.whatnot.rules import Whatnot
from trinketry.i18n import _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, h2, li, section, span, strong, ul
from trinketry.views.icons import badge, icon
from trinketry.views.scene import Scene
from trinketry.views.whatnot.pictures import CROWN_ICON, TYPE_ICONS
from trinketry.views.whatnot.tiles import swatch
from trinketry.views.whatnot.words import CARD_FACES, TYPE_NAMES, card_name
from trinketry.views.widgets import close_up, coin, pawn, plain_pawn, points, sentences

_COLOUR_LETTERS = {colour[0]: colour for colour in COLOURS}
_ICON_MARGIN = 35


@remembered
def diagram(card: int) -> Node:
    return span(".diagram")[map(_diagram_cell, CARD_FACES[card].diagram.replace(" ", ""))]


def _diagram_cell(mark: str) -> Element:
    if mark.isdigit():
        return badge(TYPE_ICONS[int(mark)], "typed", _ICON_MARGIN)
    if mark == "=":
        return badge(TYPE_ICONS[3], "red", _ICON_MARGIN)
    if mark == "^":
        return badge(CROWN_ICON, "typed", _ICON_MARGIN)
    if mark in _COLOUR_LETTERS:
        return swatch(_COLOUR_LETTERS[mark], "marked")
    return span(".any") if mark == "#" else span


def card_face(card: int, note: str = "") -> Node:
    words = span(".card-words")[strong[card_name(card)], span[note or _(CARD_FACES[card].condition)]]
    return [diagram(card), words, coin(CURIOSITIES[card].points, f"card-{card}")]


def wonder_face(kind: int) -> Node:
    words = span(".card-words")[strong[_("Wonder")], span[wonder_rule(kind)]]
    return [span(".wonder")[icon(TYPE_ICONS[kind])], words, coin(1)]


def wonder_rule(kind: int) -> str:
    return _("Each {type} scores 1", type=_(TYPE_NAMES[kind]))


def fate(names: Sequence[str], holder: int) -> str:
    if holder == NOBODY:
        return ""
    return _("Lost to the Rival") if holder == RIVAL else _("{name} claimed it", name=names[holder])


def card_in_words(card: int, note: str = "") -> str:
    face = CARD_FACES[card]
    return sentences([f"{_(face.name)}, {points(CURIOSITIES[card].points)}:", f"{_(face.condition)}.", note])


def card_row(scene: Scene[Whatnot]) -> Node:
    state = scene.state
    return _card_row(tuple(state.cards), tuple(state.claims), state.wonder, tuple(scene.names))


@remembered
def _card_row(cards: tuple[int, ...], claims: tuple[int, ...], wonder: int, names: tuple[str, ...]) -> Node:
    def entry(name: str, content: Node, *, is_gone: bool = False) -> Element:
        return li[close_up("cards", ["curiosity", is_gone and "is-gone"], name, content)]

    def curiosity(card: int, holder: int) -> Element:
        note = fate(names, holder)
        owner = plain_pawn("rival", "×", "") if holder == RIVAL else holder >= 0 and pawn(names, holder)
        return entry(card_in_words(card, note), [card_face(card, note), owner], is_gone=holder != NOBODY)

    return section("#cards.cards")[
        h2[_("Curiosities and the Wonder")],
        ul[
            map(curiosity, cards, claims), entry(f"{_('Wonder')}: {wonder_rule(wonder)}", wonder_face(wonder))
        ],
    ]
