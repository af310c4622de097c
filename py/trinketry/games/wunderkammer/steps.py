"""The frozen numbers of edition 1's steps.

A bid is BID plus its index in BIDS. Items count from 1, so item 17 is picked by PICK + 17.
"""

from trinketry.games.wunderkammer.components import BIDS, ENDS, ITEMS, cards_of

MOVES = (
    "pass",
    *("bid " + "+".join(map(str, cards_of(money))) for money in BIDS),
    *(f"pick {item}" for item in ITEMS),
    *(f"place {end}" for end in ENDS),
)
OUTCOMES = (*(f"first {seat}" for seat in range(5)), *(f"reveal {item}" for item in ITEMS))

PASS = 0
BID = 1
PICK = BID + len(BIDS) - 1
PLACE = PICK + len(ITEMS) + 1
FIRST = PLACE + len(ENDS)
REVEAL = FIRST + 5 - 1
