"""The numbers of a box's steps. Records store them, so the way they are counted is frozen."""

from trinketry.games.wunderkammer.rules.components import ENDS, MOST_PLAYERS
from trinketry.games.wunderkammer.rules.purse import Purse

PASS = 0
BID = 1


class Steps:
    """A bid is BID plus its index in the purse's bids. Items count from 1: item 17's pick is `pick + 17`."""

    def __init__(self, purse: Purse, items: int) -> None:
        numbers = range(1, items + 1)
        self.moves = (
            "pass",
            *(f"bid {purse.spelt(money)}" for money in purse.bids),
            *(f"pick {item}" for item in numbers),
            *(f"place {end}" for end in ENDS),
        )
        self.outcomes = (
            *(f"first {seat}" for seat in range(MOST_PLAYERS)),
            *(f"reveal {item}" for item in numbers),
        )
        self.pick = BID + len(purse.bids) - 1
        self.place = self.pick + items + 1
        self.first = self.place + len(ENDS)
        self.reveal = self.first + MOST_PLAYERS - 1
