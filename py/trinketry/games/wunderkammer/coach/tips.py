"""The rules of Wunderkammer that its lesson leaves out, and when each matters."""

from trinketry.engine.coach.coaching import Tip
from trinketry.games.wunderkammer.rules.game import Phase, Wunderkammer
from trinketry.i18n import N_


def _would_overpay(state: Wunderkammer) -> bool:
    """Whether no cards in the hand add up to exactly the least raise."""
    bids = state.legal()[1:] if state.phase == Phase.AUCTION else []
    if not bids:
        return False
    return state.worth(state.laid[state.turn]) + state.worth(state.cards_bid(bids[0])) > state.high_bid + 1


def _may_bid(state: Wunderkammer) -> bool:
    return state.phase == Phase.AUCTION and len(state.legal()) > 2


# Those that come up least often are first, so that they are not crowded out.
TIPS = (
    Tip(
        "no-change",
        lambda state: _would_overpay(state) or (_may_bid(state) and state.round > 2),
        N_("There is no change: a card is spent whole, so small cards are precious."),
    ),
    Tip(
        "opener",
        lambda state: state.phase == Phase.AUCTION and state.round > 1,
        N_("Whoever picked first in one round opens the bidding in the next."),
    ),
    Tip(
        "larger-bids",
        _may_bid,
        N_("To bid more than the least raise, tap your money cards, then the new Bid button."),
    ),
)
