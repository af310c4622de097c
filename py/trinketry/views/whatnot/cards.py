"""Curiosity cards and the Wonder card."""

from collections.abc import Sequence

from trinketry.games.whatnot.box import WhatnotBox
from trinketry.games.whatnot.components import CELLS, COLOURS
from trinketry.games.whatnot.examples import example
from trinketry.games.whatnot.needs import Curiosity, Need
from trinketry.games.whatnot.position import NOBODY, RIVAL
from trinketry.games.whatnot.rules import Whatnot
from trinketry.i18n import _
from trinketry.views.cache import remembered
from trinketry.views.html import Element, Node, h2, li, section, span, strong, ul
from trinketry.views.icons import badge, icon
from trinketry.views.scene import Scene
from trinketry.views.whatnot.goals import goal
from trinketry.views.whatnot.pictures import CROWN_ICON, TYPE_ICONS
from trinketry.views.whatnot.tiles import swatch
from trinketry.views.whatnot.words import TYPE_NAMES, card_name
from trinketry.views.widgets import close_up, coin, pawn, plain_pawn, points, sentences

_ICON_MARGIN = 35


@remembered
def diagram(needs: tuple[Need, ...]) -> Node:
    cells, _is_whole = example(needs)
    return span(".diagram")[(_diagram_cell(cells.get(cell)) for cell in range(len(CELLS)))]


def _diagram_cell(traits: dict[str, int] | None) -> Element:
    if not traits:
        return span if traits is None else span(".any")
    ground = COLOURS[traits["colour"]] if "colour" in traits else "typed"
    if "type" in traits:
        return badge(
            TYPE_ICONS[traits["type"]], f"{ground} crowned" if "crown" in traits else ground, _ICON_MARGIN
        )
    return badge(CROWN_ICON, ground, _ICON_MARGIN) if "crown" in traits else swatch(ground, "marked")


def card_face(card: Curiosity, note: Node = None, spot: str | None = None) -> Node:
    words = span(".card-words")[strong[card_name(card)], span[note or goal(card.needs)]]
    return [diagram(card.needs), words, coin(card.points, spot)]


def wonder_face(kind: int) -> Node:
    words = span(".card-words")[strong[_("Wonder")], span[wonder_rule(kind)]]
    return [span(".wonder")[icon(TYPE_ICONS[kind])], words, coin(1)]


def wonder_rule(kind: int) -> str:
    return _("Each {type} scores 1", type=_(TYPE_NAMES[kind]))


def fate(names: Sequence[str], holder: int) -> str:
    if holder == NOBODY:
        return ""
    return _("Lost to the Rival") if holder == RIVAL else _("{name} claimed it", name=names[holder])


def card_in_words(card: Curiosity, note: str = "") -> str:
    return sentences([f"{card_name(card)}, {points(card.points)}:", f"{goal(card.needs)}.", note])


def card_row(scene: Scene[Whatnot]) -> Node:
    state = scene.state
    return _card_row(state.box, tuple(state.cards), tuple(state.claims), state.wonder, tuple(scene.names))


@remembered
def _card_row(
    box: WhatnotBox, cards: tuple[int, ...], claims: tuple[int, ...], wonder: int, names: tuple[str, ...]
) -> Node:
    def entry(name: str, content: Node, *, is_gone: bool = False) -> Element:
        return li[close_up("cards", ["curiosity", is_gone and "is-gone"], name, content)]

    def curiosity(card: int, holder: int) -> Element:
        note = fate(names, holder)
        owner = plain_pawn("rival", "×", "") if holder == RIVAL else holder >= 0 and pawn(names, holder)
        face = card_face(box.cards[card], note, f"card-{card}")
        return entry(card_in_words(box.cards[card], note), [face, owner], is_gone=holder != NOBODY)

    return section("#cards.cards")[
        h2[_("Curiosities and the Wonder")],
        ul[
            map(curiosity, cards, claims), entry(f"{_('Wonder')}: {wonder_rule(wonder)}", wonder_face(wonder))
        ],
    ]
