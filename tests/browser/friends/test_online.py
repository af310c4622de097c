"""Online tables, over real relays on loopback."""

import json
import random
import re
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import expect_code, go, new_tab, notices, paste, press, ready, reload
from tests.support.playing import (
    CLOCK,
    INSTANT,
    SMALL,
    click,
    code_of,
    make_move,
    match_of,
    scores_of,
    settings,
    wait_to_see,
)
from tests.support.second_client import SecondClient, secret_in
from tools.host import Host
from tools.relays import PythonRelay, SdkRelay, free_port
from trinketry import Match
from trinketry.engine import codec

NAMES = ["Annabel", "Roberto", "Catriona"]
GUEST = SMALL | {"service_workers": "block"}  # caching the site is slow, and the host's page does it
HIDDEN_TILES = "() => document.querySelector('#main').innerHTML.split('A hidden tile').length - 1"
IN_BACKGROUND = """
document.hasFocus = () => false;
window.alerts = [];
window.Notification = class {
  static async requestPermission() { return "granted"; }
  constructor(title, { renotify }) { alerts.push(renotify ? title : "silent"); }
  close() { alerts.push("closed"); }
};
window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, async release() { lock.released = true; } };
  locks.push(lock);
  return lock;
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) { alerts.push("tone"); start.call(this, time); };
"""


@pytest.fixture
def serve(built):
    with ExitStack() as stack:

        def site_with(*relays):
            urls = [relay if isinstance(relay, str) else stack.enter_context(relay).url for relay in relays]
            return stack.enter_context(Host(built, relays=urls))

        yield site_with


def invite(page, game, players):
    click(page.locator(f'[href="#/invite/{game}"]'))
    press(page, str(players))
    page.get_by_label("Your name").fill(NAMES[0])
    press(page, "Make the invitation")
    expect(page.get_by_role("img", name="A QR code of the invitation")).to_be_visible()
    return page.input_value("#link")


def join(page, seat):
    page.get_by_label("Your name").fill(NAMES[seat])
    click(page.locator(f'[data-seat="{seat}"]'))
    return page


def moves_on(page):
    return page.eval_on_selector_all("[data-move]", "all => all.map(button => button.dataset.move)")


def play(pages, match, dice, moves=1000):
    """Each move is made on the page of the seat to move, once it has caught up. Returns the position.

    Play goes on until no step is held back, so that every page will come to that position.
    """
    while match.to_move is not None and (moves > 0 or pages[match.to_move].locator("#undo:enabled").count()):
        page = pages[match.to_move]
        wait_to_see(page, f'[data-code="{match.code()}"] [data-move]')
        assert not any(moves_on(other) for other in pages if other is not page)
        make_move(page, dice.choice(moves_on(page)))
        match, moves = match_of(page), moves - 1
    return match


def seated(visit, url, game, scripts=("", "", ""), **options):
    host = visit(url, INSTANT + scripts[0], **SMALL, **options)
    invitation = invite(host, game, len(scripts))
    guests = [
        join(visit(invitation, INSTANT + script, **GUEST, **options), seat)
        for seat, script in enumerate(scripts[1:], 1)
    ]
    pages = [host, *guests]
    for page in pages:
        expect_code(page, code_of(guests[-1]))
        page.wait_for_selector("#board")
    return pages, invitation


def expect_the_end(pages, match):
    for page in pages:
        page.wait_for_selector("[data-score]")
        assert (code_of(page), scores_of(page)) == (match.code(), match.scores())


@pytest.mark.parametrize(("game", "kind"), [("whatnot", SdkRelay), ("wunderkammer", PythonRelay)])
def test_three_profiles_finish_a_game_from_one_invitation(serve, visit, game, kind):
    relay = kind()
    pages, invitation = seated(visit, serve(relay).url, game)
    assert "TKY" not in pages[1].url
    match = play(pages, match_of(pages[0]), random.Random(1))
    expect_the_end(pages, match)
    assert [seat.name for seat in match.seats] == NAMES

    stored = json.dumps(relay.events())
    assert len({event["tags"][0][1] for event in relay.events()}) == 3
    ids = [post["signer"] for post in SecondClient(relay.url, secret_in(invitation)).read()]
    for secret in (*NAMES, *ids, match.record.id, secret_in(invitation), "TKY1", game):
        assert secret not in stored

    expect(pages[0].locator("#delivery")).to_have_text("Move delivered")
    reload(pages[0])
    press(pages[1], "Rematch")
    press(pages[2], "Join it")
    expect(pages[1].locator("#seats")).to_contain_text(f"Waiting for {NAMES[0]}")
    press(pages[0], "Join it")
    pages[0].wait_for_selector("#board")
    assert play(pages, match_of(pages[0]), random.Random(2), 3).record.id != match.record.id


def test_two_profiles_that_are_never_open_together_finish_a_game(serve, visit):
    site, dice = serve(PythonRelay()), random.Random(3)
    page = visit(site.url, INSTANT, **SMALL)
    invitation, contexts = invite(page, "whatnot", 2), [page.context]
    page.wait_for_function("() => Object.values(localStorage).some(text => /delivered...\\w/.test(text))")
    page.close()
    page = join(visit(invitation, INSTANT, **SMALL), 1)
    contexts.append(page.context)
    seat = 1
    while True:
        while moves := moves_on(page):
            make_move(page, dice.choice(moves))
        expect(page.locator("#delivery")).to_have_text(re.compile("^(Move delivered)?$"))
        match = match_of(page)
        page.close()
        seat = 1 - seat
        page = contexts[seat].new_page()
        page.goto(f"{site.url}#/home")
        if match.to_move is None:
            break
        click(ready(page).get_by_role("link", name="Your turn"))
        expect_code(page, match.code())
    ready(page).get_by_role("link", name="won").click()
    expect_the_end([page], match)


def test_a_game_outlasts_bad_relays_sleep_reloads_two_tabs_and_wrong_clocks(serve, visit):
    relay, dice = SdkRelay(), random.Random(4)
    site = serve(f"ws://127.0.0.1:{free_port()}", SdkRelay(posts_per_minute=6), relay)
    pages, _ = seated(visit, site.url, "wunderkammer", ("", CLOCK % 90, CLOCK % -90), allow_errors=True)
    match = play(pages, match_of(pages[0]), dice, 8)

    relay.stop()
    match = play(pages, match, dice, 1)
    relay.start()
    match = play(pages, match, dice, 6)

    sleeper = pages[(match.to_move + 1) % 3]
    mover = pages[match.to_move]
    mover.wait_for_selector("[data-move]")
    session = sleeper.context.new_cdp_session(sleeper)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    make_move(mover, moves_on(mover)[0])
    match = match_of(mover)
    relay.start()
    session.send("Page.setWebLifecycleState", {"state": "active"})
    match = play(pages, match, dice, 6)

    reload(pages[1])
    match = play(pages, match, dice, 6)
    first_tab, pages[2] = pages[2], new_tab(pages[2], pages[2].url)
    match = play(pages, match, dice, 10)
    pages[2], second_tab = first_tab, pages[2]
    expect_the_end([*pages, second_tab], play(pages, match, dice))


def test_with_no_relay_a_move_is_kept_and_goes_later_on_plain_http(serve, visit):
    relay = SdkRelay()
    site = serve(relay)
    pages, _ = seated(
        visit, site.url.replace("127.0.0.1", "home.test"), "whatnot", ("", ""), allow_errors=True
    )
    assert not pages[0].evaluate("isSecureContext")
    mover = pages[match_of(pages[0]).to_move]
    relay.stop()
    match = play(pages, match_of(mover), random.Random(5), 1)
    expect(notices(mover)).to_contain_text("this device may be offline. The game is kept here")
    expect(mover.locator("#delivery")).to_have_text("Not delivered")
    expect(mover.get_by_role("button", name="Send a link")).to_be_visible()
    reload(mover)
    relay.start()
    expect(mover.locator("#delivery")).to_have_text(re.compile("^(Move delivered)?$"))
    for page in pages:
        expect_code(page, match.code())


def test_another_client_takes_a_seat_and_neither_its_garbage_nor_its_flood_harms_the_table(serve, visit):
    relay = SdkRelay()
    page = visit(serve(relay).url, settings(pace="instant") + IN_BACKGROUND, **SMALL)
    press(page, "Settings")
    click(page.get_by_role("group", name="Notify me of my turn").get_by_role("button", name="On"))
    press(page, "Close")
    client = SecondClient(relay.url, secret_in(invite(page, "whatnot", 2)))
    while not (posts := client.read()):
        page.wait_for_timeout(50)
    claims = [*posts[0]["claims"], client.claim(match_of(page).id, 1)]
    client.post(posts[0]["code"], posts[0]["names"], claims)
    page.wait_for_selector("#board")
    reaction = json.dumps({"version": 2, "reaction": 0, "sent": int(time.time())})
    client.send([client.sealed(client.signed(reaction))])
    expect(page.locator(".reaction")).to_contain_text("Hello!")
    expect(page.locator(".reaction")).to_have_count(0)
    while moves := moves_on(page):
        make_move(page, moves[0])
    match = match_of(page)
    page.evaluate("alerts.length = 0")
    expect(page).to_have_title("The Whatnot Cabinet · Trinketry")

    stale = client.sealed(json.dumps(posts[0]))
    other_game = client.sealed(json.dumps(posts[0] | {"code": Match.new("whatnot", 2).code()}))
    garbage = ["", "not base64", "A" * 30_000, client.sealed("[" * 9000), other_game, stale]
    client.send(garbage * 100)
    press(page, "Menu")
    press(page, "Close")
    assert code_of(page) == match.code()

    while match.to_move == 1:
        match.choose(match.legal_moves()[0], client.key)
    client.post(match.code(), posts[0]["names"], claims)
    expect(page).to_have_title("Your turn · The Whatnot Cabinet · Trinketry")
    page.wait_for_function("() => alerts.includes('Your turn')")
    heard = page.evaluate("alerts")
    assert heard[heard.index("Your turn") - 1] == "tone"
    assert moves_on(page)
    assert "closed" not in heard
    page.evaluate("document.hasFocus = () => true; dispatchEvent(new Event('focus'))")
    page.wait_for_function("() => alerts.includes('closed')")

    assert page.evaluate("locks.map(lock => lock.released)") == [False]
    page.evaluate("location.hash = '#/home'")
    page.wait_for_function("() => locks[0].released")


def test_a_stranger_only_watches_and_a_player_who_lost_their_storage_is_let_back_in(serve, visit):
    site = serve(SdkRelay())
    pages, invitation = seated(visit, site.url, "whatnot", ("", ""))
    seat = match_of(pages[0]).to_move
    lost, friend = pages[seat], pages[1 - seat]
    make_move(lost, "column 1")
    code, discards = code_of(lost), moves_on(lost)
    expect_code(friend, code)
    friend.wait_for_function(HIDDEN_TILES)
    hidden = friend.evaluate(HIDDEN_TILES)
    assert not lost.evaluate(HIDDEN_TILES)
    click(friend.locator("#share"))
    press(friend, "Link to watch")
    watch_link = friend.input_value("#link")
    press(friend, "Close")
    go(lost, "#/library")
    with lost.expect_download() as download:
        press(lost, "Export all")
    export = download.value.path().read_text()
    assert secret_in(invitation) not in export

    def expect_only_watching(page, asks):
        expect_code(page, code)
        assert "TKY" not in page.url
        assert page.evaluate(HIDDEN_TILES) == hidden
        press(page, "Menu")
        press(page, "Seats")
        expect(page.locator('dialog [data-do^="ask"]')).to_have_count(asks)
        assert not page.locator('[data-move], [data-seat], dialog select, [data-do*="to-bot"]').count()

    lost.context.close()
    page = visit(site.url, INSTANT, **GUEST)
    paste(page, export)
    expect(notices(page)).to_contain_text("Added: 1 game")
    go(page, f"#/game/{codec.decode(code).id}")
    expect_only_watching(page, asks=0)
    for link, asks in ((watch_link, 0), (invitation, 2)):
        press(page, "Close")
        go(page, link[link.index("#") :])
        expect(notices(page).get_by_text("This is a copy")).to_have_count(0)
        page.wait_for_function("() => location.hash.startsWith('#/game/')")
        expect_only_watching(page, asks)

    click(page.get_by_role("button", name=f"Ask for {NAMES[seat]}’s seat"))
    expect(notices(friend)).to_contain_text(f"Another device asks for {NAMES[seat]}’s seat.")
    assert not moves_on(page)
    press(friend, "Agree")
    page.wait_for_selector("[data-move]")
    assert moves_on(page) == discards
    pages[seat] = page
    expect_code(friend, play(pages, match_of(page), random.Random(6), 3).code())
