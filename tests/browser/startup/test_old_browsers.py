"""The oldest browsers that we name, older ones, and iOS. Each is emulated in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.compatibility import missing_from_the_oldest
from tests.support.playing import INSTANT, SMALL, code_of, live_moves, play_to_end, settings
from trinketry import Match
from trinketry.cli.builder.browsers import LEAST
from trinketry.engine.coach import jobs

REMOVES = """for (const path of %s) {
  const name = path.pop();
  const owner = path.reduce((parent, part) => parent?.[part], globalThis);
  // MDN lists a constructor as a member, and the members of the global object under its interface.
  if (!owner || name === path.at(-1)) continue;
  const holders = [owner, owner.prototype];
  if (["Window", "WorkerGlobalScope"].includes(path[0])) holders.push(globalThis);
  for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
}
"""
NOTES_EXPORTS = """{
  const { compile, Module } = WebAssembly;
  const note = (module) => (exported.push(...Module.exports(module).map(({ name }) => name)), module);
  globalThis.exported = [];
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}
"""
# Those of Pyodide's two modules that use wasm-gc. Its wrappers of JavaScript functions export "f".
WASM_GC_EXPORTS = {"Jsv_GetError_import", "JsvError_Check", "trampoline_call"}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"


def in_both_interpreters(site, script):
    """Run a script in the page and in the worker, before either starts Python."""

    def prepend(path, reply):
        if path.endswith("/python.js"):
            reply.body = script.encode() + reply.body

    site.tamper = prepend


def worker_moves(page):
    request = jobs.Request(jobs.Job.MOVE, Match.new("wunderkammer", seed=1).code()).to_json()
    return page.evaluate("(request) => trinketry.think(request)", request) == jobs.answer(request)


@pytest.mark.parametrize(
    ("theme", "system", "colour"),
    [
        ("auto", "light", "rgb(243, 234, 217)"),
        ("auto", "dark", "rgb(28, 26, 23)"),
        ("light", "dark", "rgb(243, 234, 217)"),
        ("dark", "light", "rgb(28, 26, 23)"),
    ],
)
def test_a_dialog_has_its_colour_without_light_dark(site, visit, theme, system, colour):
    """Emulated: the function is renamed to one that Chromium does not know."""

    def rename(path, reply):
        if path.endswith(".css"):
            reply.body = reply.body.replace(b"light-dark(", b"unheard-of(")

    site.tamper = rename
    page = visit(site.url, settings(theme=theme), color_scheme=system, service_workers="block")
    page.click('[data-do="open settings"]')
    expect(page.locator("#dialog")).to_have_css("background-color", colour)


def test_a_game_is_played_without_any_api_that_one_of_the_oldest_lacks(site, visit):
    """Emulated: those APIs are deleted, from under Pyodide and PyScript too."""
    removal = REMOVES % json.dumps(missing_from_the_oldest())
    in_both_interpreters(site, removal)
    page = visit(site.url, INSTANT + removal, service_workers="block", **SMALL)
    assert worker_moves(page)
    for scope in (page, *page.workers):
        assert scope.evaluate("() => Promise.withResolvers ?? WebAssembly.Suspending ?? null") is None
    page.click('[data-do="quick wunderkammer"]')
    assert play_to_end(page) == Match.open(code_of(page)).scores()


@pytest.mark.parametrize(
    ("lack", "locale", "words"),
    [
        ("delete window.DecompressionStream", "en-GB", "cannot run"),
        ("CSS.supports = (...test) => !String(test).includes(':has')", "ko-KR", "실행할 수 없어요"),
        ("CSS.supports = (...test) => !String(test).includes('color-mix')", "en-GB", "cannot run"),
    ],
    ids=["Safari 16.3", "Firefox 120", "Chrome 110"],
)
def test_an_older_browser_is_told_which_versions_will_do(site, visit, lack, locale, words):
    """Emulated: each denies the feature that came in its next version."""
    page = visit(site.url, lack, wait=False, locale=locale)
    expect(page.locator("#boot-message")).to_contain_text(words)
    message = page.inner_text("#boot-message")
    assert all(f"{name.title()} {LEAST[name]}" in message for name in ("chrome", "firefox", "safari"))
    expect(page.locator("#boot-retry")).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "expected"),
    [(IPHONE, "iPhone", 5, set()), (MAC, "MacIntel", 5, set()), (MAC, "MacIntel", 0, WASM_GC_EXPORTS)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_neither_interpreter_compiles_wasm_gc_on_ios(site, visit, agent, platform, fingers, expected):
    """Emulated: Chromium says what those devices say of themselves. It cannot show the crash."""
    in_both_interpreters(site, NOTES_EXPORTS)
    device = f"""Object.defineProperties(navigator,
        {{ platform: {{ value: "{platform}" }}, maxTouchPoints: {{ value: {fingers} }} }});"""
    page = visit(site.url, device, user_agent=agent, service_workers="block")
    assert worker_moves(page)
    (worker,) = page.workers
    assert [set(scope.evaluate("() => exported")) - {"f"} for scope in (page, worker)] == [expected] * 2
    page.click('[data-do="quick whatnot"]')
    assert live_moves(page)
