"""Playing in the page, as a person would."""

import json
import random

from trinketry import Match

# Muted, since making sounds adds a fifth to the cost of a move. `settings(pace="instant")` has them.
INSTANT = """
if (!localStorage.getItem("trinketry:settings"))
  localStorage.setItem("trinketry:settings", JSON.stringify({version: 1, pace: "instant", sound: "off"}));
"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL = {"viewport": PHONE["viewport"]}  # for long games: with no GPU, each pixel costs
TEXT_SIZE = 16  # the browser's own, in pixels
CLOCK = "{ const now = Date.now; Date.now = () => now() + %d * 1000; }"  # sets it so many seconds ahead
FAST_TIMERS = "{ const later = setTimeout; setTimeout = (f, ms, ...rest) => later(f, ms / %d, ...rest); }"

# A click that lands where the last one did, this soon after it, counts as half of a double click.
GUARD_MS = 300

# Gives the middle of a button that is enabled, still and uncovered, and otherwise null.
# It also moves the events' clock on before this press and the next, so that no test sleeps between clicks.
AIM = """(buttons, guard) => {
    if (!window.pressClock) {
        const clock = (window.pressClock = {ahead: 0, skips: 0});
        const stamp = event =>
            Object.defineProperty(event, "timeStamp", {value: event.timeStamp + clock.ahead});
        addEventListener("pointerdown", event => {
            if (clock.skips-- > 0) clock.ahead += guard;
            stamp(event);
        }, true);
        addEventListener("click", stamp, true);
    }
    pressClock.skips = 2;

    const [button] = buttons;
    if (buttons.length !== 1 || button.matches(":disabled, [aria-disabled=true]")) return null;
    button.scrollIntoView({block: "nearest"});
    const box = button.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isMoving = document.getAnimations().some(
        ({effect, playState}) => playState === "running" && effect.target.contains(button));
    return !isMoving && button.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
# Gives the moves as soon as there are any or the game is over, or null if that takes long.
NEXT_MOVES = """() => new Promise(resolve => {
    const finish = moves => (observer.disconnect(), clearTimeout(timer), resolve(moves));
    const look = () => {
        if (document.querySelector("[data-move], [data-score]"))
            finish([...document.querySelectorAll("[data-move]")].map(button => button.dataset.move));
    };
    const observer = new MutationObserver(look), timer = setTimeout(finish, 60000, null);
    observer.observe(document, {subtree: true, childList: true, attributes: true});
    look();
})"""
# A move that was painted ahead is saved after the frame, or at the next event. No test should race the frame.
CODE_ONCE_SAVED = """() => {
    document.dispatchEvent(new Event("touchstart"));
    return document.querySelector("[data-code]")?.dataset.code;
}"""
RUN_PYTHON = """async program => {
    const boot = document.querySelector("script[src$='/boot.js']").src;
    const {loadPyodide} = await import(new URL("interpreter.js", boot));
    return (await loadPyodide()).runPython(program);
}"""


def settings(**values):
    """An init script that sets the page's settings."""
    text = json.dumps({"version": 1, **values})
    return f"localStorage.setItem('trinketry:settings', {json.dumps(text)});"


def resize(page, width, height):
    if page.viewport_size != (size := {"width": width, "height": height}):
        page.set_viewport_size(size)


def set_text_size(page, pixels):
    """Change the browser's font size, as a player does in its settings."""
    tools = page.context.new_cdp_session(page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    tools.detach()
    page.wait_for_function("size => getComputedStyle(app).fontSize === size", arg=f"{pixels}px")


def wait_to_see(page, selector):
    """Like `wait_for_selector`, which soon looks only twice a second. That adds up over a game's moves."""
    page.wait_for_function("css => document.querySelector(css)?.checkVisibility()", arg=selector, polling=20)


def code_of(page):
    """The code of the game on the screen, once there is one."""
    at_once = page.evaluate("() => document.querySelector('[data-code]')?.dataset.code")
    return at_once or page.get_attribute("[data-code]", "data-code")


def match_of(page):
    return Match.open(code_of(page))


def scores_of(page):
    return [int(text) for text in page.locator("[data-score]").all_text_contents()]


def live_moves(page):
    """Wait for a turn, and return its moves. There are none once the game is over."""
    moves = page.evaluate(NEXT_MOVES)
    assert moves is not None, "no turn came, and the game did not end"
    return moves


def click(button, touch=False):
    """Click or tap once with real input events, which never count as half of a double click.

    Playwright's own click watches the button over several frames and costs twice as much, so it is used only
    when there is something to wait for.
    """
    point = button.evaluate_all(AIM, GUARD_MS)
    if point:
        (button.page.touchscreen.tap if touch else button.page.mouse.click)(*point)
    else:
        button.wait_for()
        button.evaluate_all(AIM, GUARD_MS)  # again, since another document may have loaded
        button.tap() if touch else button.click()


def make_move(page, move, touch=False):
    """A click that the page ignores fails the test."""
    before = code_of(page)
    click(page.locator(f'[data-move="{move}"]').first, touch)
    assert page.evaluate(CODE_ONCE_SAVED) != before, f"{move} was not played"


def play_to_end(page, seed=0, touch=False):
    """Make random moves until the score sheet shows, and return the scores on it."""
    dice = random.Random(seed)
    while moves := live_moves(page):
        make_move(page, dice.choice(moves), touch)
    return scores_of(page)
