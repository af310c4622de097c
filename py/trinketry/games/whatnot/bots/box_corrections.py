"""Corrects the network's forecasts for a box whose landscape or bag is not the built-in one."""

from collections.abc import Sequence
from functools import lru_cache

from trinketry.games.whatnot.rules.box import BUILT_IN, WhatnotBox
from trinketry.games.whatnot.rules.components import COLOURS, DIP, LANDSCAPE_POINTS, SPACES, SWEEP, TYPES
from trinketry.games.whatnot.rules.needs import SHOWING
from trinketry.games.whatnot.rules.position import NOBODY, RIVAL, Position

Pawns = tuple[int, ...]

_ORDER_CONFIDENCE = 0.8  # how far the last round's order can be told while the round before is under way


def extra_landscape(
    view: Position, seat: int, landscape: Sequence[int], columns: Sequence[int]
) -> tuple[float, float]:
    """Return the expected landscape points beyond the built-in ones, for the seat and its average rival.

    A pawn that has made its last move is not counted.
    """
    if view.box.landscape == LANDSCAPE_POINTS:
        return 0.0, 0.0
    table = view.players, view.rounds - view.round, tuple(landscape), tuple(columns)
    own, usual = _expected(view.box.landscape, *table), _expected(LANDSCAPE_POINTS, *table)
    rivals = 0.0
    for other in range(view.players):
        rivals += (other != seat) * (own[other] - usual[other])
    return own[seat] - usual[seat], rivals / max(view.players - 1, 1)


@lru_cache(maxsize=1000)
def _expected(
    points: tuple[int, ...], players: int, rounds_left: int, landscape: Pawns, columns: Pawns
) -> list[float]:
    waiting = [pawn for pawn in landscape if pawn != NOBODY]
    if not rounds_left:
        return _shared_out([points[n] for n in range(SPACES) if columns[n] == NOBODY], waiting, players)
    # Those still to act are taken to fill the free columns from the left.
    order = [waiting.pop(0) if pawn == NOBODY and waiting else pawn for pawn in columns]
    by_order = _shared_out(list(points), [pawn for pawn in order if pawn != NOBODY], players)
    if players == 1:
        even = _shared_out(list(points), [RIVAL, 0, RIVAL, 0], 1)[0]
    else:
        even = sum(sorted(points, reverse=True)[: 3 if players == 3 else 4]) / players
    trust = _ORDER_CONFIDENCE if rounds_left == 1 else 0.0
    return [even + trust * (share - even) for share in by_order]


def _shared_out(free: list[int], pawns: list[int], players: int) -> list[float]:
    """Return each seat's points if pawns take the best free space in turn, and the Rival's a random one."""
    shares = [0.0] * players
    if pawns:
        choices = free if pawns[0] == RIVAL else [max(free)]
        for taken in choices:
            rest = free[:]
            rest.remove(taken)
            for seat, later in enumerate(_shared_out(rest, pawns[1:], players)):
                shares[seat] += (later + taken * (seat == pawns[0])) / len(choices)
    return shares


# Points for each empty cell, fitted roughly to final scores with lopsided bags.
_PER_DIP, _PER_SWEEP = 1.7, 0.8  # for one such tile to each curio
_PER_MATCH = 1.3  # for the chance that two curios share a colour, or a type


@lru_cache(maxsize=32)
def extra_per_cell(box: WhatnotBox, players: int, wonder: int) -> float:
    """Return how many more points an empty cell yields with this bag than with the built-in one.

    It is the same for every move, so it corrects forecasts and changes no choice.
    """
    return _points_per_cell(box.bag(players), wonder) - _points_per_cell(BUILT_IN.bag(players), wonder)


def _points_per_cell(bag: list[int], wonder: int) -> float:
    size = sum(bag[:SWEEP])
    counts = {name: sum(bag[curio] for curio in curios) for name, curios in SHOWING.items()}
    matches = sum(counts[name] ** 2 for name in (*COLOURS, *TYPES)) / size
    points = counts["crown"] + counts[TYPES[wonder]] + _PER_DIP * bag[DIP] + _PER_SWEEP * bag[SWEEP]
    return (points + _PER_MATCH * matches) / size
