"""Challenges in the page: playing one, its stars, and whose they are."""

import json
import re
from functools import cache
from itertools import permutations

import pytest

from tests.challenges.solutions import SHORT, begin, earn_three_stars, own_moves, play, solution
from tests.support import ROOT
from tests.support.driver import SITE, DictStore, Tab, hasty
from trinketry.engine.challenges import every, find
from trinketry.games import MANIFESTS
from trinketry.storage.kinds import last_table
from trinketry.storage.kinds.people import PEOPLE
from trinketry.storage.kinds.results import RESULTS
from trinketry.storage.kinds.stars import STARS, Best, renamed

SAMPLE = json.loads((ROOT / "tests/samples/stars-v1.json").read_text())
THREE = Best(3, 3, (0, 1, 2))


@cache
def _before_the_last_move():
    tab = Tab()
    begin(tab)
    play(tab, own_moves(SHORT)[:-1])
    return tab.store.data


def nearly_done():
    """A tab that is one move from three stars."""
    return Tab("", DictStore(_before_the_last_move()))


def finish(tab):
    play(tab, own_moves(SHORT)[-1:])
    return tab


def stars_of(tab):
    return tab.stored[STARS].every()


def listed(tab, title="The late arrival"):
    tab.go("#/challenges")
    return re.search(rf"{title} (.*?) (\d+ [A-Z]|$)", tab.text + " ")[1]


def test_the_list_is_under_more_and_links_to_each_challenge_which_shows_its_goals():
    tab = Tab()
    tab.visit("#/challenges")
    assert tab.offers("#/challenge/") == [f"#/challenge/{challenge.name}" for challenge in every()]
    for challenge in every():
        tab.go(f"#/challenge/{challenge.name}")
        said = [challenge.twist, challenge.idea, *(rival.style for rival in challenge.rivals)]
        assert ("The Rival scores nothing, but it blocks paths" in tab.text) == (not challenge.rivals)
        assert [text for text in [*said, *(g.text() for g in challenge.goals)] if text not in tab.text] == []


def test_a_challenges_link_can_be_copied_and_pasted_and_an_unknown_one_shows_the_list():
    tab = Tab("#/challenge/grudge")
    tab.click(*tab.offers("copy"))
    assert tab.clipboard == f"{SITE}#/challenge/grudge"
    tab.paste(f"Try this: {tab.clipboard}!")
    assert tab.address == "#/challenge/grudge"
    tab.go("#/challenge/nonesuch")
    assert (tab.address, tab.notices[:21]) == ("#/challenges", "There is no challenge")


def test_three_stars_are_explained_and_kept_and_leave_no_result():
    tab = finish(nearly_done())
    assert tab.scores == solution(SHORT).scores()
    assert f"Score 10 or more. Earned: {tab.scores[0]} points." in tab.text
    assert f"Win by 2 or more. Earned: {tab.scores[0] - max(tab.scores[1:])} points ahead." in tab.text
    assert stars_of(tab) == {SHORT: {"": THREE}}
    assert not tab.stored[RESULTS].every()
    assert "rematch" not in tab.offers()
    assert last_table.default_bot(tab.stored, "wunderkammer", tab.saves).kind == "easy"
    tab.go("#/library")
    assert "Challenge · The late arrival" in tab.text
    tab.click(*tab.offers("delete "))
    assert listed(tab).startswith("Stars: 3 of 3.")


def test_stars_that_storage_refused_come_back_from_their_game():
    data = finish(nearly_done()).store.data
    del data[STARS.key(SHORT)]
    assert listed(Tab("", DictStore(data))).startswith("Stars: 3 of 3.")


def test_a_worse_try_says_what_was_missed_and_the_best_stands():
    tab = finish(nearly_done())
    tab.click("retry-challenge")
    assert tab.match.moves_made == len(find(SHORT).start.moves)
    while moves := tab.moves():
        tab.send(f"move {'pass' if 'pass' in moves else moves[0]}")
    assert f"Win the game. No star: your {tab.scores[0]} to a rival’s {max(tab.scores)}." in tab.text
    assert f"Score 10 or more. No star: {tab.scores[0]} of 10 points." in tab.text
    assert stars_of(tab) == {SHORT: {"": THREE}}


def test_next_leads_to_the_following_challenge_or_from_the_last_to_the_list():
    tab = Tab(thinker=hasty)
    first, second, *_rest, last = MANIFESTS["wunderkammer"].challenges
    for challenge, following in ((first, f"#/challenge/{second.name}"), (last, "#/challenges")):
        begin(tab, challenge.name)
        while moves := tab.moves():
            tab.send(f"move {'pass' if 'pass' in moves else moves[0]}")
        assert tab.offers("#/challenge") == [following]


@pytest.mark.parametrize("help_", ["hint", "take-back"])
def test_help_marks_the_stars_through_a_reload_until_a_try_without_it(help_):
    tab = nearly_done()
    if help_ == "hint":
        tab.click("hint")
        assert "This hint plays only for points." in tab.text
    else:
        tab.click("undo")
        assert not tab.save.assisted
        tab.click("undo confirmed")
        play(tab, own_moves(SHORT)[-2:-1])
    tab.reload()
    assert "Played with help." in finish(tab).text
    assert stars_of(tab) == {SHORT: {"": THREE._replace(unaided=0)}}
    assert listed(tab).startswith("Stars: 3 of 3. With help: 3.")
    tab.import_file(finish(nearly_done()).export().replace(b'"owner":', b'"was":'))
    tab.click(*tab.offers("own-library"))
    assert "With help" not in listed(tab)


def test_the_opening_cannot_be_undone_and_the_seats_cannot_be_changed():
    tab = Tab()
    begin(tab)
    assert "undo" not in tab.offers()
    tab.click("open goals")
    assert re.search(r"Win the game\. So far: your \d to a rival’s \d+\.", tab.text)
    tab.click("close", "open menu")
    assert "open seats" not in tab.offers()


@pytest.mark.parametrize("store", [{}, {"blocked": True}], ids=["stored", "in the address"])
def test_a_reload_keeps_the_game_and_its_rivals_styles(store):
    tab, moves = Tab(store=DictStore(**store)), own_moves("spendthrift")
    begin(tab, "spendthrift")
    play(tab, moves[:1])
    tab.reload()
    play(tab, moves[1:])
    assert tab.match.transcript() == solution("spendthrift").transcript()
    assert tab.app.library.store[STARS].every() == {"spendthrift": {"": THREE}}


def test_an_unfinished_try_is_offered_and_starting_again_replaces_it():
    tab = nearly_done()
    key = tab.save.key
    assert listed(tab).startswith("In progress")
    tab.click(f"#/challenge/{SHORT}")
    assert f"#/game/{key}" in tab.offers()
    tab.click("begin-challenge")
    assert [save.key for save in tab.saves] == [tab.save.key] != [key]


def test_stars_go_to_the_person_in_view_and_two_tabs_lose_none():
    first = Tab(thinker=hasty)
    first.set_up("whatnot", ["person", "person"], ["Ann", "Ben"])
    second, ben = Tab("#/challenges", first.store), first.person("Ben")
    second.click(*(offer for offer in second.offers() if offer.endswith(ben)))
    begin(second)
    assert second.match.seats[0].name == "Ben"
    first.go("#/challenges")
    first.click(*(offer for offer in first.offers() if offer.endswith(first.person("Ann"))))
    earn_three_stars(first)
    first.go("#/challenges")
    play(second, own_moves(SHORT))
    assert stars_of(second) == {SHORT: {first.person("Ann"): THREE, ben: THREE}}
    second.click("retry-challenge")
    assert second.match.seats[0].name == "Ben"


def test_a_save_of_some_other_deal_under_a_challenges_name_is_only_practice():
    tab = nearly_done()
    data = {key: text.replace(SHORT, "grudge") for key, text in tab.store.data.items()}
    tab = finish(Tab("", DictStore(data)))
    assert "Practice: it does not count" in tab.text
    assert not stars_of(tab)


@pytest.mark.parametrize(
    "best",
    [
        {"stars": 4, "unaided": 0},
        {"stars": 1, "unaided": 2},
        {"stars": 1},
        *({"stars": 1, "unaided": 1, "goals": goals} for goals in ([3], [0, 1], "0")),
    ],
)
def test_impossible_stars_are_not_read(best):
    text = json.dumps({"version": 1, "people": {"": best}})
    assert listed(Tab("", DictStore({STARS.key(SHORT): text}))).startswith("Stars: 0 of 3.")


@pytest.mark.parametrize("source", ["storage", "export"])
def test_the_frozen_sample_has_its_stars_and_its_unfinished_try(source):
    tab = Tab("#/home", DictStore(SAMPLE["storage"] if source == "storage" else ()))
    if source == "export":
        tab.import_file(json.dumps(SAMPLE["export"]).encode())
        tab.click(*tab.offers("own-library"))
    assert listed(tab).startswith("Stars: 3 of 3. With help: 1.")
    assert listed(tab, "The spendthrift").startswith("In progress")
    tab.go(f"#/game/{tab.saves[0].key}")
    assert (tab.model.table.challenge.name, tab.save.assisted) == ("spendthrift", True)


def test_stored_stars_keep_the_goals_that_earned_them():
    frozen = '{"version":1,"people":{"":{"stars":2,"unaided":1,"goals":[0,2]}}}'
    tab = Tab("#/home", DictStore({"trinketry:stars:late-arrival": frozen}))
    assert tab.stored[STARS].get("late-arrival") == {"": Best(2, 1, (0, 2))}


def test_imported_stars_are_asked_about_and_can_be_claimed_after_a_reload():
    tab = Tab("#/home")
    tab.import_file(json.dumps(SAMPLE["export"]).encode())
    assert "its games and stars are another person’s" in tab.notices
    tab.reload()
    assert listed(tab).startswith("Stars: 0 of 3.")
    assert re.search(r"under another name\? .*Unnamed player 1 3 stars They are mine", tab.text)
    tab.click(*tab.offers("join "))
    assert "They are mine" not in tab.text
    tab.reload()
    assert listed(tab).startswith("Stars: 3 of 3.")
    tab.go("#/record")
    tab.click("edit-person")
    tab.click(*tab.offers("separate"))
    assert len(tab.stored[PEOPLE].get().known()) == 2


@pytest.mark.parametrize(("unaided", "note"), [(2, "Earned."), (1, "Earned with help.")])
def test_a_challenges_page_marks_the_goals_of_the_best_try(unaided, note):
    text = json.dumps({"version": 1, "people": {"": {"stars": 2, "unaided": unaided, "goals": [0, 2]}}})
    tab = Tab(f"#/challenge/{SHORT}", DictStore({STARS.key(SHORT): text}))
    assert f"Score 10 or more. {note} Win the game. Win by 2 or more. {note}" in tab.text


def test_the_best_tries_goals_are_kept_in_whatever_order_the_tries_are_merged():
    tries = {"a": Best(2, 0, (1, 2)), "b": Best(2, 2, (0, 1)), "c": Best(1, 1, (2,))}
    for order in permutations(tries.items()):
        assert renamed(dict(order), lambda _key: "") == {"": tries["b"]}


def test_a_table_opens_with_its_goals_and_a_hint_keeps_to_them():
    tab = Tab()
    begin(tab, "window-shopping")
    assert "Goals: End with 16 or more in money · Score 10 or more · Win the game." in tab.text
    assert "Score 10 or more. 0 of 10 points" in tab.text
    while "would risk a goal: End with 16 or more in money." not in tab.text:
        if hint := tab.model.table.hint:
            tab.send(f"move {hint.move}")
            assert not re.search("Most points wins|Goals: ", tab.text)
        tab.click("hint")
