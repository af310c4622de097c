"""The Whatnot Cabinet's bots and hints, with boxes that they were not made for."""

import math
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests.support import games
from tools.claims import audit, whatnot_cards
from tools.random_boxes import random_box
from trinketry import Match, review, suggest
from trinketry.engine import bots, boxes
from trinketry.games.whatnot.bots import card_odds
from trinketry.games.whatnot.bots.features import Features
from trinketry.games.whatnot.bots.grid import grids_of
from trinketry.games.whatnot.bots.trained import is_trained_for, known_cards
from trinketry.games.whatnot.rules.box import BUILT_IN
from trinketry.games.whatnot.rules.components import CELLS, EMPTY, SWEEP, TILES

pytestmark = pytest.mark.slow

USUAL = boxes.built_in("whatnot")


def box_of(**parts):
    return boxes.blank("whatnot", "Ours") | parts


def cards(*needs, points=9):
    """Five cards that are all alike."""
    return [{"id": f"c{n}", "name": f"Card {n}", "points": points, "needs": list(needs)} for n in range(5)]


def bags(curios, specials):
    """The fewest tiles allowed, of these curios."""
    return {
        size: dict(Counter((curios * 5)[:least])) | {"sweep": specials, "dip": specials}
        for size, least in (("1-2", 36), ("3-4", 60))
    }


FULLEST = dict.fromkeys(TILES[:SWEEP], 5)
HARDEST = [
    {"shape": "pair", "same": ["colour"], "different": ["type"], "times": 4},
    {"count": 2, "of": "crown"},
]
LIMITS = {
    "ten of each special": box_of(tiles=bags(list(TILES[:15]), 10), landscape=[9, 0, 9]),
    "five of every curio": box_of(tiles={"1-2": FULLEST, "3-4": FULLEST}, landscape=[0, 0, 0]),
    "two colours": box_of(tiles=bags([*TILES[:10], *TILES[25:35]], 0)),
    "three needs": box_of(curiosities=cards(*HARDEST, {"shape": list(CELLS)})),
    "48 cards": next(
        box for seed in range(9) if len((box := random_box("whatnot", seed, True))["curiosities"]) == 48
    ),
}


def view_of(match):
    return match.state.seen_by(match.to_move)


def played(box, levels, seed):
    match = Match.new("whatnot", len(levels), seed, box=box)
    while match.to_move is not None:
        match.play(suggest(match, levels[match.to_move]))
    return match


@pytest.mark.parametrize("extreme", [False, True])
def test_random_boxes_are_sound_and_follow_their_seed(extreme):
    made = [random_box("whatnot", seed, extreme) for seed in range(20)]
    assert len({boxes.read(box).text for box in made}) == 20
    assert made[3] == random_box("whatnot", 3, extreme)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("limit", LIMITS)
def test_every_level_copes_at_the_limits(limit, players):
    match, random = Match.new("whatnot", players, players, box=LIMITS[limit]), Random(players)
    while match.to_move is not None:
        view = view_of(match)
        if random.random() < 0.2 / players:
            values = bots.assess(match.game, view)
            assert sorted(values) == view.legal()
            forecasts = bots.outlook(match.game, match.state.seen_by(0))
            assert all(abs(value) < 150 for value in [*values.values(), *forecasts])
        match.push(bots.choose(match.game, view, random.choice(bots.LEVELS[:3])))
    assert not any(EMPTY in cabinet for cabinet in match.state.cabinets)


def test_the_network_says_what_it_was_trained_for():
    renamed = [card | {"id": f"c{n}", "name": "Ours"} for n, card in enumerate(USUAL["curiosities"][::-1])]
    larger_only = boxes.read(box_of(tiles={"3-4": FULLEST}))
    assert all(is_trained_for(BUILT_IN, players) for players in range(1, 5))
    assert is_trained_for(boxes.read(box_of(curiosities=renamed[:7])), 2)
    assert [is_trained_for(larger_only, players) for players in range(1, 5)] == [True, True, False, False]
    assert not is_trained_for(boxes.read(box_of(landscape=[3, 2, 0])), 2)
    assert not is_trained_for(boxes.read(box_of(curiosities=[c | {"points": 4} for c in renamed])), 2)


def test_asking_what_it_was_trained_for_loads_no_weights():
    bots = "trinketry.games.whatnot.bots"
    code = f"import sys, {bots}.trained; print('{bots}.network' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_network_is_told_only_of_cards_that_it_knows():
    corners, rainbow, block = (USUAL["curiosities"][n] for n in (0, 3, 15))
    deck = [
        rainbow | {"needs": [{"count": 4, "of": "colours"}]},  # a built-in card's id, but not its needs
        corners | {"id": "dearer", "points": 5, "needs": [{"shape": ["c4", "a4", "c1", "a1"]}]},
        corners,
        block | {"points": 1},
        rainbow | {"id": "again"},
    ]
    view = Match.new("whatnot", 2, 1, box=box_of(curiosities=deck)).state
    assert known_cards(view.box, 2) == (None, 0, None, None, 3)
    told = Features(view, 0, view.bag, view.open_cards()).cards
    assert sorted(card for some in told for card, _ in some) == [0, 3]
    assert set(known_cards(boxes.read(LIMITS["two colours"]), 2)) == {None}


def test_the_rules_the_bots_and_the_checker_agree_on_which_cards_are_met():
    random, verdicts = Random(1), Counter()
    for seed in range(12):
        data = box_of(curiosities=USUAL["curiosities"]) | random_box("whatnot", seed, seed % 3 == 0)
        box = boxes.read(data)
        for _ in range(12):
            palette = [
                *random.sample(range(SWEEP), random.choice((2, 4, 12))),
                *[EMPTY] * random.randrange(3),
            ]
            cabinet = random.choices(palette, k=12)
            grids = (*grids_of(tuple(cabinet)), tuple(cabinet))
            shelves = {cell: TILES[tile] for cell, tile in zip(CELLS, cabinet, strict=True) if tile != EMPTY}
            for card, written in zip(box.cards, data["curiosities"], strict=True):
                assert whatnot_cards.meets(shelves, written) == card.is_met(cabinet)
                for need in card.needs:
                    estimator = card_odds.estimator_for(need, tuple(box.bag(2)))
                    odds = card_odds.estimate(estimator, grids[estimator.reads])
                    assert (odds == card_odds.MET) == need.is_met(cabinet)
                    assert 0 <= odds.chance <= (need.missing(cabinet) is not None)
                    verdicts[need.is_met(cabinet)] += 1
    assert min(verdicts[True], verdicts[False]) > 500


def test_a_card_that_the_tiles_cannot_meet_changes_no_value():
    tiles = bags(list(TILES[:15]), 2)
    values = []
    for points in (1, 9):
        box = box_of(tiles=tiles, curiosities=cards({"count": 1, "of": "crown"}, points=points))
        match = Match.new("whatnot", 2, 1, box=box)
        values.append(bots.assess(match.game, view_of(match)))
    assert values[0] == values[1]


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_level_takes_the_cell_that_a_new_card_pays_for(level):
    match = played(box_of(curiosities=cards({"shape": ["b3"]})), [level, "easy"], 3)
    own = [match.game.steps[frame.step] for frame in match.frames if frame.actor == 0]
    assert "first 0" in match.transcript()
    assert "place b3" in [step for step in own if step.startswith("place")][:2]


def test_hard_builds_towards_a_card_that_it_has_never_seen():
    box = box_of(curiosities=cards({"shape": ["a1", "b3", "c2"], "same": ["colour"]}))
    assert sum(0 in played(box, ["hard"], seed).state.claims for seed in range(8)) >= 6


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_level_ends_on_the_space_that_its_box_pays_for(level):
    match = played(box_of(landscape=[0, 0, 9]), ["easy"] * 3, 1)
    first = next(frame for frame in match.frames if frame.state.round == 6 and frame.state.actor() >= 0)
    assert suggest(match.rewound(first.moves), level) == "column 3"


def test_an_answer_for_one_box_is_not_reused_for_another():
    def values(need):
        match = Match.new("whatnot", 1, 2, box=box_of(curiosities=cards(need)))
        match.play(match.legal_moves()[-1])
        return bots.assess(match.game, view_of(match))

    shells, leaves = {"count": 4, "of": "shell"}, {"count": 4, "of": "leaf"}
    first = values(shells)
    bots.assess((other := played(None, ["easy"], 1).rewound(1)).game, view_of(other))
    assert values(leaves) != first
    assert values(shells) == first


def test_a_review_ends_at_the_final_score_and_blames_a_beginner():
    match = played(random_box("whatnot", 2), ["easy"], 2)
    grades = review(match)
    assert all(math.isfinite(grade.loss) and grade.loss >= 0 for grade in grades)
    assert sum(grade.loss for grade in grades) > 3
    last = match.rewound(match.moves_made - 1)
    assert max(bots.assess(last.game, view_of(last)).values()) == pytest.approx(match.scores()[0])


def test_only_the_built_in_box_has_solo_ranks():
    for box, has_rank in ((None, True), (box_of(landscape=[9, 0, 9]), False)):
        assert ("Rank: " in games.tab_at(games.played(Match.new("whatnot", 1, 1, box=box))).text) == has_rank


@pytest.mark.parametrize(("players", "seed", "extreme"), [(1, 1, True), (2, 4, False)])
@pytest.mark.usefixtures("remembering_expert")
def test_every_sentence_of_every_hint_is_true_with_a_random_box(players, seed, extreme):
    checked = Counter()
    assert audit.audit_game("whatnot", players, seed, checked, random_box("whatnot", seed, extreme)) == []
    assert checked["It claims (.+)"]


def test_the_checker_holds_a_hint_to_the_landscape_of_its_box():
    match = played(box_of(landscape=[0, 0, 9]), ["easy"] * 3, 1)
    first = next(frame for frame in match.frames if frame.state.round == 6 and frame.state.actor() >= 0)
    match, true, false = (
        match.rewound(first.moves),
        "The path scores 9 at the end",
        "The path scores 1 at the end",
    )
    assert true in audit.hint_in_words(match)
    assert audit.false_sentences(match, f"{true}. {false}.", Counter()) == [false]
