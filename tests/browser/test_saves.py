"""Saved games in a real localStorage."""

import json
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import expect_code, go, new_tab, notices, press, reload, stored
from tests.support.playing import INSTANT, code_of, live_moves, make_move, match_of
from trinketry import Match, suggest
from trinketry.engine.coach.daily import daily_deal
from trinketry.engine.record import Seat
from trinketry.storage.store import DRAWING_KEY

BLOCKED = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
});
"""
COUNT_PERSISTS = "window.persists = 0; navigator.storage.persist = async () => Boolean(++persists);"
FILL_STORAGE = """() => {
  let ballast = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem("ballast", ballast + "x".repeat(size));
      ballast += "x".repeat(size);
    } catch (full) {}
  }
}"""
DEAF = 'addEventListener("storage", (event) => window.isDeaf && event.stopImmediatePropagation(), true);'


def auction(seed=1):
    return Match.new("wunderkammer", players=3, seed=seed)


def saved_codes(page):
    return sorted(json.loads(text)["code"] for text in stored(page).values())


def wait_for_drawing(page):
    """It is stored in an idle moment, and decides how much room a full store can find."""
    page.wait_for_function("key => key in localStorage", arg=DRAWING_KEY)


@pytest.mark.warm
def test_two_tabs_follow_each_other_and_a_stale_one_overwrites_nothing(site, visit):
    one = visit(f"{site.url}#{auction().code()}", INSTANT + DEAF)
    two = new_tab(one, site.url)
    for tab, other, move in [(one, two, "bid 1"), (two, one, "bid 2")]:
        make_move(tab, move)
        expect_code(other, code_of(tab))
    press(two, "Undo")
    expect_code(one, code_of(two))

    two.evaluate("() => { window.isDeaf = true; }")
    make_move(one, "bid 2")
    latest = code_of(one)
    two.wait_for_function("code => JSON.stringify(localStorage).includes(code)", arg=latest)
    assert code_of(two) != latest
    two.click("[data-move=pass]")
    expect(notices(two)).to_contain_text("moved on in another tab")
    assert [code_of(one)] == [code_of(two)] == saved_codes(one) == [latest]


@pytest.mark.warm
def test_in_a_full_store_the_kept_drawing_gives_its_room_to_a_game(site, visit):
    old, new = auction(), auction(seed=2)
    page = visit(f"{site.url}#{old.code()}", INSTANT)
    wait_for_drawing(page)
    page.evaluate(FILL_STORAGE)
    go(page, f"#{new.code()}")
    expect_code(page, new.code())
    assert saved_codes(page) == sorted([old.code(), new.code()])
    expect(page.get_by_text("Storage is full")).to_have_count(0)


@pytest.mark.warm
def test_a_full_quota_is_reported_at_once_and_drops_nothing(site, visit):
    old = Match.new("whatnot", players=4, names=["A long name, to take up room"] * 4)
    page = visit(f"{site.url}#{old.code()}", INSTANT)
    before = stored(page)
    wait_for_drawing(page)
    page.evaluate(f"key => {{ localStorage.removeItem(key); ({FILL_STORAGE})(); }}", DRAWING_KEY)
    go(page, f"#{auction().code()}")
    expect(notices(page)).to_contain_text("Storage is full")
    make_move(page, "bid 1")
    code = code_of(page)
    assert (stored(page), page.url) == (before, f"{site.url}#{code}")

    press(page, "Make room")
    page.locator(f"#game-{old.record.id}").get_by_role("button", name="Delete").click()
    expect(notices(page)).to_contain_text("1 game deleted")
    expect(notices(page)).not_to_contain_text("Storage is full")
    assert saved_codes(page) == [code]


def test_with_storage_blocked_the_game_plays_and_survives_a_reload(site, visit):
    page = visit(f"{site.url}#{auction().code()}", BLOCKED)
    expect(notices(page)).to_contain_text("Bookmark this game to keep it")
    make_move(page, "bid 1")
    code = code_of(page)
    reload(page)
    expect_code(page, code)
    make_move(page, "pass")
    assert match_of(page).transcript()[-2:] == ["bid 1", "pass"]


def test_a_tab_that_dies_while_a_bot_thinks_reopens_at_the_last_move(site, visit):
    match = auction()
    match.reseat([Seat() if seat == match.to_move else Seat("medium") for seat in range(3)], by_link=False)
    page = visit(f"{site.url}#{match.code()}", INSTANT)
    page.evaluate("() => { trinketry.think = () => new Promise(() => {}); }")
    make_move(page, "bid 1")
    expect(page.locator("#prompt")).to_contain_text("is thinking")
    match.play("bid 1")
    assert saved_codes(page) == [match.code()]
    page.close()

    page = new_tab(page, site.url)
    assert live_moves(page)
    while match.seats[match.to_move].is_bot:
        match.play(suggest(match, "medium"))
    assert code_of(page) == match.code()


@pytest.mark.warm
def test_unreadable_entries_are_kept_and_the_library_moves_by_file(site, visit, tmp_path):
    unreadable = {
        "trinketry:game:000000000001": '{"version":1,"code":"TKY',
        "trinketry:game:000000000002": '{"version":2}',
        "trinketry:game:000000000003": "[" * 100_000,
    }
    plant = "".join(f"localStorage.setItem({json.dumps(k)}, {json.dumps(v)});" for k, v in unreadable.items())
    page = visit(f"{site.url}#/library", INSTANT + COUNT_PERSISTS + plant)
    assert page.locator(".entry strong").all_text_contents().count("Damaged") == 2
    expect(page.get_by_text("Saved by a newer version")).to_be_visible()
    assert page.evaluate("() => persists") == 0

    codes = [Match.new("whatnot", names=["민수", "Zoë 🦊"], seed=seed).code() for seed in range(12)]
    for code in codes:
        go(page, f"#{code}")
    go(page, "#/library")
    with page.expect_download() as download:
        press(page, "Export all")
    assert download.value.suggested_filename.startswith("trinketry-")
    assert stored(page).items() > unreadable.items()

    other, file = visit(f"{site.url}#/library", COUNT_PERSISTS), tmp_path / "library.json"
    text = json.dumps(json.loads(download.value.path().read_text()), indent=2, ensure_ascii=False)
    for data, outcome in [
        (text.replace("\n", "\r\n").encode("utf-16"), "Added: 12 games. Left out, as a newer version"),
        (b"[" * 100_000, "nested too deeply"),
        (download.value.path().read_bytes(), "Here already: 12 games."),
        (bytes(25_000_001), "The limit is 25 MB"),
    ]:
        file.write_bytes(data)
        with other.expect_file_chooser() as chooser:
            press(other, "Import")
        chooser.value.set_files(file)
        expect(notices(other)).to_contain_text(outcome)
    assert saved_codes(other) == sorted(codes)
    assert other.evaluate("() => persists") == 1


def test_an_unexpected_exception_shows_a_calm_page_with_the_link_and_a_way_on(site, visit):
    match = auction()
    page = visit(f"{site.url}#{match.code()}", INSTANT, allow_errors=True)
    for move, way_on in [("bid 1", "button"), ("bid 2", "link")]:
        page.evaluate("""() => {
          const { preparePatches } = trinketry;
          trinketry.preparePatches = () => () => {
            trinketry.preparePatches = preparePatches;
            throw new Error("planted");
          };
        }""")
        page.wait_for_timeout(300)
        page.click(f"[data-move='{move}']")
        match.play(move)
        expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
        link = page.get_by_role("link", name=f"{site.url}#{match.code()}")
        expect(link).to_be_visible()
        page.wait_for_timeout(300)
        (link if way_on == "link" else page.get_by_role("button", name="Carry on")).click()
        expect_code(page, match.code())
    make_move(page, "pass")


# An instant, and the date on the wall there. Santiago's clocks skip midnight itself, and repeat 23:30.
WALL_DATES = {
    "America/Santiago": [
        ("2027-04-04T02:30", "2027-04-03"),
        ("2027-04-04T03:30", "2027-04-03"),
        ("2027-04-04T04:00", "2027-04-04"),
        ("2027-09-05T03:59", "2027-09-04"),
        ("2027-09-05T04:00", "2027-09-05"),
        ("2027-09-06T02:59", "2027-09-05"),
        ("2027-09-06T03:00", "2027-09-06"),
    ],
    "Pacific/Kiritimati": [("2027-09-04T09:59", "2027-09-04"), ("2027-09-04T10:00", "2027-09-05")],
}


def test_each_calendar_date_has_one_daily_deal_through_midnight_daylight_saving_and_time_zones(site, visit):
    for zone, moments in WALL_DATES.items():
        page = visit(f"{site.url}#/home", INSTANT, timezone_id=zone)
        page.evaluate("() => { trinketry.think = () => new Promise(() => {}); }")  # par is not needed
        for instant, day in moments:
            page.clock.set_fixed_time(datetime.fromisoformat(instant).replace(tzinfo=UTC))
            go(page, "#/daily")
            expect(page.locator("h1")).to_contain_text(day)
            page.click("[data-do='daily whatnot']")
            assert match_of(page).record.seed == daily_deal("whatnot", date.fromisoformat(day)).record.seed
        assert len(stored(page)) == len({day for _, day in moments})
