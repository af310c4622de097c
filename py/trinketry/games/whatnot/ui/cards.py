"""Curiosity cards and the Wonder card."""

from collections.abc import Sequence
from functools import lru_cache

from trinketry.engine.protocol import OVER
from trinketry.games.whatnot.rules.components import CELLS, COLOURS
from trinketry.games.whatnot.rules.examples import example
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.needs import Curiosity, Need
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL
from trinketry.games.whatnot.ui.counting import part_counted
from trinketry.games.whatnot.ui.goals import goal, nearness
from trinketry.games.whatnot.ui.pictures import CROWN_ICON, TYPE_ICONS
from trinketry.games.whatnot.ui.tiles import swatch
from trinketry.games.whatnot.ui.words import TYPE_NAMES, card_name
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, section, span, strong, ul
from trinketry.ui.icons import badge, icon
from trinketry.ui.name_tag import name_tag
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import close_up, coin, pawn, plain_pawn, points, sentences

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
    state, names, counted = scene.state, tuple(scene.names), part_counted(scene)
    cabinets = [] if state.actor() == OVER else [tuple(cabinet) for cabinet in state.cabinets]

    def curiosity(card: int, holder: int) -> Element:
        face = state.box.cards[card]
        gaps = tuple(_missing(face, cabinet) for cabinet in cabinets) if holder == NOBODY else ()
        return _curiosity(face, card, holder, names, gaps, is_lit=counted == "curiosities" and holder >= 0)

    return section("#cards.cards")[
        h2[_("Curiosities and the Wonder")],
        ul[map(curiosity, state.cards, state.claims), _wonder(state.wonder, is_lit=counted == "wonder")],
    ]


@lru_cache(maxsize=64)
def _missing(card: Curiosity, cabinet: tuple[int, ...]) -> int | None:
    return card.missing(list(cabinet))


def race(names: Sequence[str], gaps: Sequence[int | None]) -> Element:
    """By each seat's pawn, the fewest curios that it still needs for a card."""
    return span(".nearness.one-line")[
        (
            span(class_=[gap is None and "is-out"])[pawn(names, seat), "×" if gap is None else gap]
            for seat, gap in enumerate(gaps)
        )
    ]


def race_in_words(names: Sequence[str], gaps: Sequence[int | None]) -> str:
    return sentences(f"{name}: {nearness(gap)}." for name, gap in zip(names, gaps, strict=False))


@remembered
def _curiosity(
    card: Curiosity,
    number: int,
    holder: int,
    names: tuple[str, ...],
    gaps: tuple[int | None, ...],
    *,
    is_lit: bool,
) -> Node:
    note = fate(names, holder)
    if holder == RIVAL:
        standing = span(".nearness.one-line")[plain_pawn("rival", "×", ""), span(".name")[_("The Rival")]]
    elif holder == NOBODY:
        standing = race(names, gaps)
    else:
        standing = span(".nearness.one-line")[pawn(names, holder), name_tag(names, holder)]
    style: Classes = ["curiosity", holder != NOBODY and "is-gone", is_lit and "is-lit"]
    name = card_in_words(card, note or race_in_words(names, gaps))
    return li[close_up("cards", style, name, [card_face(card, spot=f"card-{number}"), standing])]


@remembered
def _wonder(kind: int, *, is_lit: bool) -> Node:
    style: Classes = ["curiosity is-wonder", is_lit and "is-lit"]
    return li[close_up("cards", style, f"{_('Wonder')}: {wonder_rule(kind)}", wonder_face(kind))]
