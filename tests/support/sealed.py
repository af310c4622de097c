"""Seeded games by link, in which each seat has a secret key."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from random import Random

from tests.support.tables import any_move
from trinketry import Match
from trinketry.games.wunderkammer.rules.orders import StandingOrders

KEYS = [sha256(bytes([seat])).digest() for seat in range(5)]
STRANGER = sha256(b"stranger").digest()


def by_link(table, seed):
    return Match(replace(table.new(seed).record, by_link=True, id=f"{seed:012x}"))


def chosen(match, move, key=None):
    """A copy after this choice, by the seat's own key unless another is given."""
    match = match.copy()
    match.choose(move, key or KEYS[match.to_move])
    match.play_automatic_moves()
    return match


def ordered(match, seat, limit, wishes=(), key=None):
    match = match.copy()
    orders = None if limit is None else StandingOrders(match.state.round, limit, tuple(wishes)).pack()
    match.leave_orders(seat, orders, key or KEYS[seat])
    match.play_automatic_moves()
    return match


def with_kind(match, seat, kind, *, is_own=True):
    match = match.copy()
    seats = [one._replace(kind=kind) if n == seat else one for n, one in enumerate(match.seats)]
    match.reseat(seats, by_link=True, secrets={seat: KEYS[seat]} if is_own else None)
    return match


def may_order(match, seat):
    orders = StandingOrders(match.state.round, 0, ()).pack()
    return not match.seats[seat].is_bot and match.state.accepts_orders(seat, orders)


def any_orders(match, seat, dice):
    offer = match.state.offer
    wishes = [(item, dice.randrange(2)) for item in dice.sample(offer, dice.randint(0, len(offer)))]
    return ordered(match, seat, dice.choice([None, 0, 3, 8]), wishes)


def acted(match, seat, dice):
    """One thing that this seat's device may do, up to its next link. It uses no other seat's key."""
    luck, mover = dice.random(), match.to_move
    if luck < 0.15 and may_order(match, seat):
        return any_orders(match, seat, dice)
    if match.seats[seat].is_bot and luck < 0.3:
        return with_kind(match, seat, "person")
    if luck > 0.98:
        return with_kind(match, seat, "easy")
    if match.seats[mover].is_bot:
        match = match.copy()
        match.play(any_move(match, dice))
        match.play_automatic_moves()
        return match
    if mover != seat:
        return match
    if luck > 0.85:  # a first try, perhaps with orders after it, is taken back before any link has it
        tried = chosen(match, any_move(match, dice))
        if may_order(tried, seat):
            tried = any_orders(tried, seat, dice)
        if any(frame.had_choice for frame in tried.frames[len(match.frames) + 1 :]):
            return tried  # by link, there is no undo once standing orders have answered
        match = tried.undone(match.moves_made)
        match.leave_orders(seat, None)
        if dice.random() < 0.5:
            return match
    return chosen(match, any_move(match, dice))


@cache
def sealed_game(table, seed):
    """Every link of a game with orders, undo, and seats that go to bots and back. Change only copies."""
    dice, links = Random(seed), [by_link(table, seed)]
    while (match := links[-1]).to_move is not None:
        seat = match.to_move if dice.random() < 0.7 else dice.randrange(table.players)
        if (after := acted(match, seat, dice)) is not match:
            links.append(after)
    return links
