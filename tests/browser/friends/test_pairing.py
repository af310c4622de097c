"""Pairing two browser profiles, over a real relay on loopback."""

from playwright.sync_api import expect

from tests.browser.friends.test_online import GUEST, NAMES, invite
from tests.support.browser_storage import go, press
from tests.support.playing import INSTANT, click, code_of, live_moves, make_move
from tools.host import Host
from tools.relays import SdkRelay


def test_a_seat_is_played_from_the_device_that_was_paired(visit, built):
    with SdkRelay() as relay, Host(built, relays=[relay.url]) as site:
        phone = visit(site.url, INSTANT, **GUEST)
        invite(phone, "whatnot", 2)
        table = phone.evaluate("location.hash")
        press(phone, "Settings")
        click(phone.get_by_role("link", name="Pair my other device"))
        press(phone, "Show the pairing code")
        expect(phone.get_by_role("img", name="A QR code for pairing")).to_be_visible()
        laptop = visit(phone.input_value("#link"), INSTANT, service_workers="block")
        expect(phone.locator("[data-check]")).to_have_text(laptop.inner_text("[data-check]"))
        assert laptop.evaluate("location.hash") == "#/pair"
        for page in (laptop, phone):
            press(page, "Yes, pair them")
        for page in (laptop, phone):
            expect(page.get_by_role("heading", name=f"Paired as {NAMES[0]}")).to_be_visible()
            go(page, table)
        press(laptop, "Start, with bots in the free seats")
        laptop.wait_for_selector("[data-move]")
        before = code_of(laptop)
        while moves := live_moves(laptop):
            make_move(laptop, moves[0])
            if not laptop.locator("#undo:enabled").count():  # it has been posted
                break
        laptop.wait_for_selector("[data-move]")
        assert code_of(laptop) != before
        phone.wait_for_selector(f'[data-code="{code_of(laptop)}"] [data-move]')
