"""The challenges, from the easiest. `python -m tools.challenges measure` gives the order."""

from functools import partial
from typing import Any

from trinketry.engine.challenges import Challenge, Rival
from trinketry.engine.challenges.goals import Score, Win, WinBy
from trinketry.games.wunderkammer.challenges import rivals
from trinketry.games.wunderkammer.challenges.goals import BestPair, EveryPair, Keep, MarineRun, PickFirst
from trinketry.games.wunderkammer.rules.box import GRAND
from trinketry.games.wunderkammer.rules.box_format import components
from trinketry.i18n import N_

_GRAND = components(GRAND)
_challenge = partial(Challenge, game="wunderkammer")


def _purse(*cards: int) -> dict[str, Any]:
    return _GRAND | {"purse": list(cards)}


def _two_of_each(*sizes: int) -> dict[str, Any]:
    """Return a box with two copies of each item of the grand deck that has so many categories."""
    return _GRAND | {"items": [item for item in _GRAND["items"] if len(item["categories"]) in sizes] * 2}


CHALLENGES = (
    _challenge(
        name="early-bird",
        title=N_("The early bird"),
        twist=N_("Both rivals save all their money for the last three rounds."),
        idea=N_(
            "When nobody else bids, the smallest card buys the first pick. Build your lead while it is cheap."
        ),
        rivals=(rivals.MISER, rivals.MISER),
        seed=1604,
        goals=(PickFirst(4), Win(), WinBy(4)),
    ),
    _challenge(
        name="going-rate",
        title=N_("The going rate"),
        twist=N_("Neither rival ever bids more than 3."),
        idea=N_(
            "A rival must beat your bid, not match it. Bid 3 before they do, and the first pick is yours."
        ),
        rivals=(rivals.STEADY, rivals.STEADY),
        seed=1704,
        goals=(Win(), PickFirst(5), WinBy(4)),
    ),
    _challenge(
        name="small-change",
        title=N_("Small change"),
        twist=N_("Everyone has just four money cards, each worth 1."),
        idea=N_("You cannot fight for every round. Spend where the best item is far better than the rest."),
        box=_purse(1, 1, 1, 1),
        rivals=(Rival(), Rival()),
        seed=1814,
        goals=(Score(12), Win(), WinBy(3)),
    ),
    _challenge(
        name="no-change",
        title=N_("No change given"),
        twist=N_("Everyone’s money is 1, 1, 10 and 10."),
        idea=N_(
            "Once your small cards are gone, any bid costs at least 10. "
            "Watch which cards your rivals have left."
        ),
        box=_purse(1, 1, 10, 10),
        rivals=(Rival(), Rival()),
        seed=1905,
        goals=(Score(12), Win(), Keep(10)),
    ),
    _challenge(
        name="spendthrift",
        title=N_("The spendthrift"),
        twist=N_("Your one rival cannot resist an auction."),
        idea=N_(
            "Only the winner pays. Push the price up, pass, and then buy cheaply once your rival is poor."
        ),
        rivals=(rivals.SPENDTHRIFT,),
        seed=1502,
        goals=(Win(), PickFirst(4), Keep(10)),
    ),
    _challenge(
        name="window-shopping",
        title=N_("Window shopping"),
        twist=N_("You face three rivals, and one star is for spending no more than 4."),
        idea=N_("A bid that is beaten costs nothing, and the later you pass, the earlier you pick."),
        rivals=(Rival(), Rival(), Rival()),
        seed=2614,
        goals=(Keep(16), Score(10), Win()),
    ),
    _challenge(
        name="everyone-pays",
        title=N_("Everyone pays"),
        twist=N_("Every card that is laid is spent, even by those who lose the auction."),
        idea=N_("A bid that loses is still paid. Bid to win, or keep your money."),
        options={"payment": "all"},
        rivals=(Rival(), Rival()),
        seed=2003,
        goals=(Score(12), Win(), Keep(8)),
    ),
    _challenge(
        name="seeing-double",
        title=N_("Seeing double"),
        twist=N_("Every item has four or five categories, and the deck has two of each."),
        idea=N_(
            "An item shares every category with its twin. "
            "Keep one with five at an end, and watch for the other."
        ),
        box=_two_of_each(4, 5),
        rivals=(Rival(), Rival()),
        seed=2510,
        goals=(Win(), BestPair(5), EveryPair(3)),
    ),
    _challenge(
        name="out-of-spite",
        title=N_("Out of spite"),
        twist=N_("Both rivals would rather take your item than their own."),
        idea=N_("Keep two good ends, so that more than one item suits you."),
        rivals=(rivals.SPOILER, rivals.SPOILER),
        seed=2222,
        goals=(Win(), EveryPair(1), WinBy(3)),
    ),
    _challenge(
        name="sea-chest",
        title=N_("The sea chest"),
        twist=N_("You collect Marine items, and so does one of your rivals."),
        idea=N_("A run grows only while it reaches an end. Put whatever does not belong at the other end."),
        rivals=(rivals.SAILOR, Rival()),
        seed=2308,
        goals=(MarineRun(4), Win(), MarineRun(6)),
    ),
    _challenge(
        name="grudge",
        title=N_("The grudge"),
        twist=N_("One of your rivals cannot bear to see you lead an auction."),
        idea=N_("A temper can be used. Bid when you do not mind losing, and let it pay too much."),
        rivals=(rivals.HOTHEAD, Rival()),
        seed=1,
        goals=(Win(), PickFirst(3), WinBy(3)),
    ),
    _challenge(
        name="full-house",
        title=N_("Full house"),
        twist=N_("Four rivals, and each has a different temper."),
        idea=N_(
            "With five items on offer, second pick is often good enough. Let the others fight for first."
        ),
        rivals=(rivals.SPENDTHRIFT, rivals.SPOILER, rivals.HOTHEAD, rivals.MISER),
        seed=2913,
        goals=(Win(), EveryPair(2), WinBy(3)),
    ),
    _challenge(
        name="slim-pickings",
        title=N_("Slim pickings"),
        twist=N_("No item has more than two categories."),
        idea=N_("Matches are rare. Show different categories at your two ends, so that more items fit."),
        box=_two_of_each(1, 2),
        rivals=(Rival(), Rival()),
        seed=2422,
        goals=(Win(), Score(6), EveryPair(1)),
    ),
    _challenge(
        name="late-arrival",
        title=N_("The late arrival"),
        twist=N_("You have slept through three auctions. You are last, but your purse is full."),
        idea=N_("Money only breaks ties. Share it among the rounds that are left, and spend it."),
        rivals=(Rival(), Rival()),
        seed=2842,
        opening=(
            "bid 1, pass, pass, pick 30, pick 36, pick 20, bid 1, pass, bid 2, bid 2, bid 2, bid 2, bid 2, "
            "bid 2, bid 1+1, pass, pick 24, pick 6, pick 8, place left, place left, place left, bid 1, "
            "bid 2, pass, bid 3, bid 3, pass, pick 35, pick 7, pick 5, place right, place left, "
            "place left, bid 1"
        ),
        goals=(Score(10), Win(), WinBy(2)),
    ),
    _challenge(
        name="empty-pockets",
        title=N_("Empty pockets"),
        twist=N_("You have just paid 14 of your 20 for the first pick of round 1."),
        idea=N_("Rivals who fight each other grow poor too. Save what is left until it can win a round."),
        rivals=(Rival(), Rival()),
        seed=2717,
        opening=("bid 1, bid 2, bid 2+2+2+3+5, pass, pass"),
        goals=(Score(10), Win(), PickFirst(3)),
    ),
)
