"""What every bot promises: legal, repeatable moves from one seat's view alone."""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import trinketry
from trinketry import Match, suggest
from trinketry.engine import bots
from trinketry.engine.protocol import CHANCE
from trinketry.games import GAMES, MANIFESTS

pytestmark = pytest.mark.slow

TABLES = [
    *(("whatnot", players, {}) for players in (1, 2, 3, 4)),
    *(("wunderkammer", players, {"payment": pays}) for players in (3, 4, 5) for pays in ("winner", "all")),
]

# A digest of each level's moves, by version. If play has changed, raise bots.VERSION and add a line.
# If `digest` changes, run it again on the last commit of each: 1526cda^ for 1, and 003f9a8^ for 2.
FROZEN = {
    1: {"easy": "648452359343", "medium": "13dd5b70c139", "hard": "ae9e9542fa0e", "expert": "83d09dbd6631"},
    2: {"easy": "648452359343", "medium": "13dd5b70c139", "hard": "9c87af4ad0d9", "expert": "21c09187953c"},
    3: {"easy": "648452359343", "medium": "13dd5b70c139", "hard": "9c87af4ad0d9", "expert": "7cdd40d43ce7"},
    4: {"easy": "648452359343", "medium": "13dd5b70c139", "hard": "88b8017913bd", "expert": "84b2c8be5352"},
    5: {"easy": "648452359343", "medium": "13dd5b70c139", "hard": "7a0420503db1", "expert": "4108e958c7de"},
}


def random_views(name, players, options, seed):
    """The mover's view at each decision of a random game."""
    match, random = Match.new(name, players, seed, **options), Random(seed)
    while match.to_move is not None:
        yield match.state.seen_by(match.to_move)
        match.play(random.choice(match.legal_moves()))


def played(name, levels, seed, **options):
    match = Match.new(name, len(levels), seed, **options)
    while match.to_move is not None:
        match.play(suggest(match, levels[match.to_move]))
    return match


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_every_level_copes_with_the_positions_of_random_play(name, players, options):
    game = GAMES[name]
    for view in random_views(name, players, options, seed=3):
        before = view.copy()
        for level in bots.LEVELS[:3]:
            assert bots.choose(game, view, level) in view.legal()
        values = bots.assess(game, view)
        assert sorted(values) == view.legal()
        assert all(-45 < value < 55 for value in values.values())
        assert vars(view) == vars(before)


@pytest.mark.parametrize(("name", "players", "options"), [TABLES[1], TABLES[4]])
def test_the_best_assessed_move_is_the_experts(name, players, options):
    for view in random_views(name, players, options, seed=4):
        values = bots.assess(GAMES[name], view)
        assert values[bots.choose(GAMES[name], view, "expert")] == max(values.values())


def column_choices(level, players, seed):
    """The column that this level would take at each turn of a game that `medium` plays."""
    match = Match.new("whatnot", players, seed)
    while match.to_move is not None:
        if match.legal_moves()[0].startswith("column"):
            yield suggest(match, level)
        match.play(suggest(match, "medium"))


def digest(level):
    tables = [*TABLES[:3], *TABLES[4:6], TABLES[8]]
    steps = [played(name, [level] * players, 11, **options).transcript() for name, players, options in tables]
    # A change to how columns are valued may alter one choice in fifty, which a few whole games miss.
    deals = [(players, seed) for players, count in ((1, 30), (2, 10)) for seed in range(count)]
    steps += [list(column_choices(level, players, seed)) for players, seed in deals]
    return sha256(repr(steps).encode()).hexdigest()[:12]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_play_changes_only_with_the_version(level):
    assert digest(level) == FROZEN[bots.VERSION][level]


def test_the_digests_tell_every_version_from_the_others():
    assert list(FROZEN) == list(range(1, bots.VERSION + 1))
    assert len({tuple(digests[level] for level in bots.LEVELS) for digests in FROZEN.values()}) == len(FROZEN)


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_seed_changes_no_choice(level):
    """The same steps are put on the table under another seed, so only the future differs."""
    for name, players in (("whatnot", 2), ("wunderkammer", 3)):
        match = played(name, ["medium"] * players, 1).rewound(9)
        other = Match.new(name, players, seed=2)
        other.frames = match.frames[:]
        assert other.record.seed != match.record.seed
        assert suggest(other, level) == suggest(match, level)


def test_what_the_expert_was_asked_before_changes_no_answer():
    game, views = GAMES["whatnot"], list(random_views("whatnot", 1, {}, seed=5))[-13:]
    in_order = [bots.assess(game, view) for view in views]
    assert [bots.assess(game, view) for view in reversed(views)] == in_order[::-1]


def after_secret_discard(secret):
    """A two-player game whose first player has drawn two fixed tiles and this one, and discarded it."""
    match = Match.new("whatnot", 2, seed=8)
    state, numbers = match.state.copy(), match.game.step_numbers
    steps = [
        "column 1",
        "draw dip",
        "draw red-animal",
        f"draw {secret}",
        f"discard {secret}",
        "take red-animal",
    ]
    for step in [*steps, "place a1", "take dip", "draw blue-bottle", "place b2"]:
        number = numbers[step]
        assert number in (dict(state.chances().outcomes) if state.actor() == CHANCE else state.legal())
        state.push(number)
    return state


def test_another_seats_secret_discard_changes_no_choice():
    game, random = GAMES["whatnot"], Random(0)
    states = [after_secret_discard(secret) for secret in ("sweep", "green-leaf")]
    seat, decisions = states[0].actor(), 0
    assert states[0].bag != states[1].bag
    while states[0].turn == seat:
        if states[0].actor() == CHANCE:
            step = random.choice(sorted(set.intersection(*({*dict(s.chances().outcomes)} for s in states))))
        else:
            one, other = (state.seen_by(seat) for state in states)
            for level in bots.LEVELS:
                step = bots.choose(game, one, level)
                assert step == bots.choose(game, other, level)
            assert bots.assess(game, one) == bots.assess(game, other)
            decisions += 1
        for state in states:
            state.push(step)
    assert decisions >= 10


@pytest.mark.parametrize(("name", "players", "options"), [TABLES[0], TABLES[2], TABLES[5]])
def test_the_outlook_starts_plausible_and_ends_at_the_scores(name, players, options):
    match = played(name, ["hard"] * players, 6, **options)
    usual = {"whatnot": (23, 40), "wunderkammer": (7, 14)}[name]
    assert all(usual[0] < score < usual[1] for score in bots.outlook(match.game, match.rewound(0).state))
    last_view = match.rewound(len(match.record.moves) - 1).state
    assert bots.outlook(match.game, last_view) == pytest.approx(match.scores(), abs=1.5)
    assert bots.outlook(match.game, match.state) == match.scores()


def test_the_outlook_can_be_had_from_any_seats_view():
    match = Match.new("whatnot", 2, seed=8)
    match.play("column 1")
    for _ in range(5):
        for seat in range(2):
            assert all(15 < score < 50 for score in bots.outlook(match.game, match.state.seen_by(seat)))
        match.play(match.legal_moves()[0])


def test_solo_scores_rise_with_the_level():
    means = [
        sum(played("whatnot", [level], seed).scores()[0] for seed in range(20)) / 20
        for level in bots.LEVELS[:3]
    ]
    assert 20 < means[0] < means[1] < means[2]


def test_the_wunderkammer_expert_wins_more_than_its_share():
    wins = sum(
        0 in played("wunderkammer", ["expert", "medium", "medium"], seed).winners() for seed in range(50)
    )
    assert wins >= 24


def test_solo_ranks_ascend_and_only_solo_games_have_them():
    ranks = MANIFESTS["whatnot"].coaching.solo_ranks
    assert len(ranks) == 5
    assert list(ranks) == sorted(set(ranks))
    assert MANIFESTS["wunderkammer"].coaching.solo_ranks == ()


def test_suggest_names_what_is_wrong():
    with pytest.raises(ValueError, match="no level 'best': choose from easy, medium, hard, expert"):
        suggest(Match.new("whatnot"), "best")
    with pytest.raises(ValueError, match="the game is over"):
        suggest(played("wunderkammer", ["easy"] * 3, 1))


def test_the_weights_are_small_and_load_only_when_needed():
    package = Path(trinketry.__file__).parent
    assert 0 < sum(path.stat().st_size for path in package.glob("games/*/bots/*.bin")) < 350_000
    script = "import sys, trinketry.engine.bots; print([m for m in sys.modules if m.endswith('.network')])"
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=package.parent, capture_output=True, check=True
    )
    assert result.stdout.strip() == b"[]"
