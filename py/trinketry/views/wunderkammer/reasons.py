"""What speaks for a move, worked out from the position."""

from trinketry.games.wunderkammer.components import ENDS, ITEMS, LEFT
from trinketry.games.wunderkammer.rules import NOBODY, Wunderkammer
from trinketry.games.wunderkammer.scoring import shared_at
from trinketry.i18n import _
from trinketry.views.scene import Scene
from trinketry.views.widgets import points
from trinketry.views.wunderkammer.items import category_list, item_name
from trinketry.views.wunderkammer.narration import end_points

RICH = 4  # categories on the items that make the best ends


def reasons(scene: Scene[Wunderkammer], move: str) -> list[str]:
    verb, _space, subject = move.partition(" ")
    if verb == "pick":
        return _for_item(scene, int(subject))
    if verb == "place":
        return _for_end(scene.state, ENDS.index(subject))
    return _for_passing(scene.state) if verb == "pass" else _for_bidding(scene.state)


def _worth(state: Wunderkammer, seat: int, item: int) -> int:
    return max(end_points(state, seat, item))


def _sure_of(state: Wunderkammer) -> int:
    """The least that passing now would score, if everyone ahead took what this seat wants most."""
    scores = sorted((_worth(state, state.turn, item) for item in state.offer), reverse=True)
    return scores[state.priority.count(NOBODY) - 1]


def _for_passing(state: Wunderkammer) -> list[str]:
    sure = _sure_of(state)
    found = [_("You are still sure of {points}.", points=points(sure))] if sure else []
    if state.round < state.rounds:
        return [*found, _("Your money should do more in a later round.")]
    return [*found, _("Money left breaks a tie.")]


def _for_bidding(state: Wunderkammer) -> list[str]:
    seat = state.turn
    best = max(state.offer, key=lambda item: (_worth(state, seat, item), ITEMS[item].bit_count()))
    most, sure = _worth(state, seat, best), _sure_of(state)
    if most > sure:
        return [
            _(
                "The {item} would score {most}, and passing now makes sure of only {sure}.",
                item=item_name(best),
                most=most,
                sure=sure,
            )
        ]
    if state.round < state.rounds:
        return [_("Staying in earns an earlier pick, and so a better end to build on.")]
    return [_("An earlier pick can keep an item from a rival.")]


def _for_item(scene: Scene[Wunderkammer], item: int) -> list[str]:
    state = scene.state
    seat, found = state.turn, []
    if score := _worth(state, seat, item):
        shared = shared_at(state.cabinets[seat], item, end_points(state, seat, item).index(score))
        found.append(
            _("It scores {points}: {categories}.", points=points(score), categories=category_list(shared))
        )
    if ITEMS[item].bit_count() >= RICH and state.round < state.rounds:
        found.append(_("Its four categories make a good end to build on."))
    for rival in state.priority[state.priority.index(seat) + 1 :]:
        others = [_worth(state, rival, other) for other in state.unpicked() if other != item]
        if (theirs := _worth(state, rival, item)) > max(others):
            found.append(
                _(
                    "{name} would have scored {points} with it.",
                    name=scene.names[rival],
                    points=points(theirs),
                )
            )
            break
    return found or [_("Its categories suit the items still in the deck.")]


def _for_end(state: Wunderkammer, end: int) -> list[str]:
    seat = state.turn
    item, cabinet = state.picks[seat], state.cabinets[seat]
    here, there = end_points(state, seat, item)[:: 1 if end == LEFT else -1]
    if here > there:
        return [_("It scores {here} there, and {there} at the other end.", here=here, there=there)]
    if state.round == state.rounds or len(cabinet) == 1:
        return [_("Both ends score the same.")]
    return [
        _(
            "That keeps the {item} open, which promises more.",
            item=item_name(cabinet[-1 if end == LEFT else 0]),
        )
    ]
