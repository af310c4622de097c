"""Every screen, in both languages and themes, on a phone, a tablet, a laptop and at 200% zoom."""

import pytest

from tests.support import ROOT, tour
from tests.support.playing import INSTANT, resize

pytestmark = pytest.mark.usefixtures("remembering_expert")

AXE = ROOT / "node_modules/axe-core/axe.min.js"

COLOUR_RULES = ["color-contrast", "link-in-text-block"]

PHONE, LAPTOP = (360, 640), (1280, 720)
TABLETS_AND_ZOOM = [(768, 1024), (1024, 768), (640, 360)]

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
VIOLATIONS = """async options => (await axe.run(document, options)).violations.map(
    rule => `${rule.id}: ${rule.nodes[0].html.slice(0, 120)}`)"""


def violations(page, **options):
    # Only a rule that is off by default needs axe to load the style sheets again.
    options |= {"resultTypes": ["violations"], "selectors": False, "preload": {"assets": ["media"]}}
    return page.evaluate(VIOLATIONS, options)


@pytest.mark.parametrize(
    ("locale", "sizes"),
    [("en-GB", [PHONE, *TABLETS_AND_ZOOM, LAPTOP]), ("ko-KR", [LAPTOP, PHONE])],
    ids=["en", "ko"],
)
def test_every_screen_fits_and_axe_finds_nothing(site, visit, locale, sizes):
    page, faults, stops = visit(site.url, INSTANT, locale=locale), [], 0
    assert page.get_attribute("html", "lang") == locale[:2]
    page.evaluate(AXE.read_text())
    size_orders, theme_orders = tour.back_and_forth(sizes), tour.back_and_forth(["light", "dark"])
    for stop in tour.screens(page):
        stops += 1
        for width, height in next(size_orders):
            resize(page, width, height)
            faults += [f"{stop} at {width}x{height}: {fault}" for fault in page.evaluate(LAYOUT_FAULTS)[:2]]
            if (width, height) == sizes[-1]:
                # The themes differ only in colours.
                for theme in next(theme_orders):
                    page.emulate_media(color_scheme=theme)
                    found = violations(page) if theme == "light" else violations(page, runOnly=COLOUR_RULES)
                    faults += [f"{stop}, {theme}: {fault}" for fault in found]
    assert stops > 30
    assert not faults, "\n".join(faults)
