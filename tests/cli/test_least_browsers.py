"""What is published asks no more of a browser than the oldest that we name can do."""

import pytest

from tests.support.compatibility import (
    ECMASCRIPT,
    parse,
    too_new_in_css,
    too_new_in_javascript,
    too_new_in_python,
)
from trinketry.cli.builder import styles
from trinketry.cli.builder.browsers import LEAST
from trinketry.cli.site import CHECKOUT, PACKAGE

pytestmark = pytest.mark.slow

# Features that one of those browsers lacks, and why that does no harm. Each covers what lies beneath it.
HARMLESS = {
    "css.at-rules.page": "Without it, a printed page has the browser's own margins.",
    "css.at-rules.property": "Without it, a size is worked out wherever it is used, which is only slower.",
    "css.properties.-webkit-tap-highlight-color": "Only the browsers that have it flash on a tap.",
    "css.properties.align-content.safe": "Without it, cabinets with room to spare stand at the top.",
    "css.properties.break-after.avoid": "Without it, a heading may end a printed page.",
    "css.properties.cursor": "An iPhone has no pointer.",
    "css.properties.forced-color-adjust": "Safari has no forced colours to opt out of.",
    "css.properties.print-color-adjust.exact": "Older Chrome reads the -webkit- twin that the build adds.",
    "css.properties.resize": "It only hides a handle, which iOS does not draw.",
    "css.properties.text-size-adjust": "Desktop browsers do not inflate text.",
    "css.properties.text-wrap": "Without it, a short text's lines are less even.",
    "api.Navigator.canShare": "It is asked only where the browser has it.",
    "api.Navigator.share": "Share is offered only where the browser has it.",
    "api.Navigator.vibrate": "Without it, there is only the sound.",
    "api.Navigator.wakeLock": "Without it, the screen sleeps as usual.",
    "api.WakeLock.request": "As above.",
    "api.Notification": "Notifications are offered only where the browser has them.",
    "api.NotificationEvent": "As above.",
    "api.ScreenOrientation.lock": "Not that API: `release.lock` is Pyodide's lock file.",
}


def harmful(found):
    return {one for one in found if not any(f"{one}.".startswith(f"{known}.") for known in HARMLESS)}


def test_the_built_styles(built):
    sheets = [content.decode() for path, content in built.items() if path.endswith(".css")]
    assert harmful(too_new_in_css("\n".join(sheets))) == set()


@pytest.mark.parametrize("path", sorted(CHECKOUT.glob("js/*.js")), ids=lambda path: path.name)
def test_our_javascript(path):
    assert harmful(too_new_in_javascript(path.read_text(encoding="utf-8"))) == set()


@pytest.mark.parametrize("path", sorted(PACKAGE.glob("browser/**/*.py")), ids=lambda path: path.name)
def test_what_python_asks_of_the_browser(path):
    assert harmful(too_new_in_python(path.read_text(encoding="utf-8"))) == set()


def test_the_syntax_of_third_party_scripts(built):
    """They probe for newer APIs, so names prove nothing: startup/test_old_browsers.py runs them without."""
    for path, content in built.items():
        if path.endswith("js") and path.startswith(("assets/py", "assets/idiomorph", "assets/cipher")):
            parse(content.decode(), ECMASCRIPT)


def test_the_script_that_turns_browsers_away_can_be_read_by_far_older_ones():
    parse((CHECKOUT / "js/early.js").read_text(encoding="utf-8"), 2015)


@pytest.mark.parametrize(
    ("check", "text", "feature"),
    [
        (too_new_in_css, "a { --ink: light-dark(red, blue) }", "light-dark"),
        (too_new_in_css, "a { color: red; color: light-dark(var(--ink), blue) }", "light-dark"),
        (too_new_in_css, 'a::after { content: "x" / "" }', "alt_text"),
        (too_new_in_css, "a { color: rgb(from red r g b) }", "relative_syntax"),
        (too_new_in_css, "@media print { a { field-sizing: content } }", "field-sizing"),
        (too_new_in_css, "a { grid-template-rows: subgrid }", "subgrid"),
        (too_new_in_css, "a { width: round(1.5px, 1px) }", "round"),
        (too_new_in_css, "a { width: 1cap }", "cap"),
        (too_new_in_css, "a { mask-image: none }", "mask-image"),
        (too_new_in_css, "a:popover-open { color: red }", "popover-open"),
        (too_new_in_css, "@starting-style { a { opacity: 0 } }", "starting-style"),
        (too_new_in_css, "@media (scripting: none) { a { opacity: 0 } }", "scripting"),
        (too_new_in_css, "@container style(--a: 1) { a { opacity: 0 } }", "style_queries"),
        (too_new_in_javascript, "Promise.withResolvers()", "withResolvers"),
        (too_new_in_javascript, "URL.canParse(text)", "canParse"),
        (too_new_in_javascript, "requestIdleCallback(work)", "requestIdleCallback"),
        (too_new_in_javascript, "new CloseWatcher()", "CloseWatcher"),
        (too_new_in_javascript, "find().showPopover()", "showPopover"),
        (too_new_in_javascript, "seen.union(others)", "union"),
        (too_new_in_python, "js.navigator.getBattery()", "getBattery"),
        (too_new_in_python, "js.Object.groupBy(items, key)", "groupBy"),
        (too_new_in_python, "element.checkVisibility()", "checkVisibility"),
    ],
)
def test_the_check_finds_what_is_too_new(check, text, feature):
    assert any(feature in found for found in harmful(check(text)))


def test_the_check_refuses_syntax_that_is_too_new():
    with pytest.raises(SyntaxError, match="flag"):
        too_new_in_javascript("/[a--b]/v")


def test_the_build_lowers_what_it_can():
    written = 'a { color: light-dark(red, blue); mask-image: none; &::after { content: "/;" / "x" } }'
    assert len(too_new_in_css(written)) > 3
    assert too_new_in_css(styles.lower(written)) == set()


def test_lowering_keeps_a_scale_apart_from_a_transform():
    lowered = styles.lower(".scale:hover { scale: 0.8; transform: rotate(1deg) }")
    assert " ".join(lowered.split()) == ".scale:hover { scale: .8; transform: rotate(1deg); }"


def test_the_manual_names_the_versions():
    manual = (CHECKOUT / "docs/deploying.md").read_text(encoding="utf-8")
    names = {"safari_ios": "any browser on iOS or iPadOS"}
    rows = [f"| {names.get(browser, browser.title())} | {version} |" for browser, version in LEAST.items()]
    assert [row for row in rows if row not in manual] == []
