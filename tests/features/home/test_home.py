"""What home says, and that Play does as it says."""

import json
import re
from html import unescape

import pytest

from tests.support import ROOT
from tests.support.driver import TODAY, DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, many, seated
from tests.support.keys import TABLE_PREFIX
from tools.host import DEAD_RELAY
from trinketry.engine.record import Seat
from trinketry.games import MANIFESTS
from trinketry.page import first_paint
from trinketry.storage.kinds import own_boxes

SAMPLE = json.loads((ROOT / "tests/samples/tables-v1.json").read_text())
KEY = TABLE_PREFIX + "wunderkammer"


def home(store=None, **options):
    return Tab("#/home", store, thinker=hasty, **options)


def words(html, pattern):
    inner = re.sub(r"<svg.*?</svg>", "", re.search(pattern, html)[1])
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", inner)).split())


def promise(tab, game):
    return words(tab.html, rf'id="next-{game}"[^>]*>(.*?)</p>')


def quick(tab, game):
    tab.go("#/home")
    tab.click(f"quick {game}")
    return tab.match.record


@pytest.mark.parametrize("game", each_game)
def test_a_newcomer_plays_easy_bots_until_a_win_and_is_told_the_goal_once(game):
    tab, goal = home(), MANIFESTS[game].cover.goal
    assert promise(tab, game) == "You and 2 bots Easy"
    tab.holding = True  # so the goal is seen to come before any bot's move
    assert quick(tab, game).seats == (Seat(), Seat("easy"), Seat("easy"))
    assert goal in tab.text
    tab.settle()
    assert goal in tab.text
    tab.play(1)
    quick(tab, game)
    assert goal not in tab.text

    games = (finished(game, ("person", "person", "easy"), seed) for seed in range(20))
    match = next(match for match in games if list(match.winners()) == [0])
    for seat, level in ((1, "Easy"), (0, "Medium")):
        tab = home(DictStore(entry(match, mine=(seat,))))
        assert promise(tab, game) == f"You and 2 bots {level}"
        assert quick(tab, game).seats[1].kind == level.lower()


def test_play_sets_the_last_table_again_and_again_in_every_tab():
    tab = home()
    other = home(tab.store)
    tab.go("#/new/wunderkammer")
    tab.click(*(offer for offer in tab.offers() if offer.endswith("payment all")))
    tab.set_up("wunderkammer", ["hard", "person", "person", "easy"], ["", "Ann", "Bo"])
    first = tab.match.record
    other.hear()
    assert promise(other, "wunderkammer") == "Ann, Bo and 2 bots Easy, Hard · Every bidder pays"
    assert promise(other, "whatnot") == "You and 2 bots Easy"
    for player in (other, tab, tab):
        record = quick(player, "wunderkammer")
        assert (record.seats, record.options, player.save.mine) == (first.seats, {"payment": "all"}, (1, 2))
        assert record.seed != first.seed


def test_set_up_starts_from_the_last_table_and_a_named_bot_stays_a_bot():
    tab = Tab("#/new/wunderkammer", DictStore(SAMPLE), thinker=hasty)
    tab.fill("name-3", "Pol")
    tab.click("start")
    assert tab.match.seats == (Seat(name="Ann"), Seat("easy"), Seat(name="민수"), Seat("hard", "Pol"))


def test_a_game_by_link_or_a_daily_deal_is_not_remembered():
    tab = home()
    tab.set_up("whatnot", ["person", "expert"])
    tab.set_up("whatnot", ["person", "friend", "friend"])
    tab.go("#/home")
    tab.play_daily("whatnot")
    record = quick(tab, "whatnot")
    assert (record.seats, record.by_link) == ((Seat(), Seat("expert")), False)


def test_the_box_is_named_and_used_until_it_is_deleted():
    tab = Tab("#/boxes", thinker=hasty)
    tab.click(*(offer for offer in tab.offers() if offer.endswith(" whatnot")))
    tab.fill("edit-name", "Ours")
    [(key, box)] = own_boxes.every(tab.stored).items()
    tab.go("#/new/whatnot")
    tab.fill("box", key)
    tab.set_up("whatnot", ["person"])
    assert quick(tab, "whatnot").game.box == box
    tab.go("#/home")
    assert promise(tab, "whatnot") == f"You, solo {box.name}"

    tab.app.library.store[own_boxes.BOXES].remove(key)
    assert quick(tab, "whatnot").game.box.is_built_in
    tab.go("#/home")
    assert promise(tab, "whatnot") == "You, solo"


def test_the_frozen_sample_sets_the_same_tables():
    tab = home(DictStore(SAMPLE))
    assert promise(tab, "wunderkammer") == "Ann, 민수 and 2 bots Easy, Hard · Every bidder pays"
    assert quick(tab, "whatnot").seats == (Seat(),)
    record = quick(tab, "wunderkammer")
    assert record.seats == (Seat(name="Ann"), Seat("easy"), Seat(name="민수"), Seat("hard", "Polly"))
    assert record.options == {"payment": "all"}


@pytest.mark.parametrize(
    "damage",
    [
        {"version": "1"},
        {"seats": None},
        {"seats": [["person", ""]]},
        {"seats": [["easy", ""], ["easy", ""]]},
        {"seats": [["person", 7], ["easy", ""]]},
        {"seats": [["person", "x" * 41], ["easy", ""]]},
        {"seats": [["person", ""], ["friend", ""]]},
        {"seats": [["person"], 3]},
        {"options": {"payment": ["all"]}},
        {"options": "all"},
        {"box": {}},
        "[1",
    ],
    ids=str,
)
def test_a_damaged_table_is_the_usual_one_until_another_is_set_up(damage):
    text = damage if isinstance(damage, str) else json.dumps(json.loads(SAMPLE[KEY]) | damage)
    tab = home(DictStore({KEY: text}))
    assert quick(tab, "wunderkammer").seats == (Seat(), Seat("easy"), Seat("easy"))
    tab.set_up("wunderkammer", ["person", "easy"])
    assert len(quick(tab, "wunderkammer").seats) == 2


def test_what_a_newer_version_wrote_is_kept():
    newer = json.dumps({"version": 2})
    tab = home(DictStore({KEY: newer, TABLE_PREFIX + "whatnot": json.dumps({"version": 1, "extra": 5})}))
    for game in each_game:
        tab.set_up(game, ["person", "easy"])
    assert tab.store.data[KEY] == newer
    assert json.loads(tab.store.data[TABLE_PREFIX + "whatnot"])["extra"] == 5


def test_with_storage_blocked_the_table_lasts_until_the_page_closes():
    tab = home(DictStore(blocked=True))
    tab.set_up("whatnot", ["person", "easy"])
    assert quick(tab, "whatnot").seats == (Seat(), Seat("easy"))


def test_every_variant_has_words():
    for manifest in MANIFESTS.values():
        options = manifest.rules.options.items()
        assert manifest.cover.variants.keys() == {
            (name, value) for name, values in options for value in values[1:]
        }


def test_the_first_paint_claims_nothing_that_depends_on_storage():
    html = first_paint.screens()["en"]["home"]
    assert words(html, r'id="next-whatnot"[^>]*>(.*?)</p>') == ""
    assert "New to these games?" not in html


def test_home_offers_the_games_and_everything_else_is_a_tap_deeper():
    tab = home()
    ways = ("quick ", "#/invite/", "#/new/", "#/rules/", "#/lesson/")
    assert set(tab.offers()) == {"#/more", "open settings"} | {
        way + game for way in ways for game in each_game
    }
    for place in ("daily", "puzzles", "record", "library", "boxes", "pad", "about"):
        tab.visit(f"#/{place}")
        assert tab.screen == place


def test_the_field_for_a_link_is_on_home_only_while_a_game_by_link_is_in_play():
    tab = home()
    assert 'id="paste"' not in tab.html
    tab.set_up("whatnot", ["person", "friend"])
    tab.go("#/home")
    assert 'id="paste"' in tab.html


@pytest.mark.parametrize("game", each_game)
def test_todays_deal_waits_on_home_once_begun(game):
    tab = home()
    tab.play_daily(game)
    key = tab.save.key
    tab.go("#/home")
    assert "Daily deal" in tab.text
    tab.click(f"#/game/{key}")
    assert tab.save.daily == str(TODAY)


def test_a_deleted_try_is_not_begun_again_unawares():
    tab = home()
    tab.play_daily("whatnot")
    key = tab.save.key
    tab.go("#/library")
    tab.click(f"delete {key}")
    tab.visit("#/daily")
    assert "Play it again, marked as with help" in tab.text


@pytest.mark.parametrize(("count", "listed"), [(1, 1), (4, 4), (9, 4)])
def test_the_latest_games_that_wait_are_listed(count, listed):
    tab = home(DictStore(many(count)))
    assert re.findall('id="game-(.*?)"', tab.html) == [f"{count - 1 - n:012x}" for n in range(listed)]


@pytest.mark.parametrize("game", each_game)
def test_the_latest_game_that_waits_is_first(game):
    tab = home()
    for _ in range(2):
        tab.now += 1
        key = quick(tab, game).id
        tab.go("#/home")
        assert tab.offers("#/game/")[0] == f"#/game/{key}"


@pytest.mark.parametrize("game", each_game)
def test_lessons_stand_where_the_games_will_until_there_is_one(game):
    tab = home()
    assert "Carry on" not in tab.text
    tab.go(re.search(rf'id="lesson-{game}".*?href="(.*?)"', tab.html)[1])
    assert tab.app.model.table.lesson.game == game
    assert len(tab.moves()) == 1

    quick(tab, game)
    tab.go("#/home")
    assert "Carry on" in tab.text
    assert "A short lesson" not in tab.text

    finished_only = Tab("#/home", DictStore(entry(finished(game))))
    assert "Last played" in finished_only.text
    assert "A short lesson" not in finished_only.text


def test_a_table_that_is_still_gathering_is_listed_with_no_scores():
    tab = Tab(f"#{seated('wunderkammer', names=('Ann', 'Bo', 'Cy')).invitation()}", relays=(DEAD_RELAY,))
    tab.go("#/home")
    assert "Ann, Bo, Cy Wunderkammer" in words(tab.html, r'id="game-.*?>(.*?)</li>')
