"""Standing orders: what an absent player wants done for the rest of one round."""

from typing import NamedTuple

from trinketry.engine.protocol import Orders
from trinketry.games.wunderkammer.rules.components import LEFT, RIGHT


class StandingOrders(NamedTuple):
    round: int
    limit: int  # the highest total to bid
    wishes: tuple[tuple[int, int], ...]  # (item, end), the most wanted first

    def pack(self) -> Orders:
        return (self.round, self.limit, *(number for wish in self.wishes for number in wish))

    @classmethod
    def unpack(cls, orders: Orders) -> "StandingOrders | None":
        if len(orders) < 2 or len(orders) % 2:
            return None
        items, ends = orders[2::2], orders[3::2]
        if len(set(items)) < len(items) or not set(ends) <= {LEFT, RIGHT}:
            return None
        return cls(orders[0], orders[1], tuple(zip(items, ends, strict=True)))
