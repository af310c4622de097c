"""Every screen, in both languages and themes, on a phone, a tablet and a laptop, zoomed and with large text.

One walk serves all the checks, since it costs as much as several of them.
"""

from typing import NamedTuple

import pytest

from tests.support import ROOT, tour
from tests.support.playing import INSTANT, TEXT_SIZE, resize, set_text_size

pytestmark = pytest.mark.usefixtures("remembering_expert")

AXE = ROOT / "node_modules/axe-core/axe.min.js"

COLOUR_RULES = ["color-contrast", "link-in-text-block"]


class Display(NamedTuple):
    width: int
    height: int
    text_size: int = TEXT_SIZE


PHONE, LAPTOP = Display(360, 640), Display(1280, 720)
TABLETS_AND_ZOOM = [Display(768, 1024), Display(1024, 768), Display(640, 360)]
# Here a screen may scroll, but all of it must be readable and within reach.
CRAMPED = [Display(390, 750, 24), Display(390, 750, 32), Display(568, 320)]

LAYOUT_FAULTS = """() => {
    scrollTo(0, 0);
    const faults = [], name = element => element.outerHTML.slice(0, 90);
    const scope = document.querySelector("dialog") ?? document;
    for (const box of [document.documentElement, ...document.querySelectorAll(".dialog-body")])
        if (box.scrollWidth > box.clientWidth) faults.push("scrolls sideways");
    for (const target of scope.querySelectorAll("#app :is(button, a, input, select), dialog button")) {
        const {width, height} = target.getBoundingClientRect();
        if (width && Math.min(width, height) < 43.5) faults.push(`${width}x${height}: ${name(target)}`);
    }
    if (scope === document && !document.querySelector(".table > #introduction"))
        for (const wanted of document.querySelectorAll("#prompt, [data-move], [data-choice]:enabled")) {
            const {top, bottom, left, right} = wanted.getBoundingClientRect();
            const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            if (top < 0 || bottom > innerHeight + 1 || !wanted.contains(seen))
                faults.push(`out of view: ${name(wanted)}`);
        }
    const panes = [...document.querySelectorAll("#board > *")].filter(pane => pane.offsetHeight);
    for (const [index, pane] of panes.entries())
        for (const other of panes.slice(index + 1)) {
            const [a, b] = [pane.getBoundingClientRect(), other.getBoundingClientRect()];
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (Math.min(across, down) > 1) faults.push(`#${pane.id} overlaps #${other.id}`);
        }
    return faults;
}"""
CRAMPED_FAULTS = """() => {
    const scope = document.querySelector("dialog") ?? document.getElementById("app"), faults = [];
    const name = element => element.outerHTML.slice(0, 80);
    // What is folded away has a size, but cannot be hit.
    const folds = scope.querySelectorAll("details:not([open])");
    for (const fold of folds) fold.open = true;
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
    // Leave the page as it was, for the other checks.
    for (const fold of folds) fold.open = false;
    for (const box of scope.querySelectorAll("*")) if (box.scrollTop || box.scrollLeft) box.scrollTo(0, 0);
    return faults;
}"""
VIOLATIONS = """async options => (await axe.run(document, options)).violations.map(
    rule => `${rule.id}: ${rule.nodes[0].html.slice(0, 120)}`)"""


def violations(page, **options):
    # Only a rule that is off by default needs axe to load the style sheets again.
    options |= {"resultTypes": ["violations"], "selectors": False, "preload": {"assets": ["media"]}}
    return page.evaluate(VIOLATIONS, options)


@pytest.mark.parametrize(
    ("locale", "displays"),
    [("en-GB", [*CRAMPED, PHONE, *TABLETS_AND_ZOOM, LAPTOP]), ("ko-KR", [*CRAMPED, LAPTOP, PHONE])],
    ids=["en", "ko"],
)
def test_every_screen_fits_and_axe_finds_nothing(site, visit, locale, displays):
    page, faults, stops, text_size = visit(site.url, INSTANT, locale=locale), [], 0, TEXT_SIZE
    assert page.get_attribute("html", "lang") == locale[:2]
    page.evaluate(AXE.read_text())
    display_orders, theme_orders = tour.back_and_forth(displays), tour.back_and_forth(["light", "dark"])
    for stop in tour.screens(page):
        stops += 1
        for display in next(display_orders):
            resize(page, display.width, display.height)
            if display.text_size != text_size:
                set_text_size(page, text_size := display.text_size)
            found = page.evaluate(CRAMPED_FAULTS if display in CRAMPED else LAYOUT_FAULTS)
            faults += [f"{stop}, {display}: {fault}" for fault in found[:3]]
            if display == displays[-1]:
                # The themes differ only in colours.
                for theme in next(theme_orders):
                    page.emulate_media(color_scheme=theme)
                    found = violations(page) if theme == "light" else violations(page, runOnly=COLOUR_RULES)
                    faults += [f"{stop}, {theme}: {fault}" for fault in found]
    assert stops > 30
    assert not faults, "\n".join(faults)
