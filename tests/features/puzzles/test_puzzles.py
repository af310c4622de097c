"""Puzzles in the page, and the background review that finds a player's own."""

import json
from collections import Counter
from functools import cache

import pytest

from tests.support.driver import SITE, DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, games_in, played, seated
from tests.support.markup import rows_in, tree, words
from tools.claims import audit
from trinketry import Match
from trinketry.app.effects import Service, Think, ThinkInBackground
from trinketry.engine.coach import jobs
from trinketry.engine.coach.pack import pack
from trinketry.features.review.messages import ReviewCommand, Studied
from trinketry.features.review.schedule import Background
from trinketry.storage.kinds import puzzle_progress
from trinketry.storage.kinds.puzzle_progress import PUZZLES

BOTS = ("person", "easy", "easy")


def wrong_move(puzzle):
    return next(move for move in Match.open(puzzle.code).legal_moves() if move not in puzzle.solutions)


def address(puzzle):
    return f"#/puzzle/{puzzle.code}"


@cache
def with_a_blunder():
    """A pack's position, answered wrongly and played out. The stand-in reviewer knows only that mistake."""
    puzzle = next(p for p in pack("wunderkammer")[1] if Match.open(p.code).to_move == 0)
    position = Match.open(puzzle.code)
    match = Match.new("wunderkammer", len(position.seats), position.record.seed, box="grand")
    for move in position.record.moves:
        match.push(move)
    match.play(wrong_move(puzzle))
    return played(match), puzzle._replace(code=match.rewound(position.moves_made).code())


def reviewer(request):
    if json.loads(request)[0] == "study":
        return json.dumps([{"bids": 0.5, "picks": 2.25, "ends": 0}, [with_a_blunder()[1]]])
    return jobs.answer(request)


@pytest.mark.parametrize("game", each_game)
def test_every_solution_is_accepted_and_explained_and_saves_no_game(game):
    puzzle = max(pack(game)[1], key=lambda puzzle: len(puzzle.solutions) == 2)
    for move in puzzle.solutions:
        tab = Tab(address(puzzle))
        assert "(suggested)" not in tab.text
        tab.send(f"move {move}")
        assert f"Others lose {puzzle.gap:.1f} points or more." in tab.text
        assert ("Right!" in tab.text, tab.moves(), games_in(tab.store)) == (True, [], {})
        assert tab.model.table.attempt.answer.reasons
        tab.click("#/puzzles")
        assert "Solved: 1 of" in tab.text
        assert address(puzzle) not in tab.offers()


@pytest.mark.parametrize("game", each_game)
@pytest.mark.parametrize(("is_wrong", "opening"), [(True, "Played: "), (False, "Suppose you played: ")])
def test_the_answer_to_a_missed_puzzle_is_truly_compared_with_a_wrong_move(game, is_wrong, opening):
    puzzle = pack(game)[1][0]
    tab, position = Tab(address(puzzle)), Match.open(puzzle.code)
    if is_wrong:
        tab.send(f"move {wrong_move(puzzle)}")
    tab.click("give-up")
    answer = tab.model.table.attempt.answer
    assert answer.against == wrong_move(puzzle) if is_wrong else answer.against not in puzzle.solutions
    assert (
        f"{opening}{tab.model.table.manifest.view.describe(position.state, answer.against)} Best: "
        in tab.text
    )
    said = audit.in_words(position, answer)
    assert audit.read_review(position, answer.against, said, Counter(), answer.move) == ([], True)


@pytest.mark.parametrize("miss", ["wrong", "shown"])
def test_a_missed_puzzle_goes_to_the_back_until_it_is_solved_first_time(miss):
    first, second, *_rest = pack("whatnot")[1]
    tab = Tab("#/puzzles")
    tab.click(address(first))
    if miss == "wrong":
        tab.click(f"move {wrong_move(first)}")
        assert "is not the best" in tab.text
    tab.click(f"move {first.solutions[0]}" if miss == "wrong" else "give-up")
    assert "so try it again in 12 hours to solve it." in tab.text
    assert address(second) in tab.offers()
    tab.go("#/puzzles")
    assert ("Solved: 1" in tab.text, address(second) in tab.offers()) == (False, True)
    tab.now += 12 * 60 * 60
    tab.go(address(first))
    tab.click(f"move {first.solutions[0]}")
    assert "Try it again" not in tab.text
    tab.click("#/puzzles")
    assert "Solved: 1 of" in tab.text


@pytest.mark.parametrize("way", ["reload", "come back", "other tab"])
@pytest.mark.parametrize("miss", ["wrong", "shown"])
def test_an_answer_remembered_from_a_miss_does_not_solve_the_puzzle(miss, way):
    puzzle = pack("whatnot")[1][0]
    tab = Tab(address(puzzle), thinker=hasty)
    other = Tab(address(puzzle), tab.store, thinker=hasty)
    tab.click(f"move {wrong_move(puzzle)}" if miss == "wrong" else "give-up")
    if way == "reload":
        tab.reload()
    elif way == "come back":
        tab.go("#/puzzles")
        tab.now += 12 * 60 * 60 - 1
        tab.go(address(puzzle))
    else:
        tab = other
        tab.hear()
    tab.click(f"move {puzzle.solutions[0]}")
    assert "so try it again in 12 hours to solve it." in tab.text
    tab.click("#/puzzles")
    assert "Solved: 1" not in tab.text


def test_a_puzzle_that_is_not_known_here_is_worked_out_from_its_link_even_if_answered_first():
    _match, puzzle = with_a_blunder()
    tab = Tab(holding=True)
    tab.paste(f"What would you play here? {SITE}{address(puzzle)}.")
    tab.send(f"move {puzzle.solutions[0]}")
    assert ("The expert is thinking" in tab.text, tab.moves()) == (True, [])
    tab.settle()
    assert "Right!" in tab.text
    tab.click("open share puzzle", "send copy puzzle")
    assert tab.clipboard.endswith(SITE + address(puzzle))
    assert tab.store.data == {}


@pytest.mark.parametrize(
    ("code", "cause"),
    [("TKY1cut", "damaged"), ("", "no game"), (finished("whatnot").code(), "nothing to decide")],
)
def test_a_bad_puzzle_link_names_its_fault(code, cause):
    tab = Tab(f"#/puzzle/{code}")
    assert (tab.screen, cause in tab.notices) == ("puzzles", True)


def test_a_reviewed_game_gives_accuracy_and_a_puzzle_that_stays_until_solved_and_travels():
    match, puzzle = with_a_blunder()
    tab = Tab("#/record", DictStore(entry(match)), thinker=reviewer)
    assert "going over recent games" in tab.text
    tab.rest()
    assert "Bidding 0.5 Picking items 2.2 Choosing ends 0.0 What costs most: Picking items." in tab.text
    assert "going over" not in tab.text
    assert Service.STOP_STUDYING in tab.commands

    other = Tab(thinker=reviewer)
    other.import_file(unsolved := tab.export())
    other.rest()
    assert not any(isinstance(command, ThinkInBackground) for command in other.commands), (
        "it is reviewed already"
    )
    other.go("#/puzzles")
    other.click(address(puzzle), "give-up", "#/puzzles")
    assert "1 mistake to put right" in other.text
    other.now += 12 * 60 * 60
    other.click(address(puzzle))
    other.send(f"move {puzzle.solutions[0]}")
    other.import_file(unsolved)
    tab.import_file(other.export())
    for each in (tab, other):
        each.go("#/puzzles")
        assert "mistake to put right" not in each.text


def test_each_person_at_a_shared_screen_has_their_own_accuracy_and_progress():
    match = played(seated("wunderkammer", ("person",) * 3, 1, ["Ann", "Ben", "Cat"]))
    tab = Tab("#/record", DictStore(entry(match, (0, 1))), thinker=hasty)
    tab.rest()
    for person, phrase in {"ann": "Bidding 1.0", "ben": "Bidding 2.0", "cat": "The ladder"}.items():
        tab.click(f"person {person}")
        assert phrase in tab.text
    assert "Accuracy" not in tab.text, "she played elsewhere"
    assert len(rows_in(tab.html, "family")) == 3
    puzzle = pack("whatnot")[1][0]
    tab.thinker = jobs.answer
    tab.go(address(puzzle))
    tab.click(f"move {puzzle.solutions[0]}", "#/puzzles")
    assert "Solved: 1 of" in tab.text
    tab.click("person ann")
    assert "Solved: 1 of" not in tab.text


def test_no_review_runs_beside_a_game_and_one_that_was_stopped_is_taken_up_again():
    done, live = finished("wunderkammer", BOTS), seated("whatnot", BOTS)
    tab = Tab(f"#/game/{live.record.id}", DictStore(entry(done) | entry(live)), thinker=hasty)
    tab.send(ReviewCommand.STUDY)
    assert (Service.STUDY_LATER in tab.commands, tab.app.work[Background].studying) == (False, None)
    tab.go("#/home")
    assert tab.commands.count(Service.STUDY_LATER) == 1
    tab.rest(0)
    request, tab.commands = tab.app.work[Background].studying, []
    tab.click("quick wunderkammer")
    thoughts = [n for n, command in enumerate(tab.commands) if isinstance(command, Think)]
    assert tab.commands.index(Service.STOP_STUDYING) < min(thoughts, default=1)
    tab.send(Studied(request, ""))
    tab.go("#/record")
    assert Service.STUDY_LATER in tab.commands
    tab.rest()
    assert "Accuracy" in tab.text


def test_the_wait_before_a_review_begins_again_if_a_table_came_between():
    tab = Tab("#/home", DictStore(entry(finished("wunderkammer", BOTS))), thinker=hasty)
    tab.click("quick whatnot")
    tab.go("#/home")
    tab.send(ReviewCommand.STUDY)
    assert (tab.commands.count(Service.STUDY_LATER), tab.app.work[Background].studying) == (2, None)
    tab.send(ReviewCommand.STUDY)
    assert tab.app.work[Background].studying


def test_a_shelf_promises_a_review_only_of_that_game_and_that_person():
    ann = played(seated("wunderkammer", BOTS, 1, ["Ann", "", ""]))
    ben = played(seated("whatnot", BOTS, 2, ["Ben", "", ""]))
    tab = Tab("#/puzzles", DictStore(entry(ann) | entry(ben)))
    for person, promised in [("ann", [False, True]), ("ben", [True, False])]:
        tab.click(f"person {person}")
        shelves = words(tree(f"<div>{tab.html}</div>"), "shelves")
        assert ["going over" in text for text in shelves] == promised


def test_a_review_that_fails_is_not_tried_again_and_only_recent_games_are_reviewed():
    data = {}
    for seed in range(33):
        data |= entry(played(seated("wunderkammer", BOTS, seed)), played=seed)
    tab = Tab("#/record", DictStore(data), thinker=lambda _request: "")
    tab.rest()
    tab.rest()
    seeds = [Match.open(c.request.code).record.seed for c in tab.commands if isinstance(c, ThinkInBackground)]
    assert seeds == list(range(32, 2, -1))
    assert "going over" not in tab.text


def test_only_the_latest_unsolved_mistakes_are_kept(monkeypatch):
    monkeypatch.setattr(puzzle_progress, "MAX_MISTAKES", 2)
    tab = Tab()
    for when, puzzle in enumerate(pack("whatnot")[1][:3]):
        mistake = puzzle_progress.Mistake("whatnot", "", when, *puzzle)
        puzzle_progress.add(tab.app.library.store, puzzle.id, puzzle_progress.Progress(mistake=mistake), str)
    puzzle_progress.drop_oldest(tab.app.library.store)
    assert sorted(entry.mistake.when for entry in tab.stored[PUZZLES].every().values()) == [1, 2]


def with_mistakes(mistakes):
    """A tab at the sets of puzzles, with these Whatnot puzzles from games that ended at these times."""
    tab = Tab(thinker=hasty)
    for when, puzzle in mistakes:
        mistake = puzzle_progress.Mistake("whatnot", "", when, *puzzle)
        puzzle_progress.add(tab.app.library.store, puzzle.id, puzzle_progress.Progress(mistake=mistake), str)
    tab.go("#/puzzles")
    return tab


def test_my_own_puzzles_come_from_each_of_my_games_in_turn():
    mistakes = list(zip((2, 2, 2, 1, 1), pack("whatnot")[2], strict=False))
    tab, by_address, order = with_mistakes(mistakes), {address(p): (when, p) for when, p in mistakes}, []
    while offered := [each for each in tab.offers() if each in by_address]:
        when, puzzle = by_address[offered[0]]
        tab.click(offered[0], f"move {puzzle.solutions[0]}")
        order.append(when)
    assert order == [2, 1, 2, 1, 2]


def test_a_stored_mistake_with_many_solutions_is_kept_and_not_offered():
    good, vague = pack("whatnot")[2][:2]
    tab = with_mistakes([(1, good), (2, vague._replace(solutions=[f"place a{row}" for row in "1234"]))])
    assert ("1 mistake to put right" in tab.text, address(good) in tab.offers()) == (True, True)
    assert len(tab.stored[PUZZLES].every()) == 2


def test_puzzles_solved_with_an_earlier_release_stay_solved_in_the_packs_new_order():
    """These are the ids of the first two gentle puzzles of each game in release 5871e02."""
    tab = Tab()
    for key in ("c591c56b", "1bf0d49b", "b5993d84", "5907641d"):
        puzzle_progress.add(tab.app.library.store, key, puzzle_progress.Progress(solved={"": 1}), str)
    tab.go("#/puzzles")
    assert tab.text.count("Gentle Solved: 2 of") == 2
