"""For each game, a count of its components wherever they lie. A new game adds its own to COUNTERS."""

from collections import Counter

from trinketry.games.whatnot.rules.components import DIP, EMPTY, SWEEP
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Task


def _whatnot(state):
    assert min(state.bag + state.discards) >= 0
    tiles = Counter(state.outdoors + state.hand + [state.held])
    for pile in (state.bag, state.discards):
        tiles.update(dict(enumerate(pile)))
    for cabinet in state.cabinets:
        tiles.update(cabinet)
    tiles[DIP] += sum(state.dips)
    tiles[SWEEP] += state.tasks.count(Task.DISCARD_SWEEP)
    del tiles[EMPTY]

    pawns = Counter(pawn for pawn in state.landscape + state.columns if pawn != NOBODY)
    owners = [0, RIVAL] if state.players == 1 else range(state.players)
    assert pawns == dict.fromkeys(owners, 1 if state.players > 2 else 2) or Task.PICK_FIRST in state.tasks
    for dealt in (state.cards, state.rival_cards):
        assert len(set(dealt)) == len(dealt)
    return tiles


def _wunderkammer(state):
    placed = [item for cabinet in state.cabinets for item in cabinet]
    items = Counter(state.deck + state.unpicked() + [item for item in state.picks if item] + placed)
    money = []
    for piles in zip(state.hands, state.laid, state.spent, strict=True):
        assert min(map(min, piles)) >= 0
        money.append([sum(counts) for counts in zip(*piles, strict=True)])
    assert sorted(items.elements()) == list(state.box.items)
    assert money == [list(state.box.purse.full)] * state.players
    return items, money


def _multiply(state):
    return [sorted(hand + played) for hand, played in zip(state.hands, state.played, strict=True)]


COUNTERS = {"whatnot": _whatnot, "wunderkammer": _wunderkammer, "multiply": _multiply}
