"""What a club costs at 500 and at 5,000 results: joining, starting, a new result, and dials and posts."""

import json
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import pairwise
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, Playwright
from websockets.sync.client import connect

from tools.host import Host, launch
from tools.relays import PATIENCE_S, Relay, SdkRelay
from tools.speed import Row, startup
from tools.speed.sites import OFFLINE_READY
from trinketry import Match
from trinketry.cli.cipher import SdkCipher
from trinketry.cli.site import Files
from trinketry.engine.public_key import public_key
from trinketry.engine.record import new_id, new_secret
from trinketry.games import GAMES
from trinketry.online import keys
from trinketry.online.club import rows
from trinketry.online.club.club import Invitation
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.mail import MOST_SPREAD, REPAIR_WAIT, ClubMail
from trinketry.online.nostr import Conversation
from trinketry.online.traffic import Letter

SIZES = FEW, MANY = 500, 5000
MEMBERS, SEATS = 30, 4  # of a made-up club, and at each of its results
PLAYERS = 3  # of the newcomers, who stay to make new results
START_LIMIT, MOST_POSTS = 1.2, 2
WATCH_S = 200  # long enough for a dial at the slowest pace, after the first two minutes
GAME = "wunderkammer"  # the shorter, if everyone passes

# The page keeps its own log, so that the driver's delays are in no figure.
WIRETAP = """
window.traffic = { dials: [], posts: [], refusals: [], received: 0 };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.note = (list, author) => list.push({ relay: url, time: Date.now() / 1000, author });
    this.note(traffic.dials);
    this.addEventListener("message", ({ data }) => {
      traffic.received += data.length;
      if (data.startsWith('["OK"') && !JSON.parse(data)[2]) this.note(traffic.refusals);
    });
  }
  send(frame) {
    if (frame.startsWith('["EVENT"')) this.note(traffic.posts, JSON.parse(frame)[1].pubkey);
    super.send(frame);
  }
};
if (location.protocol === "http:")
  localStorage.setItem("trinketry:settings", '{"version": 1, "pace": "instant", "sound": "off"}');
"""
COUNTED = """seats => [...document.querySelectorAll("[data-member]")]
  .reduce((sum, row) => sum + Number(row.dataset.games), 0) === seats && performance.now()"""
PRESS = "button => { const began = performance.now(); button.click(); return began; }"


class Joined(NamedTuple):
    milliseconds: float
    received: int  # characters, from all relays
    posts: int  # to all relays


def _made_up_club(relays: Sequence[Relay], results: int) -> Invitation:
    """Put a club with so many results on these relays, in the pages that its members would have written."""
    link, dice, now = Invitation(new_id(), new_secret(), 0, "Magpies"), Random(results), int(time.time())
    board, history, people = [], [], []
    for number in range(MEMBERS):
        person = public_key(key := dice.randbytes(32))
        member = rows.Member(person, now, now, link.tag, False, f"Member {number}")
        board.append(rows.signed(rows.written(member), key, link.id))
        people.append(rows.ref(person))
    for number in range(results):
        seats = tuple(rows.Finish(who, 40 - n, n) for n, who in enumerate(dice.sample(people, SEATS), 1))
        game_id, game = dice.randbytes(6).hex(), dice.choice(list(GAMES))
        history.append(rows.written(rows.ClubResult("", game_id, now - 3600 * number, game, 90, 0, 0, seats)))
    frames = [*_pages(link.board_secret, board, now), *_pages(link.history_secret, history, now)]
    for relay in relays:
        with connect(relay.url, proxy=None) as socket:
            for frame in frames:
                socket.send(frame)
                if not (answer := json.loads(socket.recv(PATIENCE_S)))[2]:
                    raise RuntimeError(f"the relay answered {answer}")
    return link


def _pages(secret: str, made: list[rows.Row], now: int) -> Iterator[str]:
    """Yield the frames that post these rows, dated a second apart."""
    mail = ClubMail(Ledger().joined(made), {}, MEMBERS, is_busy=False, role="", is_paged=False)
    mailbox, conversation, posted = mail.new_mailbox(), Conversation(1, SdkCipher()), now - len(made)
    while mailbox.lack(mail):
        letter = Letter(1, secret, *mailbox.draft(mail, posted := posted + 1))
        mailbox.note(letter, None)
        yield from conversation.write(letter)


def _phone(browser: Browser, url: str) -> Page:
    """Open a new profile, and wait until it has cached the site."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    context.set_default_timeout(300_000)
    context.add_init_script(WIRETAP)
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector(OFFLINE_READY, state="attached")
    return page


def _counted(page: Page, seats: int) -> float:
    """Wait until the standings' games add up to so many, and return the page's time."""
    return float(page.wait_for_function(COUNTED, arg=seats, polling=20).json_value())


def _join(page: Page, link: Invitation, results: int, name: str) -> Joined:
    page.evaluate("code => { location.hash = code; }", link.code)
    page.get_by_label("Your name").fill(name)
    began = page.get_by_role("button", name="Join the club").evaluate(PRESS)
    took = _counted(page, SEATS * results) - began
    page.locator("h1").get_by_text("members").wait_for()  # in place of "Sending…"
    return Joined(took, *page.evaluate("[traffic.received, traffic.posts.length]"))


def _times(page: Page, kind: str, relay: Relay, authors: Sequence[str] = ()) -> list[float]:
    """Return when a page logged each of its "dials", "posts" or "refusals" at a relay."""
    logged = [entry for entry in page.evaluate(f"traffic.{kind}") if entry["relay"] == relay.url]
    return [entry["time"] for entry in logged if not authors or entry["author"] in authors]


def _joining(samples: dict[int, list[Joined]], relays: int) -> Iterator[Row]:
    few, many = ([statistics.median(part) for part in zip(*samples[size], strict=True)] for size in SIZES)
    label, growth = f"{MANY:,} results against {FEW}", MANY / FEW
    for part, name, unit, scale in ((0, "joining", "ms", 1), (1, "received in joining", "kB", 1000)):
        ratio = many[part] / few[part]
        result = f"{many[part] / scale:,.0f} {unit} against {few[part] / scale:,.0f}: {ratio:.1f}"
        yield Row(f"{name}, {label}", result, f"at most {growth:.0f}", ratio <= growth)
    most = max(sample.posts for size in SIZES for sample in samples[size]) / relays
    yield Row("a newcomer's posts to each relay", f"{most:g}", "1", most == 1)


def _starting(
    url: str, plain: BrowserContext, members: dict[int, BrowserContext], runs: int
) -> Iterator[Row]:
    profiles = [plain, *members.values()]
    rounds = [[startup.time_start(p, f"{url}#/home", startup.READY) for p in profiles] for _ in range(runs)]
    none, *others = (statistics.median(times) for times in zip(*rounds, strict=True))
    for size, took in zip(members, others, strict=True):
        result = f"{took:.0f} ms against {none:.0f} ms: {took / none:.2f}, medians of {runs}"
        label = f"start-up to home, {size:,} results against no club"
        yield Row(label, result, f"at most {START_LIMIT}", took / none <= START_LIMIT)


def _press(page: Page, selector: str) -> None:
    page.locator(selector).first.dispatch_event("click")


def _code(page: Page) -> str:
    return page.get_attribute("[data-code]", "data-code") or ""


def _play(pages: list[Page]) -> None:
    """Have the newcomers finish a game at a table of their own, by each first legal move."""
    host, *guests = pages
    _press(host, '[data-do="open club pick"]')
    for number in range(1, len(pages)):
        host.locator("dialog").get_by_role("button", name=f"Newcomer {number}").dispatch_event("click")
    _press(host, f'[data-do="club-picked-table {GAME}"]')
    for page in guests:
        _press(page, "[data-open-table]")
    host.wait_for_selector("#board")
    page = host
    while (match := Match.open(code := _code(page))).to_move is not None:
        page = pages[match.to_move]
        _press(page, f'[data-code="{code}"] [data-move="{match.legal_moves()[0]}"]')
    for page in pages:
        page.get_by_role("link", name="Standings").dispatch_event("click")


def _new_results(
    url: str, relays: Sequence[Relay], clubs: dict[int, Invitation], members: dict[int, list[BrowserContext]]
) -> Iterator[Row]:
    """Count all that the members post to a club's history, until any repair would have begun."""
    pages = {size: [context.new_page() for context in members[size]] for size in SIZES}
    for size in SIZES:
        for page in pages[size]:
            page.goto(f"{url}#/club/{clubs[size].id}")
            page.locator("h1").get_by_text("members").wait_for()
        _play(pages[size])
        for page in pages[size]:
            _counted(page, SEATS * size + PLAYERS)
    pages[FEW][0].wait_for_timeout(1000 * (REPAIR_WAIT + MOST_SPREAD + 1))
    for size in SIZES:
        history = [keys.author(clubs[size].history_secret)]
        posts = [sum(len(_times(page, "posts", relay, history)) for page in pages[size]) for relay in relays]
        label = f"posts to each relay for a table's result, {size:,} results"
        yield Row(label, " and ".join(map(str, posts)), f"at most {MOST_POSTS}", max(posts) <= MOST_POSTS)


def _five_clubs(page: Page, good: Relay, limited: Relay, dead: Relay) -> Iterator[Row]:
    """Check a phone's whole log against the limits in docs/online.md."""
    first = _times(page, "dials", dead)[0]
    page.wait_for_timeout(1000 * max(first + WATCH_S - time.time(), 0))
    dials = [len(_times(page, "dials", relay)) for relay in (good, limited)]
    yield Row("five clubs: dials to each working relay", " and ".join(map(str, dials)), "1", dials == [1, 1])
    times = [moment - first for moment in _times(page, "dials", dead)]
    early = sum(moment <= 120 for moment in times)
    gap = min((later - earlier for earlier, later in pairwise(times) if later > 120), default=0)
    result = f"{early} in two minutes, and then {gap:.0f} s apart or more"
    yield Row("five clubs: dials to a dead relay", result, "at most 12; 60 s", early <= 12 and gap >= 60)
    posts = len(_times(page, "posts", good))
    yield Row("five clubs: posts to a relay that has them", str(posts), "5, one for each join", posts == 5)
    sent, refused = _times(page, "posts", limited), _times(page, "refusals", limited)
    rest = min((post - refusal for refusal in refused for post in sent if post > refusal), default=0)
    result = f"{len(refused)} of {len(sent)} refused, and {rest:.0f} s of rest or more after each"
    yield Row("five clubs: posts to an empty relay that allows six a minute", result, "60 s", rest >= 60)


def measure(playwright: Playwright, files: Files, runs: int) -> Iterator[Row]:
    """Time the two sizes by turns. A phone with five clubs idles meanwhile, since its limits take minutes."""
    with ExitStack() as stack:
        relays = [stack.enter_context(SdkRelay()) for _ in range(2)]
        mixed = relays[0], stack.enter_context(SdkRelay(posts_per_minute=6)), SdkRelay()  # never started
        url, mixed_url = (
            stack.enter_context(Host(files, relays=[relay.url for relay in some])).url
            for some in (relays, mixed)
        )
        browser = stack.enter_context(launch(playwright))
        in_five = _phone(browser, mixed_url)
        for size in (FEW, MANY, FEW, MANY, FEW):
            _join(in_five, _made_up_club(relays[:1], size), size, "Newcomer")

        clubs = {size: _made_up_club(relays, size) for size in SIZES}
        samples = {size: list[Joined]() for size in SIZES}
        members = {size: list[BrowserContext]() for size in SIZES}
        for number in range(max(runs, PLAYERS)):
            for size in SIZES:
                with _phone(browser, url) as page:
                    samples[size].append(_join(page, clubs[size], size, f"Newcomer {number}"))
                    members[size] += [page.context] if number < PLAYERS else []
        yield from _joining(samples, len(relays))
        with _phone(browser, url) as page:
            plain = page.context
        yield from _starting(url, plain, {size: members[size][0] for size in SIZES}, runs)
        yield from _new_results(url, relays, clubs, members)
        yield from _five_clubs(in_five, *mixed)
