"""Friends who play by link, each in a tab of their own."""

from tests.support.driver import hasty
from tests.support.games import seated, tab_at

NAMES = ["Ann", "Bob", "Cy"]


def friends(game, kinds=("person",) * 3, seed=1, **options):
    """A tab for each person, at the start of one game."""
    match = seated(game, kinds, seed, NAMES, by_link=True)
    return {seat: tab_at(match, (seat,), thinker=hasty, **options) for seat in match.record.people()}


def mover(tabs):
    return next(tab for tab in tabs.values() if tab.moves())


def pass_on(tab, tabs):
    receiver = tabs[tab.match.to_move]
    receiver.go(tab.copy_link())
    return receiver


def leave_orders(tab, dice=None, limit=0):
    tab.click("open orders")
    for _ in range(limit):
        tab.click(*(c.message for c in tab.controls() if c.attributes.get("id") == "limit1"))
    if dice and (drafts := tab.offers("draft-orders")):
        tab.click(dice.choice(drafts))
    tab.click(tab.offers("leave-orders")[0])


# Made by the first release: two friends' orders on one position, and the third friend's bid.
RELEASED = [
    "TKY10123hYN4nSDlKzohBbQ5kOS03VIX693WjOCUo78nGDhJ0WrMxVwPzWkod9vPzQKE3m43lDSoU",
    "TKY10123hYN4nSDlKzohBbQ5kOS03VIX693WjOCUo78nGDhJ0WrMxVwPzcnXDxhJTavxxCq3lDgS1",
    "TKY100m2E7lQg0EXNUUNFTUUbrNci7rAHqkYbWcBQOOrbvT2fovlnXd4dpC9d",
]
