"""What the sealed deal promises, over seeded games at every table."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations
from math import sqrt
from random import Random

import pytest

from tests.support.sealed import KEYS, STRANGER, acted, by_link, chosen, sealed_game
from tests.support.tables import TABLES, Table, any_move, at_every_table, dawdle
from trinketry import Match
from trinketry.engine import codec, link
from trinketry.engine.chain import chain_of
from trinketry.engine.dealer import deal
from trinketry.engine.merge import merge, standing
from trinketry.engine.protocol import CHANCE
from trinketry.engine.record import MAX_SEED

SEEDS = range(6)
GAMES = ["whatnot", "wunderkammer"]


def games_of(name):
    return [sealed_game(table, seed) for table in TABLES if table.game == name for seed in SEEDS]


def revealed_by(record):
    """For each chain, the highest place that a reader of the record learns."""
    places = Counter()
    for value in [*record.stirs.values(), *record.pledges.values()]:
        places[value.commitment] = max(places[value.commitment], value.place)
    return places


def choices_by_hand(links):
    """Each link on which a person then chose, with that choice's frame and all that was known."""
    known = Counter()
    for before, after in pairwise(links):
        known |= revealed_by(before.record)
        is_choice = after.moves_made > before.moves_made and not before.seats[before.to_move].is_bot
        if is_choice:
            yield before, after.frames[len(before.frames)], known


@at_every_table
def test_no_link_holds_the_value_of_a_choice_that_is_still_to_be_made(table):
    count = 0
    for seed in SEEDS:
        for before, frame, known in choices_by_hand(sealed_game(table, seed)):
            is_by_hand = frame.stir != before.record.pledges.get(frame.actor)  # or by orders left again
            assert frame.stir.place > known[frame.stir.commitment] or not is_by_hand
            count += is_by_hand
    assert count > 50


@pytest.mark.parametrize("name", GAMES)
def test_a_reader_with_every_link_and_no_key_foresees_draws_no_better_than_luck(name):
    """The reader is even told the moves to come. It tries the pool as it is, and a key of its own."""
    hits, luck, trials = Counter(), 0, 0
    for links in games_of(name):
        frames = links[-1].frames
        for before, _frame, _known in choices_by_hand(links):
            start = len(before.frames)
            later = [n for n in range(start + 1, len(frames)) if frames[n].had_choice or frames[n].actor < 0]
            if not later or frames[draw := later[0]].actor != CHANCE:
                continue
            move, chances = before.game.moves[frames[start].step], frames[draw - 1].state.chances()
            count, weights = frames[draw - 1].dealt.get(chances.source, 0), dict(chances.outcomes)
            pools = {
                "as it is": before.frames[-1].pool,
                "a stranger's key": chosen(before, move, STRANGER).frames[start].pool,
                "the seat's key": frames[start].pool,
            }
            hits.update(way for way, pool in pools.items() if deal(pool, chances, count) == frames[draw].step)
            luck += sum(weight**2 for weight in weights.values()) / sum(weights.values()) ** 2
            trials += 1
    assert hits.pop("the seat's key") == trials > 150
    assert max(hits.values()) < luck + 3 * sqrt(luck)


@pytest.mark.parametrize("name", GAMES)
def test_sealed_draws_are_fair_by_chi_squared(name):
    seen, expected = Counter(), Counter()
    for links in games_of(name):
        for before, frame in pairwise(links[-1].frames):
            if frame.actor == CHANCE and frame.pool != links[0].frames[0].pool:
                source, outcomes = before.state.chances()
                if source != "rival":
                    total = sum(weight for _, weight in outcomes)
                    seen[frame.step] += 1
                    expected.update({step: weight / total for step, weight in outcomes})
    assert min(expected.values()) > 5
    freedom = len(expected) - 1
    chi_squared = sum((seen[step] - mean) ** 2 / mean for step, mean in expected.items())
    assert abs(chi_squared - freedom) < 3 * sqrt(2 * freedom)


def taking_in(match, code):
    """A device's game after a link, and the other branches if the link parts ways with it."""
    [tip, *others] = merge([match.record, codec.decode(code)])
    merged = match.with_record(tip)
    merged.play_automatic_moves()
    return merged, others


@at_every_table
@pytest.mark.slow
def test_all_devices_deal_alike_though_links_come_late_and_twice(table):
    dice = Random(str(table))
    devices, chat = [by_link(table, 1)] * table.players, []
    latest = devices[0]
    while latest.to_move is not None:
        seat = latest.to_move if dice.random() < 0.7 else dice.randrange(table.players)
        for code in dice.sample(
            [*dice.sample(chat, min(len(chat), 1)), latest.code()], min(len(chat) + 1, 2)
        ):
            devices[seat], others = taking_in(devices[seat], code)
            assert not others
        assert devices[seat].transcript() == latest.transcript()
        devices[seat] = latest = acted(devices[seat], seat, dice)
        chat.append(latest.code())
    endings = [taking_in(device, chat[-1])[0] for device in devices] + [Match.open(chat[-1])]
    assert {(match.code(), *match.transcript()) for match in endings} == {(chat[-1], *latest.transcript())}


def changed_apart(table, seed):
    """Three sets of copies of a game, with equal moves by other keys and by none."""
    dice = Random(seed)
    matches = [dice.choice(sealed_game(table, 0)[:30])]
    for _ in range(12):
        match, luck = dice.choice(matches[-4:]), dice.random()
        if luck < 0.3:
            match = match.copy()
            match.choose(match.legal_moves()[0], dice.choice([None, STRANGER, KEYS[match.to_move]]))
        else:
            match = acted(match, dice.choice([match.to_move, dice.randrange(table.players)]), dice)
        if match.to_move is not None:
            matches.append(match)
    return [[match.record for match in dice.sample(matches, dice.randint(1, 3))] for _ in range(3)]


@at_every_table
def test_merging_sealed_copies_is_a_join_by_link_and_online(table):
    branched = 0
    for seed in range(15):
        a, b, c = changed_apart(table, seed)
        whole = merge([*a, *b, *c])
        assert merge([*c, *reversed(b), *a]) == whole
        assert merge([*merge([*a, *b]), *c]) == merge([*a, *merge([*b, *c])]) == whole
        assert merge([*whole, *whole, *b]) == whole
        assert all(any(branch.continues(record) for branch in whole) for record in (*a, *b, *c))
        assert not any(one.continues(other) for one, other in permutations(whole, 2))
        assert [codec.decode(codec.encode(branch)) for branch in whole] == whole
        branched += len(whole) > 1

        one = standing([*a, *b, *c])
        assert standing([*c, *reversed(b), *a]) == standing([one, one, *b]) == one
        assert standing([standing([*a, *b]), *c]) == standing([*a, standing([*b, *c])]) == one
        assert one in whole
        assert Match.checked(one).record.line == one.line
    assert branched


@at_every_table
def test_a_link_to_a_position_holds_no_later_value(table):
    match = sealed_game(table, 2)[-20]
    for moves in range(0, match.moves_made, 7):
        record = match.record
        for cut in (match.rewound(moves).record, replace(record.unamended(), moves=record.moves[:moves])):
            code = codec.encode(cut)
            assert Match.open(code).transcript() == match.transcript()[: match.frame_after(moves)]
            for seat in range(table.players):
                chain = chain_of(KEYS[seat], record.id, seat)
                used = max(
                    (s.place for n, s in record.stirs.items() if n < moves and s.seat == seat), default=0
                )
                assert not any(chain.at(place).value in link.unwrap(code) for place in range(used + 1, 80))


@at_every_table
def test_a_whole_games_code_fits_480_characters(table):
    assert all(len(sealed_game(table, seed)[-1].code()) <= 480 for seed in SEEDS)


@pytest.mark.parametrize("box", ["first", "grand"])
def test_the_longest_wunderkammer_game_that_could_be_fits_480_characters(box):
    most = 100 + 7 * 4 + 7 * 5 + 6 * 5  # as in test_links.py
    record = by_link(Table("wunderkammer", 5), MAX_SEED % 16**12).record
    record = replace(record, game=Match.new("wunderkammer", box=box).game)
    stirs = {n: chain_of(KEYS[n % 5], record.id, n % 5).at(n // 5 + 1) for n in range(most)}
    moves = (len(record.game.moves) - 1,) * most
    assert len(codec.encode(replace(record, seed=MAX_SEED, moves=moves, stirs=stirs))) <= 480


def test_the_most_drawn_out_whatnot_games_fit_480_characters():
    for seed in range(10):
        dice, match = Random(seed), by_link(Table("whatnot", 4), seed)
        while match.to_move is not None:
            match.choose(dawdle(match, dice), KEYS[match.to_move])
        assert len(codec.encode(replace(match.record, seed=MAX_SEED, amendments=1000))) <= 480


@at_every_table
def test_a_game_on_one_device_is_not_stirred_by_a_key(table):
    dice, plain = Random(0), table.new(3)
    keyed = plain.copy()
    while plain.to_move is not None:
        move = any_move(plain, dice)
        keyed.choose(move, KEYS[plain.to_move])
        plain.play(move)
    assert (keyed.code(), keyed.transcript()) == (plain.code(), plain.transcript())
