"""Several devices act at once, and get each other's links late, twice or out of order."""

from random import Random

import pytest

from tests.support.driver import SITE, hasty
from tests.support.games import seated, tab_at
from trinketry import Match

pytestmark = pytest.mark.slow


class Chat:
    """A device for each seat but, with `has_absentee`, the last, which someone will give to a bot."""

    def __init__(self, seed, players, has_absentee):
        self.dice, self.players = Random(seed), players
        match = seated("wunderkammer", ("person",) * players, seed, by_link=True)
        self.tabs = [tab_at(match, (seat,), thinker=hasty) for seat in range(players - has_absentee)]
        self.unread = []  # (tab, link)
        self.orders, self.names = [], {}  # all that was left, and the latest name that each gave

    def act(self, changes_orders):
        seat = self.dice.randrange(len(self.tabs))
        tab, luck = self.tabs[seat], self.dice.random()
        before, is_standing = tab.code, seat in tab.match.record.orders
        if luck < 0.08:
            self.names[seat] = f"N{self.dice.randrange(99)}"
            self.change_seats(tab, f"name-{seat}", self.names[seat])
        elif luck < 0.15 and len(self.tabs) < self.players:
            self.change_seats(tab, f"kind-{self.players - 1}", "easy")
        elif luck < 0.6 and "open orders" in tab.offers() and (changes_orders or not is_standing):
            self.leave_orders(tab, seat)
        else:
            tab.play(1, self.dice.random())
        if tab.code != before:
            link = tab.copy_link()
            self.unread += [(other, link) for other in self.tabs if other is not tab] * self.dice.randint(
                1, 2
            )

    def change_seats(self, tab, field, value):
        tab.click("open menu", "open seats")
        tab.fill(field, value)
        tab.click("reseat")

    def leave_orders(self, tab, seat):
        tab.click("open orders")
        for _ in range(self.dice.randrange(5)):
            tab.click(*(c.message for c in tab.controls() if c.attributes.get("id") == "limit1"))
        message = self.dice.choice(tab.offers("leave-orders"))
        self.orders.append((seat, tab.match.moves_made, tuple(map(int, message.split()[2:]))))
        tab.click(message)

    def deliver(self):
        tab, link = self.unread.pop(self.dice.randrange(len(self.unread)))
        tab.go(link)

    def run(self, changes_orders):
        for _ in range(260):
            self.deliver() if self.unread and self.dice.random() < 0.7 else self.act(changes_orders)
        while self.unread:
            self.deliver()
        for _ in range(2):  # orders and bots may have played on since the last link
            for code in sorted({save.code for tab in self.tabs for save in tab.saves}):
                for tab in self.tabs:
                    tab.go(f"{SITE}#{code}")
        held = [sorted(save.code for save in tab.saves) for tab in self.tabs]
        assert all(codes == held[0] for codes in held)
        branches = [Match.open(code) for code in held[0]]
        assert all(match.seats[seat].name == name for match in branches for seat, name in self.names.items())
        return branches


def assert_followed(match, seat, left_at, orders):
    """Each move that the orders had a say in is theirs, and they stand if their round is not over."""
    for before, frame in zip(match.frames, match.frames[1:], strict=False):
        if frame.actor == seat and frame.moves > left_at and before.state.accepts_orders(seat, orders):
            assert before.state.follow_orders(orders) in (frame.step, None)
    if match.state.accepts_orders(seat, orders):
        assert match.record.orders[seat] == orders


@pytest.mark.parametrize(
    "seed", [0, 4, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3, 5, 6, 7, 8))]
)
def test_they_end_with_one_game_that_has_every_order_and_change_of_seats(seed):
    has_absentee = seed % 3 > 0 and seed > 3
    chat = Chat(seed, 3 + seed % 3, has_absentee)
    [match] = chat.run(changes_orders=False)
    for left in chat.orders:
        assert_followed(match, *left)
    assert len(chat.orders) > 2
    assert match.seats[-1].is_bot == has_absentee


@pytest.mark.slow
def test_if_orders_are_changed_as_they_are_played_they_still_end_with_the_same_branches():
    counts = [len(Chat(seed, 3 + seed % 3, has_absentee=False).run(changes_orders=True)) for seed in range(9)]
    assert max(counts) > 1
