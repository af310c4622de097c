"""Curiosity cards and the Wonder card."""

from collections.abc import Sequence
from functools import lru_cache

from trinketry.engine.protocol import OVER
from trinketry.games.whatnot.rules.components import COLOURS
from trinketry.games.whatnot.rules.examples import example
from trinketry.games.whatnot.rules.game import Whatnot
from trinketry.games.whatnot.rules.needs import Curiosity, Need, ShapeNeed
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL
from trinketry.games.whatnot.ui.counting import part_counted
from trinketry.games.whatnot.ui.goals import goal, nearness
from trinketry.games.whatnot.ui.tiles import CROWN_ICON, TYPE_ICONS, swatch
from trinketry.games.whatnot.ui.words import TYPE_NAMES, card_name
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, section, small, span, strong, ul
from trinketry.ui.icons import badge, icon
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import close_up, coin, pawn, plain_pawn, points, sentences

_ICON_MARGIN = 35


@remembered
def diagram(needs: tuple[Need, ...]) -> Node:
    """Draw an example cabinet that meets a card. The style sheet draws its empty cells."""
    cells, _is_whole = example(needs)
    return span(".diagram")[(_diagram_cell(cell, cells[cell]) for cell in sorted(cells))]


def _diagram_cell(cell: int, traits: dict[str, int]) -> Element:
    place = f"down-{cell // 3} across-{cell % 3}"
    if not traits:
        return span(class_=["any", place])
    ground = COLOURS[traits["colour"]] if "colour" in traits else "typed"
    if "type" in traits:
        style = f"{ground} {place} crowned" if "crown" in traits else f"{ground} {place}"
        return badge(TYPE_ICONS[traits["type"]], style, _ICON_MARGIN)
    if "crown" in traits:
        return badge(CROWN_ICON, f"{ground} {place}", _ICON_MARGIN)
    return swatch(ground, f"marked {place}")


def card_face(card: Curiosity, note: Node = None) -> Node:
    return [diagram(card.needs), _words(card_name(card), note or goal(card.needs)), coin(card.points)]


def wonder_face(kind: int) -> Node:
    return [span(".wonder")[icon(TYPE_ICONS[kind])], _words(_("Wonder"), wonder_rule(kind)), coin(1)]


def _words(title: str, note: Node) -> Element:
    return span(".card-words")[strong[title], span[note]]


def wonder_rule(kind: int) -> str:
    return _("Each {type} scores 1", type=_(TYPE_NAMES[kind]))


def claim_in_words(names: Sequence[str], holder: int) -> str:
    if holder == NOBODY:
        return ""
    return _("Lost to the Rival") if holder == RIVAL else _("{name} claimed it", name=names[holder])


def card_in_words(card: Curiosity, note: str = "") -> str:
    return sentences([f"{card_name(card)}, {points(card.points)}:", f"{goal(card.needs)}.", note])


def card_row(scene: Scene[Whatnot]) -> Node:
    state, names, counted = scene.state, tuple(scene.names), part_counted(scene)
    cabinets = [] if state.actor() == OVER else [tuple(cabinet) for cabinet in state.cabinets]

    def curiosity(card: int, holder: int) -> Element:
        face, in_full = state.box.cards[card], scene.shows_all_figures
        if holder == NOBODY:
            return _open_card(face, names, tuple(_missing(face, each) for each in cabinets), in_full=in_full)
        is_lit = counted == "curiosities" and holder != RIVAL
        return _claimed_card(face, card, holder, names, is_lit=is_lit, in_full=in_full or scene.is_over)

    return section("#cards.cards")[
        h2[_("Curiosities and the Wonder")],
        ul[map(curiosity, state.cards, state.claims), _wonder(state.wonder, is_lit=counted == "wonder")],
    ]


@lru_cache(maxsize=64)
def _missing(card: Curiosity, cabinet: tuple[int, ...]) -> int | None:
    return card.missing(list(cabinet))


def distances(card: Curiosity, names: Sequence[str], gaps: Sequence[int | None]) -> Element:
    """Show, by each seat's pawn, the fewest curios that it still needs for a card.

    A card of several parts may take more than is counted, so its figures read "4+".
    """
    first, *others = card.needs
    or_more = (bool(others) or (isinstance(first, ShapeNeed) and first.times > 1)) and small["+"]
    return span(".nearness.one-line")[
        (
            span(class_=[gap is None and "is-out"])[
                pawn(names, seat), "×" if gap is None else gap, bool(gap) and or_more
            ]
            for seat, gap in enumerate(gaps)
        )
    ]


def distances_in_words(names: Sequence[str], gaps: Sequence[int | None]) -> str:
    return sentences(f"{name}: {nearness(gap)}." for name, gap in zip(names, gaps, strict=False))


@remembered
def _open_card(
    card: Curiosity, names: tuple[str, ...], gaps: tuple[int | None, ...], *, in_full: bool
) -> Node:
    name = card_in_words(card, distances_in_words(names, gaps))
    return li[
        close_up("cards", "curiosity", name, [card_face(card), in_full and distances(card, names, gaps)])
    ]


@remembered
def _claimed_card(
    card: Curiosity, number: int, holder: int, names: tuple[str, ...], *, is_lit: bool, in_full: bool
) -> Node:
    """Draw a card that is out of play, with its holder's pawn in place of its diagram."""
    spot, claim = f"claim-{number}", claim_in_words(names, holder)
    piece = plain_pawn("rival", "×", spot) if holder == RIVAL else pawn(names, holder, spot)
    picture: Node = [
        span(".holder")[piece],
        _words(card_name(card), claim),
        (in_full or is_lit) and coin(card.points),
    ]
    style: Classes = ["curiosity is-gone", is_lit and "is-lit"]
    return li[close_up("cards", style, card_in_words(card, claim), picture)]


@remembered
def _wonder(kind: int, *, is_lit: bool) -> Node:
    style: Classes = ["curiosity is-wonder", is_lit and "is-lit"]
    return li[close_up("cards", style, f"{_('Wonder')}: {wonder_rule(kind)}", wonder_face(kind))]
