"""What the tables say of a position is true of it."""

import random
import re

import pytest

from trinketry import Match, i18n
from trinketry.app.table import Table
from trinketry.games import GAMES, MANIFESTS
from trinketry.games.whatnot.rules.components import CELLS, EMPTY
from trinketry.games.whatnot.rules.prospects import prospect
from trinketry.storage.kinds.save import Save
from trinketry.ui import event_text
from trinketry.ui.scene import Scene


@pytest.fixture(autouse=True)
def in_english():
    i18n.use("en")
    yield
    i18n.use("en")


def positions(game, players, seed):
    """The match before each move of a random game, and that move."""
    match, dice = Match.new(game, players=players, seed=seed), random.Random(seed)
    while match.to_move is not None:
        move = dice.choice(match.legal_moves()[:12])
        yield match, move
        match.play(move)


def scene(match):
    seat, seats = match.to_move, range(len(match.seats))
    names = [f"P{n}" for n in seats]
    return Scene(match.state.seen_by(seat), names, ["person" for _ in seats], (seat,), seat)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_move_has_a_description_and_every_event_is_told(game, language):
    i18n.use(language)
    view = MANIFESTS[game].view
    for players in GAMES[game].players:
        for match, move in positions(game, players, seed=players):
            words = [view.describe(match.state, move), view.prompt(scene(match))]
            assert all(text and "{" not in text for text in words)
        told = event_text.lines(Table.at_end(match, Save.of(match, ())), range(1, len(match.frames)))
        moves = {n for n, frame in enumerate(match.frames) if frame.actor >= 0}
        assert moves <= {line.frame for line in told}


def test_a_cell_promises_exactly_the_tokens_and_cards_that_follow():
    checked = 0
    for seed in range(12):
        promised = {"token": {}, "claimed": set()}
        for match, move in positions("whatnot", 2, seed):
            if not move.startswith("place"):
                continue
            state = match.state
            outlook = prospect(state, state.turn, state.held, CELLS.index(move[-2:]))
            promised["token"] |= {line.line: line.points for line in outlook.lines if line.is_complete}
            promised["claimed"] |= set(outlook.cards)
            if state.cabinets[state.turn].count(EMPTY) % 2:  # the second of a turn's two curios
                events = state.copy().push(match.game.step_numbers[move])
                tokens = {event.place: event.amount for event in events if event.kind == "token"}
                assert {line: n for line, n in promised["token"].items() if n} == {
                    line: n for line, n in tokens.items() if n
                }
                assert promised["claimed"] == {event.piece for event in events if event.kind == "claimed"}
                checked += len(tokens)
                promised = {"token": {}, "claimed": set()}
    assert checked == 12 * 2 * 7


@pytest.mark.parametrize("game", GAMES)
def test_the_score_sheet_adds_up(game):
    *_, (match, _move) = positions(game, 3, seed=1)
    rows = MANIFESTS[game].view.sheet(match)
    assert [sum(column) for column in zip(*(row.values for row in rows), strict=True)] == match.scores()


def test_the_whatnot_lesson_does_what_it_says():
    lesson = MANIFESTS["whatnot"].coaching.lesson
    match = lesson.match_at(len(lesson.steps))
    parts = match.state.breakdown()[0]
    assert (parts["rows"], parts["columns"], parts["curiosities"], parts["dips"]) == (3, 4, 2, 1)


def test_the_wunderkammer_lesson_scores_at_both_ends():
    lesson = MANIFESTS["wunderkammer"].coaching.lesson
    match = lesson.match_at(len(lesson.steps))
    placed = [e for frame in match.frames for e in frame.events if (e.kind, e.seat) == ("placed", 0)]
    assert [(event.place, event.amount) for event in placed] == [(1, 3), (0, 2)]


@pytest.mark.parametrize("lesson", [each.coaching.lesson for each in MANIFESTS.values()], ids=GAMES)
def test_a_lesson_guides_each_of_the_learners_choices_and_nobody_elses(lesson):
    moves = [frame for frame in lesson.match_at(len(lesson.steps)).frames if frame.actor >= 0]
    assert [bool(step.advice) for step in lesson.steps] == [f.actor == 0 and f.had_choice for f in moves]
    words = sum(len(re.findall(r"\S+", step.advice)) for step in lesson.steps)
    assert words < 300  # about a minute and a half of reading
