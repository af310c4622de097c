"""The page's colours where the browser would change them: in forced dark mode, and on paper."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import settings

# Backgrounds that a printer would leave out, since nothing asks for them to be kept.
LOST_IN_PRINT = """(elements) => elements.map((element) => getComputedStyle(element))
    .filter((style) => style.backgroundColor !== "rgba(0, 0, 0, 0)")
    .filter((style) => style.printColorAdjust !== "exact").length"""


@pytest.mark.parametrize("theme", ["light", "dark", "auto"])
def test_forced_dark_mode_changes_no_pixel(site, visit, drawing_browser, theme):
    """Emulated, by the switch in Chromium's developer tools. On a light system, it heeds no page's wishes."""
    page = visit(
        f"{site.url}#/rules/whatnot", settings(theme=theme), browser=drawing_browser, color_scheme="dark"
    )
    tiles = page.locator(".specimens")
    before = tiles.screenshot()
    assert len(before) > 2000, "a picture this small is blank"
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert tiles.screenshot() == before


@pytest.mark.warm
@pytest.mark.parametrize(("game", "theme"), [("whatnot", "dark"), ("wunderkammer", "auto")])
def test_rules_print_dark_on_white_with_their_pieces_and_no_buttons(site, visit, game, theme):
    """Emulated: the print styles are applied on screen."""
    page = visit(f"{site.url}#/rules/{game}", settings(theme=theme), color_scheme="dark")
    page.click('[data-do="open settings"]')
    page.emulate_media(media="print")
    expect(page.locator(".prose section p").first).to_have_css("color", "rgb(46, 35, 24)")
    for paper in ("body", ".prose"):
        expect(page.locator(paper)).to_have_css("background-color", "rgb(255, 255, 255)")
    assert page.locator(".figure *").evaluate_all(LOST_IN_PRINT) == 0
    expect(page.locator(":is(a, button, nav, dialog):visible")).to_have_count(0)
    expect(page.locator("h1")).to_be_visible()
