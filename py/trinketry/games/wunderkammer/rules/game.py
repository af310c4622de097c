"""The rules of Wunderkammer: its state, legal moves, chance, and the effect of each step.

In events, `piece` is an item or an index into `Purse.bids`, and `place` is an end or a priority from 0.
"""

from enum import IntEnum, auto
from typing import Self

from trinketry.engine.protocol import CHANCE, OVER, Chances, Event, Game, Orders, State
from trinketry.games.wunderkammer.rules.box import BUILT_IN, GRAND, WunderkammerBox
from trinketry.games.wunderkammer.rules.components import LEFT, MOST_PLAYERS, RIGHT, ROUNDS
from trinketry.games.wunderkammer.rules.orders import StandingOrders
from trinketry.games.wunderkammer.rules.purse import Money, minus, plus
from trinketry.games.wunderkammer.rules.scoring import point_tokens, shared_at
from trinketry.games.wunderkammer.rules.steps import BID, PASS

NOBODY = -1
NO_ITEM = 0


class Phase(IntEnum):
    SET_UP = auto()
    EVALUATION = auto()
    AUCTION = auto()
    PICKING = auto()
    PLACING = auto()
    OVER = auto()


class Wunderkammer(State):
    box: WunderkammerBox

    def __init__(self, players: int, payment: str, box: WunderkammerBox = BUILT_IN) -> None:
        self.box = box
        self.players = players
        self.payment = payment
        self.round = 0
        self.rounds = ROUNDS
        self.phase = Phase.SET_UP
        self.dealer = NOBODY
        self.turn = NOBODY

        self.deck = list(box.items)  # by number, not in the order to come
        self.offer: list[int] = []  # this round's items, picked or not
        self.high_bid = 0
        self.priority = [NOBODY] * players  # who picks first, second and so on; filled from the back

        self.hands = [box.purse.full] * players
        self.laid = [box.purse.empty] * players
        self.spent = [box.purse.empty] * players
        self.picks = [NO_ITEM] * players  # picked, and not yet placed
        self.cabinets: list[list[int]] = [[] for _ in range(players)]

    def actor(self) -> int:
        if self.phase < Phase.AUCTION:
            return CHANCE
        return OVER if self.phase == Phase.OVER else self.turn

    def bidders(self) -> list[int]:
        """The seats still in the auction."""
        return [seat for seat in range(self.players) if seat not in self.priority]

    def unpicked(self) -> list[int]:
        return [item for item in self.offer if item not in self.picks] if self.phase < Phase.PLACING else []

    def worth(self, money: Money) -> int:
        return self.box.purse.worth[money]

    def cards_bid(self, move: int) -> Money:
        return self.box.purse.bids[move - BID]

    def money_left(self, seat: int) -> int:
        return self.worth(self.hands[seat]) + self.worth(self.laid[seat])

    def legal(self) -> list[int]:
        match self.phase:
            case Phase.AUCTION:
                short = self.high_bid - self.worth(self.laid[self.turn])
                bids = self.box.purse.bids_from(self.hands[self.turn])
                return [PASS, *(BID + bid for bid, value in bids if value > short)]
            case Phase.PICKING:
                return sorted(self.box.steps.pick + item for item in self.unpicked())
            case Phase.PLACING:
                return [self.box.steps.place + LEFT, self.box.steps.place + RIGHT]
        return []

    def chances(self) -> Chances:
        if self.phase == Phase.SET_UP:
            return Chances("first", [(self.box.steps.first + seat, 1) for seat in range(self.players)])
        reveal = self.box.steps.reveal
        return Chances("deck", [(reveal + item, 1) for item in self.deck])

    def why_illegal(self, move: int) -> str:
        verb = self.box.steps.moves[move].split()[0]
        if self.phase == Phase.PLACING:
            return "a 'place' move is due"
        if self.phase == Phase.PICKING:
            return "that item is not on offer" if verb == "pick" else "a 'pick' move is due"
        if verb != "bid":
            return "a 'bid' or a 'pass' is due"
        if min(minus(self.hands[self.turn], self.cards_bid(move))) < 0:
            return "those cards are not in the hand"
        return f"the total must be higher than the last bid, {self.high_bid}"

    def push(self, step: int) -> list[Event]:
        match self.phase:
            case Phase.AUCTION:
                return self._pass() if step == PASS else self._bid(step - BID)
            case Phase.PICKING:
                return self._pick(step - self.box.steps.pick)
            case Phase.PLACING:
                return self._place(step - self.box.steps.place)
            case Phase.EVALUATION:
                return self._reveal(step - self.box.steps.reveal)
        dealer = step - self.box.steps.first
        return [Event("first", dealer), self._start_round(dealer)]

    def copy(self) -> Self:
        twin = super().copy()
        twin.cabinets = [cabinet[:] for cabinet in self.cabinets]
        return twin

    def seen_by(self, seat: int) -> Self:
        return self.copy()  # this game has no secrets

    def breakdown(self) -> list[dict[str, int]]:
        return [{"matches": sum(point_tokens(self.box, cabinet))} for cabinet in self.cabinets]

    def tally(self) -> list[list[int]]:
        """Return the seats' points for each pair of neighbours, from the left, for whole rounds only."""
        tokens = (point_tokens(self.box, cabinet) for cabinet in self.cabinets)
        return [list(pair) for pair in zip(*tokens, strict=False)]

    def standing(self, seat: int) -> tuple[int, ...]:
        return sum(point_tokens(self.box, self.cabinets[seat])), self.money_left(seat)

    def accepts_orders(self, seat: int, orders: Orders) -> bool:
        plan = StandingOrders.unpack(orders)
        if plan is None or plan.round != self.round or plan.limit > self.box.purse.total or self.actor() < 0:
            return False
        return len(self.cabinets[seat]) < self.round and all(item in self.offer for item, _ in plan.wishes)

    def follow_orders(self, orders: Orders) -> int | None:
        plan = StandingOrders.unpack(orders)
        if plan is None:
            return None
        if self.phase == Phase.AUCTION:
            budget = plan.limit - self.worth(self.laid[self.turn])
            return next((bid for bid in self.legal()[1:2] if self.worth(self.cards_bid(bid)) <= budget), PASS)
        if self.phase == Phase.PICKING:
            return next(
                (self.box.steps.pick + item for item, _ in plan.wishes if item in self.unpicked()), None
            )
        return next(
            (self.box.steps.place + end for item, end in plan.wishes if item == self.picks[self.turn]), None
        )

    def forecast(self, seat: int, orders: Orders) -> tuple[int, int]:
        """Return the lowest bid that the seat can next face, and its orders' total in reply, or 0."""
        then = self.copy()
        then.turn = seat
        if self.high_bid and self.high_bid == self.worth(self.laid[seat]):  # it gets a turn only once outbid
            then.high_bid += 1
        against, move = then.high_bid, then.follow_orders(orders)
        if move is None or move == PASS:
            return against, 0
        then.push(move)
        return against, then.high_bid

    def _start_round(self, dealer: int) -> Event:
        self.round += 1
        self.phase = Phase.EVALUATION
        self.dealer = self.turn = dealer
        self.offer = []
        self.high_bid = 0
        self.priority = [NOBODY] * self.players
        return Event("round", dealer, amount=self.round)

    def _reveal(self, item: int) -> list[Event]:
        self.deck.remove(item)
        self.offer.append(item)
        if len(self.offer) == self.players:
            self.phase = Phase.AUCTION
        return [Event("revealed", piece=item)]

    def _bid(self, bid: int) -> list[Event]:
        seat = self.turn
        self.hands[seat] = minus(self.hands[seat], self.box.purse.bids[bid])
        self.laid[seat] = plus(self.laid[seat], self.box.purse.bids[bid])
        self.high_bid = self.worth(self.laid[seat])
        self._next_bidder()
        return [Event("bid", seat, bid, amount=self.high_bid)]

    def _pass(self) -> list[Event]:
        rank = self.priority.count(NOBODY) - 1
        events = [self._leave_auction("passed", rank, pays=self.payment == "all")]
        self._next_bidder()
        if rank == 1:
            events.append(self._leave_auction("won", 0, pays=True))
            self.phase = Phase.PICKING
        return events

    def _leave_auction(self, kind: str, rank: int, *, pays: bool) -> Event:
        seat, laid = self.turn, self.laid[self.turn]
        self.priority[rank] = seat
        pile = self.spent if pays else self.hands
        pile[seat] = plus(pile[seat], laid)
        self.laid[seat] = self.box.purse.empty
        return Event(kind, seat, place=rank, amount=self.worth(laid) if pays else 0)

    def _next_bidder(self) -> None:
        self.turn = (self.turn + 1) % self.players
        while self.turn in self.priority:
            self.turn = (self.turn + 1) % self.players

    def _next_in_priority(self) -> bool:
        """Pass the turn to the next seat in picking order. Return False once every seat has had one."""
        rank = (self.priority.index(self.turn) + 1) % self.players
        self.turn = self.priority[rank]
        return rank > 0

    def _pick(self, item: int) -> list[Event]:
        self.picks[self.turn] = item
        events = [Event("picked", self.turn, item)]
        if not self._next_in_priority():
            self.phase = Phase.PLACING
            while self.round == 1:  # a first item has no ends to choose between
                events += self._place(RIGHT)
        return events

    def _place(self, end: int) -> list[Event]:
        seat, item, cabinet = self.turn, self.picks[self.turn], self.cabinets[self.turn]
        points = shared_at(self.box, cabinet, item, end).bit_count()
        events = [Event("placed", seat, item, end, points) if cabinet else Event("started", seat, item)]
        cabinet.insert(0 if end == LEFT else len(cabinet), item)
        self.picks[seat] = NO_ITEM
        if self._next_in_priority():
            return events
        if self.round < ROUNDS:
            return [*events, self._start_round(self.priority[0])]
        self.phase = Phase.OVER
        return [*events, Event("over")]


def game_with(box: WunderkammerBox) -> Game:
    return Game(
        name="wunderkammer",
        number=2,
        box=box,
        players=range(2, MOST_PLAYERS + 1),
        moves=box.steps.moves,
        outcomes=box.steps.outcomes,
        start=lambda players, options: Wunderkammer(players, options["payment"], box),
        with_box=game_with,
        options={"payment": ("winner", "all")},
        house_tables=(2,),
    )


WUNDERKAMMER = game_with(BUILT_IN)
WITH_GRAND = game_with(GRAND)
