"""With large text, or on a small phone on its side, everything can be read and reached."""

import pytest
from playwright.sync_api import expect

from tests.support import tour
from tests.support.playing import INSTANT, resize
from tests.support.positions import new_game, play_until, show

FAULTS = """() => {
    const scope = document.querySelector("dialog") ?? document.getElementById("app"), faults = [];
    const name = element => element.outerHTML.slice(0, 80);
    // What is folded away has a size, but cannot be hit.
    for (const fold of scope.querySelectorAll("details")) fold.open = true;
    for (const box of [document.documentElement, ...scope.querySelectorAll(".dialog-body, .table, .box")])
        if (box.scrollWidth > box.clientWidth + 1) faults.push(`wider than its room: ${name(box)}`);

    const words = [], range = new Range(), walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement;
        const mayBeCut = parent.closest(".unseen, .tool, svg, .name, .title, .coin, .board h2");
        if (mayBeCut || !node.data.trim()) continue;
        range.selectNode(node);
        for (const box of range.getClientRects()) words.push([parent, box]);
    }
    for (const [parent, box] of words) {
        const room = (parent.closest("button, a, td, th, h1") ?? scope).getBoundingClientRect();
        if (box.width && (box.left < room.left - 3 || box.right > room.right + 3))
            faults.push(`runs out of its place: ${name(parent)}`);
    }

    for (const control of scope.querySelectorAll(":is(button, a, input, select):not(:disabled, [hidden])")) {
        if (!control.offsetWidth) continue;
        control.scrollIntoView({block: "center"});
        const {x, y, width, height} = control.getBoundingClientRect();
        const isHit = share => control.contains(document.elementFromPoint(x + width / 2, y + height * share));
        if (x < -1 || x + width > innerWidth + 1 || !(isHit(0.5) || isHit(0.8)))
            faults.push(`out of reach: ${name(control)}`);
    }
    return faults;
}"""


@pytest.mark.usefixtures("remembering_expert")
@pytest.mark.parametrize("locale", ["en-GB", "ko-KR"])
def test_every_screen_with_large_text_and_at_568_by_320(site, visit, locale):
    page, faults = visit(site.url, INSTANT, locale=locale), []
    browser = page.context.new_cdp_session(page)
    orders = tour.back_and_forth([(390, 750, 24), (390, 750, 32), (568, 320, 16)])
    for stop in tour.screens(page):
        for width, height, text in next(orders):
            resize(page, width, height)
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.wait_for_function("size => getComputedStyle(app).fontSize === size", arg=f"{text}px")
            faults += [f"{stop}, {width}px, text {text}: {fault}" for fault in page.evaluate(FAULTS)[:3]]
    assert not faults, "\n".join(faults)


@pytest.mark.warm
def test_at_568_by_320_the_moves_need_no_scrolling(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 568, "height": 320})
    for game, verbs in [("wunderkammer", "pass pick place"), ("whatnot", "column take place")]:
        for verb in verbs.split():
            show(page, play_until(new_game(game, 4), verb, from_round=2))
            for move in page.locator("[data-move]").all():
                expect(move).to_be_in_viewport(ratio=0.9, timeout=2000)


def test_a_hint_comes_into_view_though_the_table_was_scrolled(site, visit):
    page = visit(site.url, INSTANT, viewport={"width": 390, "height": 664})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    show(page, play_until(new_game("wunderkammer", 4), "pass", from_round=2))
    page.locator("#pass").scroll_into_view_if_needed()
    page.click("#hint")
    page.wait_for_selector(".is-advised")
    expect(page.locator(".advice")).to_be_in_viewport(ratio=0.95)
