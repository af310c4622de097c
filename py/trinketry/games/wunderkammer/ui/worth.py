"""What the items on offer would score, which is what the players bid on."""

from trinketry.games.wunderkammer.rules.game import Wunderkammer
from trinketry.games.wunderkammer.rules.scoring import end_points


def yet_to_pick(state: Wunderkammer) -> list[int]:
    """The seats for which a free item could score. A first item scores nothing."""
    waiting = [seat for seat, cabinet in enumerate(state.cabinets) if cabinet and not state.picks[seat]]
    return waiting if state.unpicked() else []


def worths(state: Wunderkammer) -> dict[int, dict[int, int]]:
    """For each seat yet to pick, each free item's points at its better end."""
    free = state.unpicked()
    return {
        seat: {item: max(end_points(state.box, state.cabinets[seat], item)) for item in free}
        for seat in yet_to_pick(state)
    }
