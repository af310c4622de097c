"""Rivals with a style. Each plays as `medium` does wherever its style leaves it free."""

from trinketry.engine.challenges import Rival
from trinketry.engine.challenges.goals import PLAYER
from trinketry.games.wunderkammer.rules.components import MARINE
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import end_points
from trinketry.games.wunderkammer.rules.steps import PASS
from trinketry.i18n import N_


def _raises(view: Wunderkammer) -> list[int]:
    return view.legal()[1:] if view.phase == Phase.AUCTION else []


def _raises_up_to_three(view: Wunderkammer) -> list[int]:
    if view.phase != Phase.AUCTION:
        return []
    laid = view.worth(view.laid[view.turn])
    return [move for move in _raises(view) if laid + view.worth(view.cards_bid(move)) <= 3] or [PASS]


def _early_pass(view: Wunderkammer) -> list[int]:
    return [PASS] if view.phase == Phase.AUCTION and view.round < 5 else []


def _raises_over_the_player(view: Wunderkammer) -> list[int]:
    return _raises(view) if view.high_bid and view.worth(view.laid[PLAYER]) == view.high_bid else []


def _what_the_player_wants(view: Wunderkammer) -> list[int]:
    if view.phase != Phase.PICKING or view.picks[PLAYER]:
        return []
    points = {item: max(end_points(view.box, view.cabinets[PLAYER], item)) for item in view.unpicked()}
    return [view.box.steps.pick + item for item in points if points[item] == max(points.values())]


def _marine_items(view: Wunderkammer) -> list[int]:
    offered = view.unpicked() if view.phase == Phase.PICKING else []
    return [view.box.steps.pick + item for item in offered if view.box.items[item] & MARINE]


SPENDTHRIFT = Rival(style=N_("Never passes while it can raise."), prefers=_raises)
STEADY = Rival(style=N_("Raises up to 3 for anything, and never higher."), prefers=_raises_up_to_three)
MISER = Rival(style=N_("Never bids before round 5."), prefers=_early_pass)
HOTHEAD = Rival(
    style=N_("When yours is the highest bid, it raises if it can."), prefers=_raises_over_the_player
)
SPOILER = Rival(
    style=N_("If it picks before you, it takes an item that would score most for you."),
    prefers=_what_the_player_wants,
)
SAILOR = Rival(style=N_("Picks a Marine item whenever it can."), prefers=_marine_items)
