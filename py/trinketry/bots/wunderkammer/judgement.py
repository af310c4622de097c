"""The expert's judgement of each legal move."""

from trinketry.bots.wunderkammer.auction import Auction
from trinketry.bots.wunderkammer.curation import Curation, Prospect
from trinketry.bots.wunderkammer.general import General
from trinketry.bots.wunderkammer.learnt import Learnt
from trinketry.bots.wunderkammer.trained import is_trained_for
from trinketry.games.wunderkammer.rules import Phase, Wunderkammer

_HAIR = 0.001


def curation_for(view: Wunderkammer, seat: int) -> Curation:
    return (Learnt if is_trained_for(view.box, view.players) else General)(view, seat)


def prospects_of(curation: Curation) -> dict[int, Prospect]:
    view, me, steps = curation.view, curation.me, curation.view.box.steps
    if view.phase == Phase.AUCTION:
        return Auction(curation).prospects()
    purses, prospects = tuple(curation.purses.numbers[hand] for hand in view.hands), {}
    for move in view.legal():
        if view.phase == Phase.PICKING:
            picks = [*view.picks[:me], move - steps.pick, *view.picks[me + 1 :]]
            placed = curation.placed(curation.finish_picking(view.priority, picks))
        else:
            placed = curation.placed(tuple(view.picks))
            placed[me] = curation.placing(me, view.picks[me], move - steps.place)
        prospects[move] = curation.prospect(placed, purses, view.priority[0])
    return prospects


def ranked(prospects: dict[int, Prospect]) -> dict[int, float]:
    """It plays for the chance of winning, so a move with less of that ranks lower whatever its margin."""
    best = max(prospects.values())
    return {
        move: p.margin if p == best else min(p.margin, best.margin - _HAIR) for move, p in prospects.items()
    }
