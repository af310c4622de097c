"""Times a tap on a move until the end of the frame that shows it, on a phone, late in the largest games."""

import itertools
import json
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, Playwright

from tools.host import launch
from tools.speed import MOST_SEATS, Row, late_game, pairs
from tools.speed.sites import hosts_for, open_game, quiet_chromium, release
from trinketry.cli import CommandError
from trinketry.cli.site import Files

SLOWDOWNS = (1, 4)
LIMIT = 0.6  # of the release's time
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PRESS_MS = 60  # for which the finger rests on the button
DOUBLE_CLICK_GUARD_MS = 320

# `pressed` and `painted` resolve when the frames that show the press and the move are done. A message posted
# from an animation frame arrives once that frame has been styled, laid out and painted. A frame counts only
# if the page had changed before it began. The time stamps are for `processor_times`.
STOPWATCH = """
const frameShowing = (isShown, since) => new Promise((resolve) => {
  let frames = 0;
  requestAnimationFrame(function frame() {
    frames++;
    if (!isShown()) return requestAnimationFrame(frame);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve([performance.now() - since, frames]);
    port2.postMessage(null);
  });
});
const code = () => document.querySelector("[data-code]")?.dataset.code;
addEventListener("pointerdown", ({ target, timeStamp }) => {
  const button = target.closest("button");
  if (window.watchesPresses)
    window.pressed = frameShowing(() => getComputedStyle(button).outlineWidth === "3px", timeStamp);
}, true);
addEventListener("pointerup", ({ timeStamp }) => {
  console.timeStamp("lifted");
  const before = code();
  window.painted = frameShowing(() => code() !== before, timeStamp);
  painted.then(() => console.timeStamp("painted"));
}, true);
"""
# Once there is a choice or a score, and nothing moves: each move that a finger can reach, and where.
AT_REST = """async () => {
  const isMoving = ({ playState, effect }) =>
    playState === "running" && effect.getComputedTiming().endTime !== Infinity;
  const isWaiting = () => !document.querySelector("[data-move]:enabled, [data-score]");
  while (isWaiting() || document.getAnimations().some(isMoving))
    await new Promise((resolve) => setTimeout(resolve, 20));
  document.querySelector("[data-do=look]")?.click();  // at tiles that were drawn in private
  return Object.fromEntries([...document.querySelectorAll("[data-move]:enabled")].flatMap((button) => {
    const box = button.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return button.contains(document.elementFromPoint(x, y)) ? [[button.dataset.move, { x, y }]] : [];
  }));
}"""
WITHIN_A_MINUTE = """(name) => Promise.race([
  window[name], new Promise((_, reject) => setTimeout(reject, 60000, new Error(`never ${name}`)))])"""


class Phone:
    """A tab with the stopwatch. Its page must have a touch screen."""

    def __init__(self, page: Page) -> None:
        self.page, self._session = page, page.context.new_cdp_session(page)
        self.moves: dict[str, dict[str, float]] = {}
        page.add_init_script(STOPWATCH)

    def rest(self) -> None:
        """Wait for the next choice, and note its moves. There are none once the game is over."""
        self.moves = self.page.evaluate(AT_REST)

    def tap(self, move: str, slowdown: int = 1) -> float:
        """Make a move, and return the milliseconds from the finger's lifting until it is painted."""
        # Slowing keeps a core busy, so a tab is slowed only while it is tapped.
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self._session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [self.moves[move]]}
        )
        self.page.wait_for_timeout(PRESS_MS)
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_timeout(40 * slowdown)  # or the driver's script would run in the time measured
        time, _frames = self.page.evaluate(WITHIN_A_MINUTE, "painted")
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.rest()
        return float(time)


def _shared_moves(phones: list[Phone], urls: list[str], game: str) -> Iterator[str]:
    """Yield moves for all the phones to make, through the last quarter of one game after another."""
    for seed in itertools.count():
        chooser = random.Random(seed)
        for phone, url in zip(phones, urls, strict=True):
            open_game(phone.page, url, late_game(game, seed))
            phone.rest()
        phones[0].page.wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
        while not phones[0].page.locator("[data-score]").count():
            if not (shared := set.intersection(*(set(phone.moves) for phone in phones))):
                raise CommandError(f"the sites have no move in common in a game of {game}")
            yield chooser.choice(sorted(shared))


@contextmanager
def _phones(playwright: Playwright, sites: list[Files]) -> Iterator[tuple[Browser, list[Phone], list[str]]]:
    with hosts_for(sites) as hosts, launch(playwright, quiet_chromium()) as browser:
        yield browser, [Phone(browser.new_page(**PHONE)) for _ in sites], [host.url for host in hosts]


def _by_turns(
    phones: list[Phone], urls: list[str], game: str, rounds: int, slowdown: int
) -> list[pairs.Batch]:
    """Time the same move in every site, one move a round."""
    results = []
    orders = pairs.batches(len(phones), rounds, len(phones))
    for order, move in zip(orders, _shared_moves(phones, urls, game), strict=False):
        results.append({site: phones[site].tap(move, slowdown) for site in order})
        phones[0].page.wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
    return results


def _named(measure: str, game: str, slowdown: int) -> str:
    return f"{measure}, {game}" + (f", slowed {slowdown} times" if slowdown > 1 else "")


def times(playwright: Playwright, sites: list[Files], rounds: int) -> pairs.Tables:
    """Time clicks in each game, at full speed and slowed."""
    with _phones(playwright, sites) as (_browser, phones, urls):
        for game, slowdown in itertools.product(MOST_SEATS, SLOWDOWNS):
            yield (
                _named("click to paint", game, slowdown) + ", ms",
                _by_turns(phones, urls, game, rounds, slowdown),
            )


def processor_times(playwright: Playwright, sites: list[Files], rounds: int) -> pairs.Tables:
    """Like `times`, in the main thread's processor time from a trace, which a busy machine affects less."""
    with _phones(playwright, sites) as (browser, phones, urls):
        for game in MOST_SEATS:
            browser.start_tracing(categories=["devtools.timeline"])
            batches = _by_turns(phones, urls, game, rounds, slowdown=1)
            events = [
                e for e in json.loads(browser.stop_tracing())["traceEvents"] if e["name"] == "TimeStamp"
            ]
            stamps = (event["tts"] / 1000 for event in sorted(events, key=lambda event: event["ts"]))
            used = [{site: -next(stamps) + next(stamps) for site in batch} for batch in batches]
            yield f"processor time of a click, {game}, ms", used


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Hold the median and the 95th percentile to the target."""
    for title, batches in times(playwright, [release(), files], 8 * runs):
        theirs, ours = (pairs.middle_and_tail([batch[site] for batch in batches]) for site in range(2))
        for name, mine, base in zip(("median", "95th percentile"), ours, theirs, strict=True):
            result = f"{mine:.0f} against the release's {base:.0f}: {mine / base:.2f}"
            yield Row(f"{title}, {name}", result, f"at most {LIMIT}", mine / base <= LIMIT)


def measure_presses(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Check that a button shows a press in the next frame."""
    with _phones(playwright, [files]) as (_browser, [phone], urls):
        phone.page.add_init_script("window.watchesPresses = true")
        for game, slowdown in itertools.product(MOST_SEATS, SLOWDOWNS):
            presses = []
            for move in itertools.islice(_shared_moves([phone], urls, game), 4 * runs):
                phone.tap(move, slowdown)
                presses.append(phone.page.evaluate(WITHIN_A_MINUTE, "pressed"))
                phone.page.wait_for_timeout(DOUBLE_CLICK_GUARD_MS)
            marked = sum(frames == 1 for _, frames in presses)
            _, tail = pairs.middle_and_tail([time for time, _ in presses])
            result = f"in the next frame in {marked} of {len(presses)}; 95th percentile {tail:.0f} ms"
            yield Row(
                _named("a press shows", game, slowdown), result, "in the next frame", marked == len(presses)
            )
