"""What the items on offer would score, which is what the players bid on."""

from trinketry.games.wunderkammer.rules import Wunderkammer
from trinketry.games.wunderkammer.scoring import end_points


def worths(state: Wunderkammer) -> dict[int, dict[int, int]]:
    """For each seat yet to pick, each free item's points at its better end. A first item has none."""
    free = state.unpicked()
    return {
        seat: {item: max(end_points(state.box, cabinet, item)) for item in free}
        for seat, cabinet in enumerate(state.cabinets)
        if free and cabinet and not state.picks[seat]
    }
