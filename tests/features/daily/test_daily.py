"""The daily deal."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from tests.support.driver import SITE, TODAY, DictStore, Tab, hasty
from tests.support.games import each_game, entry, link, played
from tests.support.keys import DAILY_PREFIX
from trinketry import suggest
from trinketry.engine.coach.daily import daily_deal
from trinketry.storage.kinds import daily_results
from trinketry.storage.kinds.daily_results import DAILY_RESULTS, DailyResult
from trinketry.storage.library import Library
from trinketry.storage.store import write_object

GAME = "whatnot"
DAY = timedelta(days=1)


def begun(game=GAME, store=None, **options):
    tab = Tab("#/daily", store, **{"thinker": hasty} | options)
    tab.click(f"daily {game}")
    return tab


def result(tab, game=GAME, day=TODAY):
    return tab.app.library.store[DAILY_RESULTS].get(daily_results.name_of(game, day))


def finish(tab, seed=0):
    """Skip to the last few moves, by way of a link, and play those."""
    whole = played(tab.match, seed=seed)
    last = max(frame.moves for frame in whole.frames if frame.had_choice and frame.actor == 0)
    tab.go(link(whole.rewound(last - 1)))
    tab.play()
    return tab.scores[0]


def delete(tab):
    tab.go("#/library")
    tab.click(*tab.offers("delete"))
    tab.go("#/daily")


def history(*days_ago, today=TODAY):
    text = write_object(DAILY_RESULTS.to_json(DailyResult("gone", 1, score=20, place=1, par=30)))
    return DictStore({f"{DAILY_PREFIX}{GAME}/{today - n * DAY}": text for n in days_ago})


@pytest.mark.parametrize(("game", "seed"), [("whatnot", 733923775347), ("wunderkammer", 176420496988)])
def test_a_date_has_one_deal_for_everyone_for_good(game, seed):
    one, two = begun(game, holding=True), begun(game, holding=True, languages=["ko"], now=5)
    assert one.match.transcript() == two.match.transcript()
    assert one.match.record.seed == seed
    assert one.save.key != two.save.key
    assert begun(game, holding=True, today=TODAY + DAY).match.record.seed != seed


@pytest.mark.parametrize("game", each_game)
@pytest.mark.slow
def test_par_is_the_experts_score_and_the_result_can_be_copied(game):
    expert = daily_deal(game, TODAY)
    while expert.to_move is not None:
        seat = expert.seats[expert.to_move]
        expert.play(suggest(expert, seat.kind if seat.is_bot else "expert"))
    tab = Tab("#/daily")
    tab.click(f"daily {game}")
    score = finish(tab)
    on_the_score_sheet = tab.offers("copy-text")
    tab.go("#/daily")
    tab.click(*on_the_score_sheet)
    assert f"I scored {score} points, and par is {expert.scores()[0]}." in tab.clipboard
    assert tab.clipboard.startswith("Trinketry daily deal for 2027-03-14")
    assert tab.clipboard.endswith(f" {SITE}#/daily")
    assert "version" not in tab.clipboard
    assert "help" not in tab.clipboard


def test_par_is_sought_again_if_the_tab_died_first():
    tab = begun(holding=True)
    tab.address = "#/daily"
    tab.reload()
    assert result(tab).par is None
    tab.settle()
    assert result(tab).par is not None


def test_a_result_says_that_par_is_coming_only_until_it_has_come():
    tab = Tab("#/daily", thinker=hasty)
    tab.click("daily whatnot")
    tab.play()
    assert "Par will follow" not in tab.text
    name = daily_results.name_of("whatnot", TODAY)
    tab.app.library.store[DAILY_RESULTS].put(name, result(tab)._replace(par=None))
    late = Tab("#/daily", tab.store, thinker=hasty, holding=True)
    assert "Par will follow" in late.text
    late.settle()
    assert "Par will follow" not in late.text


def test_coming_back_carries_on_with_the_same_try():
    tab = begun()
    tab.play(3)
    again = begun(store=tab.store)
    assert (again.code, len(again.saves), result(again).assisted) == (tab.code, 1, False)


@pytest.mark.parametrize(
    "clicks", [["hint"], ["move column 4", "undo", "undo confirmed"]], ids=["hint", "back"]
)
def test_help_is_marked(clicks):
    tab = begun()
    tab.click(*clicks)
    finish(tab)
    tab.go("#/daily")
    assert "Played with help." in tab.text


def test_the_first_result_stands_through_a_take_back_and_a_second_try():
    tab = begun()
    score = finish(tab)
    first = result(tab)
    assert (first.score, first.assisted) == (score, False)
    tab.click("undo", "undo confirmed")
    tab.play(seed=5)
    delete(tab)
    tab.click(f"daily {GAME}")
    assert finish(tab, seed=1) != score
    assert (tab.save.assisted, result(tab)) == (True, first)


@pytest.mark.parametrize("by_link", [False, True], ids=["afresh", "from an earlier link"])
def test_a_try_that_is_deleted_and_begun_again_is_marked(by_link):
    tab = begun()
    early = tab.copy_link()
    tab.play(3)
    delete(tab)
    if by_link:
        tab.go(early)
        tab.go("#/daily")
    tab.click(f"daily {GAME}")
    score = finish(tab)
    assert (result(tab).score, result(tab).assisted) == (score, True)


def test_a_delete_that_is_undone_costs_nothing():
    tab = begun()
    game = tab.address
    tab.go("#/library")
    tab.click(*tab.offers("delete"), "undo-delete", game)
    score = finish(tab)
    assert (result(tab).score, result(tab).assisted) == (score, False)


def test_a_deal_finished_on_another_device_counts_when_its_link_comes_back():
    tab = begun()
    whole = played(tab.match)
    tab.go(link(whole))
    assert result(tab).score == whole.scores()[0]


@pytest.mark.parametrize("store", [{"blocked": True}, {"quota": 0}], ids=["blocked", "full"])
def test_the_result_is_shown_even_if_it_cannot_be_stored(store):
    tab = begun(store=DictStore(**store))
    score = finish(tab)
    tab.go("#/daily")
    assert f"I scored {score} points, and par is" in tab.text

    tab.store.blocked, tab.store.quota = False, None
    tab.send(f"quick {GAME}")
    assert result(Tab(store=tab.store)).score == score


def test_a_deal_finished_after_midnight_counts_for_the_day_it_was_dealt():
    tab = begun()
    tab.today += DAY
    score = finish(tab)
    assert (result(tab).score, result(tab, day=tab.today)) == (score, None)
    assert "daily deal for 2027-03-14" in tab.offers("copy-text")[0]
    tab.go("#/daily")
    assert "2027-03-15" in tab.text
    tab.click(f"daily {GAME}")
    assert tab.match.record.seed == daily_deal(GAME, tab.today).record.seed
    finish(tab)
    tab.go("#/daily")
    assert "2 days in a row." in tab.text


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0), ((-1, 0), 1)]
)
@pytest.mark.parametrize("today", [date(2027, 1, 1), date(2028, 3, 1)])
def test_a_streak_runs_up_to_today_or_yesterday(days_ago, streak, today):
    assert (
        daily_results.streak(
            Library(history(*days_ago, today=today)).store[DAILY_RESULTS].every().get, GAME, today
        )
        == streak
    )


def test_results_travel_in_the_export_and_replace_no_score():
    here, there = begun(), begun(store=history(1, 2))
    score = finish(here)
    assert finish(there, seed=1) != score
    here.import_file(there.export())
    assert result(here).score == score
    assert daily_results.streak(here.stored[DAILY_RESULTS].every().get, GAME, TODAY) == 3


def test_a_place_behind_the_winner_follows_the_tie_break():
    deal = daily_deal("wunderkammer", TODAY)
    for seed in range(500):
        end = played(deal, seed=seed).state
        mine, *others = (end.standing(seat) for seat in range(3))
        if min(others)[0] == mine[0] < max(others)[0] and min(others) > mine:
            break
    else:
        pytest.fail("no game was tied for second")
    tab = begun("wunderkammer", holding=True)
    tab.go(link(played(tab.match.rewound(0), seed=seed)))
    assert result(tab, "wunderkammer").place == 3


def test_a_save_with_an_impossible_date_is_reported_as_damaged():
    match = played(daily_deal(GAME, TODAY))
    tab = Tab(f"#/game/{match.record.id}", DictStore(entry(match, daily="2027-13-45")))
    assert "damaged" in tab.notices


def test_yesterdays_screen_starts_no_new_deal_unannounced():
    tab = Tab("#/daily", thinker=hasty)
    tab.today += DAY
    tab.click(f"daily {GAME}")
    assert (tab.screen, tab.saves) == ("daily", [])
    assert "A new day" in tab.notices
    assert "2027-03-15" in tab.text
    tab.click(f"daily {GAME}")
    assert tab.save.daily == "2027-03-15"


def test_yesterdays_carry_on_button_carries_on_with_yesterdays_game():
    tab = begun()
    tab.play(2)
    code = tab.code
    tab.go("#/daily")
    tab.today += DAY
    tab.click(f"daily {GAME}")
    assert (tab.code, len(tab.saves)) == (code, 1)


def test_a_deleted_deal_is_begun_again_once_and_the_button_says_so():
    tab = begun()
    finish(tab)
    delete(tab)
    assert "Open the game" not in tab.text
    for label in ("Play it again", "Carry on", "Carry on"):
        assert label in tab.text
        tab.click(f"daily {GAME}")
        tab.go("#/daily")
    assert len(tab.saves) == 1


@pytest.mark.parametrize("where", ["game", "daily screen, a day later"])
def test_par_is_worked_out_after_a_reload_in_the_first_seconds(where):
    tab = begun(holding=True)
    if where != "game":
        tab.address, tab.today = "#/daily", TODAY + DAY
    tab.reload()
    tab.settle()
    assert result(tab).par is not None


def test_a_past_deal_is_played_from_the_calendar_marked_as_late_and_adds_to_no_streak():
    past = TODAY - timedelta(days=1)
    tab = Tab("#/daily", history(2), thinker=hasty)
    assert len(tab.offers("#/daily/")) == TODAY.day - 1
    tab.click(f"#/daily/{past}", f"daily {GAME}")
    assert tab.match.record.seed == daily_deal(GAME, past).record.seed
    tab.play()
    tab.click(*tab.offers("copy-text"))
    assert "Played late." in tab.clipboard
    assert tab.clipboard.endswith(f"#/daily/{past}")
    tab.go("#/daily")
    assert f"{past}. The Whatnot Cabinet: played late." in tab.text
    assert "Streak 0" in tab.text
    elsewhere = Tab("#/daily")
    elsewhere.import_file(tab.export())
    assert elsewhere.stored[DAILY_RESULTS].every() == tab.stored[DAILY_RESULTS].every()


@pytest.mark.parametrize("day", ["2027-03-15", "2027-03-14", "1999-01-01", "2027-02-30", "soon"])
def test_only_a_past_day_has_an_address_of_its_own(day):
    tab = Tab(f"#/daily/{day}")
    assert (tab.address, tab.model.day) == ("#/daily", TODAY)


def test_the_calendar_turns_back_a_month_at_a_time_and_never_past_today():
    tab = Tab("#/daily")
    [earlier] = tab.offers("month")
    tab.click(earlier)
    assert "February 2027" in tab.text
    assert tab.offers("#/daily/") == [f"#/daily/2027-02-{day:02}" for day in range(1, 29)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["whatnot", "wunderkammer"])
def test_the_shared_picture_shows_how_each_line_or_pair_scored(game, seed):
    tab = begun(game)
    tab.play(seed=seed)
    tab.click(*tab.offers("copy-text"))
    state = tab.match.state
    if game == "whatnot":
        rows, columns = state.tokens[0][:4], state.tokens[0][4:]
        picture = "".join("⬜🔸?🟩"[n] for n in rows) + " " + "".join("⬜?🔸?🟩"[n] for n in columns)
    else:
        items = [state.box.items[item] for item in state.cabinets[0]]
        picture = "".join("⬜🔸🟩⭐⭐"[(a & b).bit_count()] for a, b in pairwise(items))
    assert f". {picture} {SITE}#/daily" in tab.clipboard
    assert "version" not in tab.clipboard
