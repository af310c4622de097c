"""Links on their way out of the page and into it."""

import re

import segno
from playwright.sync_api import expect

from tests.support.browser_storage import (
    CLIPBOARD,
    copy_link,
    expect_code,
    go,
    notices,
    paste,
    press,
    ready,
    stored,
)
from tests.support.playing import INSTANT, code_of, live_moves, make_move
from trinketry import Match

NAMES = ["<img src=x>", '"O\'Neil" & co', "민수", "Zoë 🦊"]

SHARE_SHEET = """
window.shared = [];
navigator.share = async (data) => {
  shared.push(data);
  if (window.refusal) throw new DOMException("", refusal);
};
"""


def test_links_open_however_they_arrive_and_damaged_ones_harm_nothing(site, visit):
    one, two, three = (Match.new("whatnot", players=2, seed=seed).code() for seed in range(3))
    page = visit(f"{site.url}#{one}).", INSTANT)
    expect_code(page, one)
    assert re.search(r"#/game/\w+$", page.url)
    make_move(page, "column 4")
    later, before = code_of(page), stored(page)

    for damaged in (two[:-1], two[:20] + ("A" if two[20] != "A" else "B") + two[21:]):
        page.goto(f"{site.url}#{damaged}")
        expect(notices(page)).to_contain_text("damaged or incomplete")
        assert (page.locator("[data-code]").count(), stored(page)) == (0, before)
        press(page, "Dismiss")
    paste(page, f"{site.url}#{two} or {site.url}#{three}")
    expect(notices(page)).to_contain_text("two different links")

    paste(page, f"Your turn! <{site.url}#{two[:25]}\n{two[25:]}>.")
    expect_code(page, two)
    go(page, f"#{one}")
    expect_code(page, later)
    expect(notices(page)).to_contain_text("older than your saved game")

    page.wait_for_selector("html[data-offline-ready]", state="attached")
    site.stop()
    page.goto(f"{site.url}?fbclid=abc#{three}", wait_until="commit")
    expect_code(ready(page), three)
    assert live_moves(page)
    assert len(stored(page)) == 3
    assert stored(page).items() > before.items()


def test_a_link_goes_out_by_copy_qr_code_or_share_sheet_and_names_stay_text(site, visit):
    match = Match.new("wunderkammer", names=NAMES, seed=1)
    match.reseat(match.seats, by_link=True)
    page = visit(f"{site.url}?fbclid=abc#{match.code()}", INSTANT + SHARE_SHEET, **CLIPBOARD)
    expect(notices(page)).to_contain_text(f"Until you say, you play as {NAMES[match.to_move]}.")
    for name in NAMES:
        expect(page.locator("#board")).to_contain_text(name)
    make_move(page, "pass")
    match.play("pass")
    sealed = Match.open(page.get_attribute("[data-code]", "data-code"))
    assert sealed.transcript() == match.transcript()
    link, scores = f"{site.url}#{sealed.code()}", ", ".join(f"{name} 0" for name in NAMES)
    words = (
        f"Your turn, Zoë 🦊. Round 1 of 7 in Wunderkammer. Latest: 민수 passed for the 4th pick. "
        f"Scores: {scores}."
    )

    expect(page.locator("#undo")).to_be_enabled()
    assert copy_link(page) == f"{words} {link}"
    expect(page.locator("#undo")).to_be_disabled()

    press(page, "QR code")
    expected = segno.make_qr(link, error="l").svg_inline()
    assert page.locator(".qr path").last.get_attribute("d") == re.search(r' d="(.*?)"', expected)[1]
    press(page, "Close")

    for refusal in ("", "AbortError", "NotAllowedError"):
        assert not page.locator("#dialog").count()
        page.evaluate("name => { window.refusal = name; }", refusal)
        press(page, "Send")
    assert page.evaluate("() => shared") == [{"text": words, "url": link}] * 3
    expect(page.locator("#link")).to_have_value(f"{words} {link}")
    press(page, "Close")

    page.click("#log")
    assert not page.locator("img[src=x]").count()
    go(page, "#/library")
    for name in NAMES:
        expect(page.locator(".entry")).to_contain_text(name)
    assert not page.locator("img[src=x]").count()
