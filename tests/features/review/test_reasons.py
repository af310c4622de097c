"""What a hint or a review says is true. `./run claims` checks many more games in the same way."""

import re
from collections import Counter
from html import unescape

import pytest

from tests.support.games import each_game, played, seated, tab_at
from tools.claims import audit
from trinketry import Match, i18n, review
from trinketry.engine.record import Seat
from trinketry.games import GAMES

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
    return unescape(re.sub("<[^>]*>", "", re.search(r'class="strip advice">(.*?)</p>', tab.html)[1]))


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
    mistakes = [decision.number for decision in review(match) if decision.loss]
    for number in mistakes:
        tab.go(f"#/review/{match.record.id}/{number}")
        assert audit.false_sentences(match.rewound(number), advice_on(tab), checked) == []
    assert checked.total() > len(mistakes) > 5


@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_every_hint_can_be_put_into_korean(game):
    i18n.use("ko")
    match = seated(game, ("person",) * GAMES[game].players[0])
    while moves := match.legal_moves():
        assert len(moves) == 1 or not re.search("[a-z]{2}|[{}]", audit.hint_in_words(match))
        match.play(audit.hinted_move(match))
