"""A move that is painted before it is handled is never lost, and never made twice."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_storage import expect_code, notices
from tests.support.playing import (
    INSTANT,
    PHONE,
    RUN_PYTHON,
    code_of,
    live_moves,
    make_move,
    match_of,
    settings,
)
from trinketry import Match

pytestmark = pytest.mark.warm

# Any message starts the prerendering again, so a test waits for it and clicks in one task.
ONCE_PRERENDERED = """
    const shell = listeners.map(([, [, each]]) => each.__self__).find((one) => one?.type?.endsWith("Shell"));
    while (!shell._prerenderer?._rendered.has("pass")) await new Promise((done) => setTimeout(done, 20));
    const button = (selector) => document.querySelector(selector);
"""
IS_SAVED = """code => Object.keys(localStorage).some(
    (key) => key.startsWith("trinketry:game:") && JSON.parse(localStorage[key]).code === code)"""
# Clicks Pass and, in the same task and so before any frame, does something else.
PASS_AND = """async (between) => {
    %s
    const game = Object.keys(localStorage).find((key) => key.startsWith("trinketry:game:"));
    const before = localStorage[game];
    const isSaved = () => localStorage[game] !== before;
    button("[data-move=pass]").click();
    const seen = {painted: button("[data-code]").dataset.code, wasSaved: isSaved()};
    %s;
    return {...seen, isSaved: isSaved()};
}"""


def after(match, *moves):
    match = match.copy()
    for move in moves:
        match.play(move)
    return match.code()


@pytest.fixture
def table(site, visit):
    """Open an auction for four people, and give the page and its match."""

    def open_table(init_script=INSTANT, **options):
        page = visit(
            f"{site.url}#{Match.new('wunderkammer', players=4, seed=1).code()}", init_script, **options
        )
        return page, match_of(page)

    return open_table


def pass_and(page, between="", given=None, first=""):
    """Return whether the move was saved by the end of `between`. It must have been painted first."""
    expected = after(match_of(page), "pass")
    seen = page.evaluate(PASS_AND % (ONCE_PRERENDERED + first, between), given)
    assert (seen["painted"], seen["wasSaved"]) == (expected, False)
    return seen["isSaved"]


def expect_saved(page, code):
    expect_code(page, code)
    page.wait_for_function(IS_SAVED, arg=code, polling=20)


NEXT_TASK_AFTER_FRAME = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"


def test_it_is_saved_after_its_frame_and_is_announced_and_animated_once(table):
    page, match = table(settings(pace="brisk", sound="off"))
    page.evaluate("""() => {
        const {prepareFlights} = trinketry;
        window.launches = 0;
        trinketry.prepareFlights = (...given) => (launches++, prepareFlights(...given));
        announcer.replaceChildren();
    }""")
    assert pass_and(page, NEXT_TASK_AFTER_FRAME)
    expect_saved(page, after(match, "pass"))
    live_moves(page)
    assert page.evaluate("launches") == 1
    assert page.locator("#announcer").text_content().count("passed") == 1


def test_it_is_saved_at_once_when_the_page_is_hidden_or_closed(table):
    page, match = table()
    assert pass_and(page, 'dispatchEvent(new Event("pagehide"))')
    assert pass_and(page, 'document.dispatchEvent(new Event("visibilitychange"))')
    expect_saved(page, after(match, "pass", "pass"))


def test_it_is_saved_if_no_frame_comes(table):
    page, match = table()
    first = "const real = requestAnimationFrame; requestAnimationFrame = () => {};"
    assert not pass_and(page, "requestAnimationFrame = real", first=first)
    expect_saved(page, after(match, "pass"))


def test_a_hidden_page_saves_before_it_paints(table):
    page, _match = table()
    hide = "Object.defineProperty(document, 'hidden', {value: true, configurable: true});"
    assert page.evaluate(PASS_AND % (ONCE_PRERENDERED + hide, ""))["wasSaved"]


def test_a_second_tap_or_a_key_comes_after_it(table):
    page, match = table()
    pass_and(page, 'button("[data-move=pass]").click()')
    expect_saved(page, after(match, "pass", "pass"))
    pass_and(page, 'document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "m", bubbles: true}))')
    expect(page.get_by_role("dialog")).to_be_visible()
    expect_saved(page, code_of(page))
    assert match_of(page).moves_made == match.moves_made + 3


def test_a_double_click_makes_it_once(table):
    page, match = table()
    again = 'button("[data-move=pass]").dispatchEvent(new MouseEvent("click", {detail: 1, bubbles: true}))'
    page.evaluate(f"async () => {{ {ONCE_PRERENDERED} {again}; {again}; }}")
    expect_saved(page, after(match, "pass"))


def test_a_message_from_a_relay_or_a_bot_comes_after_it(table):
    page, match = table()
    program = f"""
from trinketry.engine.coach.jobs import Job, Request
from trinketry.features.play.messages import BotMoved
import js
js.window.lateAnswer = BotMoved(Request(Job.MOVE, "{match.code()}"), "bid 1")
"""
    page.evaluate(f"async (program) => {{ await ({RUN_PYTHON})(program); }}", program)
    assert pass_and(page, "shell.send(lateAnswer)")
    expect_saved(page, after(match, "pass"))


def test_leaving_keeps_both_the_move_and_the_new_address(table):
    page, match = table()
    pass_and(page, 'location.hash = "#/library"')
    expect(page.locator("[data-code]")).to_have_count(0)
    assert page.url.endswith("#/library")
    assert page.evaluate(IS_SAVED, after(match, "pass"))


def test_another_tabs_news_leaves_it_alone_and_its_rival_move_is_reported(table):
    page, match = table()
    assert pass_and(page, 'dispatchEvent(new StorageEvent("storage", {key: game}))')
    expect_saved(page, after(match, "pass"))
    rival = after(match, "pass", "bid 1")
    write = """const save = JSON.parse(before);
        localStorage[game] = JSON.stringify({...save, code: between, revision: save.revision + 1})"""
    pass_and(page, write, rival)
    expect(notices(page)).to_contain_text("moved on in another tab")
    expect_saved(page, rival)


def test_a_failed_write_keeps_it_in_play_and_in_the_address_and_says_so(table):
    page, match = table()
    pass_and(page, 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }')
    expect(notices(page)).to_contain_text("Not saved: games")
    assert code_of(page) == after(match, "pass")
    assert Match.open(page.url.partition("#")[2]).moves_made == match.moves_made + 1


# Puts a finger on Pass, does something else, and lifts it. No click follows, as the events are not real.
TOUCH_PASS = """async () => {
    %s
    const send = (event) => button("[data-move=pass]").dispatchEvent(event);
    const press = (given) => {
        send(new PointerEvent("pointerdown", {pointerType: "touch", isPrimary: true, ...given}));
        send(new Event("touchstart"));
    };
    const lift = () => send(Object.assign(new Event("touchend", {cancelable: true}), {touches: []}));
    const wait = (time) => new Promise((done) => setTimeout(done, time));
    const code = button("[data-code]").dataset.code;
    %s;
    const mayClick = lift();
    return {mayClick, isPainted: code !== button("[data-code]").dataset.code};
}"""


def test_a_fingers_tap_makes_it_once_with_no_click_and_no_focus_ring(table):
    page, match = table(**PHONE)
    make_move(page, "pass", touch=True)  # the first tap tells the browser that no ring is wanted
    page.evaluate(f"async () => {{ {ONCE_PRERENDERED} window.clicks = 0; onclick = () => clicks++; }}")
    make_move(page, "pass", touch=True)
    expect_saved(page, after(match, "pass", "pass"))
    assert page.evaluate("() => (onclick = null, clicks)") == 0
    expect(page.locator("#controls :focus")).to_have_count(1)
    expect(page.locator(":focus-visible, [data-touched]")).to_have_count(0)


def test_any_touch_but_a_plain_tap_is_left_to_the_browser(table):
    page, match = table(**PHONE)
    make_move(page, "pass", touch=True)
    for touch in [
        'press(); send(new Event("touchmove"))',
        'main.dispatchEvent(new Event("scroll")); press()',
        "await wait(160); press(); press({isPrimary: false})",
        'press(); send(new PointerEvent("pointercancel"))',
        "press(); await wait(360)",
        'press(); dispatchEvent(new StorageEvent("storage"))',
    ]:
        seen = page.evaluate(TOUCH_PASS % (ONCE_PRERENDERED, touch))
        assert seen == {"mayClick": True, "isPainted": False}, touch
    assert page.evaluate(TOUCH_PASS % (ONCE_PRERENDERED, "press()")) == {"mayClick": False, "isPainted": True}
    expect_saved(page, after(match, "pass", "pass"))


def test_a_double_tap_makes_it_once_and_a_tap_is_saved_as_the_page_closes(table):
    page, match = table(**PHONE)
    make_move(page, "pass", touch=True)
    again = """press(); lift();
        const [late, second] = [0, 1].map(() => new MouseEvent("click", {detail: 1}));
        send(late); press(); lift(); send(second)"""
    page.evaluate(TOUCH_PASS % (ONCE_PRERENDERED, again))
    expect_saved(page, after(match, "pass", "pass"))
    page.evaluate('dispatchEvent(new StorageEvent("storage"))')  # the second press stopped the prerendering
    close = f"""press({{clientX: 99}}); lift(); dispatchEvent(new Event("pagehide"));
        return ({IS_SAVED})("{after(match, "pass", "pass", "pass")}")"""
    assert page.evaluate(TOUCH_PASS % (ONCE_PRERENDERED, close)) is True
