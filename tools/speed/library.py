"""What a library of 1,000 games costs, against a library of one."""

import itertools
import random
import statistics
from collections.abc import Iterator
from dataclasses import replace

from playwright.sync_api import Browser, BrowserContext, Playwright

from tools.host import Host, launch
from tools.speed import Row, clicks, startup
from trinketry import Match
from trinketry.cli.site import Files
from trinketry.engine import codec
from trinketry.engine.record import Record, Seat
from trinketry.games import GAMES
from trinketry.storage import backup
from trinketry.storage.kinds import settings
from trinketry.storage.kinds.results import RESULTS
from trinketry.storage.kinds.save import SAVES, Save
from trinketry.storage.library import RESUME_KEY
from trinketry.storage.store import write_object

MANY = 1000
LIMIT = 1.2
DIFFERENT_GAMES = 20
UNDER_REVIEW_MS = 5000  # on the record's screen, by when a review is well under way

LONGEST_TASK = """
window.longest = 0;
new PerformanceObserver((list) => {
  longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });
"""
HAS_RESULTS = (
    "([prefix, count]) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).length >= count"
)
UNTIL_SHOWN = """async ([address, button, goal]) => {
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 5));
    return document.querySelector(selector);
  };
  const began = performance.now();
  location.hash = address;
  if (button) (await shown(button)).click();
  await shown(goal);
  return performance.now() - began;
}"""


def _finished(game: str, seed: int) -> Match:
    match, chooser = Match.new(game, players=3, seed=seed), random.Random(seed)
    while match.to_move is not None:
        match.play(chooser.choice(match.legal_moves()))
    return match


def _library() -> list[Save]:
    """Make one unfinished game, and then finished games of both titles, each with its own id."""
    live = Match.new("whatnot", players=3, seed=1)
    saves = [Save.of(live, (0, 1, 2), now=MANY)]
    whole = [_finished(game, seed) for seed in range(DIFFERENT_GAMES // len(GAMES)) for game in GAMES]
    for number, match in zip(range(1, MANY), itertools.cycle(whole)):
        key = f"{number:012x}"
        save = Save.of(match, (0,), now=number)
        saves.append(save._replace(key=key, stored_code=codec.encode(replace(match.record, id=key))))
    return saves


def _profile(browser: Browser, url: str, saves: list[Save]) -> BrowserContext:
    """Make a browser profile that has cached the site, and has these games saved."""
    context = browser.new_context(**clicks.PHONE)
    context.set_default_timeout(300_000)
    entries = {SAVES.key(save.key): write_object(save.to_json()) for save in saves}
    entries[RESUME_KEY] = saves[0].key if saves else ""
    entries[settings.SETTINGS.key()] = write_object({"version": 1, "pace": "instant"})
    with context.new_page() as page:
        page.goto(url)
        page.wait_for_selector("html[data-offline-ready]", state="attached")
        page.evaluate(
            "entries => Object.entries(entries).forEach((pair) => localStorage.setItem(...pair))", entries
        )
        # The record takes in the games' results, as if they had been played here.
        page.goto(f"{url}?again#/record")
        page.wait_for_function(HAS_RESULTS, arg=[RESULTS.key(), sum(save.is_finished for save in saves)])
    return context


def _table(context: BrowserContext, url: str, key: str) -> clicks.Phone:
    """Open a game through the home screen, so that the list of games is in memory too."""
    phone = clicks.Phone(context.new_page())
    phone.page.goto(f"{url}#/home")
    phone.page.wait_for_selector(startup.READY, state="attached")
    phone.page.locator(f'a[href="#/game/{key}"]').first.click()
    phone.rest()
    return phone


def _move(phone: clicks.Phone) -> float:
    phone.page.wait_for_timeout(clicks.DOUBLE_CLICK_GUARD_MS)
    return phone.tap(min(phone.moves))


def _from_the_record(context: BrowserContext, url: str, *steps: str, is_reviewing: bool) -> float:
    """Time, from leaving My record for a table, until a bot or a hint has answered."""
    with context.new_page() as page:
        page.goto(f"{url}#/record")
        page.wait_for_selector(startup.READY, state="attached")
        page.wait_for_timeout(UNDER_REVIEW_MS)
        if bool(page.workers) != is_reviewing:
            raise SystemExit("only the large library should have games under review")
        return float(page.evaluate(UNTIL_SHOWN, steps))


def _bot_first(seed: int) -> str:
    return Match(Record(GAMES["whatnot"], (Seat("expert"), Seat()), seed=seed)).code()


def _compare(measure: str, pairs: list[list[float]]) -> Row:
    one, many = (statistics.median(times) for times in zip(*pairs, strict=True))
    result = f"{many:.0f} ms against {one:.0f} ms: {many / one:.2f}, medians of {len(pairs)}"
    return Row(f"{measure}, {MANY:,} games against one", result, f"at most {LIMIT}", many / one <= LIMIT)


def _import(browser: Browser, url: str, saves: list[Save]) -> Row:
    games = [save.to_json() for save in saves]
    data = write_object({"format": backup.FORMAT, "version": backup.VERSION, "games": games}).encode()
    with _profile(browser, url, []) as context:
        page = context.new_page()
        page.goto(f"{url}#/library")
        page.wait_for_selector(startup.READY, state="attached")
        page.evaluate(f"() => {{ {LONGEST_TASK} window.began = performance.now(); }}")
        page.set_input_files(
            "#file", {"name": "library.json", "mimeType": "application/json", "buffer": data}
        )
        page.get_by_text(f"Added: {len(saves)} games").first.wait_for()
        total, longest = page.evaluate("() => [performance.now() - began, longest]")
    result = f"{total / 1000:.1f} s for {len(data) / 1e6:.2f} MB; the longest pause is {longest:.0f} ms"
    return Row(f"importing {MANY:,} games", result)


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time the two libraries by turns, so that a busy machine slows both alike."""
    with Host(files) as host, launch(playwright) as browser:
        yield from _measure(browser, host.url, runs)


def _measure(browser: Browser, url: str, runs: int) -> Iterator[Row]:
    saves = _library()
    with _profile(browser, url, saves[:1]) as one, _profile(browser, url, saves) as many:
        for name, address, goal in [
            ("start-up to the home screen", f"{url}#/home", startup.READY),
            ("start-up to a resumed game", url, startup.PLAYABLE),
        ]:
            yield _compare(
                name, [[startup.time_start(each, address, goal) for each in (one, many)] for _ in range(runs)]
            )
        for name, rounds in [
            ("a hint", [(f"#/game/{saves[0].key}", '[data-do="hint"]', ".is-advised")] * runs),
            ("a bot's turn", [(f"#{_bot_first(seed)}", "", startup.PLAYABLE) for seed in range(runs)]),
        ]:
            pairs = [
                [_from_the_record(each, url, *steps, is_reviewing=each is many) for each in (one, many)]
                for steps in rounds
            ]
            yield _compare(f"{name}, asked for during a review", pairs)
        phones = [_table(each, url, saves[0].key) for each in (one, many)]
        yield _compare("a move, from click to paint", [[*map(_move, phones)] for _ in range(8 * runs)])
    yield _import(browser, url, saves)
