"""Chance is fair, and depends on the seed alone."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from math import sqrt

import pytest

from tests.support.tables import Table, at_every_table, finished, play_on
from trinketry.engine.dealer import deal
from trinketry.engine.protocol import CHANCE, Chances
from trinketry.games.whatnot.rules.components import TILES, full_bag

SEEDS = 2000


def fits(seen, expected):
    """Pearson's test, at a level that fair draws fail about once in 30,000 times (Wilson and Hilferty)."""
    assert set(seen) <= {key for key, count in expected.items() if count}
    terms = [(seen[key] - count) ** 2 / count for key, count in expected.items() if count]
    freedom = len(terms) - 1
    spread = 2 / (9 * freedom)
    return sum(terms) < freedom * (1 - spread + 4 * sqrt(spread)) ** 3


def in_proportion(weights, total):
    return {key: total * weight / sum(weights.values()) for key, weight in weights.items()}


def named(match, verb):
    return [text.split()[1] for text in match.transcript() if text.startswith(verb)]


@cache
def openings(table):
    """For many seeds, the steps as far as the first draw that a player causes, by verb."""
    found = []
    for seed in range(SEEDS):
        match = table.new(seed)
        if table.game == "whatnot":
            match.play("column 3")
        found.append(
            {verb: named(match, verb) for verb in ("first", "curiosity", "wonder", "draw", "reveal")}
        )
    return found


def test_the_measure_of_fit_notices_a_bias():
    expected = dict.fromkeys("abcd", 500)
    assert fits(Counter(a=510, b=490, c=520, d=480), expected)
    assert not fits(Counter(a=600, b=470, c=460, d=470), expected)


def test_outcomes_follow_their_weights_across_seeds_and_along_one():
    weights = {10: 1, 11: 2, 12: 3, 13: 14}
    chances = Chances("bag", list(weights.items()))
    assert fits(Counter(deal(seed, chances, 0) for seed in range(9000)), in_proportion(weights, 9000))
    assert fits(Counter(deal(7, chances, count) for count in range(9000)), in_proportion(weights, 9000))


def test_draws_are_independent_of_the_last_draw_and_of_other_sources():
    bag, deck = (Chances(source, [(n, 1) for n in range(4)]) for source in ("bag", "deck"))
    pairs = {(a, b): 250 for a in range(4) for b in range(4)}
    assert fits(Counter((deal(seed, bag, 0), deal(seed, bag, 1)) for seed in range(4000)), pairs)
    assert fits(Counter((deal(seed, bag, 0), deal(seed, deck, 0)) for seed in range(4000)), pairs)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.slow
def test_the_first_outdoors_is_uniform_over_the_curios(players):
    curios = {tile: count for tile, count in zip(TILES, full_bag(players), strict=True) if "-" in tile}
    seen = Counter(tile for steps in openings(Table("whatnot", players)) for tile in steps["draw"][:4])
    assert fits(seen, in_proportion(curios, 4 * SEEDS))


@pytest.mark.parametrize(("players", "specials", "left"), [(2, 6, 52), (4, 10, 81)])
def test_the_next_draw_is_uniform_over_the_whole_bag(players, specials, left):
    seen, expected = Counter(), Counter()
    for steps in openings(Table("whatnot", players)):
        *outdoors, fifth = steps["draw"]
        seen[fifth] += 1
        for tile, count in zip(TILES, full_bag(players), strict=True):
            expected[tile] += (count - outdoors.count(tile)) / left
    assert fits(seen, expected)
    # Special tiles skipped in the set-up must not be waiting on top of the bag, or at its bottom.
    kinds = Counter("-" in tile for tile in seen.elements())
    assert fits(kinds, in_proportion({False: specials, True: left - specials}, SEEDS))


@pytest.mark.parametrize(
    ("table", "verb", "kinds"),
    [
        (Table("whatnot", 4), "first", 4),
        (Table("whatnot", 4), "curiosity", 16),
        (Table("whatnot", 4), "wonder", 5),
        (Table("wunderkammer", 5), "first", 5),
        (Table("wunderkammer", 5), "reveal", 48),
    ],
    ids=str,
)
def test_the_set_up_is_uniform(table, verb, kinds):
    seen = Counter(outcome for steps in openings(table) for outcome in steps[verb])
    assert len(seen) == kinds
    assert fits(seen, dict.fromkeys(seen, seen.total() / kinds))


def dealt_before_any_refill(match):
    sources = defaultdict(list)
    for before, frame in pairwise(match.frames):
        if frame.actor == CHANCE:
            sources[before.state.chances().source].append(frame.step)
        if any(event.kind == "refilled" for event in frame.events):
            break
    return sources


@at_every_table
def test_one_seed_deals_the_same_whatever_is_chosen(table):
    for seed in range(3):
        one, other = finished(table, seed), play_on(table.new(seed), seed + 100)
        assert one.record.moves != other.record.moves
        ours, theirs = dealt_before_any_refill(one), dealt_before_any_refill(other)
        assert ours.keys() == theirs.keys()
        for source, steps in ours.items():
            both = min(len(steps), len(theirs[source]))
            assert steps[:both] == theirs[source][:both]
        assert ours != dealt_before_any_refill(finished(table, seed + 1))
