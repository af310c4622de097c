"""A closer look at an item, the offer, a cabinet, or the items not yet seen."""

from collections.abc import Iterable

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared, shared_at
from trinketry.games.wunderkammer.ui.items import catalogue_entry, category_icons, category_list, money_cards
from trinketry.games.wunderkammer.ui.narration import offer_points, rivals_in_words, seat_in_words
from trinketry.i18n import _, ngettext
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, div, h3, li, ol, p, span, strong, ul
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import points


def catalogue(box: WunderkammerBox, items: Iterable[int]) -> Element:
    return ul(".catalogue.may-break")[(li[catalogue_entry(box, item)] for item in items)]


def detail(scene: Scene[Wunderkammer], subject: str) -> Panel:
    """Return the panel for "unseen", "offer", "item-N" or a seat's number."""
    state = scene.state
    if subject == "unseen":
        return Panel(_("Not yet seen"), _unseen(state))
    if subject == "offer":
        return Panel(_("On offer"), ul(".catalogue")[(_offered(scene, item) for item in state.offer)])
    if subject.startswith("item-"):
        item = int(subject.removeprefix("item-"))
        # Friends may play on while this is open, so the item need not be on offer any more.
        return Panel(_("A closer look"), ul(".catalogue.is-single")[_offered(scene, item)])
    return Panel(scene.names[int(subject)], _cabinet(scene, int(subject)))


def _offered(scene: Scene[Wunderkammer], item: int) -> Element:
    """Draw an item in full, with what it would score for those who could still place it."""
    state, worth = scene.state, offer_points(scene.state)
    is_free, cabinet = item in state.unpicked(), state.cabinets[scene.focus]
    could_place = (is_free and scene.focus in worth) or item == state.picks[scene.focus]
    ends = ((_("Left end"), LEFT), (_("Right end"), RIGHT)) if could_place and cabinet else ()
    others = rivals_in_words(scene, item, worth) if is_free else ""
    return li[
        catalogue_entry(state.box, item),
        (_matches(state.box, label, shared_at(state.box, cabinet, item, end)) for label, end in ends),
        others and p(".aside")[others],
    ]


def _cabinet(scene: Scene[Wunderkammer], seat: int) -> Node:
    box, row = scene.state.box, scene.state.cabinets[seat]
    hand = scene.state.hands[seat]
    entries = (
        li[
            catalogue_entry(box, item),
            [_matches(box, _("With the next"), shared(box, item, other)) for other in row[n + 1 : n + 2]],
        ]
        for n, item in enumerate(row)
    )
    return [
        p[seat_in_words(scene, seat)],
        any(hand) and p(".in-hand")[span[_("In hand")], money_cards(box, hand)],
        [h3[_("From left to right")], ol(".catalogue")[entries]]
        if row
        else p(".aside")[_("The cabinet is empty.")],
    ]


def _matches(box: WunderkammerBox, label: str, mask: int) -> Element:
    return div(".matches")[
        span[label],
        bool(mask) and category_icons(box, mask),
        strong(class_=["gain", not mask and "is-blank"])[points(mask.bit_count())],
    ]


def _unseen(state: Wunderkammer) -> Node:
    masks = [1 << bit for bit in range(len(state.box.categories))]
    counts = {mask: sum(bool(state.box.items[item] & mask) for item in state.deck) for mask in masks}
    return [
        p(".aside")[
            ngettext("{n} item is still in the deck.", "{n} items are still in the deck.", len(state.deck))
        ],
        ul(".category-key")[
            (
                li[category_icons(state.box, mask), f"{category_list(state.box, mask)}: {n}"]
                for mask, n in counts.items()
            )
        ],
        catalogue(state.box, state.deck),
    ]
