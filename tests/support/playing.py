"""Playing in the page, as a person would."""

import json
import random

from trinketry import Match

INSTANT = """
if (!localStorage.getItem("trinketry:settings"))
  localStorage.setItem("trinketry:settings", JSON.stringify({version: 1, pace: "instant"}));
"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL = {"viewport": PHONE["viewport"]}  # for long games: with no GPU, each pixel costs

# A click that lands where the last one did, this soon after it, counts as half of a double click.
GUARD_MS = 300
NOTE_CLICKS = 'addEventListener("click", (event) => { window.lastClick = event; }, true);'
OUTWAIT_GUARD = """async (button, guard) => {
    button.scrollIntoView({block: "nearest"});
    const box = button.getBoundingClientRect(), last = window.lastClick;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (last && Math.hypot(x - last.clientX, y - last.clientY) < 40)
        await new Promise(done => setTimeout(done, last.timeStamp + guard - performance.now()));
}"""


def settings(**values):
    """An init script that sets the page's settings."""
    return f"localStorage.setItem('trinketry:settings', {json.dumps(json.dumps({'version': 1, **values}))})"


def code_of(page):
    return page.get_attribute("[data-code]", "data-code")


def match_of(page):
    return Match.open(code_of(page))


def scores_of(page):
    return [int(text) for text in page.locator("[data-score]").all_text_contents()]


def live_moves(page):
    """Wait for a turn, and return its moves. There are none once the game is over."""
    page.wait_for_selector("[data-move], [data-score]", state="attached")
    return page.eval_on_selector_all("[data-move]", "buttons => buttons.map(button => button.dataset.move)")


def click(button, touch=False):
    """Click once, having first let any earlier click nearby grow too old to make a double click."""
    button.evaluate(OUTWAIT_GUARD, GUARD_MS)
    button.tap() if touch else button.click()


def make_move(page, move, touch=False):
    """A click that the page ignores fails the test."""
    before = code_of(page)
    click(page.locator(f'[data-move="{move}"]').first, touch)
    assert code_of(page) != before, f"{move} was not played"


def play_to_end(page, seed=0, touch=False):
    """Make random moves until the score sheet shows, and return the scores on it."""
    dice = random.Random(seed)
    while moves := live_moves(page):
        make_move(page, dice.choice(moves), touch)
    return scores_of(page)
