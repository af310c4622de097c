"""Standings from the places in some games, for the family table and for clubs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Places = Sequence[tuple[str | None, int]]
"""The people in one game, each with their place from 1. Someone who has no standing of their own is None."""


class Standing(NamedTuple):
    games: int = 0
    wins: int = 0
    points: int = 0  # in each game, one for playing and one for each person who finished behind


class HeadToHead(NamedTuple):
    ahead: int
    level: int
    behind: int


def standings(games: Iterable[Places]) -> dict[str, Standing]:
    found: dict[str, Standing] = {}
    for places in games:
        for person, place in places:
            if person is not None:
                played, wins, points = found.get(person) or Standing()
                beaten = sum(other > place for _, other in places)
                found[person] = Standing(played + 1, wins + (place == 1), points + 1 + beaten)
    return found


def head_to_head(person: str, games: Iterable[Places]) -> dict[str, HeadToHead]:
    """Count the finishes ahead of, level with and behind each other person, the most often met first."""
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for places in games:
        if own := dict(places).get(person):
            for other, place in places:
                if other is not None and other != person:
                    counts[other][(own > place) - (own < place)] += 1
    met = sorted(counts.items(), key=lambda item: -item[1].total())
    return {other: HeadToHead(count[-1], count[0], count[1]) for other, count in met}
