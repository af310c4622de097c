"""What other browsers do. Each is emulated in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import CLIPBOARD, go, notices, press, stored
from tests.support.playing import INSTANT, make_move
from tests.support.positions import new_game, play_until, show
from trinketry import Match

SAFARIS_HISTORY = """
window.writes = [];
for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...values) => {
    if (window.isRefusing || writes.length >= 100) throw new DOMException("Too many", "SecurityError");
    writes.push(values[2]);
    write(...values);
  };
}
"""
DRAG = """async () => {
  const slider = document.getElementById("scrub");
  for (let step = 0; step <= 150; step++) {
    slider.value = step % 20;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
  }
}"""
PERSISTENCE = """
window.asked = 0;
navigator.storage.persisted = async () => Boolean(asked && window.grants);
navigator.storage.persist = async () => Boolean(++asked && window.grants);
"""


@pytest.mark.warm
def test_the_slider_writes_the_address_once_it_rests_and_a_refusal_does_no_harm(site, visit):
    match = play_until(new_game("whatnot", 1))
    page = visit(f"{site.url}#{match.code()}", INSTANT + SAFARIS_HISTORY)
    replay = f"#/replay/{match.record.id}"
    show(page, f"{replay}/0")
    before = page.evaluate("writes.length")
    page.evaluate(DRAG)
    expect(page).to_have_url(f"{site.url}{replay}/10")
    assert page.evaluate("writes.length") == before + 1

    page.evaluate("window.isRefusing = true")
    press(page, "Play on from here")
    page.wait_for_selector("[data-move]")
    page.evaluate("window.isRefusing = false")
    page.wait_for_url(lambda url: "#/game/" in url)


@pytest.mark.warm
def test_persistence_is_asked_for_after_a_move_and_a_refusal_is_told(site, visit):
    for grants in (False, True):
        script = f"{INSTANT}{PERSISTENCE}window.grants = {json.dumps(grants)};"
        page = visit(f"{site.url}#{Match.new('wunderkammer', players=3).code()}", script)
        page.wait_for_timeout(200)
        assert page.evaluate("asked") == 0
        make_move(page, "bid 1")
        make_move(page, "pass")
        page.wait_for_function("() => asked")
        go(page, "#/library")
        expect(page.get_by_text("has not promised to keep")).to_have_count(int(not grants))
        assert page.evaluate("asked") == 1
        if not grants:
            press(page, "Install as an app")
            expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
            press(page, "Close")
            page.evaluate("""dispatchEvent(
                Object.assign(new Event("beforeinstallprompt"), {prompt() { window.prompted = true; }}))""")
            press(page, "Install as an app")
            assert page.evaluate("window.prompted")


@pytest.mark.warm
def test_with_no_downloads_the_library_moves_by_the_clipboard_or_the_share_sheet(site, visit):
    sheet = """
        navigator.canShare = () => true;
        navigator.share = async ({files}) => { window.sent = [files[0].name, await files[0].text()]; };
    """
    here = visit(f"{site.url}#{Match.new('whatnot', names=['민수', 'Zoë']).code()}", sheet, **CLIPBOARD)
    go(here, "#/library")
    press(here, "Copy all")
    expect(notices(here)).to_contain_text("Copied")
    text = here.evaluate("navigator.clipboard.readText()")
    press(here, "Send all")
    name, sent = here.wait_for_function("() => window.sent").json_value()
    assert (name[-4:], sent) == (".txt", text)

    there = visit(f"{site.url}#/library")
    press(there, "Import from text")
    there.get_by_role("textbox").fill(text)
    press(there, "Import")
    expect(notices(there)).to_contain_text("Added: 1 game")
    assert stored(there).keys() == stored(here).keys()
