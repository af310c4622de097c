"""What a hint or a review says is true. `./run claims` checks many more games in the same way."""

import re
from collections import Counter
from functools import cache
from html import unescape

import pytest

from tests.support.games import each_game, finished, played, seated, tab_at
from tools.claims import audit
from trinketry import Match, i18n, suggest
from trinketry.engine import bots
from trinketry.engine.coach.hints import compare, explain
from trinketry.engine.coach.pack import pack
from trinketry.engine.record import Seat
from trinketry.games import GAMES
from trinketry.games.whatnot.coach.path_comparison import OF_ORDER, compare_paths
from trinketry.games.whatnot.rules.position import NOBODY

# Positions in which a plausible reason is false.
TRAPS = {
    "a card that the tile could claim, and will not": (
        "TKY1021pSJmfGZ7IV5z5XhogmqNVPKhqmSHhWdtjN0ZccD3pVKmv86Qnb4HUPPBidoNrA2BLencLYbwl4DIcEoLZNnhbT1x9bu9jiLykMMAzzPc3O5tMYb43S5WSMQ8xLO9D2ROxAh"
    ),
    "the best line is spoilt": "TKY100oJ1heBjBoC703UeUromQkaDRTMHVUrJJw3S7EZ8pWiekXVWddAf0nHhmZ",
    "a Sweep comes next": "TKY100u1RCe6jONXvHQId1d50o06UI6gIohvgHZtt1nq4yeDflU5xNNYFkr41PS2kIRht",
    "the last tile": (
        "TKY102E1DJjIepmiLRTugGVjzbAxKA4UmZ5ZD8j42H9NqYdQEQZC6sGjTUEJVsPu9ZN1USaExf9qJpNo8n9AIk9TS5phN7v69sU4MOk16TtIESdZ9VLPkb3cRp5e7xWpNN28rix3jZWZdlLkH43B2XA"
    ),
    "a twin stays outdoors": (
        "TKY101OxfYOpVMpaACj37GhYJ1SS8FbRRdVVG8MzRZFTT3as8xG01gN9EJUbbrVQ0i6jyFQGDoCPmsZJL5nJ1jheGFZOs3Rne3p"
    ),
}


def numbered(match):
    match.reseat([Seat(name=f"P{n}") for n in range(len(match.seats))], by_link=False)
    return match


def advice_on(tab):
    return unescape(re.sub("<[^>]*>", "", re.search(r'class="strip advice[^>]*>(.*?)</p>', tab.html)[1]))


def hint_at(match):
    tab = tab_at(match, (match.to_move,))
    tab.click("hint")
    return advice_on(tab)


@pytest.mark.parametrize(("game", "players"), [(name, n) for name in GAMES for n in GAMES[name].players])
@pytest.mark.slow
def test_every_sentence_of_every_hint_in_a_game_is_true(game, players):
    checked = Counter()
    seeds = range(1 if game == "whatnot" else 4)
    assert [fault for seed in seeds for fault in audit.audit_game(game, players, seed, checked)] == []
    assert len(checked) > 10


@pytest.mark.parametrize("code", TRAPS.values(), ids=TRAPS)
def test_the_hint_on_the_page_is_true_where_a_false_one_is_tempting(code):
    match = numbered(Match.open(code))
    words = hint_at(match)
    assert words.count(".") > 1
    assert audit.false_sentences(match, words, Counter()) == []


@pytest.mark.parametrize(
    ("trap", "sentence"),
    [
        ("a card that the tile could claim, and will not", "It claims Colour block"),
        ("the last tile", "It leaves the most room for later tiles"),
        ("the best line is spoilt", "The expert rates it 9.9 points above any other move"),
        ("a twin stays outdoors", "It keeps row 1 all purple"),
    ],
)
def test_the_checker_catches_a_false_sentence(trap, sentence):
    assert audit.false_sentences(Match.open(TRAPS[trap]), f"{sentence}.", Counter()) == [sentence]


@pytest.mark.parametrize(("game", "players"), [("whatnot", 1), ("wunderkammer", 3)])
@pytest.mark.slow
def test_what_a_review_says_of_each_mistake_is_true(game, players):
    match = numbered(played(seated(game, ("person",) * players)))
    tab, checked = tab_at(match), Counter()
    tab.click(f"#/review/{match.record.id}")
    mistakes = [grade for grade in tab.model.review.grades if grade.loss]
    for grade in mistakes:
        tab.go(f"#/review/{match.record.id}/{grade.number}")
        words = advice_on(tab).removeprefix("Best: ")
        assert audit.read_review(match.rewound(grade.number), grade.played, words, checked)[0] == []
    assert checked.total() > len(mistakes) > 5


@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_every_hint_can_be_put_into_korean(game):
    i18n.use("ko")
    match = seated(game, ("person",) * GAMES[game].players[0])
    while moves := match.legal_moves():
        assert len(moves) == 1 or not re.search("[a-z]{2}|[{}]", audit.hint_in_words(match))
        match.play(audit.hinted_move(match))


@pytest.mark.parametrize(
    "games",
    [
        lambda: [finished("whatnot", ("person", "easy"))],  # other tests have had the expert value this one
        lambda: [
            audit.mixed_game("wunderkammer", n, seed, "first") for seed, n in enumerate((2, 2, 2, 3, 4))
        ],
        lambda: [audit.mixed_game("wunderkammer", n, seed, "grand") for seed, n in enumerate((2, 2, 3, 5))],
    ],
    ids=["whatnot", "first deck", "grand deck"],
)
@pytest.mark.slow
def test_nine_in_ten_mistakes_get_a_reason_that_compares_the_moves_and_none_is_false(games):
    explained, checked = [], Counter()
    for match in games():
        assert audit.audit_review(match, checked, explained) == []
    assert sum(explained) >= 0.9 * len(explained) > 8


def reviewed(match, played):
    """The words of a review for a move made here."""
    after = match.rewound(match.moves_made)
    after.play(played)
    return audit.in_words(match, compare(after, match.moves_made))


def test_of_two_first_items_the_review_says_that_the_one_picked_has_fewer_categories():
    compared = 0
    for seed in range(26):
        match = Match.new("wunderkammer", 2, seed)
        match.play("pass")
        sizes = {f"pick {item}": match.game.box.items[item].bit_count() for item in match.state.offer}
        poorer, richer = sorted(sizes, key=sizes.get)
        if sizes[poorer] < sizes[richer]:
            words, compared = reviewed(match, poorer), compared + 1
            assert f"The best pick has {sizes[richer]} categories for later items to match" in words
            assert audit.read_review(match, poorer, words, Counter()) == ([], True)
    assert compared > 10


@cache
def a_mistake(game):
    """The costliest move in a puzzle whose reason has a figure: its position, that move, and the words."""
    for puzzle in pack(game)[1]:
        match = Match.open(puzzle.code)
        values = bots.assess(match.game, match.state.seen_by(match.to_move))
        worst = match.game.moves[min(values, key=values.get)]
        if re.search(r" \d points?", words := reviewed(match, worst)):
            return match, worst, words
    raise AssertionError


@pytest.mark.parametrize("game", each_game)
def test_the_checker_catches_a_comparison_with_a_wrong_figure_or_with_the_wrong_move(game):
    match, worst, words = a_mistake(game)
    assert audit.read_review(match, worst, words, Counter()) == ([], True)
    assert audit.read_review(match, worst, re.sub(r" \d( points?)", r" 9\1", words), Counter())[0]
    assert audit.read_review(match, suggest(match), words, Counter())[0]


@pytest.mark.parametrize("game", each_game)
def test_a_comparison_is_in_korean_too_and_the_same_whatever_is_drawn_later(game):
    match, worst, words = a_mistake(game)
    other = match.rewound(match.moves_made)
    other.frames = [frame._replace(pool="99") for frame in other.frames]
    assert reviewed(other, worst) == words
    i18n.use("ko")
    assert not re.search("[a-z]{2}|[{}]", reviewed(match, worst))


def test_the_turn_order_is_a_reason_only_if_a_rival_is_passed_by_it():
    match = Match.new("whatnot", 3, 0)
    view = match.state.seen_by(match.to_move)

    def order_facts():
        facts = compare_paths(view, 0, 4)
        return [(fact.kind, fact.seat) for fact in facts if fact.kind in OF_ORDER]

    _own, second, third = view.landscape[:3]
    assert order_facts() == [("blocks", second)]
    view.landscape[1:3], view.columns[1:3] = (NOBODY, NOBODY), (third, second)
    assert order_facts() == [("overtakes", third)]
    view.columns[1:3], view.columns[3:5] = (NOBODY, NOBODY), (third, second)
    assert not any(fact.kind in OF_ORDER for fact in compare_paths(view, 0, 2))


def test_the_checker_catches_a_false_claim_about_the_turn_order():
    match = Match.new("whatnot", 3, 0)
    own, rival = match.state.landscape[:2]

    def is_true(left, seat, path):
        words = (
            f"With {left} rounds left, path 5 lets P{seat} take path {path} and get ahead of you "
            "in the turn order."
        )
        return not audit.read_review(match, "column 5", words, Counter(), f"column {path}")[0]

    assert is_true(5, rival, 1)
    assert not any([is_true(4, rival, 1), is_true(5, own, 1), is_true(5, rival, 3)])


def test_a_rival_who_can_get_ahead_either_way_is_said_to_have_fewer_paths_for_it():
    match = Match.open("TKY100q1GZ3enkm5vwA8SQRna3NMb4RUBF2GLcgOYKK1SpAwCF9dAIVCas348o2dE")
    step = match.game.step_numbers
    words = audit.in_words(match, explain(match, step["column 3"], [step["column 4"]]))
    assert "path 4 leaves 3 paths on which P1 can get ahead of you" in words
    assert audit.read_review(match, "column 4", words, Counter(), "column 3") == ([], True)
