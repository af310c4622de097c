"""A closer look at the offer, a cabinet, or the items not yet seen."""

from collections.abc import Iterable

from trinketry.games.wunderkammer.rules.box import WunderkammerBox
from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.ui.items import catalogue_entry, category_icons, category_list, money_cards
from trinketry.games.wunderkammer.ui.narration import seat_in_words
from trinketry.games.wunderkammer.ui.worth import worths
from trinketry.i18n import _, ngettext
from trinketry.ui.game_view import Panel
from trinketry.ui.html import Element, Node, h3, li, p, span, ul
from trinketry.ui.scene import Scene


def catalogue(box: WunderkammerBox, items: Iterable[int]) -> Element:
    return ul(".catalogue.may-break")[(li[catalogue_entry(box, item)] for item in items)]


def detail(scene: Scene[Wunderkammer], subject: str) -> Panel:
    state = scene.state
    if subject == "offer":
        key = _(
            "On the table, the figure by each pawn is what the item would score for that player, and the "
            "arrows are the two ends of a cabinet. It is filled in where nothing on offer would score them "
            "more."
        )
        return Panel(
            _("On offer"), [catalogue(state.box, state.offer), bool(worths(state)) and p(".aside")[key]]
        )
    if subject == "unseen":
        return Panel(_("Not yet seen"), _unseen(state))
    seat = int(subject)
    body = [
        p[seat_in_words(scene, seat)],
        p(".in-hand")[span[_("In hand")], money_cards(state.box, state.hands[seat])],
        [h3[_("From left to right")], catalogue(state.box, state.cabinets[seat])]
        if state.cabinets[seat]
        else p(".aside")[_("The cabinet is empty.")],
    ]
    return Panel(scene.names[seat], body)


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
