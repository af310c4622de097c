"""Each seat's cabinet and score."""

from trinketry.games.wunderkammer.rules.game import NO_ITEM, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import shared
from trinketry.games.wunderkammer.ui.items import category_list
from trinketry.games.wunderkammer.ui.narration import seat_in_words
from trinketry.games.wunderkammer.ui.shelf import counted_pair, finished_shelf, growing_shelf
from trinketry.i18n import _
from trinketry.ui.cache import remembered
from trinketry.ui.html import Classes, Element, Node, h2, li, ol, p, section, span
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import close_up, sentences, who


def seating(scene: Scene[Wunderkammer]) -> list[int]:
    """One person comes first on their own screen. People who share a device keep their places."""
    players = scene.state.players
    first = scene.mine[0] if len(scene.mine) == 1 else 0
    return [(first + n) % players for n in range(players)]


def seats(scene: Scene[Wunderkammer]) -> Element:
    style: Classes = [not any(scene.state.cabinets) and "is-bare", bool(scene.counted) and "is-counting"]
    return section("#seats.seats", class_=style)[
        h2(".unseen")[_("Cabinets")],
        ol[(li[_seat(scene, seat)] for seat in seating(scene))],
        p(".tie-rule")[_("A tie goes to the most money left.")],
    ]


def _seat(scene: Scene[Wunderkammer], seat: int) -> Node:
    state, cabinet = scene.state, tuple(scene.state.cabinets[seat])
    if scene.is_over or scene.counted:
        note, shelf = _closing_note(scene, seat), finished_shelf(state.box, cabinet, scene.counted)
    else:
        note = span(".dealer", data_spot="dealer")[_("Dealer")] if state.dealer == seat else None
        shelf = growing_shelf(state.box, cabinet, _placed_last(scene, seat))
    pair = bool(scene.counted) and counted_pair(state.box, *_pair_counted(scene, seat))
    picture: Node = [_cornice(who(scene, seat, level=True), note, scene.scores[seat]), shelf, pair]
    name = sentences([seat_in_words(scene, seat), _("Show the cabinet.")])
    style: Classes = ["seat", f"seat-{seat}", state.actor() == seat and "is-acting"]
    return close_up(str(seat), style, name, picture, f"seat-{seat}")


@remembered
def _cornice(owner: Element, note: Element | None, score: int) -> Node:
    return [span(".seat-name.one-line")[owner], note, span(".score")[str(score)]]


def _closing_note(scene: Scene[Wunderkammer], seat: int) -> Element | None:
    """What the pair being counted shares, and afterwards the money that breaks a tie."""
    state = scene.state
    if not scene.counted:
        return span(".seat-note")[_("Money left: {money}", money=state.money_left(seat))]
    both = shared(state.box, *_pair_counted(scene, seat))
    return span(".seat-note")[category_list(state.box, both) or _("No match")]


def _pair_counted(scene: Scene[Wunderkammer], seat: int) -> list[int]:
    return scene.state.cabinets[seat][scene.counted - 1 : scene.counted + 1]


def _placed_last(scene: Scene[Wunderkammer], seat: int) -> int:
    return next((e.piece for e in reversed(scene.events) if e.kind == "placed" and e.seat == seat), NO_ITEM)
