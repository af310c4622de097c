"""The page before Python has loaded, and the services that JavaScript gives it afterwards."""

import json
import threading

import pytest
from playwright.sync_api import expect

from tests.support.playing import FAST_TIMERS
from tools.host import LOOPBACK_ONLY, chromium_path
from trinketry import Match
from trinketry.cli.site import write
from trinketry.games import GAMES, MANIFESTS
from trinketry.storage.kinds.save import Save
from trinketry.storage.store import write_object

QUICK = '[data-do="quick whatnot"]'
MOVE = "button[data-move]:enabled:visible"

SEES_HOME = f"""new MutationObserver(() => (window.sawHome ||= Boolean(document.querySelector('{QUICK}'))))
    .observe(document, {{ subtree: true, childList: true }})"""
LISTS_SHIFTS = """window.shifts = [];
    new PerformanceObserver((list) => list.getEntries().forEach(({ value, sources }) => {
        shifts.push([value, ...sources.map(({ node }) => node?.cloneNode().outerHTML ?? node?.textContent)]);
    })).observe({ type: "layout-shift", buffered: true })"""
PAINTS = "async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame); }"


@pytest.fixture
def hold_back(site):
    """Holds back the files with some text in their path, until the event that it returns is set."""
    events = {}
    site.tamper = lambda path, _reply: [event.wait() for text, event in events.items() if text in path]
    yield lambda text: events.setdefault(text, threading.Event())
    for event in events.values():
        event.set()


@pytest.fixture
def gate(hold_back):
    """Holds back the app's archive, and so Python, until it is set."""
    return hold_back("/app-")


def stores(key, value):
    return f"localStorage.setItem('trinketry:{key}', {json.dumps(value)});"


def test_home_is_painted_first_with_progress_and_a_click_on_it_is_honoured(site, visit, gate):
    page = visit(site.url, wait=False)
    page.wait_for_function("() => document.getElementById('boot-progress')?.value > 0.5")
    expect(page.locator("#boot-progress")).to_be_visible()
    page.click('[data-do="quick wunderkammer"]')
    page.click(QUICK)
    expect(page.locator("[data-pending]")).to_have_attribute("data-do", "quick whatnot")

    gate.set()
    assert Match.open(page.locator("[data-code]").get_attribute("data-code")).game.name == "whatnot"
    expect(page.locator("#boot")).to_be_hidden()


@pytest.mark.parametrize("game", GAMES)
def test_an_invitation_says_how_to_win_before_python_and_after(site, visit, gate, game):
    address = f"{site.url}#{Match.new(game, players=3).invitation()}"
    page = visit(address, wait=False, viewport={"width": 390, "height": 844})
    expect(page.locator("#introduction")).to_contain_text(MANIFESTS[game].cover.goal)
    expect(page.locator(".illustration")).to_have_count(3)
    place = page.locator("#introduction").bounding_box()

    gate.set()
    page.wait_for_selector("[data-code]")
    expect(page.locator("#introduction")).to_contain_text(MANIFESTS[game].cover.goal)
    assert page.locator("#introduction").bounding_box()["height"] == place["height"]


@pytest.mark.usefixtures("gate")
def test_any_other_code_or_a_game_that_is_known_here_gets_the_plain_frame(site, visit):
    match = Match.new("whatnot", players=2)
    known = stores(f"game:{match.id}", write_object(Save.of(match, (0,)).to_json()))
    for code, script in ((match.code(), ""), (match.invitation()[:30], ""), (match.invitation(), known)):
        page = visit(f"{site.url}#{code}", script, wait=False)
        expect(page.locator(".prompt")).to_have_text("Setting the table…")


@pytest.mark.parametrize(("games", "size"), [(1, (390, 1400)), (4, (820, 1180)), (3, (1920, 1080))])
def test_nothing_moves_when_home_fills_with_what_is_stored(site, visit, gate, games, size):
    names = ["W" * 40, "Ann", "Bo", "Cy", "Di"]
    saves = [Save.of(Match.new("wunderkammer", 5, names=names), (0, 1, 2, 3, 4)) for _ in range(games)]
    table = {
        "version": 1,
        "seats": [["person", name] for name in names],
        "options": {"payment": "all"},
        "box": "",
    }
    script = "".join(stores(f"game:{save.key}", json.dumps(save.to_json())) for save in saves)
    script += stores("table:wunderkammer", json.dumps(table)) + LISTS_SHIFTS
    page = visit(site.url, script, wait=False, viewport={"width": size[0], "height": size[1]})
    expect(page.locator(QUICK)).to_be_visible()

    gate.set()
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    expect(page.locator("#next-wunderkammer")).to_contain_text("Every bidder pays")
    expect(page.locator(".resume .entry")).to_have_count(games)
    assert page.evaluate("() => shifts") == []


@pytest.mark.usefixtures("gate")
def test_a_page_that_arrives_in_pieces_neither_moves_nor_asks_for_javascript(built, site, visit, hold_back):
    """A browser may paint wherever its parser has to wait. Here it waits for scripts that are held back."""
    html, arrivals = built["index.html"], {}
    for number, tag in enumerate((b"<progress id=", b"<first-paint", b'<svg id="sprite"')):
        name = f"pause-{number}.js"
        arrivals[name] = hold_back(name)
        html = html.replace(tag, f'<script src="{name}"></script>'.encode() + tag)
    site.files = built | {"index.html": html} | dict.fromkeys(arrivals, b"")
    page = visit(site.url, LISTS_SHIFTS, wait=False, viewport={"width": 390, "height": 1400})

    for name, arrival in arrivals.items():
        page.wait_for_selector(f'[src="{name}"]', state="attached")
        page.evaluate(PAINTS)
        assert "needs JavaScript" not in page.inner_text("body")
        arrival.set()
    expect(page.locator("#boot-message")).to_be_visible()
    page.evaluate(PAINTS)
    assert page.evaluate("() => shifts") == []


def test_a_game_opens_and_resumes_with_no_flash_of_home(site, visit):
    page = visit(f"{site.url}#{Match.new('whatnot', players=2).code()}", SEES_HOME)
    expect(page.locator(MOVE).first).to_be_visible()
    assert page.evaluate("() => sawHome") is False
    page.goto(site.url)
    expect(page.locator(MOVE).first).to_be_visible()
    assert page.evaluate("() => sawHome") is False


@pytest.mark.usefixtures("gate")
@pytest.mark.parametrize(
    ("settings", "locale", "language", "theme"),
    [
        ('{"version":1,"language":"ko","theme":"dark"}', "en-GB", "ko", "dark"),
        ('{"version":1,"language":"en","theme":"auto"}', "ko-KR", "en", None),
        ('{"version":1,"language":"auto"}', "ko-KR", "ko", None),
        ("{not json", "fr-FR", "en", None),
    ],
)
def test_the_first_paint_follows_the_settings(site, visit, settings, locale, language, theme):
    page = visit(site.url, stores("settings", settings), wait=False, locale=locale)
    expect(page.locator(QUICK)).to_be_visible()
    assert (page.get_attribute("html", "lang"), page.get_attribute("html", "data-theme")) == (language, theme)
    expect(page.locator("#boot-message")).to_contain_text({"en": "table", "ko": "테이블"}[language])


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('too new'); }",
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(site, visit, lack):
    page = visit(site.url, lack, allow_errors=True, wait=False)
    expect(page.locator("#boot-message")).to_contain_text("This browser cannot run Trinketry")
    expect(page.locator("#boot-retry")).to_be_hidden()


def test_a_browser_without_javascript_is_told_so(site, visit):
    page = visit(site.url, wait=False, java_script_enabled=False)
    expect(page.locator("#boot-message")).to_be_visible()
    assert "needs JavaScript" in page.inner_text("#boot-message")


@pytest.mark.parametrize(
    "script",
    [b"throw new Error('not ours')", b"this is no JavaScript", None],
    ids=["throws", "garbled", "gone"],
)
def test_a_foreign_script_that_fails_is_not_taken_for_ours(built, site, visit, gate, script):
    html = built["index.html"].replace(b"</body>", b'<script src="foreign.js"></script></body>')
    site.files = built | {"index.html": html} | ({"foreign.js": script} if script else {})
    page = visit(site.url, allow_errors=True, wait=False)
    page.wait_for_function("() => document.querySelector('[src=\"foreign.js\"]') && window.Idiomorph")
    assert page.get_attribute("html", "data-boot") == "loading"
    gate.set()
    expect(page.locator("#boot")).to_be_hidden()


def test_an_error_in_a_script_of_ours_is_reported(built, site, visit):
    site.files = built | {path: b"throw new Error('ours')" for path in built if path.endswith("/morph.js")}
    site.files |= {path: b"import './morph.js'" for path in built if path.endswith("/boot.js")}
    page = visit(site.url, allow_errors=True, wait=False)
    expect(page.locator("#boot-message")).to_contain_text("could not start")
    expect(page.locator("#boot-retry")).to_be_visible()


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "needs a web server"), ("ko-KR", "웹 서버가 필요")])
def test_a_page_opened_from_disk_says_that_it_needs_a_server(built, visit, tmp_path, locale, words):
    write(built, tmp_path)
    page = visit((tmp_path / "index.html").as_uri(), allow_errors=True, wait=False, locale=locale)
    page.wait_for_load_state()
    expect(page.locator("#boot-message")).to_contain_text(words)
    expect(page.locator("#boot-retry")).to_be_hidden()


def test_a_download_that_stalls_gets_a_retry_and_may_still_finish(site, visit, gate):
    page = visit(site.url, FAST_TIMERS % 30, wait=False)
    expect(page.locator("#boot-retry")).to_be_visible()
    gate.set()
    expect(page.locator("#boot")).to_be_hidden()


def test_a_game_plays_where_the_browser_blocks_all_site_data(site, browser, tmp_path):
    """The real setting, which takes IndexedDB, the cache and service workers away with localStorage."""
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    # Playwright's own headless shell reads no preferences, so ask for its whole Chromium.
    program = chromium_path() or browser.browser_type.executable_path
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=program, args=LOOPBACK_ONLY
    ) as context:
        page = context.new_page()
        page.goto(site.url)
        assert page.evaluate("() => { try { localStorage; } catch ({ name }) { return name; } }")
        page.click(QUICK)
        expect(page.locator(MOVE).first).to_be_visible()


def test_morph_keeps_what_the_player_has_touched_and_updates_the_rest(site, visit):
    def markup(word):
        return (
            f'<input id="a" value="{word}"><input id="b" value="{word}"><button id="c">{word}</button>'
            f"<details><summary>{word}</summary></details><dialog>{word}</dialog>"
            '<p><input type="checkbox"></p>'
        )

    page = visit(site.url)
    page.evaluate("() => document.body.append(Object.assign(document.createElement('div'), { id: 'x' }))")
    morph = "(html) => trinketry.morph(document.getElementById('x'), html)"
    page.evaluate(morph, markup("old"))
    page.click("#x summary")
    page.check("#x [type=checkbox]")
    page.evaluate("() => document.querySelector('#x dialog').show()")
    page.fill("#a", "typed")

    page.evaluate(morph, markup("new"))
    expect(page.locator("#a")).to_be_focused()
    assert [page.input_value("#a"), page.input_value("#b")] == ["typed", "new"]
    assert page.locator("#x [open]").all_inner_texts() == ["new", "new"]
    expect(page.locator("#x [type=checkbox]")).not_to_be_checked()

    page.focus("#c")
    page.evaluate(morph, markup("newer"))
    expect(page.locator("#c:focus")).to_have_text("newer")
