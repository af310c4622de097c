"""The page fits a phone, a tablet either way up, a laptop, and that laptop at 200% zoom."""

import pytest
import tour
from playing import INSTANT

SIZES = [(360, 640), (768, 1024), (1024, 768), (1280, 720), (640, 360)]

FAULTS = """() => {
    const faults = [], name = element => element.outerHTML.slice(0, 90);
    const scope = document.querySelector("dialog") ?? document;
    for (const box of [document.documentElement, ...document.querySelectorAll(".dialog-body")])
        if (box.scrollWidth > box.clientWidth) faults.push("scrolls sideways");
    for (const target of scope.querySelectorAll("#app :is(button, a, input, select), dialog button")) {
        const {width, height} = target.getBoundingClientRect();
        if (width && Math.min(width, height) < 43.5) faults.push(`${width}x${height}: ${name(target)}`);
    }
    if (scope === document)
        for (const wanted of document.querySelectorAll("#prompt, [data-move], [data-choice]:enabled")) {
            const {top, bottom, left, right} = wanted.getBoundingClientRect();
            const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            if (top < 0 || bottom > innerHeight + 1 || !wanted.contains(seen))
                faults.push(`out of view: ${name(wanted)}`);
        }
    return faults;
}"""


@pytest.mark.parametrize("locale", ["en-GB", "ko-KR"])
def test_choices_are_in_view_targets_are_large_and_nothing_scrolls_sideways(site, visit, locale):
    page, faults, stops = visit(site.url, INSTANT, locale=locale), {}, 0
    for stop in tour.screens(page):
        stops += 1
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(f"() => {{ scrollTo(0, 0); return ({FAULTS})(); }}"):
                faults[f"{stop} at {width}x{height}"] = found[:3]
    assert stops > 30
    assert faults == {}
