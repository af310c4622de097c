"""The form for standing orders. Each button sends the whole draft as it would become."""

from trinketry.engine.protocol import Orders
from trinketry.features.play.messages import DraftOrders
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.orders import StandingOrders
from trinketry.games.wunderkammer.rules.scoring import end_points
from trinketry.games.wunderkammer.ui.faces import item_name
from trinketry.games.wunderkammer.ui.items import category_icons, picture
from trinketry.i18n import _
from trinketry.ui.html import Element, Node, div, fieldset, legend, li, ol, output, span, strong
from trinketry.ui.scene import Scene
from trinketry.ui.widgets import action

# The limit moves by each of these steps, if the purse is worth more than the number beside it.
_STRIDES = {5: 20, 25: 60}


def first_draft(state: Wunderkammer, seat: int) -> Orders | None:
    """Return the default orders: no more bids, and the items in the order of what they would score."""
    is_done = len(state.cabinets[seat]) == state.round or (state.round == 1 and state.picks[seat])
    if state.actor() < 0 or is_done:
        return None
    items = [state.picks[seat]] if state.picks[seat] else state.unpicked()
    scores = {item: end_points(state.box, state.cabinets[seat], item) for item in items}
    items.sort(key=lambda item: (-max(scores[item]), -state.box.items[item].bit_count()))
    wishes = tuple((item, scores[item].index(max(scores[item]))) for item in items)
    return StandingOrders(state.round, state.worth(state.laid[seat]), wishes).pack()


def form(scene: Scene[Wunderkammer], draft: Orders) -> Node:
    state, plan = scene.state, StandingOrders.unpack(draft)
    assert plan is not None
    return [
        state.phase == Phase.AUCTION and scene.focus in state.bidders() and _limit(scene, plan),
        fieldset[
            legend[_("Pick the first of these that is left")],
            ol(".wishes")[(_wish(scene, plan, rank) for rank in range(len(plan.wishes)))],
        ],
    ]


def _redraft(plan: StandingOrders) -> DraftOrders:
    return DraftOrders(plan.pack())


def _limit(scene: Scene[Wunderkammer], plan: StandingOrders) -> Element:
    most = scene.state.money_left(scene.focus)
    strides = [step for step, least in _STRIDES.items() if scene.state.box.purse.total > least]

    def nudge(sign: str, name: str, step: int) -> Element:
        limit = max(0, min(plan.limit + step, most))
        message = _redraft(plan._replace(limit=limit))
        return action(
            sign, message, "nudge", id=f"limit{step}", disabled=limit == plan.limit, aria_label=name
        )

    return fieldset[
        legend[_("Raise as far as")],
        div(".row")[
            nudge("−", _("Lower the limit"), -1),
            output(".limit")[str(plan.limit)],
            nudge("+", _("Raise the limit"), 1),
            span("#forecast.aside")[_forecast(scene, plan)],
        ],
        bool(strides)
        and div(".strides")[
            (nudge(f"−{n}", _("Lower the limit by up to {step}", step=n), -n) for n in reversed(strides)),
            (nudge(f"+{n}", _("Raise the limit by up to {step}", step=n), n) for n in strides),
        ],
    ]


def _forecast(scene: Scene[Wunderkammer], plan: StandingOrders) -> str:
    state = scene.state
    against, total = state.forecast(scene.focus, plan.pack())
    if state.turn == scene.focus:
        return _("You will bid {total}.", total=total) if total else _("You will pass.")
    if not total:
        return _("If the turn comes to you, you will pass.")
    if against:
        return _("Against a bid of {bid}, you will bid {total}.", bid=against, total=total)
    return _("If nobody bids first, you will bid {total}.", total=total)


def _wish(scene: Scene[Wunderkammer], plan: StandingOrders, rank: int) -> Element:
    box, wishes = scene.state.box, list(plan.wishes)
    item, end = wishes[rank]
    name, scores = item_name(box, item), end_points(box, scene.state.cabinets[scene.focus], item)
    promoted = wishes[:]
    promoted.insert(max(rank - 1, 0), promoted.pop(rank))

    def end_button(side: int, label: str) -> Element:
        changed = plan._replace(wishes=(*wishes[:rank], (item, side), *wishes[rank + 1 :]))
        pressed = str(side == end).lower()
        return action(label, _redraft(changed), id=f"end-{item}-{side}", aria_pressed=pressed)

    return li(id=f"wish-{item}")[
        action(
            _("Prefer the {item}", item=name),
            _redraft(plan._replace(wishes=tuple(promoted))),
            "tool",
            "up",
            id=f"prefer-{item}",
            disabled=not rank,
        ),
        span(".wish")[picture(box, item), strong[name], category_icons(box, box.items[item])],
        bool(scene.state.cabinets[scene.focus])
        and div(".wish-ends", role="group", aria_label=name)[
            end_button(LEFT, _("Left +{points}", points=scores[LEFT])),
            end_button(RIGHT, _("Right +{points}", points=scores[RIGHT])),
        ],
    ]
